//! Bomberman on a board of stacks.

mod arena;
mod check;
mod compass;
mod file;
mod item;
mod stack;

pub use arena::{Arena, Brush};
pub use compass::Compass;
pub use item::{Bomb, Gift, Item, MAX_PLAYERS, Player, PlayerId, Symbol};
pub use stack::{Fault, SLOTS, Stack, write_rows};

/// The bundled levels, the one to start with first.
pub const EXAMPLES: &[&str] = &[include_str!("../../../levels/bomber/courtyard.json")];
