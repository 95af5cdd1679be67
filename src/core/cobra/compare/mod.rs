//! Finds where a program's output first differs from the right one, and the likely mistake.
//!
//! The output is read once, in pieces. Beside the right game run the games of programs with known
//! bugs, and each drops out at the first byte that it would not have printed.

mod difference;
mod follower;
mod layout;
mod mistake;
mod place;
mod student;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::io::{self, Read};

use encoding_rs::{CoderResult, Decoder, UTF_8};

use super::transcript::{EMPTY, FRUIT, Printer, SNAKE, Spacing, Transcript};
use super::{Action, Program};
use crate::core::grid::Grid;
pub use difference::{Difference, Finding, Piece, Suspect};
use follower::Follower;
use layout::Layout;
use mistake::Bug;
pub use mistake::Mistake;
use place::Place;
use student::Student;

/// Small enough to stay in the processor's cache while every game is held against it.
const CHUNK: usize = 16 << 10;

/// Holds an output, in UTF-8 or with a byte-order mark in UTF-16, against `program`. Reading stops
/// once the rest cannot change the finding, so an endless output is no trouble.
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

struct Comparison {
    program: Program,
    decoder: Decoder,
    /// Sees the output as it is. All the others see it without its white space.
    exact: Follower<Transcript>,
    right: Follower<Transcript>,
    students: Vec<Follower<Student>>,
    place: Place,
    layout: Layout,
    /// What stands in place of the rest of the piece that differs.
    instead: Vec<u8>,
}

impl Comparison {
    fn new(program: &Program) -> Self {
        Self {
            program: program.clone(),
            decoder: UTF_8.new_decoder(),
            exact: Follower::new(Transcript::new(program, Spacing::Exact)),
            right: Follower::new(Transcript::new(program, Spacing::Bare)),
            students: Bug::ALL.map(|bug| Follower::new(Student::new(program, bug))).into(),
            place: Place::default(),
            layout: Layout::default(),
            instead: Vec::new(),
        }
    }

    fn is_settled(&self) -> bool {
        self.place.is_complete()
            && self.layout.is_complete()
            && self.missing_cells() == 0
            && self.students.iter().all(|student| student.has_parted)
    }

    fn finish(mut self) -> Finding {
        self.decode(&[], true);
        self.exact.finish();
        self.right.finish();
        self.students.iter_mut().for_each(Follower::finish);
        match (self.right.has_parted, self.exact.has_parted) {
            (false, false) => Finding::Identical,
            (false, true) => Finding::SameButForWhiteSpace,
            (true, _) => Finding::Differs(Box::new(self.difference())),
        }
    }

    fn decode(&mut self, mut bytes: &[u8], is_last: bool) {
        let mut text = [0; CHUNK];
        loop {
            let (result, read, written, _) = self.decoder.decode_to_utf8(bytes, &mut text, is_last);
            self.take(&text[..written]);
            bytes = &bytes[read..];
            if result == CoderResult::InputEmpty {
                return;
            }
        }
    }

    fn take(&mut self, text: &[u8]) {
        let mut buffer = [0; CHUNK];
        let bare = without_white_space(text, &mut buffer);
        self.layout.take(text);
        self.exact.follow(text);
        for student in &mut self.students {
            student.follow(bare);
        }
        let had_parted = self.right.has_parted;
        let agreed = self.right.follow(bare);
        if !self.right.has_parted {
            return self.place.pass(text);
        }
        let mut rest = text;
        if !had_parted {
            let mut symbols = (0..text.len()).filter(|&index| !is_white_space(text[index]));
            let before;
            (before, rest) = text.split_at(symbols.nth(agreed).unwrap_or(text.len()));
            self.place.pass(before);
        }
        self.place.complete(rest);
        self.instead.extend(bare[agreed..].iter().take(self.missing_cells()));
    }

    /// How much more it takes to hold a whole board in place of the piece that differs.
    fn missing_cells(&self) -> usize {
        self.program.size().area().saturating_sub(self.right.within + self.instead.len())
    }

    fn difference(&self) -> Difference {
        let piece = self.right.printer.piece();
        let instructions = self.program.instructions();
        let step = self.right.printer.step();
        let expected = match piece {
            b"GAMEOVER" => Piece::Text("GAME OVER".into()),
            b"YOUWIN" => Piece::Text("YOU WIN".into()),
            cells => self.piece_of(cells),
        };
        // The frame that `COBRA` prints is that of the fruit before it.
        let waited = matches!((instructions[step].action(), step), (Action::Snake(_), 2));
        Difference {
            frame: self.right.pieces,
            step,
            line: (!piece.is_empty()).then(|| instructions[step - usize::from(waited)].line()),
            output_line: self.place.line(),
            expected,
            found: self.piece_of(&[&piece[..self.right.within], &self.instead].concat()),
            // Frames of another size may agree with the first right one, as its start. An output
            // that gets further only has its own white space.
            misfit: self.layout.misfit(self.program.size()).filter(|_| self.right.pieces <= 2),
            suspect: self.suspect(),
        }
    }

    fn piece_of(&self, symbols: &[u8]) -> Piece {
        let size = self.program.size();
        if !symbols.iter().all(|&symbol| is_cell(symbol)) {
            let line = Some(self.place.text()).filter(|line| !line.is_empty());
            return Piece::Text(line.unwrap_or_else(|| String::from_utf8_lossy(symbols).into()));
        }
        match symbols.len() {
            0 => Piece::Nothing,
            cells if cells < size.area() => Piece::CutShort(cells),
            _ => Piece::Board(Grid::from_slice(size, symbols)),
        }
    }

    /// The bug that prints most of the output, if it gets a piece right where the rules do not.
    fn suspect(&self) -> Option<Suspect> {
        let candidates = self.students.iter().filter(|student| {
            let prints_all = !student.has_parted && !student.printer.gave_up();
            prints_all || student.agreed_in_whole_pieces() > self.right.agreed
        });
        let explains_all =
            |student: &Follower<Student>| !student.has_parted || student.printer.is_stranded();
        let best = candidates.min_by_key(|student| {
            (student.has_parted, Reverse(student.agreed_in_whole_pieces()), !explains_all(student))
        })?;
        Some(Suspect { mistake: best.printer.bug().mistake(), explains_all: explains_all(best) })
    }
}

fn is_cell(byte: u8) -> bool {
    [EMPTY, SNAKE, FRUIT].contains(&byte)
}

/// As C's `isspace` has it.
fn is_white_space(byte: u8) -> bool {
    byte == b' ' || (b'\t'..=b'\r').contains(&byte)
}

fn without_white_space<'a>(text: &[u8], buffer: &'a mut [u8; CHUNK]) -> &'a [u8] {
    // Every byte is written and only some are counted, which leaves no branch to mispredict.
    let mut length = 0;
    for &byte in text {
        buffer[length] = byte;
        length += usize::from(!is_white_space(byte));
    }
    &buffer[..length]
}
