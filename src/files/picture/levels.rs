//! What a picture shows of a level, with or without its answer.

use super::board::BoardWithAxes;
use super::page::{Line, Page, Style, height_of};
use crate::art::bomber::draw_walk;
use crate::art::goto::{BandCell, Hue, draw_arrow};
use crate::art::snake::{Track, draw_route};
use crate::art::{self, BoardImage, centre, pt};
use crate::core::cobra::{Scene, Script, Trace};
use crate::core::goto::Square;
use crate::core::grid::Grid;
use crate::core::key::{AnswerKey, MOST_WRITTEN, Way};
use crate::core::level::{AnyLevel, shown_name};
use crate::language::{Argument, Text, tr};

/// The lines of a note that a page has room for.
pub const MOST_NOTE_LINES: usize = 12;

/// A board with its title and the text under it.
pub struct CaptionedBoard {
    pub title: String,
    /// This is `None` for a script that has no board.
    pub image: Option<BoardImage>,
    /// The author's note may be cut short.
    note: Text,
    sentences: Vec<Text>,
    /// This text is meant for a program to read: a path, some moves or a script.
    listing: String,
}

impl CaptionedBoard {
    pub fn captioned(image: BoardImage, title: String, caption: Text) -> Self {
        let (note, listing) = (Text::EMPTY, String::new());
        Self { title, image: Some(image), note, sentences: vec![caption], listing }
    }

    /// Shows the level as a task or, given its `key`, with its answer.
    pub fn of(level: &AnyLevel, title: String, key: Option<&AnswerKey>) -> Self {
        let (mut sentences, mut note) = (Vec::new(), Text::EMPTY);
        let written = if let Some(key) = key {
            sentences.push(full_stop(&key.finding));
            sentences.extend(match key.way {
                Some(Way::Circuit(_) | Way::Course(_)) => {
                    Some(tr!("The moves are w up, a left, s down, d right."))
                }
                Some(Way::Actions(..)) => Some(tr!(
                    "N is up, S down, L right and O left. A boxed number is the action that puts a bomb there."
                )),
                Some(Way::Path(_)) | None => None,
            });
            key.written(level)
        } else {
            note = shown_name(&level.header().note);
            if let AnyLevel::Snake(map) = level {
                sentences.extend(map.goal.map(|goal| full_stop(&goal.to_text())));
            }
            if let AnyLevel::Cobra(script) = level { Some(one_line(script)) } else { None }
        };
        let (listing, left_out) = written.unwrap_or_default();
        if left_out > 0 {
            sentences.push(tr!("The last {n} step is not written out."
                | "The last {n} steps are not written out." % left_out));
        }
        Self { title, image: level_image(level, key), note, sentences, listing }
    }

    /// Like [`Self::of`], but the arrows that fill blanks also stand out without colour.
    pub fn in_black_and_white(level: &AnyLevel, title: String, key: Option<&AnswerKey>) -> Self {
        let mut entry = Self::of(level, title, key);
        if let (AnyLevel::Goto(board), Some(Way::Path(path)), Some(image)) =
            (level, key.and_then(|key| key.way.as_ref()), &mut entry.image)
            && image.has_shapes()
        {
            image.draw(|pen, palette| {
                for (at, cell) in BandCell::along(board, path, 0, None, Hue::PATH) {
                    if let (Square::Blank, Some(way)) = (cell.square, cell.onward) {
                        pen.circle(centre(at), 0.345, palette.ink);
                        draw_arrow(pen, centre(at), way, palette.paper);
                    }
                }
            });
        }
        entry
    }

    pub fn lines(&self, width: f32, size: f32) -> Vec<Line> {
        const SMALLEST_SIZE: f32 = 7.0;
        // A long text shrinks to about a quarter as tall as it is wide, or it would dwarf its board.
        let fitted = |style: fn(f32) -> Style, size: f32, text: &str| {
            let fitting = (0.55 * width / (text.len() as f32).sqrt()).max(SMALLEST_SIZE);
            style(size.min(fitting)).lines(text, width, usize::MAX)
        };
        [
            Style::prose(size * 1.06).lines(&self.note.to_string(), width, MOST_NOTE_LINES),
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
        let text = self.lines(width, 12.0 * scale);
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

fn level_image(level: &AnyLevel, key: Option<&AnswerKey>) -> Option<BoardImage> {
    let way = key.and_then(|key| key.way.as_ref());
    Some(match level {
        AnyLevel::Snake(map) => BoardImage::of(map, |image| match way {
            Some(Way::Circuit(proof)) => image.lay(&Track::of(proof, map)),
            Some(Way::Course(steps)) => image.draw(|pen, palette| draw_route(pen, palette, steps)),
            _ => {}
        }),
        AnyLevel::Goto(board) => {
            let mut image = BoardImage::of(board, |_| {});
            if let Some(Way::Path(path)) = way {
                let mut band = vec![None; image.size.area()];
                for (at, cell) in BandCell::along(board, path, 0, None, Hue::PATH) {
                    band[image.size.index(at)] = Some(cell);
                }
                image.lay(&Grid::from_slice(image.size, &band));
            }
            image
        }
        AnyLevel::Bomber(arena) => BoardImage::of(arena, |image| {
            if let Some(Way::Actions(_, walk)) = way {
                image.draw(|pen, palette| draw_walk(pen, palette, walk));
            }
        }),
        AnyLevel::Cobra(script) => {
            let trace = Trace::new(script.runnable_part()?);
            let last = trace.last_step();
            let step = if key.is_some() { last } else { last.min(Trace::FIRST_FRAME) };
            art::cobra::board_image(&Scene::new(&trace, step), key.is_some())
        }
    })
}

/// Returns the first [`MOST_WRITTEN`] instructions, and how many are left out.
fn one_line(script: &Script) -> (String, usize) {
    /// No instruction is this long, but a line with an error may be of any length.
    const LONGEST_LINE: usize = 40;
    let mut lines = script.text().lines().map(str::trim).filter(|line| !line.is_empty());
    let whole = |line: &str| line.chars().take(LONGEST_LINE).collect::<String>();
    let written: Vec<_> = lines.by_ref().take(MOST_WRITTEN).map(whole).collect();
    (written.join(", "), lines.count())
}

fn full_stop(clause: &Text) -> Text {
    Text::join([clause.capitalised(), Text::verbatim(".")], "")
}
