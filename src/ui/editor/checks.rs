//! Keeps a level's problems current, and marks their cells.

use std::sync::Arc;

use egui::Context;

use crate::art::{CellArt, Colour, Palette, Pen, pt};
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::ui::background::Derived;
use crate::ui::canvas::{Layer, View};

#[derive(Default)]
pub struct Checks {
    found: Derived<Found, (u64, usize)>,
    layer: Layer<Mark>,
}

struct Found {
    problems: Arc<[Diagnostic]>,
    marks: Option<Grid<Mark>>,
}

impl Checks {
    /// `notes` are listed after the level's own problems.
    pub fn update<L: Editable>(
        &mut self,
        ctx: &Context,
        level: &L,
        revision: u64,
        is_large: bool,
        notes: &[Diagnostic],
    ) {
        let key = (revision, notes.len());
        let was_current = self.found.current(key).is_some();
        let notes = if was_current { Vec::new() } else { notes.to_vec() };
        self.found.update(ctx, key, level, is_large, move |level| find(level, notes));
        if !was_current && self.found.current(key).is_some() {
            // The list was drawn before the board.
            ctx.request_repaint();
        }
    }

    pub fn problems(&self) -> Arc<[Diagnostic]> {
        self.found.latest().map(|found| found.problems.clone()).unwrap_or_default()
    }

    pub fn paint(&mut self, view: &View) {
        let Some(Found { problems, marks: Some(marks) }) = self.found.latest() else { return };
        self.layer.paint(view, marks);
        if !view.shows_shapes() {
            for problem in problems.iter().take(100) {
                if let Some(&at) = problem.cells.first().filter(|&&at| view.size().contains(at)) {
                    view.outline_cell(at, Mark::of(problem.severity).ink(view.palette));
                }
            }
        }
    }
}

fn find<L: Editable>(level: &L, notes: Vec<Diagnostic>) -> Found {
    let mut problems = level.problems();
    let size = level.size();
    let marks = problems.iter().any(|problem| !problem.cells.is_empty()).then(|| {
        let mut marks = vec![Mark::Sound; size.area()];
        // Errors come first in the list, and must end up on top.
        for problem in problems.iter().rev() {
            for &at in problem.cells.iter().filter(|&&at| size.contains(at)) {
                marks[size.index(at)] = Mark::of(problem.severity);
            }
        }
        Grid::from_slice(size, &marks)
    });
    problems.extend(notes);
    Found { problems: problems.into(), marks }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Sound,
    Warning,
    Error,
}

impl Mark {
    fn of(severity: Severity) -> Self {
        match severity {
            Severity::Error => Self::Error,
            Severity::Warning => Self::Warning,
        }
    }

    fn ink(self, palette: &Palette) -> Colour {
        if self == Self::Error { palette.red } else { palette.yellow }
    }
}

impl CellArt for Mark {
    fn colour(&self, palette: &Palette) -> Colour {
        if *self == Self::Sound { Colour::CLEAR } else { self.ink(palette).with_opacity(0.3) }
    }

    /// Draws a flag in the corner. An error also gets a frame, so the two differ in shape.
    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let ink = self.ink(palette);
        if *self != Self::Sound {
            pen.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, ink.with_opacity(0.14));
            pen.polygon(&[pt(0.72, 0.0), pt(1.0, 0.0), pt(1.0, 0.28)], ink);
        }
        if *self == Self::Error {
            pen.line(
                &[pt(0.04, 0.04), pt(0.96, 0.04), pt(0.96, 0.96), pt(0.04, 0.96), pt(0.04, 0.04)],
                0.07,
                ink,
            );
        }
    }
}
