//! The bands that a sheet is stacked from. A page may end between two strips, but never inside one.

use super::board::BoardWithAxes;
use super::page::{LEADING, Line, Page, Style};
use crate::art::{Align, BoardImage, DisplayList, Point, pt};

/// The distance between ruled lines, and the width of a letter, that handwriting needs.
const HANDWRITING: Point = pt(6.5, 19.0);
const MOST_RULED_LINES: usize = 12;
const SCRIPT: Style = Style::code(8.5);
const MOST_SCRIPT_ROWS: usize = 28;
const GAP: f32 = 14.0;

pub struct Strip {
    pub height: f32,
    board: Option<BoardWithAxes>,
    marks: DisplayList,
}

impl From<Line> for Strip {
    fn from(line: Line) -> Self {
        Self::drawing(DisplayList::of(|pen| line.draw(pen, pt(0.0, 0.0))), line.height())
    }
}

impl Strip {
    pub fn drawing(marks: DisplayList, height: f32) -> Self {
        Self { height, board: None, marks }
    }

    /// Lays out a board, with a script in numbered columns beside it. A long one goes on below.
    pub fn board(board: BoardWithAxes, script: &[String], width: f32) -> Vec<Self> {
        let (font, size) = (SCRIPT.font, board.size());
        let line_height = font.size * LEADING;
        let number_width = font.width(&script.len().to_string());
        let widest = script.iter().map(|line| font.width(line)).fold(0.0, f32::max);
        let column_width = GAP + number_width + font.size + widest;
        let columns = (((width - size.x) / column_width) as usize).max(1);
        let rows = script.len().div_ceil(columns).max((size.y / line_height) as usize);
        let rows = rows.clamp(1, MOST_SCRIPT_ROWS);
        let numbered: Vec<_> = (1_usize..).zip(script).collect();
        let band = |lines: &[(usize, &String)]| {
            let marks = DisplayList::of(|pen| {
                for (index, (number, text)) in lines.iter().enumerate() {
                    let x = size.x + GAP + number_width + (index / rows) as f32 * column_width;
                    let at = pt(x, ((index % rows) as f32 + 0.5) * line_height);
                    let weak = BoardImage::PALETTE.text_weak;
                    pen.write(at, Align::Right, font, &number.to_string(), weak);
                    pen.write(at + pt(font.size, 0.0), Align::Left, font, text, SCRIPT.ink);
                }
            });
            Self::drawing(marks, (lines.len().min(rows) + 1) as f32 * line_height)
        };
        let mut bands = numbered.chunks(rows * columns).map(band);
        let first = bands.next().unwrap_or(Self::drawing(DisplayList::default(), 0.0));
        let height = first.height.max(size.y + 5.0);
        [Self { height, board: Some(board), ..first }].into_iter().chain(bands).collect()
    }

    /// Returns ruled lines on which that many letters can be written by hand.
    pub fn ruled(letters: usize, width: f32) -> impl Iterator<Item = Self> {
        let count = letters.div_ceil((width / HANDWRITING.x) as usize).min(MOST_RULED_LINES);
        let ends = [0.0, width].map(|x| pt(x, HANDWRITING.y - 1.0));
        let line = move || DisplayList::of(|pen| pen.line(&ends, 0.4, BoardImage::PALETTE.wall));
        (0..count).map(move |_| Self::drawing(line(), HANDWRITING.y))
    }

    pub fn put_on(self, page: &mut Page, corner: Point) {
        if let Some(board) = self.board {
            board.put_on(page, corner);
        }
        page.draw(|pen| self.marks.draw(pen, corner, 1.0));
    }
}
