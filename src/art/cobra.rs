//! COBRA's board: the game itself, or the symbols of a printed frame.

use super::snake::{self, Figure};
use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::cobra::{LinkedList, Script, Trace, Verdict};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::core::snake::{FruitKind, Motion, Segment, Species};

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
            Self::Fruit => draw_fruit(pen, palette, Position::default()),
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

pub fn draw_fruit(pen: &mut dyn Pen, palette: &Palette, cell: Position) {
    snake::draw_fruit(pen, palette, FruitKind::Simple, centre(cell), 1.0);
}

/// The snake as far as it can be reached from its head. `moves` brought it there, the latest first,
/// and for a dead snake start with the fatal one. Before its first move a snake faces right.
pub fn figure(
    list: &LinkedList,
    moves: impl Iterator<Item = Direction>,
    is_dead: bool,
) -> Option<Figure> {
    let mut moves = moves.chain([Direction::Right]).peekable();
    let heading = *moves.peek()?;
    let nodes = list.iter().zip(moves.skip(is_dead.into()));
    let body: Vec<_> =
        nodes.map(|((_, node), entered)| Segment { at: node.cell(), entered }).collect();
    let motion = Motion::default();
    (!body.is_empty()).then_some(Figure {
        species: Species::Simple,
        body,
        heading,
        motion,
        is_dead,
    })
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
    snake: Option<Figure>,
}

/// `None` for a script that has no board.
pub fn picture(script: &Script) -> Option<Picture> {
    let trace = Trace::new(script.runnable_part()?);
    let (size, end) = (trace.size(), trace.last_step());
    let game = trace.machine_at(end);
    if game.list().len() > LONGEST_OUTLINED {
        return Some(Picture { cells: symbols(size, game.list(), game.fruit()), snake: None });
    }
    let is_dead = matches!(game.verdict(), Some(Verdict::Lost(_)));
    let snake = figure(game.list(), trace.moves_back_from(end), is_dead);
    Some(Picture { cells: symbols(size, &LinkedList::default(), game.fruit()), snake })
}

impl BoardArt for Picture {
    type Cell = Symbol;

    fn cells(&self) -> &Grid<Symbol> {
        &self.cells
    }

    fn draw_markers(&self, pen: &mut dyn Pen, palette: &Palette) {
        if let Some(snake) = &self.snake {
            snake.draw(pen, palette, 1.0);
        }
    }
}
