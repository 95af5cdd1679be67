//! How boards and pieces look. The window and the exported pictures all draw through a [`Pen`].

mod board_image;
pub mod bomber;
pub mod cobra;
pub mod code;
mod coordinates;
mod display_list;
mod font;
pub mod goto;
pub mod list;
mod miniature;
pub mod own_board;
mod palette;
mod pen;
pub mod raster;
pub mod route;
pub mod snake;

use std::hash::Hash;

use crate::core::grid::Grid;
use crate::core::key::Printable;
use crate::language::Text;
pub use board_image::{BoardImage, Cells, Overlay};
pub use coordinates::Coordinates;
pub use display_list::DisplayList;
pub use font::{Align, Face, Font};
pub use miniature::MiniatureRenderer;
pub use palette::{Colour, Palette};
pub use pen::{Pen, Point, centre, pt};

/// The look of one cell. The canvas draws each distinct value once, and copies that picture.
pub trait CellArt: Clone + Eq + Hash + Send + Sync + 'static {
    /// Returns the colour that replaces the cell when it is too small for its shapes.
    fn colour(&self, palette: &Palette) -> Colour;

    /// Draws the cell within the square from (0, 0) to (1, 1), over the floor colour.
    fn draw(&self, pen: &mut dyn Pen, palette: &Palette);
}

/// The look of a level's board.
pub trait BoardArt {
    type Cell: CellArt;
    const COORDINATES: Coordinates = Coordinates::RowAndColumn;

    fn cells(&self) -> &Grid<Self::Cell>;

    /// Draws the few things that lie over the cells, such as the start.
    fn draw_markers(&self, _pen: &mut dyn Pen, _palette: &Palette) {}
}

/// How a game's levels look outside their own tab: in lists, in reports and on paper.
pub trait LevelArt: Printable {
    type Thumbnail: BoardArt + 'static;

    /// The side, in points, below which a cell is too small for a pencil or for the digits in it.
    const SMALLEST_PRINTED_CELL: f32 = 12.0;

    /// Returns the colour that stands for the game.
    fn game_colour(palette: &Palette) -> Colour;

    /// Returns the board for a small picture, or `None` if there is none or it would take long.
    fn thumbnail(self) -> Option<Self::Thumbnail>;

    /// Returns the board as a question or, given a route, with its answer. A sheet is often printed
    /// in black and white, so on one the answer must stand out without colour.
    fn image(&self, route: Option<&Self::Route>, is_for_sheet: bool) -> Option<BoardImage>;

    /// Draws the part of an answer that is not on the board, and returns it with its height.
    fn diagram(_route: &Self::Route, _width: f32) -> Option<(DisplayList, f32)> {
        None
    }

    /// Names and draws each piece in these levels that the game's task does not already explain.
    fn legend(levels: &[Self], palette: &Palette) -> Vec<(Text, DisplayList)>;
}
