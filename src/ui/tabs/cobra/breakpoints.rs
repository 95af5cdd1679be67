//! The breakpoints of a script. Each belongs to an instruction, and not to a line number.

use std::collections::BTreeMap;

use super::places::{Bookmark, Revisions};
use super::run::Run;

#[derive(Default)]
pub struct Breakpoints {
    /// Those whose instruction is gone stay here, since Undo may bring it back.
    all: Vec<Bookmark>,
    /// The lines of the present text that have a breakpoint, each with its instruction's offset.
    lines: BTreeMap<usize, usize>,
}

impl Breakpoints {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_on(&self, line: usize) -> bool {
        self.lines.contains_key(&line)
    }

    /// Returns the steps at which to stop, in order.
    pub fn steps(&self, run: &Run) -> impl DoubleEndedIterator<Item = usize> {
        self.lines.iter().filter_map(|(&line, &offset)| run.step_on(line, offset))
    }

    /// An empty line has no instruction, so it stands for the next line that has one.
    pub fn toggle(&mut self, line: usize, run: &Run, revisions: &Revisions) {
        let start = run.line_start(line);
        let rest = &run.script.text()[start..];
        let Some(gap) = rest.find(|letter: char| !letter.is_whitespace()) else { return };
        let offset = start + gap;
        let line = run.line_at(offset);
        if self.is_on(line) {
            let line_of = |it| revisions.find(it, run.revision).map(|at| run.line_at(at));
            self.all.retain(|&bookmark| line_of(bookmark) != Some(line));
        } else {
            self.all.push(Bookmark { revision: run.revision, offset });
        }
        self.locate(run, revisions);
    }

    /// Finds every breakpoint's line. Call this when the text has changed.
    pub fn locate(&mut self, run: &Run, revisions: &Revisions) {
        let offsets = self.all.iter().filter_map(|&it| revisions.find(it, run.revision));
        self.lines = offsets.map(|offset| (run.line_at(offset), offset)).collect();
    }
}
