//! The right frame and the program's, side by side.

use egui::{Align2, FontId, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::art::Colour;
use crate::art::cobra::Symbol;
use crate::core::cobra::compare::{Difference, Piece};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::words::{counted, grouped, printable};
use crate::ui::canvas::{Layer, View};
use crate::ui::theme::{self, RADIUS};

/// More marks than this would hide the boards.
const MOST_MARKED: usize = 2000;
const LARGEST_CELL: f32 = 64.0;
const MARGIN: f32 = 16.0;
const TITLE_HEIGHT: f32 = 26.0;

pub struct Sides {
    /// Kept, since it takes a pass over both boards.
    pub cause: String,
    frame: usize,
    expected: Side,
    found: Side,
    marked: Vec<Position>,
}

enum Side {
    Board(Grid<Symbol>, Box<Layer<Symbol>>),
    Text(String),
}

impl Sides {
    pub fn of(difference: &Difference) -> Self {
        let mut marked = difference.cells();
        marked.truncate(MOST_MARKED);
        let (expected, found) = (Side::of(&difference.expected), Side::of(&difference.found));
        Self { cause: difference.cause(), frame: difference.frame, expected, found, marked }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let name = || format!("Both frames, with {} marked", counted(self.marked.len(), "cell"));
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name()));
        let room =
            vec2((area.width() - 3.0 * MARGIN) / 2.0, area.height() - 2.0 * MARGIN - TITLE_HEIGHT);
        let size = self
            .expected
            .size(room)
            .or(self.found.size(room))
            .unwrap_or(vec2(room.x.min(260.0), 120.0));
        let palette = theme::palette(ui);
        let frame = grouped(self.frame as u64);
        for (side, title, colour, way) in [
            (&mut self.expected, format!("Expected frame {frame}"), palette.success, -1.0),
            (&mut self.found, "Your program".to_owned(), palette.error, 1.0),
        ] {
            let middle =
                area.center() + vec2(way * (size.x.max(130.0) + MARGIN) / 2.0, TITLE_HEIGHT / 2.0);
            let rect = Rect::from_center_size(middle, size);
            ui.painter().text(
                rect.center_top() - vec2(0.0, 8.0),
                Align2::CENTER_BOTTOM,
                title,
                theme::bold(13.0),
                colour.into(),
            );
            side.paint(ui, rect, &self.marked, palette.warning);
        }
    }
}

impl Side {
    fn of(piece: &Piece) -> Self {
        match piece {
            Piece::Board(cells) => Self::Board(cells.map(|&byte| Symbol::of(byte)), Box::default()),
            Piece::Text(text) => Self::Text(printable(text)),
            Piece::CutShort(cells) => {
                Self::Text(format!("(ends after {})", counted(*cells, "cell")))
            }
            Piece::Nothing => Self::Text("(nothing more)".into()),
        }
    }

    /// A board's size on screen.
    fn size(&self, room: egui::Vec2) -> Option<egui::Vec2> {
        let Self::Board(cells, _) = self else { return None };
        let extent = vec2(cells.size().cols as f32, cells.size().rows as f32);
        Some(extent * (room / extent).min_elem().min(LARGEST_CELL))
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, marked: &[Position], mark: Colour) {
        let palette = theme::palette(ui);
        match self {
            Self::Board(cells, layer) => {
                let view = View::fitted(ui, rect.expand(1.0), cells.size());
                layer.paint(&view, cells);
                view.paint_grid_lines();
                for &cell in marked {
                    view.outline_cell(cell, mark);
                }
            }
            Self::Text(text) => {
                let card =
                    Rect::from_center_size(rect.center(), rect.size().max(vec2(130.0, 40.0)));
                ui.painter().rect(
                    card,
                    RADIUS,
                    palette.floor,
                    (1.0, palette.border),
                    StrokeKind::Inside,
                );
                let ink = palette.text_strong.into();
                let text = ui.painter().layout(
                    text.clone(),
                    FontId::monospace(13.0),
                    ink,
                    card.width() - MARGIN,
                );
                ui.painter_at(card).galley(card.center() - text.size() / 2.0, text, ink);
            }
        }
    }
}
