//! Work that runs in the background, and wakes the window when it has a result. A failure here is
//! reported to the user, and stops nothing else.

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
pub use job::{Job, ReplaceJob};
pub use promise::Promise;
pub use worker::Worker;
