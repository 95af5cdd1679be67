//! Puts a board on a page, with its grid lines and its axes.

use super::page::{Page, Part};
use crate::art::{
    Align, BoardImage, Colour, Coordinates, DisplayList, Font, Overlay, Pen, Point, pt,
};
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};

/// A board at a scale, with axes around it.
#[derive(Clone)]
pub struct BoardWithAxes {
    image: BoardImage,
    cell: f32,
    font: Font,
}

impl BoardWithAxes {
    /// Scales the board to fit `room`, with cells of at most `largest_cell`.
    pub fn new(image: BoardImage, room: Point, largest_cell: f32, font_size: f32) -> Self {
        let mut framed = Self { image, cell: 0.0, font: Font::regular(font_size) };
        let (free, board) = (room - framed.size(), extent(framed.image.size));
        let cell = (free.x / board.x).min(free.y / board.y).min(largest_cell);
        // A point is two pixels in a PNG, and cells must start on whole pixels.
        framed.cell = if cell >= 1.0 { (cell * 2.0).floor() / 2.0 } else { cell };
        framed
    }

    pub fn cell(&self) -> f32 {
        self.cell
    }

    pub fn size(&self) -> Point {
        let [before, after] = self.margins();
        before + extent(self.image.size) * self.cell + after
    }

    pub fn put_on(self, page: &mut Page, corner: Point) {
        let corner = corner + self.margins()[0];
        let corner = pt(corner.x.round(), corner.y.round());
        let far = corner + extent(self.image.size) * self.cell;
        let palette = BoardImage::PALETTE;
        page.draw(|pen| {
            let (min, max) = (corner - pt(0.5, 0.5), far + pt(0.5, 0.5));
            pen.line(&[min, pt(max.x, min.y), max, pt(min.x, max.y), min], 1.0, palette.wall);
            self.draw_axes(pen, corner, far);
        });
        let (cell, size) = (self.cell, self.image.size);
        // The window's lines are too faint for a printer.
        let lines = DisplayList::of(|pen| {
            let ink = palette.grid_line.mix(palette.wall, 0.3);
            draw_grid(pen, size, corner - pt(0.25, 0.25), cell, ink);
        });
        let (has_shapes, has_lines) = (self.image.has_shapes(), cell >= 4.0);
        put(page, self.image, corner, cell, [has_shapes; 2], has_lines.then_some(lines));
    }

    /// Returns the space that the axes take above and to the left, and below and to the right.
    fn margins(&self) -> [Point; 2] {
        let line = self.font.size * 1.5;
        let left =
            self.font.width(&"0".repeat(self.image.size.rows.to_string().len())) + line * 1.3;
        match self.image.coordinates {
            Coordinates::RowAndColumn => [pt(left.max(line * 2.2), line), pt(line * 2.2, 0.0)],
            Coordinates::XAndY => [pt(left - line * 0.7, line), pt(line, line)],
        }
    }

