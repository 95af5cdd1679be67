//! Compares an output with the right one, and remembers the line where they diverge.

use super::differing_line::DifferingLine;
use super::is_white_space;
use super::stream_matcher::StreamMatcher;
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Spacing, Transcript};

pub struct OutputMatcher {
    pub right: StreamMatcher<Transcript>,
    pub place: DifferingLine,
    spacing: Spacing,
    /// This buffer holds the latest text, with its white space collapsed or removed.
    symbols: Vec<u8>,
    follows_space: bool,
}

impl OutputMatcher {
    pub fn new(program: &Program, spacing: Spacing) -> Self {
        let right = StreamMatcher::new(Transcript::new(program, spacing));
        Self {
            right,
            place: DifferingLine::default(),
            spacing,
            symbols: Vec::new(),
            follows_space: true,
        }
    }

    /// Compares the next text, and returns those of its symbols that lie past the divergence.
    pub fn take(&mut self, text: &[u8]) -> &[u8] {
        self.respace(text);
        let had_diverged = self.right.has_diverged;
        let agreed = self.right.follow(&self.symbols);
        if !self.right.has_diverged {
            self.place.pass(text);
        } else if had_diverged {
            self.place.complete(text);
        } else {
            let passed = self.symbols[..agreed].iter().filter(|&&byte| byte != b' ').count();
            let mut symbols = (0..text.len()).filter(|&index| !is_white_space(text[index]));
            let (before, rest) = text.split_at(symbols.nth(passed).unwrap_or(text.len()));
            self.place.pass(before);
            self.place.complete(rest);
        }
        &self.symbols[agreed..]
    }

    pub fn finish(&mut self) {
        self.respace(b" ");
        self.right.follow(&self.symbols);
        self.right.finish();
    }

    fn respace(&mut self, text: &[u8]) {
        let keeps_one = self.spacing == Spacing::Collapsed;
        self.symbols.resize(text.len(), 0);
        // Every byte is written and only some are counted, which leaves no branch to mispredict.
        let (mut length, mut follows_space) = (0, self.follows_space);
        for &byte in text {
            let is_space = is_white_space(byte);
            self.symbols[length] = if is_space { b' ' } else { byte };
            length +=
                usize::from(!is_space) | (usize::from(keeps_one) & usize::from(!follows_space));
            follows_space = is_space;
        }
        self.follows_space = follows_space;
        self.symbols.truncate(length);
    }
}
