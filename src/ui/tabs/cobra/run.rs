//! The result of running one revision of the script.

use crate::core::cobra::{Program, Script, Trace};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::GameLevel;
use crate::language::{Text, tr};

/// A text field lays out all of its text, so a longer script is only listed.
pub const MOST_EDITED_LINES: usize = 20_000;
const LONGEST_EDITED_LINE: u32 = 40_000;
/// A larger script is also run off the UI thread.
pub const MOST_EDITED_BYTES: usize = 1 << 20;

pub struct Run {
    pub script: Script,
    pub revision: u64,
    /// The run covers the part before the first syntax error, so the board stays while one types.
    pub trace: Option<Trace>,
    pub problems: Vec<Diagnostic>,
    pub is_editable: bool,
    /// The byte at which each line starts, and one more for the text's end.
    line_starts: Vec<u32>,
}

impl Run {
    pub fn of(script: &Script, revision: u64) -> Self {
        let text = script.text();
        let after_newlines = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
        let line_starts: Vec<_> = [0].into_iter().chain(after_newlines).collect();
        let is_editable = text.len() <= MOST_EDITED_BYTES
            && line_starts.len() - 1 <= MOST_EDITED_LINES
            && line_starts.windows(2).all(|it| it[1] - it[0] - 1 <= LONGEST_EDITED_LINE);
        let trace = script.runnable_part().map(Trace::new);
        Self {
            script: script.clone(),
            revision,
            problems: script.with_warnings(script.check_with(trace.as_ref())),
            trace,
            is_editable,
            line_starts,
        }
    }

    /// Returns the program and its run, if the script has no error of any kind.
    pub fn valid_run(&self) -> Result<(&Program, &Trace), &'static Text> {
        let is_sound = !self.problems.iter().any(Diagnostic::is_error);
        let both = self.script.program().zip(self.trace.as_ref());
        both.filter(|_| is_sound).ok_or(&tr!("Mend the errors in the script first"))
    }

    pub fn last_step(&self) -> usize {
        self.trace.as_ref().map_or(0, Trace::last_step)
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len() - 1
    }

    /// Lines count from 1. One past the end is empty.
    pub fn line(&self, line: usize) -> &str {
        self.script.text()[self.line_start(line)..self.line_start(line + 1)].trim_end_matches('\n')
    }

    pub fn line_start(&self, line: usize) -> usize {
        self.line_starts[(line - 1).min(self.line_count())] as usize
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    /// Returns the first step on or after a line, if the run gets that far.
    pub fn step_at_line(&self, line: usize) -> Option<usize> {
        let instructions = self.trace.as_ref()?.instructions();
        Some(instructions.partition_point(|it| it.line() < line))
            .filter(|&step| step < instructions.len())
    }

    /// Returns the step of the instruction that holds byte `offset` of a line, or else the next one.
    pub fn step_on(&self, line: usize, offset: usize) -> Option<usize> {
        let started =
            self.trace.as_ref()?.instructions().partition_point(|it| it.offset() <= offset);
        self.step_at_line(line).map(|first| first.max(started.saturating_sub(1)))
    }
}

/// Returns the lengths of two texts' common prefix, and of the common suffix of the rest.
pub fn common_ends(old: &str, new: &str) -> (usize, usize) {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let from_the_end = old[start..].iter().rev().zip(new[start..].iter().rev());
    (start, from_the_end.take_while(|(old, new)| old == new).count())
}
