//! A script's steps as slides: the script, the board, the list, and what the step does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::BoardWithAxes;
use super::page::{Page, Style};
use crate::art::list::{Diagram, ListFocus};
use crate::art::{self, Align, BoardImage, Font, Pen, Point, pt};
use crate::core::cobra::{Scene, Trace};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};

pub const TOO_MANY_SLIDES: &str = "too-many-slides";
pub const MOST_SLIDES: usize = 500;

const SLIDE: Point = pt(960.0, 540.0);
const MARGIN: f32 = 32.0;
/// The script, the board and the words share the band between these heights, and the list lies under it.
const BAND: [f32; 2] = [68.0, 372.0];
const BOARD_LEFT: f32 = 196.0;
const WORDS_LEFT: f32 = 580.0;

/// A step, or the moment after one of its pointer steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlidePosition {
    pub step: usize,
    pub pointer_step: Option<usize>,
}

impl SlidePosition {
    /// Lists the slides: one for each step and, with `by_pointer`, one for each pointer step too.
    pub fn all(
        trace: &Trace,
        steps: RangeInclusive<usize>,
        by_pointer: bool,
    ) -> Result<Vec<Self>, Diagnostic> {
        let (first, last) = (*steps.start(), trace.last_step());
        if *steps.end() > last {
            let message = tr!(
                "the script has the steps 0 to {last}, so there is no step {step}",
                last = Text::verbatim(last),
                step = Text::verbatim(steps.end())
            );
            return Err(Diagnostic::error("no-such-step", message));
        }
        let mut moments = Vec::new();
        for step in steps {
            let count = if by_pointer { Scene::new(trace, step).pointer_steps() } else { 0 };
            let places = (0..count).map(Some).chain([None]);
            moments.extend(places.map(|pointer_step| Self { step, pointer_step }));
            if moments.len() > MOST_SLIDES {
                let message = tr!(
                    "that would be more than {limit} slides; choose fewer steps, such as {first}-{last}",
                    limit = MOST_SLIDES,
                    first = Text::verbatim(first),
                    last = Text::verbatim(step.saturating_sub(1))
                );
                return Err(Diagnostic::error(TOO_MANY_SLIDES, message));
            }
        }
        Ok(moments)
    }

    pub fn scene(self, trace: &Trace) -> Scene {
        let mut scene = Scene::new(trace, self.step);
        self.pointer_step.inspect(|&index| scene.step_into(index));
        scene
    }

    pub fn slide(self, trace: &Trace, title: &str) -> Page {
        let (scene, palette, mut page) = (self.scene(trace), BoardImage::PALETTE, Page::new(SLIDE));
        let (place, font) = (self.place(trace, &scene).to_string(), Font::regular(16.0));
        let room = SLIDE.x - 3.0 * MARGIN - font.width(&place);
        page.write(pt(MARGIN, 22.0), &Style::heading(24.0).lines(title, room, 1));
        page.draw(|pen| {
            pen.write(pt(SLIDE.x - MARGIN, 40.0), Align::Right, font, &place, palette.text_weak);
        });

        let room = pt(WORDS_LEFT - BOARD_LEFT - 12.0, BAND[1] - BAND[0]);
        let board = BoardWithAxes::new(art::cobra::board_image(&scene, true), room, 110.0, 14.0);
        let corner = pt(BOARD_LEFT, BAND[0]) + (room - board.size()) * 0.5;
        board.put_on(&mut page, corner);
        page.draw(|pen| self.draw_script(pen, trace));

        let width = SLIDE.x - MARGIN - WORDS_LEFT;
        let mut words = Style::prose(17.0).lines(&scene.sentence().to_string(), width, 5);
        let verdict = scene.verdict().map_or("", |it| it.text());
        words.extend(Style::heading(17.0).lines(verdict, width, 1));
        // The code keeps its place from slide to slide, unless the words need more than usual.
        let below = page.write(pt(WORDS_LEFT, BAND[0]), &words).max(BAND[0] + 72.0);
        page.draw(|pen| {
            let right = SLIDE.x - MARGIN;
            if let Some(code) = scene.code() {
                let (min, max) = (pt(WORDS_LEFT, below + 8.0), pt(right, BAND[1]));
                art::code::draw(pen, palette, code, min, max, 15.0);
            }
            let (min, max) = (pt(MARGIN, BAND[1] + 10.0), pt(right, SLIDE.y - 12.0));
            Diagram::new(&scene, min, max, 0.85..=1.3, ListFocus::default())
                .draw(pen, palette, None);
        });
        page
    }

    /// Lists the instructions around this step's, which is marked.
    fn draw_script(self, pen: &mut dyn Pen, trace: &Trace) {
        const SHOWN: usize = 15;
        let (all, palette) = (trace.instructions(), BoardImage::PALETTE);
        let first = self.step.saturating_sub(SHOWN / 2).min(all.len().saturating_sub(SHOWN));
        let shown = &all[first..all.len().min(first + SHOWN)];
        let digits = shown.last().map_or(1, |it| it.line().to_string().len());
        let lines: Vec<_> =
            shown.iter().map(|it| format!("{:>digits$} {}", it.line(), it.action())).collect();
        let width = BOARD_LEFT - MARGIN - 12.0;
        let widest = lines.iter().map(|it| Font::mono(1.0).width(it) + 1.0).fold(0.0, f32::max);
        let (min, size) = (pt(MARGIN, BAND[0]), (width / widest).min(14.0));
        art::code::draw_lines(pen, palette, &lines, Some(self.step - first), min, width, size);
    }

    fn place(self, trace: &Trace, scene: &Scene) -> Text {
        let line = Text::verbatim(scene.instruction.line());
        let last = Text::verbatim(trace.instructions()[trace.last_step()].line());
        match self.pointer_step {
            None => tr!("Line {line} of {last}", line, last),
            Some(index) => tr!(
                "Line {line} of {last}, pointer step {number} of {count}",
                line,
                last,
                number = index + 1,
                count = scene.pointer_steps()
            ),
        }
    }
}
