//! A map as a pack shows it: the board, a strip above it, and on a phone buttons below.

use egui::Ui;

use super::game_loop::Clock;
use super::round::{Purpose, Round};
use super::session::StartMode;
use super::snapshot::Phase;
use super::strip;
use crate::core::snake::{Map, Replay, Status};
use crate::language::{Text, tr};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::platform;
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::layout;

pub struct MapAttempt(pub(super) Round);

impl MapAttempt {
    /// The map must be playable.
    pub(super) fn new(map: Map, shell: &Shell, clock: Clock) -> Self {
        let seed = platform::fresh_seed() % 1_000_000;
        let game = Replay { species: map.species, map, seed, moves: Vec::new() };
        Self(Round::start(shell, game, StartMode::AtAKey, Purpose::Attempt, clock))
    }
}

impl Tab for MapAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        if let Some(report) = self.0.game_loop.report() {
            self.0.playing_commands(shell, &report.snapshot);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.0.pause_without_keys(ui);
        let Some(report) = self.0.game_loop.report() else { return layout::centre(ui, |_| ()) };
        strip::pad(ui, shell, &report.snapshot);
        layout::centre(ui, |ui| self.0.show_board(ui, shell, &report));
        shell.hint(if report.snapshot.phase == Phase::Waiting {
            tr!("An arrow key or a swipe sets the snake off")
        } else {
            tr!("The arrow keys or WASD turn · Space pauses")
        });
    }

    fn leave(&mut self) {
        self.0.pause();
    }
}

impl Attempt for MapAttempt {
    fn briefing(&self) -> Text {
        tr!("Steer with the arrow keys, or swipe. The snake sets off at your first turn.")
    }

    fn standing(&self) -> AttemptStatus {
        let game = self.0.game_loop.report().map(|report| report.snapshot);
        AttemptStatus {
            outcome: match game.as_ref().map(|game| game.status) {
                _ if self.0.game_loop.has_died() => Outcome::Lost(Text::EMPTY),
                None | Some(Status::Running) => Outcome::UnderWay,
                Some(Status::Won) => Outcome::Won,
                Some(Status::Dead(death)) => Outcome::Lost(tr!("The snake {death}.", death)),
            },
            moves: game.as_ref().map_or(0, |game| game.tick),
            par: self.0.search.par(),
            is_assisted: game.is_some_and(|game| !game.is_ranked),
        }
    }
}
