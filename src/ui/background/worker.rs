//! A queue for work whose order matters, such as writing files.

use std::pin::Pin;
use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use super::Failure;
use crate::ui::platform::{self, Outbox, PendingWork, Spawned, WorkTracker};

type WorkItem<T> = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = T>>> + Send>;
type WorkQueue<T> = Outbox<(WorkItem<T>, PendingWork)>;

/// Runs its work items one at a time, in order. One that panics does not stop the next.
pub struct Worker<T> {
    tracker: WorkTracker,
    running: Option<(WorkQueue<T>, Spawned)>,
    results: Receiver<Result<T, Failure>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(ctx: &Context) -> Self {
        let ((queue, inbox), (sender, results)) = (platform::mailbox(), channel());
        let (tracker, theirs) = (WorkTracker::of(ctx), WorkTracker::of(ctx));
        let spawned = platform::spawn(&tracker, async move || {
            while let Ok((item, _pending)) = inbox.next(None).await {
                let item: WorkItem<T> = item;
                let _ = sender.send(theirs.catch_async(async || item().await).await);
            }
        });
        Self { tracker, running: Some((queue, spawned)), results }
    }

    pub fn send<F: Future<Output = T> + 'static>(&self, item: impl FnOnce() -> F + Send + 'static) {
        if let Some((queue, _)) = &self.running {
            let _ = queue.send((Box::new(|| Box::pin(item())), self.tracker.begin()));
        }
    }

    /// The caller tells the user of a failure, since it knows what was lost.
    pub fn poll(&self) -> Option<Result<T, Failure>> {
        self.results.try_recv().ok()
    }

    /// Accepts no more work, and on a desktop waits for what is already queued.
    pub fn finish(&mut self) {
        if let Some((queue, spawned)) = self.running.take() {
            drop(queue);
            spawned.wait();
        }
    }
}
