//! Shows why the neighbours of a blank are ruled out, on the board and in words.

use egui::{RichText, Sense, Ui, vec2};

use super::band::Band;
use crate::art::centre;
use crate::art::goto::{BandCell, Hue, MIDDLE, draw_arrow, draw_cross};
use crate::core::editing::Editable;
use crate::core::goto::{Board, Neighbour, Reason};
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::canvas::BoardPainter;
use crate::ui::theme;
use crate::ui::widgets::{self, full_sentence, paint_sketch};

pub struct Reasoning {
    blank: Position,
    neighbours: Vec<Neighbour>,
    leads: Band,
}

impl Reasoning {
    pub fn new(board: &Board) -> Self {
        Self { blank: board.start(), neighbours: Vec::new(), leads: Band::new(board.size()) }
    }

    pub fn set(&mut self, board: &Board, blank: Position, neighbours: Vec<Neighbour>) {
        let leads = neighbours.iter().filter_map(|neighbour| neighbour.lead.as_ref());
        let cells = leads.flat_map(|lead| {
            BandCell::along(board, &lead.squares, 0, lead.onward, Hue::Of(lead.fate))
        });
        self.leads.lay(0, cells);
        (self.blank, self.neighbours) = (blank, neighbours);
    }

    pub fn show(&self, ui: &mut Ui) {
        let palette = theme::palette(ui);
        for Neighbour { direction, reason, lead, sentence } in &self.neighbours {
            let ink = match (reason, lead) {
                (Reason::Taken, _) => palette.yellow,
                (_, Some(lead)) => lead.fate.ink(palette),
                (_, None) => palette.text_weak,
            };
            ui.horizontal_top(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::hover());
                paint_sketch(ui, rect, |pen, _| draw_arrow(pen, MIDDLE, *direction, ink));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    let title = tr!("{direction}: {reason}", direction, reason = reason.label())
                        .capitalised();
                    ui.label(RichText::new(title).color(palette.text_strong));
                    widgets::note(ui, full_sentence(sentence));
                });
            });
        }
    }

    /// Paints the false leads, then `path` over them, and bars each way that is ruled out.
    pub fn paint(&mut self, view: &impl BoardPainter, path: &mut Band) {
        self.leads.paint(view);
        path.paint(view);
        for neighbour in &self.neighbours {
            if !matches!(neighbour.reason, Reason::Taken | Reason::CameFrom) {
                let edge = centre(self.blank).towards(neighbour.direction, 0.5, 0.0);
                view.draw_whole(|pen, palette| {
                    pen.circle(edge, 0.14, palette.red);
                    draw_cross(pen, edge, 0.055, palette.paper);
                });
            }
        }
    }
}
