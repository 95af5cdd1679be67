//! Work that runs beside the window, and wakes it when it has news. Whatever fails here is told
//! to the user, and stops nothing else.

mod derived;
mod job;
mod later;
mod seen;
#[cfg(test)]
mod tests;
mod worker;

pub use crate::ui::platform::{Failure, Reporter, Task};
pub use derived::Derived;
pub use job::{Job, Rework};
pub use later::Later;
pub use seen::Seen;
pub use worker::Worker;
