//! What a picture shows of a level, with or without its answer.

use super::board::Framed;
use super::page::{Line, Page, Style, height_of};
use crate::art::goto::{BandCell, Hue};
use crate::art::snake::{Track, draw_route};
use crate::art::{self, Plate, pt};
use crate::core::cobra::{Scene, Script, Trace};
use crate::core::grid::Grid;
use crate::core::key::{Key, Way};
use crate::core::level::{AnyLevel, shown_name};
use crate::language::{Argument, Text, tr};

/// The lines of a level's note, or of a script, that a page has room for.
const MOST_LINES: usize = 12;

/// A board with its words.
pub struct Entry {
    pub title: String,
    /// `None` for a script that has no board.
    pub plate: Option<Plate>,
    pub sentences: Vec<Text>,
    /// What a program could read: a path, some moves or a script.
    pub listing: Option<(String, usize)>,
}

impl Entry {
    /// The level as a task, or with its `key` as an answer.
    pub fn of(level: &AnyLevel, title: String, key: Option<&Key>) -> Self {
        let plate = plate(level, key);
        let Some(key) = key else {
            let (goal, script) = match level {
                AnyLevel::Snake(map) => (map.goal.map(|goal| full_stop(&goal.to_text())), None),
                AnyLevel::Cobra(script) => (None, Some((one_line(script), MOST_LINES))),
                _ => (None, None),
            };
            let sentences = [shown_name(&level.header().note)].into_iter().chain(goal).collect();
            return Self { title, plate, sentences, listing: script };
        };
        let (written, left_out) = key.written(level).unzip();
        let mut sentences = vec![full_stop(&key.finding)];
        if matches!(key.way, Some(Way::Circuit(_) | Way::Course(_))) {
            sentences.push(tr!("A letter is a move: w up, a left, s down and d right."));
        }
        sentences.extend(left_out.filter(|&count| count > 0).map(|count| {
            tr!("The last {n} step is not written out."
                | "The last {n} steps are not written out." % count)
        }));
        Self { title, plate, sentences, listing: written.map(|text| (text, usize::MAX)) }
    }

    pub fn lines(&self, width: f32, size: f32) -> Vec<Line> {
        let prose = Text::join(&self.sentences, " ").to_string();
        let mut lines = Style::prose(size * 1.06).lines(&prose, width, MOST_LINES);
        if let Some((text, most)) = &self.listing {
            lines.extend(Style::code(size * 0.94).lines(text, width, *most));
        }
        lines
    }

    /// A page of its own, which is as large as the board needs.
    pub fn into_page(mut self) -> Page {
        const MARGIN: f32 = 20.0;
        const LEAST_WIDTH: f32 = 340.0;
        let board = self.plate.take().map(|plate| {
            let longest = plate.size.rows.max(plate.size.cols).min(Plate::LONGEST_DRAWN_SIDE);
            let side = (longest as f32 * 12.0).max(560.0) + 80.0;
            Framed::new(plate, pt(side, side), 44.0, if side > 900.0 { 14.0 } else { 11.0 })
        });
        let size = board.as_ref().map_or(pt(0.0, 0.0), Framed::size);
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

fn plate(level: &AnyLevel, key: Option<&Key>) -> Option<Plate> {
    let way = key.and_then(|key| key.way.as_ref());
    Some(match level {
        AnyLevel::Snake(map) => Plate::of(map, |plate| match way {
            Some(Way::Circuit(proof)) => plate.lay(&Track::of(proof, map)),
            Some(Way::Course(steps)) => plate.draw(|pen, palette| draw_route(pen, palette, steps)),
            _ => {}
        }),
        AnyLevel::Goto(board) => Plate::of(board, |plate| {
            if let Some(Way::Path(path)) = way {
                let mut band = vec![None; plate.size.area()];
                for (at, cell) in BandCell::along(board, path, 0, None, Hue::PATH) {
                    band[plate.size.index(at)] = Some(cell);
                }
                plate.lay(&Grid::from_slice(plate.size, &band));
            }
        }),
        AnyLevel::Bomber(arena) => Plate::of(arena, |_| {}),
        AnyLevel::Cobra(script) => {
            let trace = Trace::new(script.runnable_part()?);
            let last = trace.last_step();
            let step = if key.is_some() { last } else { last.min(Trace::FIRST_FRAME) };
            art::cobra::plate(&Scene::new(&trace, step), key.is_some())
        }
    })
}

fn one_line(script: &Script) -> String {
    const MOST_INSTRUCTIONS: usize = 1000;
    let lines = script.text().lines().filter(|line| !line.trim().is_empty());
    lines.take(MOST_INSTRUCTIONS).collect::<Vec<_>>().join(" · ")
}

fn full_stop(clause: &Text) -> Text {
    Text::join([clause.capitalised(), Text::verbatim(".")], "")
}
