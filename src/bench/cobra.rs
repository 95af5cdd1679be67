//! What `benches/cobra.rs` measures.

pub use crate::core::cobra::{Ending, Script, Step, Trace, Transcript, generate};
pub use crate::core::level::GameLevel;
pub use crate::core::position::Size;
