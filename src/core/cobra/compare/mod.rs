//! Finds where a program's output first differs from the right one, and the likely mistake.
//!
//! The output is read once, in chunks. It passes if its words are right, as in the course's grader.
//! If they are not, its boards are filtered out and compared alone. From the first wrong board on,
//! simulated programs with known bugs run beside it, and each is dropped at the first symbol that
//! it would not have printed.

mod bug;
mod bug_candidates;
mod buggy_program;
mod difference;

mod frame_measurer;
mod mistake;
mod output_filter;
mod output_matcher;
mod stream_matcher;
mod symbol_map;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use encoding_rs::{CoderResult, Decoder, UTF_8};

use super::transcript::{EMPTY, FRUIT, Printer, SNAKE, Spacing, Transcript};
use super::{Action, Program, Step, Trace};
use crate::core::grid::Grid;
pub use bug::Bug;
use bug_candidates::{BugCandidates, BugMatch};
pub use difference::{Difference, Finding, OutputPiece};
use frame_measurer::FrameMeasurer;
pub use mistake::{Diagnosis, Mistake};
use output_filter::{FormatFault, OutputFilter};
use output_matcher::OutputMatcher;
use stream_matcher::StreamMatcher;

/// A chunk stays in the processor's cache while it is compared with every simulated program.
const CHUNK: usize = 16 << 10;

/// Compares an output with the right one for `program`. It may be UTF-8, or UTF-16 with a
/// byte-order mark. Reading stops once the result is settled, so an endless output is safe.
pub fn compare(program: &Program, mut output: impl Read) -> io::Result<Finding> {
    let mut comparison = Comparison::new(program);
    let mut buffer = vec![0; 4 * CHUNK];
    while !comparison.is_settled() {
        match output.read(&mut buffer)? {
            0 => break,
            length => comparison.decode(&buffer[..length], false),
        }
    }
    Ok(comparison.finish())
}

/// Returns whether `text` has a printed row or a verdict, as no script or level does.
pub fn holds_frames(text: &str) -> bool {
    let is_row = |line: &str| {
        line.len() > 1
            && line.bytes().all(|byte| is_cell(byte) || is_white_space(byte))
            && line.as_bytes().contains(&EMPTY)
    };
    text.lines().map(str::trim).any(|line| is_row(line) || ["GAME OVER", "YOU WIN"].contains(&line))
}

/// The ways in which an output can be wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    NotAnOutput,
    /// Every board and the verdict are right.
    Formatting,
    /// The output's only line of text stands where the verdict should.
    RewordedVerdict,
    WrongBoard,
}

struct Comparison {
    program: Program,
    decoder: Decoder,
    /// Text waits here until its line is complete, or at the start until the first frame is.
    pending: Vec<u8>,
    /// This is `None` until the start of the output has been seen.
    filter: Option<OutputFilter>,
    is_program: bool,
    /// The next text starts on this line.
    next_line: u64,
    /// The last line so far that is not blank.
    last_line: Option<u64>,
    exact: StreamMatcher<Transcript>,
    /// Compares the output word by word, as the course's grader does.
    words: OutputMatcher,
    /// Compares only what the filter keeps, without white space.
    boards: OutputMatcher,
    first_frame: FrameMeasurer,
    /// The candidates are simulated from the first wrong board on.
    candidates: Option<BugCandidates>,
    /// These symbols were printed in place of the rest of the first wrong piece.
    printed_instead: Vec<u8>,
}

impl Comparison {
    fn new(program: &Program) -> Self {
        Self {
            program: program.clone(),
            decoder: UTF_8.new_decoder(),
            pending: Vec::new(),
            filter: None,
            is_program: false,
            next_line: 1,
            last_line: None,
            exact: StreamMatcher::new(Transcript::new(program, Spacing::Exact)),
            words: OutputMatcher::new(program, Spacing::Collapsed),
            boards: OutputMatcher::new(program, Spacing::Bare),
            first_frame: FrameMeasurer::default(),
            candidates: None,
            printed_instead: Vec::new(),
        }
    }

    fn is_settled(&self) -> bool {
        let has_seen_enough = self.boards.is_settled
            && self.first_frame.is_complete()
            && self.missing_cells() == 0
            && self.candidates.as_ref().is_some_and(BugCandidates::has_diverged);
        has_seen_enough
            || self.is_program
            || self.filter.as_ref().is_some_and(OutputFilter::is_endless)
    }

