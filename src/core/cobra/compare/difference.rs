//! The result of a comparison, and the sentences that describe it.

use super::bug_candidates::BugMatch;
use super::frame_measurer::SizeMismatch;
use super::output_filter::FormatFault;
use super::{Diagnosis, Mistake};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::words::quoted;
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Finding {
    /// The text is the same, whatever its encoding.
    Identical,
    /// The course's grader accepts this output too.
    SameButForWhiteSpace,
    Differs(Box<Difference>),
}

impl Finding {
    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Differs(difference) => Some(difference),
            Self::Identical | Self::SameButForWhiteSpace => None,
        }
    }
}

/// One part of an output: a frame, a line of text, or its end.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum OutputPiece {
    /// Each cell is its symbol in the output.
    Board(Grid<u8>),
    /// A verdict, or a line that is no part of a frame.
    Text(String),
    /// The output ends this many cells into a frame.
    CutShort(usize),
    Nothing,
}

/// Describes an output's first wrong board or, if all are right, its first formatting fault.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Difference {
    /// Frames count from 1. The verdict is the frame after the last board.
    pub frame: usize,
    /// The step that prints this frame, or the last when none does.
    pub step: usize,
    /// The line of the script that gives this frame.
    pub line: Option<usize>,
    /// The line of the output that differs, or its last if it ends early. An empty output has none.
    pub output_line: Option<u64>,
    /// This sentence says what the step asks a program to do.
    pub doing: Option<Text>,
    pub expected: OutputPiece,
    pub found: OutputPiece,
    pub misfit: Option<SizeMismatch>,
    pub are_boards_right: bool,
    pub format_faults: Vec<FormatFault>,
    /// These bugs reproduce the first wrong board.
    pub fits: Vec<BugMatch>,
    pub diagnosis: Diagnosis,
}

impl Difference {
    /// Returns the mistake, if exactly one explains the whole output.
    pub fn mistake(&self) -> Option<Mistake> {
        self.diagnosis.certain()
    }

    /// Returns what is certain besides the cause: what the step does, and any formatting faults.
    pub fn facts(&self) -> Vec<Text> {
        let faults = self.format_faults.iter().map(|fault| fault.sentence.clone());
        if self.are_boards_right {
            let rest = tr!("Apart from that, the boards and the verdict are right.");
            return faults.chain((!self.format_faults.is_empty()).then_some(rest)).collect();
        }
        self.doing.clone().into_iter().chain(faults).collect()
    }

    /// Returns the cells that differ, when both sides are boards of one size.
    pub fn cells(&self) -> Vec<Position> {
        let (OutputPiece::Board(expected), OutputPiece::Board(found), None) =
            (&self.expected, &self.found, self.misfit)
        else {
            return Vec::new();
        };
        expected.iter().filter(|&(at, cell)| found[at] != *cell).map(|(at, _)| at).collect()
    }

    /// Says where the difference is, such as `script line 14`.
    pub fn place(&self) -> Text {
        match self.line.map(Text::verbatim) {
            Some(line) => tr!("script line {line}", line),
            None => tr!("the very end"),
        }
    }

    /// Suggests a crash if the output ends early. Only a caller that did not see the program end
    /// should say this.
    pub fn crash_hint(&self) -> Option<Text> {
        let ends_early = matches!(self.found, OutputPiece::Nothing | OutputPiece::CutShort(_));
        let has_other_cause = self.misfit.is_some()
            || self.mistake().is_some_and(|mistake| mistake != Mistake::EmptyOutput);
        (ends_early && !has_other_cause).then_some(tr!(
            "The program may have crashed. A crash loses what was printed but not yet written to the \
             file, so run the program in a terminal and see how it ends."
        ))
    }

    /// Says how the output differs from the expected one.
    pub fn cause(&self) -> Text {
        if self.mistake() == Some(Mistake::NotAnOutput) {
            return tr!("the file holds no frames");
        }
        if let Some(misfit) = self.misfit {
            return misfit.cause();
        }
        if let (OutputPiece::Board(expected), OutputPiece::Board(found), cells @ [first, ..]) =
            (&self.expected, &self.found, self.cells().as_slice())
        {
            let (right, wrong) = (content(expected[*first]), content(found[*first]));
            return tr!(
                "{first} should be {right}, but is {wrong}"
                    | "{first} should be {right}, but is {wrong}; {n} cells differ" % cells.len(),
                first,
                right,
                wrong
            );
        }
        let (expected, found) = (self.expected.noun(), self.found.noun());
        tr!("expected {expected}, but found {found}", expected, found)
    }
}

impl OutputPiece {
    pub fn noun(&self) -> Text {
        match self {
            Self::Board(_) => tr!("a board"),
            Self::Text(text) => Text::verbatim(quoted(text)),
            Self::CutShort(cells) => {
                tr!("only {n} cell before the output ends"
                    | "only {n} cells before the output ends" % *cells)
            }
            Self::Nothing => tr!("the end of the output"),
        }
    }
}

fn content(symbol: u8) -> Text {
    match symbol {
        SNAKE => tr!("a cell is" => "snake"),
        FRUIT => tr!("a cell is" => "fruit"),
        _ => tr!("a cell is" => "empty"),
    }
}
