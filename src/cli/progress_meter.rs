//! A progress bar on standard error. It shows only on a terminal.

use crate::language::Text;

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 1000;

/// A progress bar, which is wiped off the screen when it is dropped.
pub struct ProgressMeter(ProgressBar);

impl ProgressMeter {
    pub fn new(doing: &Text) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3} % {elapsed}");
        let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is sound"));
        Self(bar.with_message(doing.to_string()).with_finish(ProgressFinish::AndClear))
    }

    /// Use this as a `core::progress::Progress` by passing `&mut |share| meter.show(share)`.
    pub fn show(&self, share: f32) -> ControlFlow<()> {
        self.0.set_position((share * STEPS as f32) as u64);
        ControlFlow::Continue(())
    }

    /// Hides the bar while `print` writes to the same terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
