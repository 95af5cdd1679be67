//! A pack on sheets of A4: two small boards side by side, and a large one by itself.

use super::board::BoardWithAxes;
use super::legend;
use super::levels::{CaptionedBoard, MOST_NOTE_LINES};
use super::page::{Line, Page, Style, height_of};
use crate::art::{Align, BoardImage, Font, Point, pt};
use crate::core::level::AnyLevel;
use crate::language::{Text, tr};

const A4: Point = pt(595.28, 841.89);
/// The printed area also fits US Letter, which is 50 points shorter.
const MARGIN: Point = pt(40.0, 36.0);
const BOTTOM: f32 = A4.y - 60.0;
const WIDTH: f32 = A4.x - 2.0 * MARGIN.x;
const GAP: Point = pt(20.0, 12.0);
const COLUMN: f32 = (WIDTH - GAP.x) / 2.0;
const LARGE: Point = pt(WIDTH, 560.0);
const LARGEST_CELL: f32 = 28.0;
const LARGEST_CELL_OF_A_LARGE_BOARD: f32 = 18.0;
/// A longer text takes the page's width.
const MOST_NARROW_LINES: usize = 16;

/// The room of a board that shares its row. Three such rows fit a page.
#[derive(Clone, Copy)]
pub struct Slot {
    height: f32,
    /// A board whose cells would be smaller takes the page's width.
    smallest_cell: f32,
}

impl Slot {
    /// A pencil must fit the cells.
    pub const TASK: Self = Self { height: 200.0, smallest_cell: 12.0 };
    /// It leaves room for the answer's words.
    pub const ANSWER: Self = Self { height: 150.0, smallest_cell: 9.0 };
}

pub struct Sheet {
    slot: Slot,
    heading: String,
    pages: Vec<Page>,
    /// The free part of the last page begins at this y.
    top: f32,
    /// A small board waits here for a second one to share its row.
    waiting: Option<Block>,
}

struct Block {
    title: Vec<Line>,
    board: Option<BoardWithAxes>,
    text: Vec<Line>,
}

impl Block {
    fn new(entry: &CaptionedBoard, room: Point, largest_cell: f32) -> Self {
        Self {
            title: Style::heading(10.5).lines(&entry.title, room.x, 2),
            board: entry
                .image
                .clone()
                .map(|image| BoardWithAxes::new(image, room, largest_cell, 7.0)),
            text: entry.lines(room.x, 8.0),
        }
    }

    /// Returns the height of the title and the board, above the text.
    fn head_height(&self) -> f32 {
        height_of(&self.title) + self.board.as_ref().map_or(0.0, |board| board.size().y + 5.0)
    }
}

impl Sheet {
    /// Each page has the `heading`, and the first has the `preface` under it.
    pub fn new(slot: Slot, heading: String, preface: &[Text]) -> Self {
        let mut sheet = Self { slot, heading, pages: Vec::new(), top: 0.0, waiting: None };
        sheet.turn_page();
        let paragraphs = preface
            .iter()
            .map(|it| Style::prose(9.5).lines(&it.to_string(), WIDTH, MOST_NOTE_LINES));
        let lines: Vec<_> = paragraphs.flatten().collect();
        if !lines.is_empty() {
            sheet.top = sheet.pages[0].write(pt(MARGIN.x, sheet.top - 6.0), &lines) + 6.0;
        }
        sheet
    }

    /// Call this before [`Self::add`].
    pub fn with_legend(mut self, levels: &[AnyLevel]) -> Self {
        let corner = pt(MARGIN.x, self.top);
        let end = legend::draw(self.page(), levels, corner, WIDTH);
        if end > corner.y {
            self.top = end + 4.0;
        }
        self
    }

    pub fn add(&mut self, entry: &CaptionedBoard) {
        let small = Block::new(entry, pt(COLUMN, self.slot.height), LARGEST_CELL);
        let is_legible =
            small.board.as_ref().is_none_or(|board| board.cell() >= self.slot.smallest_cell);
        match self.waiting.take() {
            waiting if !is_legible || small.text.len() > MOST_NARROW_LINES => {
                self.put_row(waiting.into_iter().collect());
                self.put_row(vec![Block::new(entry, LARGE, LARGEST_CELL_OF_A_LARGE_BOARD)]);
            }
            Some(left) => self.put_row(vec![left, small]),
            None => self.waiting = Some(small),
        }
    }

    pub fn finish(mut self) -> Vec<Page> {
        let last = self.waiting.take();
        self.put_row(last.into_iter().collect());
        let all = self.pages.len();
        for (number, page) in (1_usize..).zip(&mut self.pages) {
            let (at, ink) = (pt(A4.x / 2.0, BOTTOM + 16.0), BoardImage::PALETTE.text_weak);
            let text = tr!("Page {number} of {all}", number, all).to_string();
            page.draw(|pen| pen.write(at, Align::Centre, Font::regular(8.0), &text, ink));
        }
        self.pages
    }

    fn turn_page(&mut self) {
        let mut page = Page::new(A4);
        let below = page.write(MARGIN, &Style::heading(15.0).lines(&self.heading, WIDTH, 2));
        self.top = below + 8.0;
        self.pages.push(page);
    }

    /// A row stays on one page, except that the text of a long answer may run on.
    fn put_row(&mut self, blocks: Vec<Block>) {
        let kept = |it: &Block| {
            it.head_height() + height_of(&it.text[..it.text.len().min(MOST_NARROW_LINES)])
        };
        let Some(height) = blocks.iter().map(kept).reduce(f32::max) else { return };
        if self.top + height > BOTTOM && self.top > MARGIN.y + 60.0 {
            self.turn_page();
        }
        let (start, mut end) = (self.top, self.top);
        for (column, block) in blocks.into_iter().enumerate() {
            let left = MARGIN.x + column as f32 * (COLUMN + GAP.x);
            let (mut top, page) = (start + block.head_height(), self.page());
            let below_title = page.write(pt(left, start), &block.title);
            if let Some(board) = block.board {
                board.put_on(page, pt(left, below_title));
            }
            for line in block.text {
                if top + line.height() > BOTTOM + 1.0 {
                    self.turn_page();
                    (top, end) = (self.top, self.top);
                }
                top = self.page().write(pt(left, top), &[line]);
            }
            end = end.max(top);
        }
        self.top = end + GAP.y;
    }

    fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a sheet starts with a page")
    }
}
