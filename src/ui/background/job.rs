//! Runs a search, a generator or a playtest on its own thread, or in a web worker.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use egui::mutex::Mutex;

use super::{ChangeDetector, Failure, Task};
use crate::ui::platform::{self, Instant, TaskHandle, TaskMessage, WorkTracker};

const BETWEEN_REPAINTS: Duration = Duration::from_millis(80);
/// A quicker job shows no progress bar, which would only flicker.
const NOTICED_AFTER: Duration = Duration::from_millis(300);

/// A [`Task`] under way, whose output is a `T`. Dropping it cancels it.
pub struct Job<T> {
    state: Arc<Mutex<JobState<T>>>,
    tracker: WorkTracker,
    started: Instant,
    _assignment: TaskHandle,
}

struct JobState<T> {
    progress: f32,
    so_far: Option<T>,
    end: Option<Result<T, Failure>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, task: impl Task<Output = T>) -> Self {
        let state = Arc::new(Mutex::new(JobState { progress: 0.0, so_far: None, end: None }));
        let (ctx, tracker, theirs) = (ctx.clone(), WorkTracker::of(ctx), state.clone());
        let pending = tracker.begin();
        let assignment = platform::assign(&tracker, task, move |news| {
            let _while_it_can_speak = &pending;
            let is_last = matches!(news, TaskMessage::Ended(_));
            match news {
                TaskMessage::Progress(share) => theirs.lock().progress = share,
                TaskMessage::SoFar(output) => theirs.lock().so_far = Some(output),
                // In a browser a panic is followed by a less informative trap, so keep the first.
                TaskMessage::Ended(end) => _ = theirs.lock().end.get_or_insert(end),
            }
            ctx.request_repaint_after(if is_last { Duration::ZERO } else { BETWEEN_REPAINTS });
        });
        Self { state, tracker, started: Instant::now(), _assignment: assignment }
    }

    /// If the job has ended, empties its slot and returns its output. A failure is shown to the
    /// user.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let end = slot.as_ref()?.state.lock().end.take()?;
        slot.take()?.tracker.ok_or_report(end)
    }

    /// Like [`Self::finish`], but it also takes a partial result while the job runs.
    pub fn latest(slot: &mut Option<Self>) -> Option<T> {
        let so_far = slot.as_ref()?.take_so_far();
        Self::finish(slot).or(so_far)
    }

    /// Takes the partial result that the task last passed to [`super::Reporter::share`].
    pub fn take_so_far(&self) -> Option<T> {
        self.state.lock().so_far.take()
    }

    pub fn progress(&self) -> f32 {
        self.state.lock().progress
    }
}

/// Holds a job whose output will replace a level. Any edit meanwhile cancels it.
pub struct ReplaceJob<T> {
    job: Option<Job<T>>,
    revision: ChangeDetector,
}

impl<T> Default for ReplaceJob<T> {
    fn default() -> Self {
        Self { job: None, revision: ChangeDetector::default() }
    }
}

impl<T: Send + 'static> ReplaceJob<T> {
    pub fn start(ctx: &Context, revision: u64, task: impl Task<Output = T>) -> Self {
        Self { job: Some(Job::start(ctx, task)), revision: ChangeDetector::new(revision) }
    }

    /// Call this every frame, with the document's revision.
    pub fn finish(&mut self, revision: u64) -> Option<T> {
        if self.revision.update(revision) {
            self.cancel();
        }
        Job::finish(&mut self.job)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none()
    }

    /// Returns `None` until the wait is long enough to notice.
    pub fn progress(&self, ctx: &Context) -> Option<f32> {
        let job = self.job.as_ref()?;
        let left = NOTICED_AFTER.checked_sub(job.started.elapsed());
        left.inspect(|&left| ctx.request_repaint_after(left)).is_none().then(|| job.progress())
    }
}
