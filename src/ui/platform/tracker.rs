//! Tracks one window's background work: what is under way, and what has failed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use egui::mutex::Mutex;
use egui::{Context, Id};
use serde::{Deserialize, Serialize};

use crate::language::{Text, tr};

/// Work that panicked or died.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// This is the message of the panic or of the browser.
    pub cause: String,
}

impl Failure {
    pub fn sentence(&self) -> Text {
        tr!("{cause}.", cause = Text::from(self.clone())).capitalised()
    }
}

/// The text is a clause, to be put inside a sentence.
impl From<Failure> for Text {
    fn from(Failure { cause }: Failure) -> Self {
        tr!("a fault in gridsmith stopped the work ({cause})", cause)
    }
}

#[derive(Default)]
struct TrackerState {
    pending: usize,
    notices: Vec<Text>,
    #[cfg(test)]
    panics: Vec<Failure>,
    #[cfg(test)]
    ended: usize,
}

#[derive(Clone)]
pub struct WorkTracker {
    ctx: Context,
    state: Arc<Mutex<TrackerState>>,
}

impl WorkTracker {
    pub fn of(ctx: &Context) -> Self {
        let state = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
        Self { ctx: ctx.clone(), state }
    }

    pub fn begin(&self) -> PendingWork {
        self.state.lock().pending += 1;
        PendingWork(self.clone())
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_quiet(&self) -> bool {
        self.state.lock().pending == 0
    }

    /// Returns whether no work ran during `frame`, not even work that also ended in it.
    #[cfg(test)]
    pub fn stays_quiet(&self, frame: impl FnOnce()) -> bool {
        let ended_before = self.state.lock().ended;
        frame();
        let state = self.state.lock();
        state.pending == 0 && state.ended == ended_before
    }

    #[cfg_attr(not(test), expect(clippy::unused_self, reason = "only tests count panics"))]
    pub fn catch<T>(&self, work: impl FnOnce() -> T) -> Result<T, Failure> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
            let cause = panic.downcast_ref::<String>().map(String::as_str);
            let cause = cause.or(panic.downcast_ref().copied()).unwrap_or("panic");
            let failure = Failure { cause: cause.to_owned() };
            #[cfg(test)]
            self.state.lock().panics.push(failure.clone());
            failure
        })
    }

    pub async fn catch_async<T>(&self, work: impl AsyncFnOnce() -> T) -> Result<T, Failure> {
        let mut work = pin!(async { work().await });
        std::future::poll_fn(|waker| match self.catch(|| work.as_mut().poll(waker)) {
            Ok(poll) => poll.map(Ok),
            Err(failure) => Poll::Ready(Err(failure)),
        })
        .await
    }

    /// Makes the window show a notice.
    pub fn notify(&self, sentence: Text) {
        self.state.lock().notices.push(sentence);
        self.ctx.request_repaint();
    }

    pub fn ok_or_report<T>(&self, result: Result<T, Failure>) -> Option<T> {
        result.map_err(|failure| self.notify(failure.sentence())).ok()
    }

    pub fn take_notices(&self) -> Vec<Text> {
        std::mem::take(&mut self.state.lock().notices)
    }

    /// Returns every panic that was caught, whether or not it was reported.
    #[cfg(test)]
    pub fn take_panics(&self) -> Vec<Failure> {
        std::mem::take(&mut self.state.lock().panics)
    }
}

/// Counts one piece of unfinished work, and wakes the window at its end. Tests wait for them all.
pub struct PendingWork(WorkTracker);

impl Drop for PendingWork {
    fn drop(&mut self) {
        self.0.ctx.request_repaint();
        let mut state = self.0.state.lock();
        state.pending -= 1;
        #[cfg(test)]
        {
            state.ended += 1;
        }
    }
}
