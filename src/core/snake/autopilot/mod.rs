//! A player that sees what a person sees and makes the same moves.

mod forager;
mod lookahead;
mod rider;
mod spread;
#[cfg(test)]
mod tests;

use super::fruit::Fruit;
use super::game::{Game, Status};
use super::moves::Move;
use crate::core::progress::Progress;
use forager::Forager;
use rider::Rider;
pub use rider::{Circuit, CircuitSearch};
pub use spread::Spread;

/// Cells that a game may visit, at worst, between two reports of its progress.
const WORK_BETWEEN_REPORTS: u64 = 1 << 20;

#[derive(Debug, Clone)]
pub struct Autopilot(Method);

#[derive(Debug, Clone)]
enum Method {
    Ride(Rider),
    Forage(Forager),
}

/// A game that the autopilot played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flight {
    pub status: Status,
    pub score: u64,
    pub moves: Vec<Move>,
}

impl Autopilot {
    /// Takes over a game at any tick, and must then make all its moves. This may search for a
    /// circuit. A copy made before the first tick serves any seed.
    pub fn new(game: &Game, progress: Progress) -> Self {
        Self::with(game, CircuitSearch::of(game).and_then(|search| search.find(progress)))
    }

    /// Like [`Self::new`], with what the search has found for this very state of the game.
    pub fn with(game: &Game, circuit: Option<Circuit>) -> Self {
        Self(match circuit {
            Some(circuit) => Method::Ride(Rider::new(game, circuit)),
            None => Method::Forage(Forager::new(game)),
        })
    }

    pub fn has_circuit(&self) -> bool {
        matches!(self.0, Method::Ride(_))
    }

    pub fn next_move(&mut self, game: &Game) -> Move {
        let way = match &mut self.0 {
            Method::Ride(rider) => rider.steer(game),
            Method::Forage(forager) => forager.steer(game),
        };
        way.filter(|&way| way != game.heading())
    }

    /// Plays until the game ends, reaches `max_ticks` or is cancelled. The progress is the share
    /// of the board that is filled or of the ticks that are spent, whichever is larger.
    pub fn fly(mut self, mut game: Game, max_ticks: u64, progress: Progress) -> Flight {
        let ticks_between_reports = (WORK_BETWEEN_REPORTS / game.cells_to_win() as u64).max(1);
        let mut moves = Vec::new();
        while game.is_running() && game.ticks() < max_ticks {
            if game.ticks().is_multiple_of(ticks_between_reports) {
                let spent = game.ticks() as f32 / max_ticks as f32;
                if progress(game.filled().max(spent)).is_break() {
                    break;
                }
            }
            let turn = self.next_move(&game);
            game.tick(turn);
            moves.push(turn);
        }
        Flight { status: game.status(), score: game.score(), moves }
    }
}

/// The cap on a game's ticks when the user gives none: the square of the number of cells, which
/// is enough to fill a circuit, within bounds that keep the moves small enough to replay.
pub fn default_max_ticks(game: &Game) -> u64 {
    (game.cells_to_win() as u64).pow(2).clamp(10_000, 50_000_000)
}

/// How much a fruit is worth going for, when it is `distance` moves away.
fn appeal(game: &Game, fruit: Fruit, distance: u32) -> Option<u64> {
    let is_worth_it = !fruit.kind.is_harmful() && fruit.lasts(game.ticks(), distance.into());
    is_worth_it.then(|| (fruit.kind.points() << 32) / u64::from(distance.max(1)))
}
