//! Bomberman on a board of stacks.
//!
//! An [`Arena`] is the level as it is edited, and may break the rules. A [`Game`] is a legal arena
//! in play; the command line, the previews and the solver all run its rules.

mod action;
mod arena;
mod blast;
mod cell;
mod check;
mod compass;
mod computer;
mod event;
mod file;
mod game;
mod generate;
mod invent;
mod item;
pub mod key;
mod mend;
mod puzzle;
mod reach;
mod solve;
mod stack;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timeline;
mod travel_cost;
mod what_if;

pub use action::{Action, Command, read_commands};
pub use arena::{Arena, Brush};
pub use blast::{Blast, Explosion};
pub use compass::Compass;
pub use computer::Strength;
pub use event::{Event, Status, sentences};
pub use game::Game;
pub use generate::generate;
pub use invent::ArenaDraft;
pub use item::{Bomb, Gift, Item, MAX_PLAYERS, Player, PlayerId, Symbol};
pub use solve::{DEFAULT_BUDGET_MEGABYTES, SearchOptions, Solution, obstacle, solve};
pub use stack::{Fault, SLOTS, Stack, write_rows};
pub use timeline::{Change, Step, Timeline};

/// The bundled levels: the puzzles, then an arena for two. The tab opens on the first.
pub const EXAMPLES: &[&str] = &[
    include_str!("../../../levels/bomber/under-the-stone.json"),
    include_str!("../../../levels/bomber/moat.json"),
    include_str!("../../../levels/bomber/dominoes.json"),
    include_str!("../../../levels/bomber/narrow-escape.json"),
    include_str!("../../../levels/bomber/buried-treasure.json"),
    include_str!("../../../levels/bomber/too-strong.json"),
    include_str!("../../../levels/bomber/hot-potato.json"),
    include_str!("../../../levels/bomber/courtyard.json"),
];