    fn finish(mut self) -> Finding {
        self.decode(&[], true);
        self.exact.finish();
        self.words.finish();
        self.boards.finish();
        match (self.words.stream.has_diverged, self.exact.has_diverged) {
            (false, false) => Finding::Identical,
            (false, true) => Finding::SameButForWhiteSpace,
            (true, _) => Finding::Differs(Box::new(self.difference())),
        }
    }

    fn decode(&mut self, mut bytes: &[u8], is_last: bool) {
        let mut text = [0; CHUNK];
        loop {
            let (result, read, written, _) = self.decoder.decode_to_utf8(bytes, &mut text, is_last);
            self.pending.extend(&text[..written]);
            bytes = &bytes[read..];
            let is_used_up = result == CoderResult::InputEmpty;
            self.take_pending(is_last && is_used_up);
            if is_used_up {
                return;
            }
        }
    }

    fn take_pending(&mut self, is_last: bool) {
        if self.filter.is_none() {
            if !is_last && self.pending.len() < CHUNK + 3 * self.program.size().area() {
                return;
            }
            let start = String::from_utf8_lossy(&self.pending);
            self.is_program = symbol_map::is_program(&start);
            let symbols = symbol_map::learn(&self.program, &start);
            self.filter = Some(OutputFilter::new(self.program.size().cols, symbols, &self.pending));
        }
        let end = match memchr::memrchr(b'\n', &self.pending) {
            Some(newline) if !is_last => newline + 1,
            None if !is_last && self.pending.len() < CHUNK => return,
            _ => self.pending.len(),
        };
        let mut text = std::mem::take(&mut self.pending);
        self.take(&text[..end]);
        text.drain(..end);
        self.pending = text;
    }

    fn take(&mut self, text: &[u8]) {
        let first_line = self.next_line;
        self.count_lines(text);
        self.exact.follow(text);
        if !self.words.is_settled {
            self.words.take(text);
        }
        let filter = if self.words.stream.has_diverged { self.filter.as_mut() } else { None };
        let game_alone = filter.map(|filter| filter.filter_lines(text, first_line));
        let game = game_alone.as_deref().unwrap_or(text);
        self.first_frame.take(game);
        let wrong = self.boards.take(game).to_vec();
        if self.boards.stream.has_diverged {
            let start = || BugCandidates::after(&self.program, self.boards.stream.agreed);
            self.candidates.get_or_insert_with(start).follow(&wrong);
            self.printed_instead.extend(wrong.iter().take(self.missing_cells()));
        }
    }

    fn count_lines(&mut self, text: &[u8]) {
        self.next_line += newlines(text);
        if let Some(last) = text.iter().rposition(|&byte| !is_white_space(byte)) {
            self.last_line = Some(self.next_line - newlines(&text[last..]));
        }
    }

    /// Returns how many more symbols are needed to show the first wrong board whole.
    fn missing_cells(&self) -> usize {
        let seen = self.boards.stream.within + self.printed_instead.len();
        self.program.size().area().saturating_sub(seen)
    }

    /// Describes the first wrong board or, if all are right, the first formatting fault.
    fn difference(mut self) -> Difference {
        let filter = self.filter.take().unwrap_or_default();
        let kind = self.kind_of_difference(&filter);
        let is_about_boards = matches!(kind, Kind::RewordedVerdict | Kind::WrongBoard);
        let fits = if kind == Kind::WrongBoard { self.matching_bugs() } else { Vec::new() };
        let format_faults = if kind == Kind::NotAnOutput { Vec::new() } else { filter.faults() };

        let matcher = if is_about_boards { &self.boards } else { &self.words };
        let (frame, step) = (matcher.stream.pieces, matcher.stream.printer.step());
        let mut expected = matcher.stream.printer.piece().to_vec();
        expected.retain(|&symbol| symbol != b' ');
        let (found, output_line) = if is_about_boards {
            self.printed_piece(&filter)
        } else {
            (OutputPiece::Text(matcher.line_text()), matcher.line)
        };
        let is_empty = self.boards.stream.agreed == 0 && found == OutputPiece::Nothing;
        let has_step = !expected.is_empty() && kind != Kind::NotAnOutput && !is_empty;
        // Frames of another size may still match the first right frame, as its start. An output
        // that gets further only has unusual white space.
        let may_be_resized = is_about_boards && frame <= 2;
        Difference {
            frame,
            step,
            line: (!expected.is_empty()).then(|| self.script_line(step)),
            output_line: self.last_line.map(|last| last.min(output_line)),
            doing: has_step.then(|| {
                let trace = Trace::new(&self.program);
                Step::of(&trace, step.min(trace.last_step())).doing()
            }),
            expected: self.piece_of(&expected),
            found,
            misfit: self.first_frame.misfit(self.program.size()).filter(|_| may_be_resized),
            are_boards_right: !self.boards.stream.has_diverged,
            diagnosis: diagnose(kind, is_empty, &format_faults, &fits),
            format_faults,
            fits,
        }
    }

