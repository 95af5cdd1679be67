//! A script's instructions, ready to run.

use std::fmt;
use std::sync::Arc;

use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

/// What one instruction asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Board(Size),
    Snake(Position),
    Fruit(Position),
    Move(Direction),
}

/// Writes the action as a script spells it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(size) => write!(formatter, "MATRIZ {} {}", size.rows, size.cols),
            Self::Snake(at) => write!(formatter, "COBRA {} {}", at.row, at.col),
            Self::Fruit(at) => write!(formatter, "FRUTA {} {}", at.row, at.col),
            Self::Move(direction) => fmt::Write::write_char(formatter, direction.wasd()),
        }
    }
}

/// A [`Position`] in a quarter of the memory, for lists that hold millions of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedPosition(u16, u16);

impl From<Position> for PackedPosition {
    fn from(at: Position) -> Self {
        Self(at.row as u16, at.col as u16)
    }
}

impl From<PackedPosition> for Position {
    fn from(PackedPosition(row, col): PackedPosition) -> Self {
        Self::new(row.into(), col.into())
    }
}

#[derive(Debug, Clone, Copy)]
enum PackedAction {
    Board(u16, u16),
    Snake(PackedPosition),
    Fruit(PackedPosition),
    Move(Direction),
}

/// An action and its place in the text.
#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    action: PackedAction,
    line: u32,
    offset: u32,
}

impl Instruction {
    pub(super) fn new(action: Action, line: usize, offset: usize) -> Self {
        let action = match action {
            Action::Board(size) => PackedAction::Board(size.rows as u16, size.cols as u16),
            Action::Snake(at) => PackedAction::Snake(at.into()),
            Action::Fruit(at) => PackedAction::Fruit(at.into()),
            Action::Move(direction) => PackedAction::Move(direction),
        };
        Self { action, line: line as u32, offset: offset as u32 }
    }

    pub fn action(self) -> Action {
        match self.action {
            PackedAction::Board(rows, cols) => Action::Board(Size::new(rows.into(), cols.into())),
            PackedAction::Snake(at) => Action::Snake(at.into()),
            PackedAction::Fruit(at) => Action::Fruit(at.into()),
            PackedAction::Move(direction) => Action::Move(direction),
        }
    }

    /// Lines count from 1.
    pub fn line(self) -> usize {
        self.line as usize
    }

    /// Returns the byte offset of the instruction in the text.
    pub fn offset(self) -> usize {
        self.offset as usize
    }
}

/// Instructions that start with the only `MATRIZ`, have at most one `COBRA` and no move before
/// it, and name only cells of the board. A *step* is an index into them. Copies are cheap.
#[derive(Debug, Clone)]
pub struct Program {
    size: Size,
    instructions: Arc<Vec<Instruction>>,
}

impl Program {
    pub(super) fn new(instructions: Vec<Instruction>) -> Option<Self> {
        let Action::Board(size) = instructions.first()?.action() else { return None };
        Some(Self { size, instructions: Arc::new(instructions) })
    }

    /// Returns how much memory the instructions take.
    pub(super) fn bytes(&self) -> usize {
        self.instructions.capacity() * size_of::<Instruction>()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }
}
