//! A map as a level of a pack.

use egui::{Context, Ui};

use super::banner::cause_of_loss;
use super::game_loop::Clock;
use super::round::{Purpose, Round};
use super::session::StartMode;
use super::snapshot::{Hint, Phase};
use super::strip;
use super::table::{HINT, TAKE_BACK};
use crate::core::snake::{Aim, Borders, Map, Replay, Status};
use crate::language::{Argument, Text, tr};
use crate::ui::panels::attempt::{
    Attempt, AttemptStatus, Controls, Outcome, Replayable, par_figure,
};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, Tone, layout};

pub struct MapAttempt(pub(super) Round);

impl MapAttempt {
    /// The map must be playable.
    pub(super) fn new(map: Map, shell: &Shell, clock: Clock) -> Self {
        let game =
            Replay { species: map.species, map, seed: super::fresh_seed(), moves: Vec::new() };
        Self(Round::start(shell, game, StartMode::AtAKey, Purpose::Attempt, clock))
    }
}

impl Tab for MapAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        if let Some(state) = self.0.game_loop.state() {
            self.0.playing_commands(shell, &state.snapshot);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.0.pause_without_keys(ui);
        let Some(state) = self.0.game_loop.state() else { return layout::centre(ui, |_| ()) };
        layout::centre(ui, |ui| self.0.show_board(ui, shell, &state));
    }

    fn leave(&mut self) {
        self.0.pause();
    }
}

impl Attempt for MapAttempt {
    fn game(&mut self) -> &mut dyn Replayable {
        &mut self.0
    }

    fn standing(&self) -> AttemptStatus {
        let search = &self.0.search;
        let unbegun = AttemptStatus {
            par: search.par(),
            is_seeking_par: search.is_busy(),
            ..AttemptStatus::default()
        };
        if self.0.game_loop.has_died() {
            return AttemptStatus { outcome: Outcome::Lost(Text::EMPTY), ..unbegun };
        }
        let Some(game) = self.0.snapshot() else { return unbegun };
        AttemptStatus {
            outcome: match game.status {
                Status::Running if game.is_trapped => {
                    Outcome::Lost(tr!("The snake has nowhere to go."))
                }
                Status::Running => Outcome::UnderWay,
                Status::Won => Outcome::Won,
                Status::Dead(death) => Outcome::Lost(cause_of_loss(death.cause)),
            },
            moves: game.tick,
            is_assisted: !game.is_ranked,
            is_animating: game.hint == Hint::WayBackWanted,
            is_ticking: self.0.is_live(),
            ..unbegun
        }
    }

    fn task(&self) -> Text {
        let map = &self.0.map;
        let sentences = [
            Some(widgets::full_sentence(strip::goal(map))),
            (map.course.len() > 1).then_some(tr!("Fruit appears in the order of its numbers.")),
            (map.borders == Borders::Wrap).then_some(tr!("The edges wrap round.")),
            map.species.passes_barriers().then_some(tr!("Kitty passes through barriers.")),
        ];
        Text::join(sentences.into_iter().flatten(), " ")
    }

    fn figures(&self) -> Vec<(Text, Text)> {
        let Some(game) = self.0.game_loop.state().map(|state| state.snapshot) else {
            return vec![(tr!("Length"), self.0.map.start_length.to_text())];
        };
        let map = &self.0.map;
        let share = |done: u64, whole: u64| tr!("{done} / {whole}", done, whole);
        let tick = game.tick as u64;
        let has_par = map.fruits_to_par().is_ok();
        let aim = map.goal.map(|goal| goal.aim);
        let name = match aim {
            None => tr!("Cells"),
            Some(Aim::Eat) => tr!("Fruits"),
            Some(Aim::Score) => tr!("Score"),
            Some(Aim::Survive) => tr!("Ticks"),
        };
        let whole = map.goal.map_or(game.cells_to_win as u64, |goal| goal.count.into());
        let ticks = map.time_limit().map_or(tick.to_text(), |limit| share(tick, limit.into()));
        let figures = [
            Some((name, share(game.achieved, whole))),
            (aim != Some(Aim::Survive)).then_some((tr!("Ticks"), ticks)),
            has_par.then(|| par_figure(&self.0.search)),
            Some((tr!("Length"), game.length.to_text())),
            (aim != Some(Aim::Score) && !(has_par && map.turn_based))
                .then(|| (tr!("Score"), game.score.to_text())),
        ];
        figures.into_iter().flatten().collect()
    }

    fn controls(&self) -> Option<Controls> {
        let game = self.0.snapshot();
        let usual = match &game {
            _ if self.0.map.turn_based => tr!("Each key or swipe makes one move."),
            Some(game) if game.phase == Phase::Playing => Text::EMPTY,
            Some(game) if game.tick > 0 => tr!("Paused. Steer to play on."),
            _ => tr!("An arrow key or a swipe sets the snake off"),
        };
        let advice = game.and_then(|game| strip::advice(&game));
        let message = advice.map_or((Tone::Info, usual), |advice| (Tone::Warning, advice));
        Some(Controls { undo: &TAKE_BACK, hint: &HINT, message })
    }

    fn pad(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let phase = self.0.game_loop.state().map(|state| state.snapshot.phase);
        strip::pad(ui, shell, phase == Some(Phase::Playing));
    }

    fn follow_par(&mut self, ctx: &Context) {
        self.0.follow_par(ctx);
    }
}
