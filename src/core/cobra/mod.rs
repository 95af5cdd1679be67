//! COBRA: Snake driven by a script, on a doubly linked list.

mod linked_list;
mod machine;
mod parse;
mod program;
mod script;
mod trace;

pub use linked_list::{LinkedList, Node, NodeId, Operation};
pub use machine::{Collision, Event, Fault, Machine, Part, Verdict};
pub use program::{Action, Instruction, Program};
pub use script::Script;
pub use trace::Trace;

/// The bundled levels. The tab opens on the first.
pub const EXAMPLES: &[&str] = &[include_str!("../../../levels/cobra/worked-example.json")];
