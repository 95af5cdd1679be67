//! A pack on sheets of A4: two small boards side by side, and a large one by itself.

use super::board::BoardWithAxes;
use super::legend;
use super::levels::CaptionedBoard;
use super::page::{Page, Style};
use super::strip::Strip;
use crate::art::{Align, BoardImage, DisplayList, Font, Point, pt};
use crate::core::level::AnyLevel;
use crate::language::{Text, tr};

const A4: Point = pt(595.28, 841.89);
/// The printed area also fits US Letter, which is 50 points shorter.
const MARGIN: Point = pt(40.0, 36.0);
const BOTTOM: f32 = A4.y - 60.0;
pub const WIDTH: f32 = A4.x - 2.0 * MARGIN.x;
const GAP: Point = pt(20.0, 12.0);
const COLUMN: f32 = (WIDTH - GAP.x) / 2.0;
/// The room of a board that shares its row. Three rows of goto boards fit a page.
const SMALL_BOARD: Point = pt(COLUMN, 184.0);
const LARGE_BOARD: Point = pt(WIDTH, 560.0);
/// A large board leaves this much room for one column of a script.
const SCRIPT_WIDTH: f32 = 120.0;
const LARGEST_CELL: f32 = 28.0;
/// A level that is taller takes the page's width, and only then may it run on to another page.
const TALLEST_COLUMN: f32 = 460.0;
/// This is about twenty pages.
const MOST_NOTE_LINES: usize = 1000;

pub struct Sheet {
    heading: String,
    pages: Vec<Page>,
    /// The free part of the last page begins at this y.
    top: f32,
    /// A small level waits here for a second one to share its row.
    waiting: Option<Vec<Strip>>,
}

/// Lays out a level in a column of that `width`.
fn strips(entry: &CaptionedBoard, board: Option<BoardWithAxes>, width: f32) -> Vec<Strip> {
    let title = Style::heading(10.5).lines(&entry.title, width, 2);
    let mut strips: Vec<_> = title.into_iter().map(Strip::from).collect();
    strips.extend(board.into_iter().flat_map(|board| Strip::board(board, &entry.script, width)));
    strips.extend(entry.diagram.clone().map(|(marks, height)| Strip::drawing(marks, height)));
    strips.extend(entry.lines(width, 8.0, MOST_NOTE_LINES).into_iter().map(Strip::from));
    strips.extend(Strip::ruled(entry.letters_to_write, width));
    strips
}

fn height_of(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.height).sum()
}

impl Sheet {
    /// Each page has the `heading`.
    pub fn new(heading: String) -> Self {
        let mut sheet = Self { heading, pages: Vec::new(), top: 0.0, waiting: None };
        sheet.turn_page();
        sheet
    }

    /// Writes a text across the page, in letters of that `size`.
    pub fn write(&mut self, text: &Text, size: f32) {
        let lines = Style::prose(size).paragraphs(&text.to_string(), WIDTH, MOST_NOTE_LINES);
        if !lines.is_empty() {
            self.top = self.put(lines.into_iter().map(Strip::from), MARGIN.x) + 4.0;
        }
    }

    pub fn add_legend(&mut self, levels: &[AnyLevel]) {
        let mut marks = DisplayList::default();
        let height = legend::draw(&mut marks, levels, WIDTH);
        self.top = self.put([Strip::drawing(marks, height)], MARGIN.x) + 4.0;
    }

    pub fn add(&mut self, entry: &CaptionedBoard) {
        let board_in = |room, largest_cell| {
            entry.image.clone().map(|image| BoardWithAxes::new(image, room, largest_cell, 7.0))
        };
        let mut board = board_in(SMALL_BOARD, LARGEST_CELL);
        if board.as_ref().is_some_and(|board| board.cell() < entry.smallest_cell) {
            let beside = if entry.script.is_empty() { 0.0 } else { SCRIPT_WIDTH };
            board = board_in(LARGE_BOARD - pt(beside, 0.0), entry.smallest_cell.max(18.0));
        }
        let is_narrow = board.as_ref().is_none_or(|board| board.size().x <= COLUMN);
        if is_narrow && entry.script.is_empty() && entry.diagram.is_none() {
            let column = strips(entry, board.clone(), COLUMN);
            if height_of(&column) <= TALLEST_COLUMN {
                match self.waiting.take() {
                    Some(left) => self.put_row(vec![left, column]),
                    None => self.waiting = Some(column),
                }
                return;
            }
        }
        let waiting = self.waiting.take();
        self.put_row(waiting.into_iter().collect());
        self.put_row(vec![strips(entry, board, WIDTH)]);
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

    /// A row that would be cut starts a new page, unless this one is still empty.
    fn put_row(&mut self, columns: Vec<Vec<Strip>>) {
        let Some(height) = columns.iter().map(|it| height_of(it)).reduce(f32::max) else { return };
        if self.top + height > BOTTOM && self.top > MARGIN.y + 60.0 {
            self.turn_page();
        }
        let (start, mut end) = (self.top, 0.0_f32);
        for (index, column) in columns.into_iter().enumerate() {
            self.top = start;
            end = end.max(self.put(column, MARGIN.x + index as f32 * (COLUMN + GAP.x)));
        }
        self.top = end + GAP.y;
    }

    /// Stacks strips from the top of the free part, and returns the y at which they end.
    fn put(&mut self, strips: impl IntoIterator<Item = Strip>, left: f32) -> f32 {
        for strip in strips {
            if self.top + strip.height > BOTTOM + 1.0 {
                self.turn_page();
            }
            let corner = pt(left, self.top);
            self.top += strip.height;
            strip.put_on(self.page(), corner);
        }
        self.top
    }

    fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a sheet starts with a page")
    }
}
