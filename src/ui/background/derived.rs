//! An analysis that is recomputed whenever a document changes.

use egui::Context;

use super::Promise;
use crate::ui::platform::WorkTracker;

/// A value computed from an input that keeps changing, such as a level's problems. A heavy one is
/// computed in the background, one at a time, and inputs that came and went meanwhile are skipped.
pub struct Derived<V, Key = u64> {
    /// The value is `None` if the computation failed. It is not tried again for that key.
    outcome: Option<(Key, Option<V>)>,
    coming: Option<Promise<(Key, Option<V>)>>,
}

impl<V, Key> Default for Derived<V, Key> {
    fn default() -> Self {
        Self { outcome: None, coming: None }
    }
}

impl<V: Send + 'static, Key: Copy + PartialEq + Send + 'static> Derived<V, Key> {
    /// Call this every frame. `key`, such as a document's revision, must change whenever `input`
    /// does.
    pub fn update<I: Clone + Send + 'static>(
        &mut self,
        ctx: &Context,
        key: Key,
        input: &I,
        is_heavy: bool,
        compute: impl FnOnce(&I) -> V + Send + 'static,
    ) {
        if let Some(Ok(outcome)) = Promise::finish(&mut self.coming) {
            self.outcome = Some(outcome);
        }
        if self.outcome.as_ref().is_some_and(|(made_for, _)| *made_for == key) {
            self.coming = None;
            return;
        }
        let tracker = WorkTracker::of(ctx);
        let attempt =
            move |input: &I| (key, tracker.ok_or_report(tracker.catch(|| compute(input))));
        if !is_heavy {
            *self = Self { outcome: Some(attempt(input)), coming: None };
        } else if self.coming.is_none() {
            let input = input.clone();
            self.coming = Some(Promise::spawn_queued(ctx, move || attempt(&input)));
        }
    }

    /// Returns the newest value, which may belong to an earlier input.
    pub fn latest(&self) -> Option<&V> {
        self.outcome.as_ref()?.1.as_ref()
    }

    pub fn current(&self, key: Key) -> Option<&V> {
        self.outcome.as_ref().filter(|(made_for, _)| *made_for == key)?.1.as_ref()
    }
}
