//! A player that sees what a person sees and makes the same moves.
//!
//! It uses the first method that fits the map: the best win found of a course, one-way lanes,
//! following a circuit, or heading for a fruit from which it can get away.

mod circuit_follower;
mod fallible;
mod fruit_seeker;
mod lanes;
pub(super) mod lookahead;
mod plan;
mod playtest;
mod results;
#[cfg(test)]
mod tests;

use super::fruit::{Fruit, FruitKind};
use super::game::{Game, Status};
use super::goal::Aim;
use super::moves::Move;
use super::solve::solve_from;
use crate::core::answer::{Effort, Verdict};
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::language::{Text, tr};
use circuit_follower::CircuitFollower;
#[cfg(feature = "bench")]
pub use circuit_follower::circuit_for;
use fallible::FalliblePlayer;
use fruit_seeker::FruitSeeker;
use lanes::LaneFollower;
pub use plan::{Guarantee, Plan};
pub use playtest::{Player, Playtest};
pub use results::{GameResult, PlaytestResults};

/// A game visits at most this many cells between two reports of its progress.
const WORK_BETWEEN_REPORTS: u64 = 1 << 20;
/// Once the snake has grown by this much, a Decrease is worth a detour.
const WORTH_CUTTING: usize = 8;

#[derive(Debug, Clone)]
pub enum Autopilot {
    FollowMoves(std::vec::IntoIter<Move>),
    KeepToLanes(LaneFollower),
    FollowCircuit(CircuitFollower),
    SeekFruit(FruitSeeker),
    ImitatePerson(Box<FalliblePlayer>),
}

/// A game that the autopilot played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedGame {
    pub status: Status,
    pub score: u64,
    pub moves: Vec<Move>,
}

impl Autopilot {
    /// Takes over a game at any tick, and must then make all its moves. This may search for
    /// seconds. A copy made before the first tick serves any seed.
    pub fn new(game: &Game, progress: Progress) -> Self {
        Self::following(Plan::of(game, progress), game)
    }

    /// `plan` is for this very state of the game.
    pub fn following(plan: Plan, game: &Game) -> Self {
        match plan {
            Plan::Course(moves) => Self::FollowMoves(moves.into_iter()),
            Plan::Lanes(layout) => Self::KeepToLanes(LaneFollower::new(layout)),
            Plan::Circuit(cells) => Self::FollowCircuit(CircuitFollower::new(game, cells)),
            Plan::SeekFruit(_) => Self::SeekFruit(FruitSeeker::new(game)),
        }
    }

    pub fn playing_as(player: Player, game: &Game, progress: Progress) -> Self {
        match player {
            Player::Careful => Self::new(game, progress),
            Player::Fallible => Self::ImitatePerson(Box::new(FalliblePlayer::new(game, progress))),
        }
    }

    /// Decides where the fallible player slips.
    pub fn seeded(mut self, seed: u64) -> Self {
        if let Self::ImitatePerson(player) = &mut self {
            player.reseed(seed);
        }
        self
    }

    pub fn next_move(&mut self, game: &Game) -> Move {
        let way = match self {
            Self::FollowMoves(moves) => moves.next().flatten(),
            Self::KeepToLanes(follower) => follower.steer(game),
            Self::ImitatePerson(player) => player.steer(game),
            Self::FollowCircuit(follower) => follower.steer(game),
            Self::SeekFruit(seeker) => seeker.steer(game),
        };
        way.filter(|&way| way != game.heading())
    }

    /// Plays until the game ends, reaches `max_ticks` or is cancelled. The progress is the share
    /// of the board that is filled or of the ticks that are spent, whichever is larger.
    pub fn play(mut self, mut game: Game, max_ticks: u64, progress: Progress) -> PlayedGame {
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
        PlayedGame { status: game.status(), score: game.score(), moves }
    }
}

/// Returns the cap on a game's ticks when the user gives none. The square of the cells is enough
/// to fill a circuit, and the upper limit keeps the moves small enough to replay.
pub fn default_max_ticks(game: &Game) -> u64 {
    let to_fill = (game.cells_to_win() as u64).pow(2);
    to_fill.max(game.map().ticks_to_survive()).clamp(10_000, 50_000_000)
}

/// Plays a course without a search: first from fruit to fruit, and if that fails along a circuit.
pub(super) fn win_course(game: &Game, progress: Progress) -> Option<Vec<Move>> {
    let size = game.map().grid.size();
    let crossings = game.map().course.len() * (size.rows + size.cols);
    let cap = game.ticks() + Playtest::MOST_TICKS + crossings as u64;
    let win = |plan, progress: Progress| {
        let played = Autopilot::following(plan, game).play(game.clone(), cap, progress);
        (played.status == Status::Won).then_some(played.moves)
    };
    win(Plan::default(), progress)
        .or_else(|| win(Plan::Circuit(circuit_follower::circuit_for(game, progress)?), progress))
}

/// Returns the next move of the best win found on a course, or else one towards a fruit.
pub fn hint(game: &Game, progress: Progress) -> Result<Direction, Text> {
    let way = if game.map().fruits_to_par().is_ok() {
        let answer = solve_from(game, Effort::Quick, progress, &mut drop);
        let first_move = answer.solution.best.and_then(|win| win.moves.first().copied());
        first_move.ok_or(match answer.verdict {
            Verdict::Impossible => tr!("No moves win from here."),
            _ => tr!("No win was found from here."),
        })?
    } else {
        Some(FruitSeeker::new(game).steer(game).ok_or(tr!("No moves win from here."))?)
    };
    Ok(way.unwrap_or(game.heading()))
}

/// Returns how much a fruit is worth going for, when it is `distance` moves away.
fn appeal(game: &Game, fruit: Fruit, distance: u32) -> Option<u64> {
    let worth = match (fruit.kind, game.map().goal.map(|goal| goal.aim)) {
        // A short snake lives long, and a simple fruit always comes again.
        (FruitKind::Decrease, _) if !is_shunned(game, fruit) => 1 << 10,
        (FruitKind::Bomb | FruitKind::Decrease, _) | (_, Some(Aim::Survive)) => return None,
        (_, Some(Aim::Eat)) => 1,
        (kind, _) => kind.points(),
    };
    fruit.lasts(game.ticks(), distance.into()).then(|| (worth << 32) / u64::from(distance.max(1)))
}

/// Returns whether to steer round a fruit. A Decrease is welcome once the snake has grown,
/// unless there is no time for it.
fn is_shunned(game: &Game, fruit: Fruit) -> bool {
    let map = game.map();
    let is_short = game.body().len() < map.start_length as usize + WORTH_CUTTING;
    fruit.kind == FruitKind::Bomb
        || fruit.kind == FruitKind::Decrease && (is_short || map.time_limit().is_some())
}
