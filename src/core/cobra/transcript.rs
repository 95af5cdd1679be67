//! The assignment's output, made piece by piece so that its length costs no memory.

use std::io::{self, BufWriter, Write};

use super::{Event, Machine, Program, Trace};
use crate::core::position::{Position, Size};

/// A pipe on Linux holds this much, so a write seldom has to wait half way.
const BATCH: usize = 64 << 10;

pub const EMPTY: u8 = b'_';
pub const SNAKE: u8 = b'#';
pub const FRUIT: u8 = b'*';

/// How much of its white space the output keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// The output is byte for byte what the assignment prints.
    Exact,
    /// Each word is followed by one space, which is how the grader sees it.
    Collapsed,
    /// There is no white space at all.
    Bare,
}

/// The text of one frame. A move changes two of its bytes, so it is patched and never rebuilt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    bytes: Vec<u8>,
    row_stride: usize,
    cell_stride: usize,
}

impl Frame {
    pub fn empty(size: Size, spacing: Spacing) -> Self {
        let (cell, line_end): (&[u8], &[u8]) = match spacing {
            Spacing::Exact => (&[EMPTY, b' '], b"\n"),
            Spacing::Collapsed => (&[EMPTY, b' '], b""),
            Spacing::Bare => (&[EMPTY], b""),
        };
        let row = [&cell.repeat(size.cols), line_end].concat();
        let bytes = [&row.repeat(size.rows), line_end].concat();
        Self { bytes, row_stride: row.len(), cell_stride: cell.len() }
    }

    pub fn of(machine: &Machine, spacing: Spacing) -> Self {
        let mut frame = Self::empty(machine.size(), spacing);
        for (_, node) in machine.list().iter() {
            frame.set(node.cell(), SNAKE);
        }
        if let Some(fruit) = machine.fruit() {
            frame.set(fruit, FRUIT);
        }
        frame
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn get(&self, at: Position) -> u8 {
        self.bytes[self.offset(at)]
    }

    pub fn set(&mut self, at: Position, symbol: u8) {
        let offset = self.offset(at);
        self.bytes[offset] = symbol;
    }

    fn offset(&self, at: Position) -> usize {
        at.row * self.row_stride + at.col * self.cell_stride
    }
}

/// Something that prints frames and a verdict, one piece at a time.
pub trait Printer {
    /// Moves on to the next piece, if there is one.
    fn advance(&mut self) -> bool;

    /// The piece is empty before the first `advance` and after the last.
    fn piece(&self) -> &[u8];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Frame,
    Verdict,
    End,
}

/// The right output of a program. A fruit that breaks a rule ends it.
#[derive(Debug, Clone)]
pub struct Transcript {
    program: Program,
    machine: Machine,
    step: usize,
    frame: Frame,
    verdict: Vec<u8>,
    spacing: Spacing,
    stage: Stage,
}

impl Transcript {
    pub fn new(program: &Program, spacing: Spacing) -> Self {
        Self {
            program: program.clone(),
            machine: Machine::new(program.size()),
            step: 0,
            frame: Frame::empty(program.size(), spacing),
            verdict: Vec::new(),
            spacing,
            stage: Stage::Start,
        }
    }

    /// Computes the length of the output in bytes, without printing it.
    pub fn length(trace: &Trace) -> u64 {
        let Size { rows, cols } = trace.size();
        let frames = trace.frames_until(trace.last_step()) as u64;
        let verdict = trace.verdict().map_or(0, |verdict| verdict.text().len() + 1);
        frames * (rows * (2 * cols + 1) + 1) as u64 + verdict as u64
    }

    /// Prints the whole output of `program`.
    pub fn write(program: &Program, output: impl Write) -> io::Result<()> {
        let mut transcript = Self::new(program, Spacing::Exact);
        let mut output = BufWriter::with_capacity(BATCH, output);
        while transcript.advance() {
            output.write_all(transcript.piece())?;
        }
        output.flush()
    }

    /// Returns the step that printed the current piece.
    pub fn step(&self) -> usize {
        self.step
    }

    fn run_to_next_piece(&mut self) -> Option<Stage> {
        loop {
            if let Some(verdict) = self.machine.verdict() {
                self.verdict = match self.spacing {
                    Spacing::Exact => format!("{}\n", verdict.text()).into(),
                    Spacing::Collapsed => format!("{} ", verdict.text()).into(),
                    Spacing::Bare => verdict.text().replace(' ', "").into(),
                };
                return Some(Stage::Verdict);
            }
            let instruction = self.program.instructions().get(self.step + 1)?;
            self.step += 1;
            match self.machine.execute(instruction.action()).ok()? {
                Event::Nothing | Event::Collided(_) => continue,
                Event::SnakePlaced(cell) => self.frame.set(cell, SNAKE),
                Event::FruitPlaced(cell) => self.frame.set(cell, FRUIT),
                Event::Moved { head, vacated } => {
                    self.frame.set(head, SNAKE);
                    if let Some(cell) = vacated {
                        self.frame.set(cell, EMPTY);
                    }
                }
            }
            // Step 1 is `COBRA`, which prints nothing, or a fruit whose frame waits for `COBRA`.
            if self.step > 1 {
                return Some(Stage::Frame);
            }
        }
    }
}

impl Printer for Transcript {
    fn advance(&mut self) -> bool {
        self.stage = match self.stage {
            Stage::Start | Stage::Frame => self.run_to_next_piece().unwrap_or(Stage::End),
            Stage::Verdict | Stage::End => Stage::End,
        };
        self.stage != Stage::End
    }

    fn piece(&self) -> &[u8] {
        match self.stage {
            Stage::Frame => self.frame.bytes(),
            Stage::Verdict => &self.verdict,
            Stage::Start | Stage::End => &[],
        }
    }
}
