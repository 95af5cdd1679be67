//! A small checked machine for the C that first-year students write.
//!
//! It exists because no outside tool runs in the page, and none tells which line last wrote a
//! value. [`Program::compile`] turns source into operations, a [`Machine`] runs them and finds their
//! faults, and a [`Replay`] lets a run be stepped both ways. Nothing here knows of COBRA, files,
//! threads or a clock. What the machine does not support is a [`Refusal`], and never a fault.

pub mod address;
pub mod arithmetic;
mod format;
mod front;
mod limits;
mod loose;
mod machine;
mod numbers;
pub mod program;
mod replay;
mod source;
pub mod types;

pub use limits::Limits;
pub use loose::loose_pieces;
pub use machine::{
    Block, Ending, Fault, FaultKind, Location, Machine, Mismatch, Object, Purpose, Variable,
};
pub use program::{Program, Static};
pub use replay::{Event, Inline, InlineResult, Recorder, Replay, Trace};
pub use source::{Clue, Refusal, Source, SourceFile, SourceNote, Span, path_beside};

type FastMap<K, V> = std::collections::HashMap<K, V, rustc_hash::FxBuildHasher>;
