//! Background work on threads. A future here has a thread to itself, so it may block.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use std::sync::mpsc::Sender as Outbox;

use crate::ui::platform::{Reporter, Task, TaskMessage, WorkTracker};

pub struct Spawned(JoinHandle<()>);

impl Spawned {
    pub fn wait(self) {
        let _ = self.0.join();
    }
}

/// The window tells the user if `work` panics.
pub fn spawn(tracker: &WorkTracker, work: impl AsyncFnOnce() + Send + 'static) -> Spawned {
    let tracker = tracker.clone();
    Spawned(thread::spawn(move || {
        tracker.ok_or_report(tracker.catch(|| pollster::block_on(work())));
    }))
}

pub struct Inbox<T>(Receiver<T>);

pub fn mailbox<T>() -> (Outbox<T>, Inbox<T>) {
    let (outbox, inbox) = channel();
    (outbox, Inbox(inbox))
}

impl<T> Inbox<T> {
    #[expect(clippy::unused_async, reason = "a browser cannot block")]
    pub async fn next(&self, deadline: Option<Instant>) -> Result<T, RecvTimeoutError> {
        match deadline {
            Some(due) => self.0.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => Ok(self.0.recv()?),
        }
    }
}

/// Heavy analyses take turns on one thread. That leaves the window a core of its own on a small
/// machine, and each can use the memory that the last one freed. `analyse` must not panic.
pub fn queue_analysis(analyse: impl FnOnce() + Send + 'static) {
    type Analysis = Box<dyn FnOnce() + Send>;
    static QUEUE: LazyLock<Outbox<Analysis>> = LazyLock::new(|| {
        let (queue, waiting) = channel::<Analysis>();
        thread::spawn(move || {
            for analyse in waiting {
                // The thread may wake on the window's core, in the middle of its frame.
                thread::sleep(Duration::from_millis(6));
                analyse();
            }
        });
        queue
    });
    let _ = QUEUE.send(Box::new(analyse));
}

/// A task under way. Dropping it cancels the task.
pub struct TaskHandle(Arc<AtomicBool>);

impl Drop for TaskHandle {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub fn assign<T: Task>(
    tracker: &WorkTracker,
    task: T,
    hear: impl Fn(TaskMessage<T::Output>) + Send + 'static,
) -> TaskHandle {
    let (tracker, is_cancelled) = (tracker.clone(), Arc::<AtomicBool>::default());
    let assignment = TaskHandle(is_cancelled.clone());
    thread::spawn(move || {
        let tell = |news| {
            if is_cancelled.load(Ordering::Relaxed) {
                return ControlFlow::Break(());
            }
            hear(news);
            ControlFlow::Continue(())
        };
        let _ = tell(TaskMessage::Ended(tracker.catch(|| sent(sent(task).run(&Reporter(&tell))))));
    });
    assignment
}

/// In tests a value makes a round trip through JSON, as it would in a browser.
fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    if cfg!(test) {
        serde_json::from_str(&serde_json::to_string(&value).expect("it is written"))
            .expect("it is read back")
    } else {
        value
    }
}
