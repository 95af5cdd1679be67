//! The preview of a maze whose legend is not plain, where a click marks a symbol as a barrier.

use egui::{Color32, ColorImage, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use super::Then;
use super::prompts::{Prompt, nothing};
use crate::art::Palette;
use crate::core::position::Position;
use crate::core::words::printable;
use crate::files::{Meaning, Preview, Symbol};
use crate::language::{Text, tr};
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{ListRow, dialog, note, prose};

const WIDTH: f32 = 680.0;
const LIST_WIDTH: f32 = 240.0;
const HEIGHT: f32 = 340.0;
/// The least side of a cell, in points, that has room for its symbol.
const ROOM_FOR_A_NAME: f32 = 15.0;

struct WallsForm {
    preview: Preview,
    is_wall: Vec<bool>,
    /// With the symbol that it shows as pointed at.
    picture: Option<(TextureHandle, Option<usize>)>,
}

/// `then` gets the names of the barriers.
pub fn prompt(
    name: Text,
    preview: Preview,
    then: impl FnOnce(Vec<String>) -> Then + 'static,
) -> Prompt {
    // A guess that leaves no free cell would hide the picture.
    let has_floor = preview.symbols.iter().any(|it| it.meaning == Meaning::Free);
    let is_wall =
        preview.symbols.iter().map(|it| has_floor && it.meaning == Meaning::Barrier).collect();
    let (mut form, mut then) = (WallsForm { preview, is_wall, picture: None }, Some(then));
    Prompt::form(tr!("Choose the barriers"), WIDTH, move |ui| {
        let question = tr!(
            "Which symbols of {name} are barriers? Click one, in the list or in the picture.",
            name
        );
        ui.add(egui::Label::new(prose(question)).wrap());
        form.show(ui);
        let is_confirmed = dialog::answers(ui, &[(true, tr!("Open")), (false, tr!("Cancel"))])?;
        Some(if is_confirmed { then.take()?(form.walls()) } else { nothing() })
    })
}

impl WallsForm {
    fn marked(&self) -> impl Iterator<Item = &Symbol> {
        self.preview.symbols.iter().zip(&self.is_wall).filter(|(_, is)| **is).map(|(it, _)| it)
    }

    fn walls(&self) -> Vec<String> {
        self.marked().map(|symbol| symbol.name.clone()).collect()
    }

    fn show(&mut self, ui: &mut Ui) {
        if theme::is_narrow(ui) {
            let pointed = self.list(ui, 4.5 * ListRow::height(ui));
            self.board(ui, vec2(ui.available_width(), 200.0), pointed);
        } else {
            ui.horizontal_top(|ui| {
                let list = |ui: &mut Ui| {
                    ui.set_width(LIST_WIDTH);
                    self.list(ui, HEIGHT)
                };
                let pointed = ui.vertical(list).inner;
                self.board(ui, vec2(ui.available_width(), HEIGHT), pointed);
            });
        }
        let barriers: usize = self.marked().map(|symbol| symbol.count).sum();
        let cells: usize = self.preview.symbols.iter().map(|symbol| symbol.count).sum();
        let count = tr!(
            "{n} of the {cells} cells is a barrier."
                | "{n} of the {cells} cells are barriers." % barriers,
            cells
        );
        let boards = self.preview.boards;
        let others =
            (boards > 1).then(|| tr!("The picture shows the first of {boards} boards.", boards));
        note(ui, Text::join([count].into_iter().chain(others), " "));
    }

    /// Gives the symbol under the pointer.
    fn list(&mut self, ui: &mut Ui, height: f32) -> Option<usize> {
        let mut pointed = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.show_rows(ui, ListRow::height(ui), self.is_wall.len(), |ui, rows| {
                for index in rows {
                    let (symbol, is_wall) = (&self.preview.symbols[index], self.is_wall[index]);
                    let row = ListRow::new(title(symbol))
                        .icon(Icon(if is_wall { "check-square" } else { "square" }))
                        .note(tr!("{n} cell" | "{n} cells" % symbol.count))
                        .selected(is_wall);
                    let response = ui.horizontal(|ui| {
                        let (swatch, _) =
                            ui.allocate_exact_size(vec2(16.0, ListRow::height(ui)), Sense::hover());
                        let (palette, swatch) = (
                            theme::palette(ui),
                            Rect::from_center_size(swatch.center(), Vec2::splat(16.0)),
                        );
                        let edge = (1.0, palette.border);
                        ui.painter().rect(
                            swatch,
                            3,
                            self.tint(index, palette),
                            edge,
                            egui::StrokeKind::Inside,
                        );
                        row.show(ui)
                    });
                    pointed = pointed.or(response.inner.hovered().then_some(index));
                    if response.inner.clicked() {
                        self.switch(index);
                    }
                }
            });
        });
        pointed
    }

    fn board(&mut self, ui: &mut Ui, room: Vec2, pointed: Option<usize>) {
        let (frame, response) = ui.allocate_exact_size(room, Sense::CLICK);
        let (palette, size) = (theme::palette(ui), self.preview.cells.size());
        let extent = vec2(size.cols as f32, size.rows as f32);
        let pitch = ((room - Vec2::splat(16.0)) / extent).min_elem().min(48.0);
        let rect = Rect::from_center_size(frame.center(), extent * pitch);
        let under = response
            .hover_pos()
            .or(response.interact_pointer_pos())
            .filter(|&it| rect.contains(it));
        let under = under.and_then(|point| {
            let cell = (point - rect.min) / pitch;
            self.preview
                .cells
                .get(Position::new(cell.y as usize, cell.x as usize))
                .map(|&it| usize::from(it))
        });
        if let Some(index) = under.filter(|_| response.clicked()) {
            self.switch(index);
        }
        let pointed = pointed.or(under);
        let picture = self.picture.take().filter(|(_, shown)| *shown == pointed);
        let picture = picture.unwrap_or_else(|| (self.drawn(ui, pointed), pointed));
        let painter = ui.painter_at(frame);
        painter.rect_filled(frame, RADIUS, palette.backdrop);
        painter.image(
            picture.0.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        self.picture = Some(picture);
        for (at, &index) in self.preview.cells.iter().take_while(|_| pitch >= ROOM_FOR_A_NAME) {
            let name = &self.preview.symbols[usize::from(index)].name;
            if name.len() <= 3 {
                let centre = rect.min + vec2(at.col as f32 + 0.5, at.row as f32 + 0.5) * pitch;
                let font = egui::FontId::monospace((pitch * 0.48).min(14.0));
                let ink =
                    if self.is_wall[usize::from(index)] { palette.paper } else { palette.text };
                painter.text(
                    centre,
                    egui::Align2::CENTER_CENTER,
                    printable(name),
                    font,
                    ink.into(),
                );
            }
        }
    }

    fn switch(&mut self, index: usize) {
        self.is_wall[index] ^= true;
        self.picture = None;
    }

    /// A pixel a cell.
    fn drawn(&self, ui: &Ui, pointed: Option<usize>) -> TextureHandle {
        let (palette, size) = (theme::palette(ui), self.preview.cells.size());
        let colour = |index: usize| {
            let tint = self.tint(index, palette);
            let plain = if self.is_wall[index] { palette.wall.into() } else { tint };
            if pointed == Some(index) {
                plain.lerp_to_gamma(palette.accent.into(), 0.25)
            } else {
                plain
            }
        };
        let colours: Vec<Color32> = (0..self.is_wall.len()).map(colour).collect();
        let pixels = self.preview.cells.iter().map(|(_, &it)| colours[usize::from(it)]).collect();
        let image = ColorImage::new([size.cols, size.rows], pixels);
        ui.ctx().load_texture("barriers", image, TextureOptions::NEAREST)
    }

    /// A picture's own colour, or else a faint one that tells the symbol from its neighbours.
    fn tint(&self, index: usize, palette: &Palette) -> Color32 {
        if let Some([red, green, blue]) = self.preview.symbols[index].colour {
            return Color32::from_rgb(red, green, blue);
        }
        let hue = egui::ecolor::Hsva::new((0.1 + index as f32 * 0.382).fract(), 0.75, 0.6, 1.0);
        Color32::from(palette.panel).lerp_to_gamma(hue.into(), 0.35)
    }
}

fn title(symbol: &Symbol) -> Text {
    let name = match symbol.name.as_str() {
        "space" => tr!("Space"),
        "empty" => tr!("Empty cell"),
        "comma" => Text::verbatim(","),
        "transparent" => tr!("Transparent"),
        name => Text::verbatim(printable(name)),
    };
    let label = (!symbol.label.is_empty()).then(|| Text::verbatim(printable(&symbol.label)));
    Text::join([name].into_iter().chain(label), " · ")
}
