//! What `benches/cobra.rs` measures.

use std::sync::Arc;

use crate::c::{Program, Source, SourceFile};
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::cobra::student::Student;
use crate::core::cobra::student::stepping::Recording;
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

/// A student's program as the stepping screen holds it.
pub struct Stepped(Recording);

impl Stepped {
    pub fn record(source: &str, script: &str) -> Self {
        let file = SourceFile { name: "snake.c".into(), bytes: source.as_bytes().into() };
        let program = Program::compile(&Source { units: vec![file], included: Vec::new() });
        let student = Arc::new(Student::new(Arc::new(program.expect("the source builds"))));
        let game = Game::of(Script::from_text(script)).expect("the script is sound");
        let recorder = student.recorder(&game);
        Self(Recording::new(student, &TestSuite::empty(), game, recorder))
    }

    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    /// Makes all that is shown of the line before `step`, with nothing kept from an earlier step.
    pub fn step_back(&self, step: usize) {
        std::hint::black_box(self.0.sight(self.0.replay.step_back_over(step), None));
    }
}
