//! Measures an output's first frame, to detect frames of the wrong size.

use super::{is_cell, is_white_space};
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::language::{Text, tr};

/// No frame is this long, so measuring stops here if the output is endless.
const MOST_BYTES: usize = 3 * MAX_SIDE * MAX_SIDE;

/// The output's frames have another size than the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SizeMismatch {
    pub board: Size,
    pub found: Size,
}

impl SizeMismatch {
    pub fn found_in_words(self) -> Text {
        self.found.in_words()
    }

    pub fn cause(self) -> Text {
        let (found, board) = (self.found.in_words(), self.board.in_words());
        tr!("the output's frames have {found}, but the board has {board}", found, board)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    InFrame,
    AfterEmptyLine,
    AtNextFrame,
    AtText,
    /// The output does not start with rows of one length and an empty line.
    Shapeless,
}

#[derive(Debug, Default)]
pub struct FrameMeasurer {
    stage: Stage,
    bytes: usize,
    rows: usize,
    cols: usize,
    cells_in_line: usize,
}

impl FrameMeasurer {
    pub fn take(&mut self, text: &[u8]) {
        for &byte in text {
            if self.is_complete() {
                return;
            }
            self.bytes += 1;
            self.stage = self.stage_after(byte);
        }
    }

    pub fn is_complete(&self) -> bool {
        !matches!(self.stage, Stage::InFrame | Stage::AfterEmptyLine) || self.bytes > MOST_BYTES
    }

    /// White space is not graded, so frames on one line or without a gap are no mismatch.
    pub fn misfit(&self, board: Size) -> Option<SizeMismatch> {
        let found = Size::new(self.rows, self.cols);
        let is_one_frame = match self.stage {
            Stage::InFrame | Stage::Shapeless => false,
            Stage::AtNextFrame => true,
            Stage::AfterEmptyLine | Stage::AtText => !found.area().is_multiple_of(board.area()),
        };
        let fits = found == board || found == Size::new(1, board.area());
        (is_one_frame && !fits).then_some(SizeMismatch { board, found })
    }

    fn stage_after(&mut self, byte: u8) -> Stage {
        match self.stage {
            Stage::InFrame if byte == b'\n' => self.end_line(),
            stage if is_white_space(byte) => stage,
            Stage::InFrame if is_cell(byte) => {
                self.cells_in_line += 1;
                Stage::InFrame
            }
            Stage::InFrame => Stage::Shapeless,
            _ if is_cell(byte) => Stage::AtNextFrame,
            _ => Stage::AtText,
        }
    }

    fn end_line(&mut self) -> Stage {
        match std::mem::take(&mut self.cells_in_line) {
            0 if self.rows == 0 => Stage::InFrame,
            0 => Stage::AfterEmptyLine,
            cells if self.rows == 0 || cells == self.cols => {
                (self.rows, self.cols) = (self.rows + 1, cells);
                Stage::InFrame
            }
            _ => Stage::Shapeless,
        }
    }
}
