//! What `benches/blame.rs` measures.

use crate::c::{FaultKind, Program, Source};
use crate::core::cobra::grade::{Scope, TestSuite};
use crate::core::cobra::student::{FaultCode, Grading};
use crate::core::grading::{GradeError, Outcome};
use crate::core::random::Random;
use crate::language::Text;

/// What grading says of a program that is wrong.
pub struct Blamed {
    /// It has a fault of pointers or memory, and not only a wrong output.
    pub has_fault: bool,
    pub lines: Vec<usize>,
}

/// Shuffles in the same way on every machine.
pub fn shuffled<T>(mut items: Vec<T>) -> Vec<T> {
    let mut random = Random::new(1);
    std::iter::from_fn(|| (!items.is_empty()).then(|| items.swap_remove(random.below(items.len()))))
        .collect()
}

pub fn builds_without_warnings(text: &str) -> bool {
    Program::compile(&Source::of_one_file("snake.c", text))
        .is_ok_and(|program| program.warnings.is_empty())
}

/// Grades in the machine alone. Returns `None` if nothing is wrong, or the machine cannot tell.
pub fn blame(text: &str) -> Option<Blamed> {
    let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT);
    let compiler = &|_: &_| Err(GradeError::Cannot(Text::EMPTY));
    let (scope, goes_on) = (Scope::Full, &|| true);
    let grading = Grading { suite: &suite, scope, goes_on, compiler, needs_compiler: false };
    let report = grading.of(&Source::of_one_file("snake.c", text)).ok()?;
    let is_of_memory = |code: &FaultCode| {
        !matches!(code, FaultCode::Machine(FaultKind::EndlessLoop | FaultKind::DivisionByZero))
    };
    let has_fault = report.faults()?.iter().any(|(code, _)| is_of_memory(code));
    let lines = report.blame().iter().map(|it| it.line).collect();
    (has_fault || report.outcome() != Outcome::Pass).then_some(Blamed { has_fault, lines })
}
