//! Goto: a board of arrows whose path a virus has damaged.

mod board;
pub mod facts;
mod fate;
mod legality;
mod search;
mod solve;
mod square;
mod swap;
mod table;

pub use board::Board;
pub use fate::{Fate, Lead, fates};
pub use solve::{Repair, Solution, Verdict, arrows_along, solve};
pub use square::{Square, Xy};
pub use swap::{Swap, Swapped};

/// The bundled levels, the best first.
pub const EXAMPLES: &[&str] = &[include_str!("../../../levels/goto/worked-example.json")];
