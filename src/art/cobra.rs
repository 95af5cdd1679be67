//! COBRA's board: the game itself, or the symbols of a printed frame.

use super::list::{self, Diagram, ListFocus};
use super::snake::{self, Figure};
use super::{
    BoardArt, BoardImage, CellArt, Colour, Coordinates, DisplayList, Font, LevelArt, Palette, Pen,
    Point, centre, pt,
};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::cobra::{LinkedList, NodeId, Scene, Script, Trace, Verdict};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::core::snake::{FruitKind, Motion, Segment, Species};
use crate::language::Text;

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

/// Builds the snake from the nodes that its head leads to. `moves` come latest first, and include
/// the fatal one of a dead snake. Before its first move a snake faces right.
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
    let (species, motion) = (Species::Simple, Motion::default());
    (!body.is_empty()).then_some(Figure { species, body, heading, motion, is_dead })
}

/// Draws a cross on a disc.
pub fn draw_bite(pen: &mut dyn Pen, palette: &Palette, at: Point) {
    pen.circle(at, 0.24, palette.red);
    for slope in [1.0, -1.0] {
        let arm = pt(0.09, 0.09 * slope);
        pen.line(&[at - arm, at + arm], 0.06, palette.paper);
    }
}

/// Draws a node's number on its cell, in a font of that `size`.
pub fn draw_number(pen: &mut dyn Pen, palette: &Palette, scene: &Scene, node: NodeId, size: f32) {
    let Some(at) = scene.cell_of(node).map(centre) else { return };
    let skin = if scene.loose_node() == Some(node) { palette.yellow } else { palette.green };
    pen.circle(at, 0.31, skin);
    pen.text(at, size, &node.to_string(), palette.ink);
}

/// Draws the head's number as a badge behind its eyes, since its face is in the middle.
pub fn draw_head_number(pen: &mut dyn Pen, palette: &Palette, scene: &Scene) {
    let Some((node, at)) = scene.list().head().zip(scene.head().map(centre)) else { return };
    let heading = scene.moves().next().unwrap_or(Direction::Right);
    let (text, font) = (node.to_string(), Font::bold(0.22));
    let half = pt(font.width(&text) / 2.0 + 0.07, 0.14);
    let side = |turned| if heading == turned { 1.0 } else { -1.0 };
    let shift = pt((0.49 - half.x) * side(Direction::Left), (0.49 - half.y) * side(Direction::Up));
    let (middle, rim) = (at + shift, pt(0.02, 0.02));
    pen.rect(middle - half, middle + half, half.y, palette.ink);
    pen.rect(middle - half + rim, middle + half - rim, half.y, palette.paper);
    pen.text(middle, font.size, &text, palette.ink);
}

/// Draws the bite of a collision, and a ring on a node that the head does not lead to.
pub fn draw_marks(pen: &mut dyn Pen, palette: &Palette, scene: &Scene) {
    if let Some(collision) = scene.collision() {
        draw_bite(pen, palette, centre(collision.cell).towards(collision.direction, -0.5, 0.0));
    }
    if let Some(cell) = scene.loose_node().and_then(|node| scene.cell_of(node)) {
        pen.ring(centre(cell), 0.38, 0.05, palette.yellow);
    }
}

/// Draws the fruit and a snake of up to [`LONGEST_OUTLINED`] nodes. Only nodes that the head leads
/// to are drawn, so within a move the snake shows what is linked.
pub fn draw_game(pen: &mut dyn Pen, palette: &Palette, scene: &Scene) {
    if let Some(fruit) = scene.fruit() {
        draw_fruit(pen, palette, fruit);
    }
    if let Some(snake) = figure(scene.list(), scene.moves(), scene.collision().is_some()) {
        snake.draw(pen, palette, 1.0);
    }
}

