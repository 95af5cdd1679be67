//! The slow part of taking over a game, which can be done elsewhere and sent.

use serde::{Deserialize, Serialize};

use super::circuit_follower;
use super::lanes::{self, Layout};
use crate::core::answer::Effort;
use crate::core::progress::Progress;
use crate::core::snake::moves::Move;
use crate::core::snake::solve::solve_from;
use crate::core::snake::terrain::Cell;
use crate::core::snake::{Aim, Game};
use crate::language::{Argument, Text, tr};

#[derive(Debug, Serialize, Deserialize)]
pub enum Plan {
    Course(Vec<Move>),
    Lanes(Layout),
    Circuit(Vec<Cell>),
    /// It holds the reason why there is no better plan.
    SeekFruit(Guarantee),
}

/// What the autopilot can say of its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guarantee {
    Course,
    Circuit,
    /// It follows a circuit, but may never reach a fruit in time.
    FleetingFruit,
    HarmfulFruit,
    TimeLimit,
    NoCircuit,
}

impl Plan {
    pub fn of(game: &Game, progress: Progress) -> Self {
        let map = game.map();
        if let Some(win) = solve_from(game, Effort::Quick, progress, &mut drop).solution.best {
            Self::Course(win.moves)
        } else if map.time_limit().is_some() {
            Self::SeekFruit(Guarantee::TimeLimit)
        } else if map.goal.is_none()
            && let Some(layout) = lanes::layout_for(game, progress)
        {
            // Lanes give up ticks early to save more late, which pays only on the way to a full board.
            Self::Lanes(layout)
        } else if let Some(circuit) = circuit_follower::circuit_for(game, progress) {
            Self::Circuit(circuit)
        } else if map.fruit.can_harm() && has_circuit_with_plain_fruit(game, progress) {
            Self::SeekFruit(Guarantee::HarmfulFruit)
        } else {
            Self::default()
        }
    }

    pub fn guarantee(&self, game: &Game) -> Guarantee {
        let map = game.map();
        let needs_fruit = map.goal.is_none_or(|goal| goal.aim != Aim::Survive);
        match self {
            Self::Course(_) => Guarantee::Course,
            Self::Circuit(_) if needs_fruit && map.fruit.simple_lifetime.is_some() => {
                Guarantee::FleetingFruit
            }
            Self::Lanes(_) | Self::Circuit(_) => Guarantee::Circuit,
            Self::SeekFruit(reason) => *reason,
        }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::SeekFruit(Guarantee::NoCircuit)
    }
}

fn has_circuit_with_plain_fruit(game: &Game, progress: Progress) -> bool {
    let mut map = game.map().clone();
    map.fruit.make_plain();
    Game::new(&map, game.species(), 0)
        .is_ok_and(|it| circuit_follower::circuit_for(&it, progress).is_some())
}

impl Guarantee {
    /// Returns whether it is the fruit that stands in the way of a sure win.
    pub fn blames_fruit(self) -> bool {
        matches!(self, Self::FleetingFruit | Self::HarmfulFruit)
    }
}

impl Argument for Guarantee {
    fn to_text(&self) -> Text {
        match self {
            Self::Course => tr!("It knows a way through the course, and will win."),
            Self::Circuit => tr!("It keeps to a circuit, and will win."),
            Self::FleetingFruit => tr!(
                "It cannot die, but cannot promise a win: fruit may vanish before it gets there."
            ),
            Self::HarmfulFruit => {
                tr!("It cannot promise a win: a Bomb or Decrease may land in its only way.")
            }
            Self::TimeLimit => {
                tr!("It cannot promise a win: it takes risks to beat the time limit.")
            }
            Self::NoCircuit => tr!("It cannot promise a win: it found no circuit to keep to."),
        }
    }
}
