//! Runs students' programs, and the compiler and the debugger on them.
//!
//! Only a path that the user has just chosen ever gets here: nothing in a level, a pack or a link
//! does. The limits keep one bad program from stopping a class. They are no sandbox.

mod build;
mod class;
pub mod cobra;
mod debugger;
mod memory;
mod process;
pub mod prolog;
mod submission;

pub use class::{RunMonitor, in_parallel};
pub use submission::{Submission, submissions};
