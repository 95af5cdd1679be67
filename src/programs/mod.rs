//! Runs the compiler, students' executables and SWI-Prolog, within limits and confined.
//!
//! Only a hand-in that the user has just chosen ever gets here: nothing in a level, a pack or a
//! link does.

mod build;
mod class;
mod cobra;
mod graders;
mod process;
pub mod prolog;
mod workspace;

pub use class::{RunMonitor, in_parallel};
pub use graders::{CobraGrader, Grader, PrologGrader};
