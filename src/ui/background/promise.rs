//! One answer to wait for, such as a dialog's.

use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use super::Failure;
use crate::ui::platform::{self, WorkTracker};

/// A value that arrives later. In a browser the work runs on the page's own thread, so use a
/// [`super::Job`] for a long computation.
pub struct Promise<T>(Receiver<Result<T, Failure>>);

impl<T: Send + 'static> Promise<T> {
    pub fn spawn(ctx: &Context, work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let ((sender, answer), tracker) = (channel(), WorkTracker::of(ctx));
        let pending = tracker.begin();
        platform::spawn(&tracker.clone(), async move || {
            let _ = sender.send(tracker.catch_async(work).await);
            drop(pending);
        });
        Self(answer)
    }

    /// Like [`Self::spawn`], but queues a heavy analysis behind the others.
    pub fn spawn_queued(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, answer), tracker) = (channel(), WorkTracker::of(ctx));
        let pending = tracker.begin();
        platform::queue_analysis(move || {
            let _ = sender.send(tracker.catch(work));
            drop(pending);
        });
        Self(answer)
    }

    /// Takes the answer once it is there, and empties its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Failure>> {
        slot.as_ref()?.0.try_recv().ok().inspect(|_| *slot = None)
    }
}
