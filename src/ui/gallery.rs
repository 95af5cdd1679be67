//! The bundled examples with their thumbnails, and the recent files.

use std::path::PathBuf;

use egui::{Align2, Context, FontId, Rect, Sense, Ui, pos2, vec2};

use super::canvas::{Layer, View};
use super::documents::file_name;
use super::tabs::TabId;
use super::theme::{self, Icon, RADIUS};
use super::widgets::{self, ListRow, button, dialog};
use crate::art::{self, BoardArt};
use crate::core::level::{self, AnyLevel, Kind};

const CARD: egui::Vec2 = vec2(150.0, 150.0);
const RECENT_WIDTH: f32 = 220.0;

pub enum Choice {
    Example(Box<AnyLevel>),
    File(PathBuf),
    Dismissed,
}

/// Draws a level into a rectangle, and keeps the pictures that this needs.
pub type Thumbnail = Box<dyn FnMut(&Ui, Rect)>;

pub fn thumbnail<B: BoardArt + 'static>(board: B) -> Thumbnail {
    let mut layer = Layer::default();
    Box::new(move |ui, rect| {
        View::fitted(ui, rect, board.cells().size()).paint_board(&mut layer, &board);
    })
}

/// A thumbnail with a name under it, to click on.
pub fn card(
    ui: &mut Ui,
    size: egui::Vec2,
    name: &str,
    is_selected: bool,
    thumbnail: &mut Thumbnail,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    button::describe(&response, name, Some(is_selected));
    let palette = theme::palette(ui);
    let edge = match (is_selected, response.hovered()) {
        (true, _) => palette.accent,
        (false, true) => palette.text_weak,
        (false, false) => palette.border,
    };
    let fill = if is_selected { theme::selected_fill(palette) } else { palette.raised };
    ui.painter().rect(rect, RADIUS, fill, (1.5, edge), egui::StrokeKind::Inside);
    button::focus_ring(ui, &response);
    if ui.is_rect_visible(rect) {
        thumbnail(ui, rect.with_max_y(rect.bottom() - 20.0).shrink(8.0));
    }
    let (place, font) = (pos2(rect.center().x, rect.bottom() - 15.0), FontId::proportional(12.5));
    ui.painter_at(rect).text(place, Align2::CENTER_CENTER, name, font, palette.text_strong.into());
    response
}

pub struct Gallery {
    kind: Kind,
    examples: Vec<(AnyLevel, Thumbnail)>,
}

impl Gallery {
    pub fn new(kind: Kind) -> Self {
        let levels = level::examples(kind).iter().filter_map(|text| AnyLevel::from_json(text).ok());
        let with_thumbnail = |level: AnyLevel| {
            let thumbnail = match level.clone() {
                AnyLevel::Snake(map) => thumbnail(map),
                AnyLevel::Cobra(script) => thumbnail(art::cobra::picture(&script)?),
                AnyLevel::Goto(board) => thumbnail(board),
                AnyLevel::Bomber(arena) => thumbnail(arena),
            };
            Some((level, thumbnail))
        };
        Self { kind, examples: levels.filter_map(with_thumbnail).collect() }
    }

    pub fn show(&mut self, ctx: &Context, recent: &[PathBuf]) -> Option<Choice> {
        let width = 4.0 * (CARD.x + theme::GAP) + RECENT_WIDTH + 20.0;
        dialog::show(ctx, "Examples and recent files", width, |ui| {
            ui.horizontal_top(|ui| {
                let room = vec2(ui.available_width() - RECENT_WIDTH - 16.0, 0.0);
                let column = egui::Layout::top_down(egui::Align::Min);
                let example =
                    ui.allocate_ui_with_layout(room, column, |ui| self.examples(ui)).inner;
                ui.add_space(8.0);
                ui.vertical(|ui| recent_files(ui, recent)).inner.or(example)
            })
            .inner
        })
        .unwrap_or(Some(Choice::Dismissed))
    }

    fn examples(&mut self, ui: &mut Ui) -> Option<Choice> {
        let mut kind = self.kind;
        if widgets::choice(ui, &mut kind, &Kind::ALL.map(|kind| (kind, TabId::of(kind).title()))) {
            *self = Self::new(kind);
        }
        let mut choice = None;
        dialog::scrolling(ui, |ui| {
            ui.set_min_height(2.0 * CARD.y + theme::GAP);
            ui.horizontal_wrapped(|ui| {
                for (level, thumbnail) in &mut self.examples {
                    if card(ui, CARD, level.name(), false, thumbnail).clicked() {
                        choice = Some(Choice::Example(Box::new(level.clone())));
                    }
                }
            });
        });
        choice
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<Choice> {
    ui.add_space(5.0);
    widgets::heading(ui, "Recent files");
    if recent.is_empty() {
        widgets::note(ui, "The files that you open or save are listed here.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut choice = None;
    for path in recent {
        let name = file_name(path);
        if ListRow::new(&name)
            .icon(Icon("file"))
            .show(ui)
            .on_hover_text(path.to_string_lossy())
            .clicked()
        {
            choice = Some(Choice::File(path.clone()));
        }
    }
    choice
}
