//! Goto: a board of arrows whose path a virus has damaged.

pub mod answer;
mod board;
mod decoys;
mod drawing;
mod exam;
mod explained_solution;
pub mod facts;
mod fate;
mod flat_grid;
mod generate;
pub mod grade;
mod infect;
pub mod key;
mod legality;
mod measure;
mod puzzle;
mod search;
mod slips;
mod solve;
mod square;
mod suspects;
mod swap;
#[cfg(test)]
mod tests;
mod trap;

pub use board::Board;
pub use drawing::{draw, point_arrow};
pub use exam::Exam;
pub use explained_solution::{ExplainedSolution, Neighbour, Reason};
pub use fate::{Fate, fates};
pub use generate::{Difficulty, SIDES, generate};
pub use infect::{Infection, Viruses, cure, infect};
pub use measure::BoardMetrics;
pub use puzzle::{Hint, Puzzle};
pub use slips::{Change, Correction, Slips};
pub use solve::{Solution, Verdict, solve};
pub use square::{Square, Xy};
pub use swap::{Swap, Swapped};
pub use trap::Trap;

/// The bundled levels, the best first.
pub const EXAMPLES: &[&str] = &[
    include_str!("../../../levels/goto/spiral.json"),
    include_str!("../../../levels/goto/worked-example.json"),
    include_str!("../../../levels/goto/stepping-stones.json"),
    include_str!("../../../levels/goto/short-cut.json"),
    include_str!("../../../levels/goto/whirlpools.json"),
];
