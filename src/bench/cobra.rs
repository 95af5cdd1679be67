//! What `benches/cobra.rs` measures.

use crate::core::cobra::{Script, Step, Trace};
use crate::core::level::GameLevel;

/// A script as the debugger holds it.
pub struct Debugged(Trace);

impl Debugged {
    /// Reads, checks and runs it.
    pub fn open(text: &str) -> Self {
        let script = Script::read(text).expect("the script is within the limits");
        assert_eq!(script.problems(), []);
        Self(Trace::new(script.program().expect("the script is sound")))
    }

    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    /// Rebuilds the game at `step`, with its pointer operations.
    pub fn jump(&self, step: usize) {
        std::hint::black_box(Step::of(&self.0, step));
    }
}
