//! Where a playtest by hand went, and how it ended.

use egui::Ui;

use crate::art::snake::draw_trail;
use crate::core::position::Size;
use crate::core::snake::{Replay, Segment, Status};
use crate::language::{Text, tr};
use crate::ui::canvas::BoardPainter;
use crate::ui::widgets::{self, Tone};

/// A longer game was the autopilot's, and takes too long to play again between two frames.
const MOST_TICKS: usize = 100_000;
/// Only the end of a long game is drawn, since the whole would cover the board.
const MOST_STEPS: usize = 400;

pub struct Trail {
    pub size: Size,
    /// The oldest step comes first.
    steps: Vec<Segment>,
    status: Status,
    ticks: u64,
}

impl Trail {
    pub fn of(mut replay: Replay) -> Option<Self> {
        let moves = std::mem::take(&mut replay.moves);
        let mut game = replay.game().ok().filter(|_| (1..=MOST_TICKS).contains(&moves.len()))?;
        let mut steps = vec![game.body()[0]];
        for turn in moves {
            game.tick(turn);
            steps.extend(game.motion().moved.then_some(game.body()[0]));
        }
        steps.drain(..steps.len().saturating_sub(MOST_STEPS));
        let size = replay.map.grid.size();
        Some(Self { size, steps, status: game.status(), ticks: game.ticks() })
    }

    pub fn show(&self, ui: &mut Ui) {
        let (tone, story) = self.story();
        widgets::callout(ui, tone, story);
    }

    pub fn story(&self) -> (Tone, Text) {
        let tick = self.ticks;
        match self.status {
            Status::Running => (Tone::Info, tr!("You left your playtest on tick {tick}.", tick)),
            Status::Won => (Tone::Success, tr!("You won your playtest on tick {tick}.", tick)),
            Status::Dead(death) => (
                Tone::Warning,
                tr!("On tick {tick} of your playtest, the snake {death}.", tick, death),
            ),
        }
    }

    pub fn paint(&self, view: &impl BoardPainter) {
        view.draw(|pen, palette| draw_trail(pen, palette, &self.steps));
        if let Some(death) = self.status.death() {
            view.fill(death.at, view.palette().red.with_opacity(0.5));
            view.outline(death.at, view.palette().red);
        } else if let Some(last) = self.steps.last() {
            view.outline(last.at, view.palette().green);
        }
    }
}