    fn kind_of_difference(&self, filter: &OutputFilter) -> Kind {
        let is_verdict_due =
            buggy_program::as_verdict(self.boards.stream.printer.piece()).is_some();
        let ends_in_only_text = filter.trailing().is_some() && filter.extra_lines() == 1;
        if self.is_program {
            Kind::NotAnOutput
        } else if !self.boards.stream.has_diverged {
            Kind::Formatting
        } else if is_verdict_due && self.printed_instead.is_empty() && ends_in_only_text {
            Kind::RewordedVerdict
        } else {
            Kind::WrongBoard
        }
    }

    fn matching_bugs(&mut self) -> Vec<BugMatch> {
        let agreed = self.boards.stream.agreed;
        let candidates = self.candidates.take();
        candidates.unwrap_or_else(|| BugCandidates::after(&self.program, agreed)).finish(agreed)
    }

    /// Returns what the program printed in place of the first wrong board or verdict, and its line.
    fn printed_piece(&self, filter: &OutputFilter) -> (OutputPiece, u64) {
        let matching = &self.boards.stream.printer.piece()[..self.boards.stream.within];
        match (self.piece_of(&[matching, &self.printed_instead].concat()), filter.trailing()) {
            (OutputPiece::Nothing, Some((line, text))) => (OutputPiece::Text(text.into()), line),
            (piece, _) => (piece, self.boards.line),
        }
    }

    /// Returns the script's line for the frame that `step` prints. A frame that `COBRA` prints
    /// belongs to the fruit before it.
    fn script_line(&self, step: usize) -> usize {
        let instructions = self.program.instructions();
        let follows_fruit = step == 2 && matches!(instructions[step].action(), Action::Snake(_));
        instructions[if follows_fruit { step - 1 } else { step }].line()
    }

    fn piece_of(&self, symbols: &[u8]) -> OutputPiece {
        let size = self.program.size();
        if let Some(verdict) = buggy_program::as_verdict(symbols) {
            return OutputPiece::Text(verdict.into());
        }
        if !symbols.iter().all(|&symbol| is_cell(symbol)) {
            let (line, symbols) = (self.boards.line_text(), String::from_utf8_lossy(symbols));
            return OutputPiece::Text(if line.is_empty() { symbols.into() } else { line });
        }
        match symbols.len() {
            0 => OutputPiece::Nothing,
            cells if cells < size.area() => OutputPiece::CutShort(cells),
            _ => OutputPiece::Board(Grid::from_slice(size, symbols)),
        }
    }
}

fn diagnose(kind: Kind, is_empty: bool, faults: &[FormatFault], fits: &[BugMatch]) -> Diagnosis {
    let mistakes = match kind {
        Kind::NotAnOutput => vec![Mistake::NotAnOutput],
        Kind::Formatting => vec![faults.first().map_or(Mistake::WrongSpacing, |it| it.mistake)],
        Kind::RewordedVerdict => vec![Mistake::MissingVerdict, Mistake::WrongSymbols],
        Kind::WrongBoard if is_empty => vec![Mistake::EmptyOutput],
        Kind::WrongBoard => return bug_candidates::diagnose(fits),
    };
    Diagnosis::of(mistakes, true)
}

fn newlines(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

fn is_cell(byte: u8) -> bool {
    [EMPTY, SNAKE, FRUIT].contains(&byte)
}

/// Matches C's `isspace`.
fn is_white_space(byte: u8) -> bool {
    byte == b' ' || (b'\t'..=b'\r').contains(&byte)
}
