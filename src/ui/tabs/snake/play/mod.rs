//! The Play tab: live Snake.

mod attempt;
mod banner;
mod board;
mod cards;
mod exports;
mod game_loop;
mod map_list;
mod panel;
mod round;
mod scores;
mod session;
mod snapshot;
mod start_screen;
mod strip;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use egui::Ui;

use super::{PlayRequest, Shared};
use crate::art::snake::draw_fruit;
use crate::art::{Palette, Pen, pt};
use crate::core::level::GameLevel;
use crate::core::snake::{FruitKind, Map, Replay, playable};
use crate::language::{Text, tr};
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Table, general, when};
use crate::ui::panels::attempt::{self as any_attempt, Attempt, Replayable};
use crate::ui::panels::transport;
use crate::ui::panels::{Guide, level_name};
use crate::ui::platform;
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets;
use game_loop::Clock;
use round::{Purpose, Restart, Round};
use scores::Scores;
use session::{LoopCommand, StartMode};
use start_screen::StartScreen;
use table::{
    AUTOPILOT, CHOOSE, DOWN, END_PLAYTEST, HINT, INTERRUPT, LEFT, PAUSE, RESTART, RIGHT, START, UP,
};

static GUIDE: Guide = Guide {
    rules: &[
        tr!(
            "Eat fruit before its ring runs out. Meet the goal or fill the board to win. Star scores double."
        ),
        tr!("Solid borders and your own body are deadly. So are barriers, except to Kitty."),
    ],
    legend: &[
        (|pen, it| sketch(pen, it, FruitKind::Simple), tr!("Simple: 1 point, and you grow")),
        (|pen, it| sketch(pen, it, FruitKind::Big), tr!("Big: 2 points, and you grow")),
        (|pen, it| sketch(pen, it, FruitKind::Bomb), tr!("Bomb: deadly")),
        (
            |pen, it| sketch(pen, it, FruitKind::Decrease),
            tr!("Decrease: back to your first length"),
        ),
    ],
    keys: &[&UP, &LEFT, &DOWN, &RIGHT, &PAUSE, &HINT, &RESTART, &AUTOPILOT],
};

fn sketch(pen: &mut dyn Pen, palette: &Palette, kind: FruitKind) {
    draw_fruit(pen, palette, kind, pt(0.5, 0.5), 0.95);
}

/// A seed is short, since the user may type it to replay a game.
fn fresh_seed() -> u64 {
    platform::fresh_seed() % 1_000_000
}

pub fn tables() -> Vec<Table> {
    vec![table::TABLE, any_attempt::TABLE, transport::TABLE_BESIDE_STEERING, canvas::TABLE]
}

/// Starts an attempt at a level of a pack. The map must be playable.
pub fn attempt(map: Map, shell: &Shell) -> Box<dyn Attempt> {
    Box::new(attempt::MapAttempt::new(map, shell, Clock::default()))
}

pub struct PlayTab {
    shared: Rc<Shared>,
    /// The level of the Map tab.
    edited_map: Map,
    start_screen: StartScreen,
    round: Option<Round>,
    /// The scores are loaded when the tab is first shown.
    scores: Option<Scores>,
    clock: Clock,
    /// The round is on the start screen's map, so a restart picks up edits to that map.
    plays_chosen_map: bool,
}

impl PlayTab {
    pub fn new(shared: Rc<Shared>) -> Self {
        Self {
            shared,
            edited_map: Map::default(),
            start_screen: StartScreen::new(),
            round: None,
            scores: None,
            clock: Clock::default(),
            plays_chosen_map: true,
        }
    }

    /// Receives the level of the Map tab, which the next game may be played on.
    pub fn follow(&mut self, edited_map: Map) {
        self.edited_map = edited_map;
    }

    /// Receives the user's other open maps, for the start screen.
    pub fn offer(&mut self, others: Vec<Map>) {
        self.start_screen.maps.offer(others);
    }

    pub fn watch(&mut self, replay: Replay, shell: &mut Shell) {
        self.watch_from(replay, 0, Purpose::Game, shell);
    }

    /// Returns the game so far.
    #[cfg(test)]
    pub fn replay(&self) -> Option<Replay> {
        self.round.as_ref().map(Round::replay)
    }

    /// Returns the name of the level that is being played.
    pub fn title(&self) -> Option<Text> {
        self.round.as_ref().map(|round| level_name(&round.map.header().name))
    }

    fn watch_from(&mut self, replay: Replay, tick: usize, purpose: Purpose, shell: &mut Shell) {
        if let Err(error) = playable(&replay.map) {
            return shell.notify(widgets::full_sentence(error.message));
        }
        (self.plays_chosen_map, self.start_screen.has_autopilot) = (false, false);
        self.start_screen.chosen_species = Some(replay.species);
        self.round =
            Some(Round::start(shell, replay, StartMode::Replay(tick), purpose, self.clock));
    }