    fn draw_axes(&self, pen: &mut dyn Pen, corner: Point, far: Point) {
        let (BoardImage { size, coordinates, .. }, font) = (&self.image, self.font);
        let (gap, ink) = (font.size * 0.45, BoardImage::PALETTE.text);
        let (above, left) = (corner.y - font.size * 0.85, corner.x - gap);
        let (row_of_numbers, names) = match coordinates {
            Coordinates::RowAndColumn => {
                (above, [tr!("an axis" => "col"), tr!("an axis" => "row")])
            }
            Coordinates::XAndY => (far.y + font.size * 0.85, ["X", "Y"].map(Text::verbatim)),
        };
        let name = Font::bold(font.size);
        // On small cells the first number lies over the board's corner.
        let clear = left.min(corner.x + self.cell / 2.0 - font.size);
        pen.write(pt(clear, above), Align::Right, name, &names[1].to_string(), ink);
        pen.write(pt(far.x + gap, row_of_numbers), Align::Left, name, &names[0].to_string(), ink);

        let every = |room: f32| {
            let steps = [1, 2, 5, 10, 20, 50, 100, 200];
            steps.into_iter().find(|&step| step as f32 * self.cell >= room).unwrap_or(500)
        };
        let numbers = |row, col| coordinates.numbers(Position::new(row, col), *size);
        let widest = font.width(&"0".repeat(size.cols.to_string().len()));
        let [across, upright] = [widest + font.size * 0.25, font.size * 1.15].map(every);
        for col in 0..size.cols {
            let (number, x) = (numbers(0, col).0, corner.x + (col as f32 + 0.5) * self.cell);
            let is_clear = (corner.x - gap / 2.0..=far.x + gap / 2.0)
                .contains(&(x + font.width(&number.to_string()) / 2.0));
            if number % across == 0 && is_clear {
                pen.write(pt(x, row_of_numbers), Align::Centre, font, &number.to_string(), ink);
            }
        }
        for row in 0..size.rows {
            let (number, y) = (numbers(row, 0).1, corner.y + (row as f32 + 0.5) * self.cell);
            if number % upright == 0 {
                let at = pt(left, y.max(corner.y + font.size * 0.3));
                pen.write(at, Align::Right, font, &number.to_string(), ink);
            }
        }
    }
}

/// Makes a page of the board alone, for other programs to read. A cell has 64 pixels, or fewer if a
/// side would pass 4,096.
pub fn bare(image: BoardImage) -> Page {
    const LONGEST_SIDE: usize = 4096;
    const LARGEST_CELL: usize = 64;
    const SMALLEST_DRAWN_CELL: usize = 8;
    let (size, origin) = (image.size, pt(0.0, 0.0));
    let pixels = (LONGEST_SIDE / size.rows.max(size.cols)).min(LARGEST_CELL);
    let (cell, has_shapes) = (pixels as f32 / 2.0, pixels >= SMALLEST_DRAWN_CELL);
    let lines =
        DisplayList::of(|pen| draw_grid(pen, size, origin, cell, BoardImage::PALETTE.grid_line));
    let mut page = Page::new(extent(size) * cell);
    put(&mut page, image, origin, cell, [has_shapes, true], has_shapes.then_some(lines));
    page
}

/// No floor is drawn, since in a viewer that rounds outward it would hide the board's rim.
fn put(
    page: &mut Page,
    image: BoardImage,
    corner: Point,
    side: f32,
    [ground_has_shapes, overlays_have_shapes]: [bool; 2],
    grid_lines: Option<DisplayList>,
) {
    let far = corner + extent(image.size) * side;
    let placed = |marks: DisplayList| DisplayList::of(|pen| marks.draw(pen, corner, side));
    let stamped = |cells, has_shapes| Part::Cells { cells, corner, side, has_shapes };
    page.parts.extend(image.ground.map(|cells| stamped(cells, ground_has_shapes)));
    page.parts.extend(grid_lines.map(Part::Marks));
    page.parts.extend(image.overlays.into_iter().map(|overlay| match overlay {
        Overlay::Cells(cells) => stamped(cells, overlays_have_shapes),
        Overlay::Within(marks) => Part::Clipped { min: corner, max: far, marks: placed(marks) },
        Overlay::Overhanging(marks) => Part::Marks(placed(marks)),
    }));
}

/// Draws a line along the top and the left of each cell.
fn draw_grid(pen: &mut dyn Pen, size: Size, corner: Point, cell: f32, ink: Colour) {
    const WIDTH: f32 = 0.5;
    let board = extent(size) * cell;
    for start in (0..size.rows).map(|row| corner + pt(0.0, row as f32 * cell)) {
        pen.rect(start, start + pt(board.x, WIDTH), 0.0, ink);
    }
    for start in (0..size.cols).map(|col| corner + pt(col as f32 * cell, 0.0)) {
        pen.rect(start, start + pt(WIDTH, board.y), 0.0, ink);
    }
}

pub fn extent(size: Size) -> Point {
    pt(size.cols as f32, size.rows as f32)
}
