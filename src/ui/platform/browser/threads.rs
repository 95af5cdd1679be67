//! Background work in a browser. Futures share the page's one thread, and tasks go to web workers.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SendError, Sender, TryRecvError, channel};
use std::task::{Poll, Waker};

use egui::mutex::Mutex;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host;
use crate::ui::platform::{Instant, WorkTracker};

pub struct Spawned;

impl Spawned {
    /// A page cannot wait.
    #[expect(clippy::unused_self, reason = "the desktop's signature")]
    pub fn wait(self) {}
}

/// A panic in `work` ends the page, which then says so.
pub fn spawn(_tracker: &WorkTracker, work: impl AsyncFnOnce() + Send + 'static) -> Spawned {
    spawn_local(async { work().await });
    Spawned
}

type SharedWaker = Arc<Mutex<Option<Waker>>>;

pub struct Outbox<T>(Sender<T>, SharedWaker);

pub struct Inbox<T>(Receiver<T>, SharedWaker);

pub fn mailbox<T>() -> (Outbox<T>, Inbox<T>) {
    let ((sender, receiver), shared_waker) = (channel(), SharedWaker::default());
    (Outbox(sender, shared_waker.clone()), Inbox(receiver, shared_waker))
}

impl<T> Outbox<T> {
    pub fn send(&self, message: T) -> Result<(), SendError<T>> {
        self.ring();
        self.0.send(message)
    }

    /// The inbox is only looked at once the caller has returned to the browser.
    fn ring(&self) {
        if let Some(waker) = self.1.lock().take() {
            waker.wake();
        }
    }
}

impl<T> Drop for Outbox<T> {
    fn drop(&mut self) {
        self.ring();
    }
}

impl<T> Inbox<T> {
    /// Even a deadline that has passed gives the browser a turn.
    pub async fn next(&self, deadline: Option<Instant>) -> Result<T, RecvTimeoutError> {
        let mut timer = deadline.map(|due| {
            let wait = due.saturating_duration_since(Instant::now());
            JsFuture::from(host::sleep(wait.as_secs_f64() * 1000.0))
        });
        poll_fn(|context| match self.0.try_recv() {
            Ok(message) => Poll::Ready(Ok(message)),
            Err(TryRecvError::Disconnected) => Poll::Ready(Err(RecvTimeoutError::Disconnected)),
            Err(TryRecvError::Empty) => {
                *self.1.lock() = Some(context.waker().clone());
                let rung = timer.as_mut().map_or(Poll::Pending, |it| Pin::new(it).poll(context));
                rung.map(|_| Err(RecvTimeoutError::Timeout))
            }
        })
        .await
    }
}

/// A heavy analysis holds up the page, so it waits until the user is idle.
pub fn queue_analysis(analyse: impl FnOnce() + Send + 'static) {
    spawn_local(async {
        host::until_idle().await;
        analyse();
    });
}
