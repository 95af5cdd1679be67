//! Work that runs beside the window, and wakes it when it has news. Whatever fails here is told
//! to the user, and stops nothing else.

mod change_detector;
mod derived;
mod job;
mod promise;
#[cfg(test)]
mod tests;
mod worker;

pub use crate::ui::platform::{Failure, Reporter, Task};
pub use change_detector::ChangeDetector;
pub use derived::Derived;
pub use job::{Job, Rework};
pub use promise::Promise;
pub use worker::Worker;