/// Lists the cells that the debugger outlines. Seen from afar, the head and the fruit need it too.
pub fn outlines(scene: &Scene, palette: &Palette, is_far: bool) -> Vec<(Position, Colour)> {
    let cells = [
        (scene.head().filter(|_| is_far), palette.text_strong),
        (scene.fruit().filter(|_| is_far), palette.red),
        (scene.walker().and_then(|node| scene.cell_of(node)), palette.warning),
        (scene.collision().map(|it| it.cell), palette.error),
    ];
    cells.into_iter().filter_map(|(cell, colour)| Some((cell?, colour))).collect()
}

/// Draws the board of a scene. `is_explained` adds the debugger's numbers and marks.
pub fn board_image(scene: &Scene, is_explained: bool) -> BoardImage {
    /// On a board with a longer side a number would be too small to read.
    const LONGEST_NUMBERED_SIDE: usize = 40;
    let (size, list) = (scene.step.after.size(), scene.list());
    let mut image = BoardImage::blank(size, Coordinates::RowAndColumn);
    if list.len() > LONGEST_OUTLINED {
        image = BoardImage::of_cells(&symbols(size, list, scene.fruit()), image.coordinates);
    } else {
        image.draw(|pen, palette| draw_game(pen, palette, scene));
    }
    if !is_explained {
        return image;
    }
    let is_small = size.rows.max(size.cols) <= LONGEST_NUMBERED_SIDE;
    for (cell, colour) in outlines(scene, BoardImage::PALETTE, !is_small) {
        image.outline(cell, colour);
    }
    image.draw_whole(|pen, palette| {
        if is_small {
            let nodes = (0..list.len()).filter_map(|age| list.by_age(age));
            for node in nodes.filter(|&node| Some(node) != list.head()) {
                let font_size = (0.95 / node.to_string().len() as f32).min(0.34);
                draw_number(pen, palette, scene, node, font_size);
            }
            draw_head_number(pen, palette, scene);
        }
        draw_marks(pen, palette, scene);
    });
    image
}

/// The board as a script leaves it.
pub struct Picture {
    cells: Grid<Symbol>,
    /// This is `None` if the snake is so long that `cells` show it instead.
    snake: Option<Figure>,
}

/// Returns `None` for a script that has no board.
fn picture(script: &Script) -> Option<Picture> {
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

impl LevelArt for Script {
    type Thumbnail = Picture;

    const SMALLEST_PRINTED_CELL: f32 = 16.0;

    fn game_colour(palette: &Palette) -> Colour {
        palette.purple
    }

    /// The script has to be run, so its bytes and its cells are limited.
    fn thumbnail(self) -> Option<Picture> {
        let is_quick = self.text().len() <= 50_000
            && self.runnable_part().is_some_and(|program| program.size().area() <= 128 * 128);
        is_quick.then(|| picture(&self)).flatten()
    }

    fn image(&self, run: Option<&Trace>, _is_for_sheet: bool) -> Option<BoardImage> {
        Some(match run {
            Some(trace) => board_image(&Scene::new(trace, trace.last_step()), true),
            None => BoardImage::blank(self.runnable_part()?.size(), Coordinates::RowAndColumn),
        })
    }

    /// A list that needs more rows has its middle left out and counted.
    fn diagram(trace: &Trace, width: f32) -> Option<(DisplayList, f32)> {
        const SCALE: f32 = 0.58;
        const MOST_ROWS: usize = 12;
        let scene = Scene::new(trace, trace.last_step());
        let height_of = |rows: usize| rows as f32 * list::ROW * SCALE;
        let laid_out = |rows| {
            let far = pt(width, height_of(rows));
            Diagram::new(&scene, pt(0.0, 0.0), far, SCALE..=SCALE, ListFocus::default())
        };
        let is_whole = |&rows: &usize| laid_out(rows).nodes().count() == scene.list().len();
        let rows = (1..MOST_ROWS).find(is_whole).unwrap_or(MOST_ROWS);
        let drawing =
            DisplayList::of(|pen| _ = laid_out(rows).draw(pen, BoardImage::PALETTE, None));
        Some((drawing, height_of(rows)))
    }

    fn legend(_scripts: &[Self], _palette: &Palette) -> Vec<(Text, DisplayList)> {
        Vec::new()
    }
}
