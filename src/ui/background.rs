//! Work that runs off the UI thread, and wakes the window when it has news.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use egui::{Context, Id};

use crate::language::{Text, tr};

/// Counts one piece of unfinished work, and wakes the window at its end.
pub struct Pending(Context, Arc<AtomicUsize>);

impl Pending {
    pub fn new(ctx: &Context) -> Self {
        let count = pending_count(ctx);
        count.fetch_add(1, Ordering::SeqCst);
        Self(ctx.clone(), count)
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.request_repaint();
        self.1.fetch_sub(1, Ordering::SeqCst);
    }
}

/// How much work is under way in this window. Tests wait for 0.
pub fn pending_count(ctx: &Context) -> Arc<AtomicUsize> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<AtomicUsize>>(Id::NULL).clone())
}

/// A job's line to the window.
pub struct Reporter {
    ctx: Context,
    progress_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Reporter {
    /// Fits `core::progress::Progress`: pass `&mut |spent| reporter.report(spent)`.
    pub fn report(&self, progress: f32) -> ControlFlow<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        self.progress_bits.store(progress.to_bits(), Ordering::Relaxed);
        self.ctx.request_repaint_after(Duration::from_millis(80));
        ControlFlow::Continue(())
    }
}

/// One computation on its own thread. Dropping it cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    reporter: Arc<Reporter>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Reporter) -> T + Send + 'static) -> Self {
        let reporter = Arc::new(Reporter {
            ctx: ctx.clone(),
            progress_bits: 0.into(),
            cancelled: false.into(),
        });
        let ((sender, result), shared, pending) = (channel(), reporter.clone(), Pending::new(ctx));
        thread::spawn(move || {
            let _ = sender.send(work(&shared));
            drop(pending);
        });
        Self { result, reporter }
    }

    /// Takes the result of a job that has ended, and empties its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.result.try_recv().ok().inspect(|_| *slot = None)
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.reporter.progress_bits.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.reporter.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Heavy analyses take turns, which leaves the window a core of its own on a small machine.
static ANALYSING: Mutex<()> = Mutex::new(());

/// A value that follows an input which keeps changing, such as a level's problems. A heavy one is
/// computed off the UI thread, one at a time, skipping the inputs that came and went meanwhile.
pub struct Derived<V, Key = u64> {
    value: Option<(Key, V)>,
    job: Option<Job<(Key, V)>>,
}

impl<V, Key> Default for Derived<V, Key> {
    fn default() -> Self {
        Self { value: None, job: None }
    }
}

impl<V: Send + 'static, Key: Copy + PartialEq + Send + 'static> Derived<V, Key> {
    /// Call every frame. `key`, such as a document's revision, changes whenever `input` does.
    pub fn update<I: Clone + Send + 'static>(
        &mut self,
        ctx: &Context,
        key: Key,
        input: &I,
        is_heavy: bool,
        compute: impl FnOnce(&I) -> V + Send + 'static,
    ) {
        if let Some(value) = Job::finish(&mut self.job) {
            self.value = Some(value);
        }
        if self.current(key).is_some() {
            self.job = None;
        } else if !is_heavy {
            *self = Self { value: Some((key, compute(input))), job: None };
        } else if self.job.is_none() {
            let input = input.clone();
            self.job = Some(Job::spawn(ctx, move |_| {
                let _turn = ANALYSING.lock();
                // A new thread may start on the window's core, in the middle of its frame.
                thread::sleep(Duration::from_millis(6));
                (key, compute(&input))
            }));
        }
    }

    /// The newest value, which may belong to an earlier input.
    pub fn latest(&self) -> Option<&V> {
        self.value.as_ref().map(|(_, value)| value)
    }

    pub fn current(&self, key: Key) -> Option<&V> {
        self.value.as_ref().filter(|(made_for, _)| *made_for == key).map(|(_, value)| value)
    }
}

/// Work that panicked, with what the panic said.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure(String);

impl From<Failure> for Text {
    fn from(Failure(cause): Failure) -> Self {
        tr!("a fault in gridsmith stopped the work ({cause})", cause)
    }
}

type Task<T> = (Box<dyn FnOnce() -> T + Send>, Pending);

/// A thread that does tasks in the order given. One that panics does not stop the next.
pub struct Worker<T> {
    ctx: Context,
    running: Option<(Sender<Task<T>>, JoinHandle<()>)>,
    results: Receiver<Result<T, Failure>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(ctx: &Context) -> Self {
        let ((tasks, inbox), (outbox, results)) = (channel::<Task<T>>(), channel());
        let thread = thread::spawn(move || {
            for (task, _pending) in inbox {
                let _ = outbox.send(catch_unwind(AssertUnwindSafe(task)).map_err(|panic| {
                    let said = panic.downcast_ref::<String>().map(String::as_str);
                    Failure(said.or(panic.downcast_ref::<&str>().copied()).unwrap_or("").into())
                }));
            }
        });
        Self { ctx: ctx.clone(), running: Some((tasks, thread)), results }
    }

    pub fn send<F: Future<Output = T>>(&self, task: impl FnOnce() -> F + Send + 'static) {
        if let Some((tasks, _)) = &self.running {
            let task = Box::new(|| pollster::block_on(task()));
            let _ = tasks.send((task, Pending::new(&self.ctx)));
        }
    }

    pub fn poll(&self) -> Option<Result<T, Failure>> {
        self.results.try_recv().ok()
    }

    /// Waits for the tasks already given, and takes no more.
    pub fn finish(&mut self) {
        if let Some((tasks, thread)) = self.running.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}
