//! What a picture shows of a level, with or without its answer.

use super::board::BoardWithAxes;
use super::page::{Line, Page, Style, height_of};
use super::sheet;
use crate::art::{BoardImage, DisplayList, LevelArt, pt};
use crate::core::diagnostic::Diagnostic;
use crate::core::key::{AnswerKey, Caption};
use crate::core::level::shown_name;
use crate::core::progress::Progress;
use crate::language::{Text, tr};

/// A picture is a single page, so it has room for only this many lines of a note.
const MOST_NOTE_LINES: usize = 100;

/// A board with its title and all that goes with it.
#[derive(Default)]
pub struct CaptionedBoard {
    pub title: String,
    /// This is `None` for a script that has no board.
    pub image: Option<BoardImage>,
    /// A sheet gives the board the page's width if its cells would be smaller than this.
    pub smallest_cell: f32,
    note: Text,
    sentences: Vec<Text>,
    /// A path, or the moves of a win.
    listing: String,
    /// Only a sheet shows these last three: a script, a drawing with its height, and ruled lines.
    pub script: Vec<String>,
    pub diagram: Option<(DisplayList, f32)>,
    pub letters_to_write: usize,
}

impl CaptionedBoard {
    pub fn captioned(image: BoardImage, title: String, caption: Text) -> Self {
        Self { title, image: Some(image), sentences: vec![caption], ..Self::default() }
    }

    /// Shows the level as a question or with its answer, and warns if there is no answer to draw.
    pub fn of<L: LevelArt>(
        level: &L,
        title: String,
        with_answer: bool,
        is_for_sheet: bool,
        progress: Progress,
    ) -> (Self, Option<Diagnostic>) {
        let mut board = Self { title, smallest_cell: L::SMALLEST_PRINTED_CELL, ..Self::default() };
        if with_answer {
            let AnswerKey { finding, route, caption } = level.answer_key(progress);
            board.image = level.image(route.as_ref(), is_for_sheet);
            board.diagram = route.as_ref().and_then(|route| L::diagram(route, sheet::WIDTH));
            board.sentences.push(full_stop(&finding));
            board.add(caption);
            return (board, route.is_none().then(|| super::no_answer(&finding)));
        }
        board.image = level.image(None, false);
        board.note = shown_name(&level.header().note);
        board.add(level.question());
        // Only a sheet searches for the par.
        if is_for_sheet {
            let assignment = level.assignment(progress);
            board.sentences.extend(assignment.aim.as_ref().map(full_stop));
            board.letters_to_write = assignment.letters;
        }
        (board, None)
    }

    fn add(&mut self, Caption { remarks, listing, script, left_out }: Caption) {
        self.sentences.extend(remarks.iter().map(full_stop));
        if left_out > 0 {
            self.sentences.push(tr!("The last {n} step is not written out."
                | "The last {n} steps are not written out." % left_out));
        }
        (self.listing, self.script) = (listing, script);
    }

    pub fn lines(&self, width: f32, size: f32, most_note_lines: usize) -> Vec<Line> {
        const SMALLEST_SIZE: f32 = 7.0;
        // A long text shrinks to about a quarter as tall as it is wide, or it would dwarf its board.
        let fitted = |style: fn(f32) -> Style, size: f32, text: &str| {
            let fitting = (0.55 * width / (text.len() as f32).sqrt()).max(SMALLEST_SIZE);
            style(size.min(fitting)).lines(text, width, usize::MAX)
        };
        [
            Style::prose(size * 1.06).paragraphs(&self.note.to_string(), width, most_note_lines),
            fitted(Style::prose, size * 1.06, &Text::join(&self.sentences, " ").to_string()),
            fitted(Style::code, size * 0.94, &self.listing),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Lays it out on a page of its own, which is as large as the board needs.
    pub fn into_page(mut self) -> Page {
        const MARGIN: f32 = 20.0;
        const LEAST_WIDTH: f32 = 340.0;
        let board = self.image.take().map(|image| {
            let longest = image.size.rows.max(image.size.cols).min(BoardImage::LONGEST_DRAWN_SIDE);
            let side = (longest as f32 * 12.0).max(560.0) + 80.0;
            BoardWithAxes::new(image, pt(side, side), 44.0, if side > 900.0 { 14.0 } else { 11.0 })
        });
        let size = board.as_ref().map_or(pt(0.0, 0.0), BoardWithAxes::size);
        let (width, scale) = (size.x.max(LEAST_WIDTH), (size.x / 700.0).max(1.0));
        let title = Style::heading(20.0 * scale).lines(&self.title, width, 3);
        let text = self.lines(width, 12.0 * scale, MOST_NOTE_LINES);
        let gap = |lines: &[Line]| if lines.is_empty() { 0.0 } else { 10.0 };
        let top = MARGIN + height_of(&title) + gap(&title);
        let below = top + size.y + gap(&text);
        let whole = pt(width + 2.0 * MARGIN, below + height_of(&text) + MARGIN);
        let mut page = Page::new(pt(whole.x.ceil(), whole.y.ceil()));
        page.write(pt(MARGIN, MARGIN), &title);
        if let Some(board) = board {
            board.put_on(&mut page, pt(MARGIN + (width - size.x) / 2.0, top));
        }
        page.write(pt(MARGIN, below), &text);
        page
    }
}

fn full_stop(clause: &Text) -> Text {
    Text::join([clause.capitalised(), Text::verbatim(".")], "")
}
