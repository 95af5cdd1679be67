//! Detects that a value has changed, such as a document's revision.

/// Remembers the last value that it was given. The first value always counts as a change.
#[derive(Debug, Clone, Copy)]
pub struct ChangeDetector<T = u64>(Option<T>);

impl<T> Default for ChangeDetector<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> ChangeDetector<T> {
    pub fn new(now: T) -> Self {
        Self(Some(now))
    }

    /// Stores `now`, and returns whether it differs from the last value.
    pub fn update(&mut self, now: T) -> bool {
        let is_news = !self.is(&now);
        self.0 = Some(now);
        is_news
    }

    pub fn is(&self, now: &T) -> bool {
        self.0.as_ref() == Some(now)
    }
}
