//! COBRA: Snake driven by a script, on a doubly linked list.

pub mod compare;

mod explain;
mod generate;
pub mod grade;
pub mod inspect;
pub mod key;
mod linked_list;
mod listing;
mod machine;
pub mod parse;
mod pointer_step;
mod program;
mod record;
mod scene;
mod script;
pub mod student;
#[cfg(test)]
mod tests;
mod trace;
pub mod transcript;

pub use explain::Step;
pub use generate::{Ending, generate, generate_watched};
pub use linked_list::{LinkedList, Node, NodeId, Operation};
pub use listing::{Code, name_in_listing};
pub use machine::{Collision, Event, Fault, Machine, Part, Verdict};
pub use pointer_step::PointerStep;
pub use program::{Action, Instruction, Program};
pub use record::record;
pub use scene::Scene;
pub use script::Script;
pub use trace::Trace;
pub use transcript::Transcript;

/// The bundled levels. The tab opens on the first.
pub const EXAMPLES: &[&str] = &[
    include_str!("../../../levels/cobra/chasing-its-tail.json"),
    include_str!("../../../levels/cobra/worked-example.json"),
    include_str!("../../../levels/cobra/four-edges.json"),
    include_str!("../../../levels/cobra/spiral.json"),
    include_str!("../../../levels/cobra/no-way-back.json"),
    include_str!("../../../levels/cobra/one-row.json"),
    include_str!("../../../levels/cobra/two-rows.json"),
];
