//! Works on many programs in parallel.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::core::grading::Confinement;
use crate::core::progress::Progress;

const BETWEEN_REPORTS: Duration = Duration::from_millis(40);
/// Grading one program takes about this many runs.
const USUAL_RUNS: u32 = 32;

/// What the work on one program shares with the thread that waits for it.
pub struct RunMonitor<'a> {
    pub cancel: &'a AtomicBool,
    pub confinement: Confinement,
    runs: &'a AtomicU32,
}

impl RunMonitor<'_> {
    pub fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }
}

/// Does `work` for each item on every core, and passes the results to `take` in the items' order.
/// When `progress` breaks, the running programs are killed.
pub fn in_parallel<I: Sync, R: Send>(
    items: &[I],
    confinement: Confinement,
    work: impl Fn(&I, &RunMonitor) -> R + Sync,
    progress: Progress,
    mut take: impl FnMut(&I, R),
) -> ControlFlow<()> {
    let (next, cancel) = (AtomicUsize::new(0), AtomicBool::new(false));
    let runs: Vec<_> = items.iter().map(|_| AtomicU32::new(0)).collect();
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    std::thread::scope(|scope| {
        let (sender, results) = channel();
        for sender in vec![sender; cores.min(items.len())] {
            let (work, next, cancel, runs) = (&work, &next, &cancel, &runs);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for index in indices.take_while(|&it| it < items.len() && !cancel.load(Relaxed)) {
                    let monitor = RunMonitor { cancel, confinement, runs: &runs[index] };
                    let result = work(&items[index], &monitor);
                    runs[index].store(USUAL_RUNS, Relaxed);
                    let _ = sender.send((index, result));
                }
            });
        }
        let (mut waiting, mut taken) = (std::collections::BTreeMap::new(), 0);
        loop {
            match results.recv_timeout(BETWEEN_REPORTS) {
                Ok((index, result)) => drop(waiting.insert(index, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return ControlFlow::Continue(()),
            }
            while let Some(result) = waiting.remove(&taken) {
                take(&items[taken], result);
                taken += 1;
            }
            let done: u32 = runs.iter().map(|it| it.load(Relaxed).min(USUAL_RUNS)).sum();
            if progress(done as f32 / (USUAL_RUNS as f32 * items.len() as f32)).is_break() {
                cancel.store(true, Relaxed);
                return ControlFlow::Break(());
            }
        }
    })
}