    fn start_choice(&mut self, shell: &Shell, purpose: Purpose) {
        self.start_screen.maps.follow_editor(&self.edited_map);
        self.plays_chosen_map = true;
        self.start(shell, self.start_screen.maps.chosen().map.clone(), purpose);
    }

    /// A map with a goal or a note waits for a key, so that the player can read it.
    fn start(&mut self, shell: &Shell, map: Map, purpose: Purpose) {
        widgets::drawers::close(&shell.ctx);
        let start_screen = &self.start_screen;
        let has_brief = map.goal.is_some() || !map.header().note.is_empty();
        let opening = if has_brief { StartMode::AtAKey } else { StartMode::Countdown };
        self.round = playable(&map).is_ok().then(|| {
            let seed = start_screen.next_seed();
            let game = Replay { map, species: start_screen.species(), seed, moves: Vec::new() };
            let mut round = Round::start(shell, game, opening, purpose, self.clock);
            round.speed = start_screen.speed;
            round.game_loop.send(LoopCommand::Speed(start_screen.speed));
            round.game_loop.send(LoopCommand::Autopilot(start_screen.has_autopilot));
            round
        });
    }

    fn restart(&mut self, shell: &Shell, restart: Restart) {
        self.start_screen.maps.follow_editor(&self.edited_map);
        let chosen = &self.start_screen.maps.chosen().map;
        let is_same_game = restart == Restart::AsItIs && !self.start_screen.has_autopilot;
        if let Some(round) = self.round.as_mut().filter(|round| round.map.turn_based)
            && is_same_game
            && (!self.plays_chosen_map || *chosen == round.map)
        {
            return round.restart();
        }
        let Some(Round { mut map, purpose, .. }) = self.round.take() else { return };
        if restart == Restart::WithPlainFruit {
            map.fruit.make_plain();
            self.plays_chosen_map = false;
        }
        if self.plays_chosen_map {
            self.start_choice(shell, purpose);
        } else {
            self.start(shell, map, purpose);
        }
    }

    /// Lets the Map tab draw where a playtest by hand went.
    fn leave_trail(&self) {
        let is_by_hand = self.plays_chosen_map && !self.start_screen.has_autopilot;
        if let Some(round) =
            self.round.as_ref().filter(|it| is_by_hand && it.purpose == Purpose::Playtest)
        {
            self.shared.last_playtest.set(Some(round.replay()));
        }
    }

    fn start_screen_commands(&mut self, shell: &mut Shell) {
        self.start_screen.maps.follow_editor(&self.edited_map);
        self.start_screen.commands(shell);
        shell.toggle(&AUTOPILOT, &mut self.start_screen.has_autopilot);
        shell.offer(&general::EXPORT_PICTURE, Err(&tr!("Start a game first")));
        let is_playable = playable(&self.start_screen.maps.chosen().map).is_ok();
        let can_start = when(is_playable, &tr!("Mend the map's errors in the Map tab first"));
        if shell.offer(&START, can_start) {
            self.start_choice(shell, Purpose::Game);
        }
    }
}

impl Tab for PlayTab {
    fn commands(&mut self, shell: &mut Shell) {
        let scores =
            self.scores.get_or_insert_with(|| Scores::load(&shell.ctx, shell.data.clone()));
        self.round.take_if(|round| round.game_loop.has_died());
        if let Some(round) = &mut self.round {
            round.enter_score(scores);
            self.start_screen.speed = round.speed;
        }
        match self.shared.play_request.take() {
            Some(PlayRequest::Playtest) => {
                self.start_screen.choose_playtest();
                self.start_choice(shell, Purpose::Playtest);
            }
            Some(PlayRequest::Watch { replay, from }) => {
                self.watch_from(*replay, from, Purpose::Playtest, shell);
            }
            None => {}
        }
        let Some(round) = &mut self.round else { return self.start_screen_commands(shell) };
        if let Some(restart) = round.commands(shell, &mut self.start_screen.has_autopilot) {
            self.restart(shell, restart);
        } else if round.purpose == Purpose::Playtest {
            if shell.offer(&END_PLAYTEST, ALWAYS) {
                self.leave_trail();
                self.round = None;
                shell.choose(&general::MAP_TAB);
            }
        } else {
            // The first Esc only pauses, so that a stray key loses no game.
            let is_live = round.is_live();
            if is_live && shell.offer(&INTERRUPT, ALWAYS) {
                round.pause();
            }
            if shell.offer(&CHOOSE, when(!is_live, &tr!("Pause the game first"))) {
                self.round = None;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let scores =
            self.scores.get_or_insert_with(|| Scores::load(&shell.ctx, shell.data.clone()));
        let Some(round) = &mut self.round else { return self.start_screen.show(ui, shell, scores) };
        round.show(ui, shell, scores);
    }

    fn leave(&mut self) {
        self.leave_trail();
        if let Some((round, scores)) = self.round.as_mut().zip(self.scores.as_mut()) {
            round.pause();
            round.enter_score(scores);
        }
    }
}
