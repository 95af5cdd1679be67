//! Editing a board, written once for the three editors.

mod area;
pub mod clip;
pub mod paint;
pub mod resize;
pub mod shapes;
pub mod stamp;
#[cfg(test)]
mod tests;
mod transform;

use std::fmt::Debug;

use super::diagnostic::Diagnostic;
use super::grid::Grid;
use super::level::GameLevel;
use super::position::{Position, Size};
pub use area::{Area, Spot, nearest};
pub use transform::Transform;

/// All that stands on one cell, markers and their details included. The default is what the eraser
/// leaves.
pub trait Piece: Clone + PartialEq + Default + Debug {
    /// Returns the piece after its board is flipped or rotated: arrows and facings turn.
    fn transformed(&self, transform: Transform) -> Self;

    /// The piece as a stamp holds it. It is a new piece, and never takes the place of the original.
    fn duplicated(&self) -> Self {
        self.clone()
    }

    /// Returns the text for the clipboard, which is the rows of the level file's grid.
    fn to_text(pieces: &Grid<Self>) -> String;

    /// Reads what [`Self::to_text`] writes, or what a person types in its place.
    fn from_text(text: &str) -> Result<Grid<Self>, Diagnostic>;
}

/// A level whose board is drawn with the shared tools.
pub trait Editable: GameLevel {
    type Piece: Piece;
    type Brush: Copy + PartialEq + Debug + 'static;

    fn size(&self) -> Size;

    fn piece(&self, at: Position) -> Self::Piece;

    /// Replaces a cell. A marker that exists only once (the start, the finish, a player) moves here.
    fn put(&mut self, at: Position, piece: Self::Piece);

    /// Calls [`Self::put`] for cells that all differ. A game with large boards has a quicker way.
    fn put_all(&mut self, pieces: impl Iterator<Item = (Position, Self::Piece)>) {
        pieces.for_each(|(at, piece)| self.put(at, piece));
    }

    /// Returns the cells of the markers that exist only once.
    fn markers(&self) -> Vec<Position>;

    /// Puts the marker that `old` has on `marker` on the free cell that is nearest to `near`.
    fn rescue(&mut self, old: &Self, marker: Position, near: Position);

    /// Applies a brush to a cell in the way that is natural for what is already there.
    fn paint(&mut self, at: Position, brush: Self::Brush);

    /// Ends an edit of the board that began with `before`, and updates the settings that follow it.
    fn finish_edit(&mut self, _before: &Self) {}

    /// Returns the piece that a brush leaves on any cell, if it takes no notice of what was there.
    fn piece_of(_brush: Self::Brush) -> Option<Self::Piece> {
        None
    }

    /// Returns the brush that the picker takes from a cell.
    fn brush_at(&self, at: Position) -> Self::Brush;

    /// Returns the brush as it paints a mirror image, or `None` for a marker that exists only once.
    fn mirrored(brush: Self::Brush, flip: Transform) -> Option<Self::Brush>;

    /// Returns this level with its name and settings, and a board of default pieces.
    fn cleared(&self, size: Size) -> Self;
}
