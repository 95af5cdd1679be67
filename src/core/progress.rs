//! How a long search reports to its caller, which owns the thread and the clock.

use std::ops::ControlFlow;

/// Called every few milliseconds of work with the share of the budget that is spent, from 0 to 1.
/// `Break` cancels the search.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// Pass `&mut unwatched` as the progress of a search that nobody watches or cancels.
pub fn unwatched(_spent: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
