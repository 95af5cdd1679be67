//! How a cell shows what a click on it would do.

use egui::{Shape, Stroke};

use super::survey::Survey;
use crate::art::{Colour, Palette, Pen, centre, pt};
use crate::core::position::Position;
use crate::core::what_if::{Changeable, Outcome};
use crate::language::{Text, tr};
use crate::ui::canvas::View;

/// A cell that has fewer points a side shows only its colour.
const SMALLEST_LABELLED: f32 = 15.0;
/// A label aims at this size in points, as far as its cell has room.
const LABEL_POINTS: f32 = 14.0;
const STRIPES: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Pending,
    /// The searches have ended without a proof.
    Unknown,
    /// The level would break a rule, or lose its course.
    NoPar,
    /// The par stays as it is. It is `None` while there is no win.
    Same(Option<usize>),
    NoWin,
    /// The level has no win now, and would have this par.
    FirstWin(usize),
    NewPar {
        before: usize,
        after: usize,
    },
}

impl Mark {
    pub fn of<P: Changeable>(survey: &Survey<P>, at: Position) -> Self {
        match survey.outcome(at) {
            None if survey.leaves_no_par(at) => Self::NoPar,
            None => Self::Pending,
            Some(Outcome::Unknown) => Self::Unknown,
            Some(outcome) => match (survey.unchanged().par(), outcome.par()) {
                (before, after) if before == after => Self::Same(after),
                (_, None) => Self::NoWin,
                (None, Some(par)) => Self::FirstWin(par),
                (Some(before), Some(after)) => Self::NewPar { before, after },
            },
        }
    }

    pub fn sentence(self) -> Text {
        match self {
            Self::Pending => tr!("This cell is still being tried"),
            Self::Unknown => tr!("What a click here does could not be proven"),
            Self::NoPar => tr!("A click here leaves a level that has no par"),
            Self::Same(Some(par)) => tr!("A click here leaves par at {par}", par),
            Self::Same(None) | Self::NoWin => tr!("A click here leaves no win"),
            Self::FirstWin(par) => tr!("A click here gives a win, with par {par}", par),
            Self::NewPar { before, after } => {
                tr!("A click here takes par from {before} to {after}", before, after)
            }
        }
    }

    /// Returns the colour of a new par, which its route shares.
    pub fn colour(self, palette: &Palette) -> Option<Colour> {
        match self {
            Self::NewPar { before, after } if after > before => Some(palette.purple),
            Self::NewPar { .. } | Self::FirstWin(_) => Some(palette.success),
            _ => None,
        }
    }

    /// Paints what lies under the route.
    pub fn paint_ground(self, view: &View, at: Position) {
        let palette = view.palette;
        match self {
            Self::Pending | Self::Unknown => {
                view.fill_cell(at, palette.backdrop.with_opacity(0.45));
            }
            Self::NoWin => hatch(view, at),
            _ => {
                if let Some(colour) =
                    self.colour(palette).filter(|_| view.cell() < SMALLEST_LABELLED)
                {
                    view.fill_cell(at, colour.with_opacity(0.7));
                }
            }
        }
    }

    /// The label keeps to the top of a large cell, so that the cell's piece stays in view.
    pub fn paint_label(self, view: &View, at: Position) {
        let label = match self {
            _ if view.cell() < SMALLEST_LABELLED => return,
            Self::Same(_) | Self::NoWin => return,
            Self::Pending | Self::Unknown => "?".to_owned(),
            Self::NoPar => "×".to_owned(),
            Self::FirstWin(par) => par.to_string(),
            Self::NewPar { before, after } if after > before => format!("+{}", after - before),
            Self::NewPar { before, after } => format!("−{}", before - after),
        };
        let (pen, palette) = (&mut view.pen(), view.palette);
        let letters = label.chars().count() as f32;
        let size = (LABEL_POINTS / view.cell()).clamp(0.2, 0.5).min(1.3 / letters);
        let half = pt(size * (0.3 * letters + 0.3), size * 0.65);
        let middle = centre(at) + pt((0.46 - half.x).max(0.0), half.y - 0.46);
        let (fill, ink) = match self.colour(palette) {
            Some(colour) => (colour, palette.on_accent),
            None if self == Self::Pending => (Colour::CLEAR, palette.text_strong),
            None => (palette.text_weak, palette.panel),
        };
        if self != Self::Pending {
            // The rim sets the label off from a piece of the same colour.
            let outer = half + pt(size, size) * 0.12;
            pen.rect(middle - outer, middle + outer, outer.y, palette.floor);
        }
        pen.rect(middle - half, middle + half, half.y, fill);
        pen.text(middle, size, &label, ink);
    }
}

/// The stripes of neighbouring cells line up, so that they read as one area.
fn hatch(view: &View, at: Position) {
    let (red, is_tiny) = (view.palette.red, view.cell() < SMALLEST_LABELLED);
    view.fill_cell(at, red.with_opacity(if is_tiny { 0.6 } else { 0.12 }));
    if is_tiny {
        return;
    }
    let stroke = Stroke::new((view.cell() / 30.0).clamp(1.0, 2.0), red.with_opacity(0.75));
    let point = |x, y| view.to_screen(centre(at) + pt(x - 0.5, y - 0.5));
    view.painter.extend((0..2 * STRIPES).map(|stripe| {
        let along = (f32::from(stripe) + 0.5) / f32::from(STRIPES);
        let (far, near) = (along.min(1.0), (along - 1.0).max(0.0));
        Shape::line_segment([point(near, far), point(far, near)], stroke)
    }));
}
