//! Compares an output with the right one, and remembers the line where they diverge.

use super::stream_matcher::StreamMatcher;
use super::{is_white_space, newlines};
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Spacing, Transcript};

/// Only this many bytes of the differing line are kept, which is enough for a message.
const KEPT: usize = 160;

pub struct OutputMatcher {
    pub stream: StreamMatcher<Transcript>,
    /// The line that is being compared, counted from 1. It stays at the one that differs.
    pub line: u64,
    line_start: Vec<u8>,
    /// The output has diverged, and enough of that line has been read.
    pub is_settled: bool,
    spacing: Spacing,
    /// This buffer holds the latest text, with its white space collapsed or removed.
    symbols: Vec<u8>,
    follows_space: bool,
}

impl OutputMatcher {
    pub fn new(program: &Program, spacing: Spacing) -> Self {
        Self {
            stream: StreamMatcher::new(Transcript::new(program, spacing)),
            line: 1,
            line_start: Vec::new(),
            is_settled: false,
            spacing,
            symbols: Vec::new(),
            follows_space: true,
        }
    }

    /// Compares the next text, and returns those of its symbols that lie past the divergence.
    pub fn take(&mut self, text: &[u8]) -> &[u8] {
        self.respace(text);
        let had_diverged = self.stream.has_diverged;
        let agreed = self.stream.follow(&self.symbols);
        let (matching, rest) = text.split_at(if had_diverged {
            0
        } else if self.stream.has_diverged {
            let passed = self.symbols[..agreed].iter().filter(|&&byte| byte != b' ').count();
            let mut symbols = (0..text.len()).filter(|&index| !is_white_space(text[index]));
            symbols.nth(passed).unwrap_or(text.len())
        } else {
            text.len()
        });
        self.line += newlines(matching);
        let last_newline = memchr::memrchr(b'\n', matching);
        if last_newline.is_some() {
            self.line_start.clear();
        }
        self.keep(&matching[last_newline.map_or(0, |at| at + 1)..]);
        if self.stream.has_diverged && !self.is_settled {
            let newline = memchr::memchr(b'\n', rest);
            self.keep(&rest[..newline.unwrap_or(rest.len())]);
            self.is_settled = newline.is_some() || self.line_start.len() == KEPT;
        }
        &self.symbols[agreed..]
    }

    /// Returns the start of the line that differs.
    pub fn line_text(&self) -> String {
        String::from_utf8_lossy(&self.line_start).trim().to_owned()
    }

    pub fn finish(&mut self) {
        self.respace(b" ");
        self.stream.follow(&self.symbols);
        self.stream.finish();
    }

    fn keep(&mut self, text: &[u8]) {
        self.line_start.extend(text.iter().take(KEPT - self.line_start.len()));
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
