//! Work off the UI thread, each piece with what is to follow it.

use std::any::Any;
use std::collections::VecDeque;

use egui::Context;

use super::{Desk, Then};
use crate::ui::background::{Failure, Worker};
use crate::ui::shell::Shell;

type Outcome = Box<dyn Any + Send>;
type Sequel = Box<dyn FnOnce(&mut Desk, &mut Shell, Result<Outcome, Failure>)>;

pub struct Queue {
    worker: Worker<Outcome>,
    /// They are in the order of the worker's tasks.
    sequels: VecDeque<Sequel>,
}

impl Queue {
    pub fn new(ctx: &Context) -> Self {
        Self { worker: Worker::new(ctx), sequels: VecDeque::new() }
    }

    /// Work that panics ends in its own kind of error, so `then` always runs.
    pub fn run<T: Send + 'static, E: From<Failure> + Send + 'static>(
        &mut self,
        work: impl AsyncFnOnce() -> Result<T, E> + Send + 'static,
        then: impl FnOnce(&mut Desk, &mut Shell, Result<T, E>) + 'static,
    ) {
        self.worker.send(move || async move { Box::new(work().await) as Outcome });
        self.sequels.push_back(Box::new(|desk, shell, outcome| {
            let unboxed = |it: Outcome| *it.downcast().expect("outcomes come in the order sent");
            then(desk, shell, outcome.map_or_else(|failure| Err(failure.into()), unboxed));
        }));
    }

    pub fn poll(&mut self) -> Option<Then> {
        let (outcome, sequel) = (self.worker.poll()?, self.sequels.pop_front()?);
        Some(Box::new(|desk, shell| sequel(desk, shell, outcome)))
    }

    pub fn is_busy(&self) -> bool {
        !self.sequels.is_empty()
    }

    /// Waits for the work already given, and takes no more.
    pub fn finish(&mut self) {
        self.worker.finish();
    }
}
