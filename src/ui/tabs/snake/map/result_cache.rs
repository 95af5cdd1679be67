//! Caches a job's results for recent states of a map, so that Undo brings a result back.

use std::collections::VecDeque;
use std::time::Duration;

use egui::Context;

use crate::ui::background::{Job, Task};
use crate::ui::platform::Instant;

const MOST_KEPT: usize = 24;
/// The last result stays on screen this long, so that a quick job does not flicker.
const PATIENCE: Duration = Duration::from_millis(300);

/// Results by `Key`, which holds a revision and whatever else a result depends on.
pub struct ResultCache<T, Key = u64> {
    /// The most recently used comes first.
    known: VecDeque<(Key, T)>,
    key: Option<Key>,
    job: Option<Job<T>>,
    /// When the last job for the current key began, if there has been one.
    started: Option<Instant>,
}

impl<T, Key> Default for ResultCache<T, Key> {
    fn default() -> Self {
        Self { known: VecDeque::new(), key: None, job: None, started: None }
    }
}

impl<T: Send + 'static, Key: Copy + PartialEq> ResultCache<T, Key> {
    /// Call this every frame. Returns whether the job has just ended with a result.
    pub fn update(&mut self, key: Key) -> bool {
        if self.key != Some(key) {
            // A partial result must go, or it would later pass for a complete one.
            if self.is_busy() {
                self.forget();
            }
            (self.key, self.job, self.started) = (Some(key), None, None);
            let place = self.known.iter().position(|(it, _)| *it == key);
            if let Some(entry) = place.and_then(|place| self.known.remove(place)) {
                self.known.push_front(entry);
            }
        }
        let so_far = self.job.as_ref().and_then(Job::take_so_far);
        let whole = Job::finish(&mut self.job);
        let has_ended = whole.is_some();
        if let Some(result) = whole.or(so_far) {
            self.forget();
            self.known.truncate(MOST_KEPT);
            self.known.push_front((key, result));
        }
        has_ended
    }

    pub fn start(&mut self, ctx: &Context, task: impl Task<Output = T>) {
        self.forget();
        self.job = Some(Job::start(ctx, task));
        self.started = Some(Instant::now());
        ctx.request_repaint_after(PATIENCE);
    }

    /// Stops the job, and keeps what it has found so far.
    pub fn stop(&mut self) {
        self.job = None;
    }

    fn forget(&mut self) {
        self.known.retain(|(it, _)| Some(*it) != self.key);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Returns whether nothing is known of this state, and no job has tried.
    pub fn is_due(&self) -> bool {
        self.started.is_none() && self.current().is_none()
    }

    pub fn current(&self) -> Option<&T> {
        self.known.front().filter(|(it, _)| Some(*it) == self.key).map(|(_, result)| result)
    }

    /// Returns the current result, or for a moment the one before.
    pub fn shown(&self) -> Option<&T> {
        let stands_in = self.is_busy() && self.progress().is_none();
        self.current().or(self.known.front().filter(|_| stands_in).map(|(_, result)| result))
    }

    /// Returns `None` unless a job has run long enough to notice.
    pub fn progress(&self) -> Option<f32> {
        let job = self.job.as_ref()?;
        (self.started?.elapsed() >= PATIENCE).then(|| job.progress())
    }
}
