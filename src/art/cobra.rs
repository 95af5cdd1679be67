//! COBRA's board: the game itself, or the symbols of a printed frame.

use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::cobra::{LinkedList, Machine, Script, Trace};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

/// A longer snake is drawn as [`symbols`], whose cost does not grow with it.
pub const LONGEST_OUTLINED: usize = 4000;

/// One cell of a frame, which does not tell how the snake is linked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Empty,
    Snake,
    Fruit,
}

impl Symbol {
    pub fn of(printed: u8) -> Self {
        match printed {
            SNAKE => Self::Snake,
            FRUIT => Self::Fruit,
            _ => Self::Empty,
        }
    }
}

impl CellArt for Symbol {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Empty => palette.floor,
            Self::Snake => palette.green,
            Self::Fruit => palette.red,
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        match self {
            Self::Empty => {}
            Self::Snake => pen.rect(pt(0.12, 0.12), pt(0.88, 0.88), 0.24, palette.green),
            Self::Fruit => pen.circle(pt(0.5, 0.5), 0.3, palette.red),
        }
    }
}

pub fn symbols(size: Size, list: &LinkedList, fruit: Option<Position>) -> Grid<Symbol> {
    let mut cells = vec![Symbol::Empty; size.area()];
    for (_, node) in list.iter() {
        cells[size.index(node.cell())] = Symbol::Snake;
    }
    if let Some(fruit) = fruit {
        cells[size.index(fruit)] = Symbol::Fruit;
    }
    Grid::from_slice(size, &cells)
}

/// The fruit, and the snake as far as it can be reached from its head.
pub fn draw_game(
    pen: &mut dyn Pen,
    palette: &Palette,
    size: Size,
    list: &LinkedList,
    fruit: Option<Position>,
) {
    if let Some(fruit) = fruit {
        pen.circle(centre(fruit), 0.3, palette.red);
    }
    for (_, node) in list.iter() {
        pen.circle(centre(node.cell()), 0.4, palette.green);
    }
}

/// A cross on a disc.
pub fn draw_bite(pen: &mut dyn Pen, palette: &Palette, at: Point) {
    pen.circle(at, 0.24, palette.red);
    for slope in [1.0, -1.0] {
        let arm = pt(0.09, 0.09 * slope);
        pen.line(&[at - arm, at + arm], 0.06, palette.paper);
    }
}

/// The board as a script leaves it.
pub struct Picture {
    cells: Grid<Symbol>,
    /// Unless the cells show it.
    game: Option<Machine>,
}

/// `None` for a script that has no board.
pub fn picture(script: &Script) -> Option<Picture> {
    let trace = Trace::new(script.runnable_part()?);
    let game = trace.machine_at(trace.last_step());
    Some(if game.list().len() > LONGEST_OUTLINED {
        Picture { cells: symbols(game.size(), game.list(), game.fruit()), game: None }
    } else {
        Picture { cells: Grid::filled(game.size(), &Symbol::Empty), game: Some(game) }
    })
}

impl BoardArt for Picture {
    type Cell = Symbol;

    fn cells(&self) -> &Grid<Symbol> {
        &self.cells
    }

    fn draw_markers(&self, pen: &mut dyn Pen, palette: &Palette) {
        if let Some(game) = &self.game {
            draw_game(pen, palette, game.size(), game.list(), game.fruit());
        }
    }
}
