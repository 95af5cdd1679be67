//! A long computation, as a request that can be sent to a web worker, which shares no memory.

use std::ops::ControlFlow;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Failure;

pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output;

    /// Returns the files and folders that the task may read, with [`super::open_stream`] or
    /// [`super::given_entry`].
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "threads share all files"))]
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

#[derive(Serialize, Deserialize)]
pub enum TaskMessage<T> {
    Progress(f32),
    SoFar(T),
    Ended(Result<T, Failure>),
}

/// How a task reports to the window. A result of `Break` means that the task is cancelled.
pub struct Reporter<'a, T>(pub(super) &'a dyn Fn(TaskMessage<T>) -> ControlFlow<()>);

impl<T> Reporter<'_, T> {
    /// Use this as a `core::progress::Progress` by passing `&mut |spent| reporter.report(spent)`.
    pub fn report(&self, progress: f32) -> ControlFlow<()> {
        self.0(TaskMessage::Progress(progress))
    }

    /// Reports the best result so far.
    pub fn share(&self, output: T) -> ControlFlow<()> {
        self.0(TaskMessage::SoFar(output))
    }
}
