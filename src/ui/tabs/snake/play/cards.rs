//! The start screen's two rows of cards: the species, and the maps.

use egui::{Align, FontId, Layout, Margin, Rect, Ui, pos2, vec2};

use super::start_screen::{Row, StartScreen};
use super::table::START;
use crate::art::snake::draw_portrait;
use crate::core::snake::Species;
use crate::language::{Text, tr};
use crate::ui::panels::thumbnail::{self, Thumbnail};
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::species_name;
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{self, Caption, ScreenPen, layout};

const SPECIES_HEIGHT: f32 = 136.0;
/// The height that the margins, the headings and the gaps take.
const TRIMMINGS: f32 = 130.0;
/// The cards scroll if the window is too low for the chosen map at this height.
const LOWEST_MAP: f32 = 150.0;
/// The share of a row that the chosen map takes. Its two neighbours have the rest.
const CHOSEN_SHARE: f32 = 0.56;

impl StartScreen {
    pub(super) fn show_cards(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let height = (ui.available_height() - TRIMMINGS - SPECIES_HEIGHT).max(LOWEST_MAP);
        let margins = if layout::is_narrow(ui) { 24.0 } else { 48.0 };
        let width = (ui.available_width() - margins).min(height * 2.5);
        let side = (ui.available_width() - width) / 2.0;
        let area =
            layout::scroll_area(ui).auto_shrink(false).content_margin(Margin::symmetric(0, 20));
        area.show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(side);
                ui.vertical(|ui| {
                    self.species_row(ui, width);
                    ui.add_space(GAP);
                    self.map_row(ui, shell, width, height.min(width * CHOSEN_SHARE));
                });
            });
        });
    }

    /// The row that the arrow keys walk shows them beside its title.
    fn title(&self, ui: &mut Ui, row: Row, title: Text) {
        let size = vec2(ui.available_width(), 20.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_height(size.y);
            widgets::heading(ui, title);
            if self.row == row && !layout::is_narrow(ui) {
                ui.weak(Text::verbatim("←  →"));
            }
        });
    }

    fn species_row(&mut self, ui: &mut Ui, width: f32) {
        self.title(ui, Row::Species, tr!("Species"));
        let size = vec2(((width - 2.0 * GAP) / 3.0).floor(), SPECIES_HEIGHT);
        ui.horizontal(|ui| {
            for species in Species::ALL {
                let mut picture: Thumbnail = Box::new(move |ui, rect| portrait(ui, rect, species));
                let is_chosen = species == self.species();
                let name = species_name(species);
                if thumbnail::card(ui, size, name, is_chosen, &mut picture).clicked() {
                    self.chosen_species = Some(species);
                    ui.request_repaint();
                }
            }
        });
    }

    /// Shows the chosen map large, between the one before it and the one after it.
    fn map_row(&mut self, ui: &mut Ui, shell: &mut Shell, width: f32, height: f32) {
        let (number, count) = (self.maps.place() + 1, self.maps.count());
        self.title(ui, Row::Maps, tr!("Map {number} of {count}", number, count));
        let large = vec2(width * CHOSEN_SHARE, height).floor();
        let side = ((width - large.x) / 2.0 - GAP).floor();
        let small = vec2(side, (side + 20.0).min(height));
        let cards = [-1, 0, 1].map(|steps| (steps, self.maps.place_after(steps)));
        let row = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(width, height), row, |ui| {
            for (steps, place) in cards {
                let is_chosen = steps == 0;
                let (name, picture) = self.maps.card(place);
                let extent = if is_chosen { large } else { small };
                let card = thumbnail::card(ui, extent, name, is_chosen, picture);
                if is_chosen && card.double_clicked() {
                    shell.choose(&START);
                } else if card.clicked() {
                    self.maps.choose(place);
                    self.row = Row::Maps;
                    ui.request_repaint();
                }
            }
        });
    }
}

fn ability(species: Species) -> Text {
    match species {
        Species::Simple => tr!("No tricks: just a snake"),
        Species::Kitty => tr!("Passes through barriers"),
        Species::Star => tr!("Scores double"),
    }
}

fn portrait(ui: &Ui, rect: Rect, species: Species) {
    let cell = (rect.height() * 0.26).min(rect.width() / 6.0);
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let corner = pos2(rect.center().x - 2.5 * cell, rect.center().y - cell - 8.0);
    draw_portrait(&mut ScreenPen::new(painter.clone(), corner, cell), palette, species);
    let caption = Caption::new(ability(species), FontId::proportional(12.0), palette.text);
    let line = rect.with_min_y(rect.bottom() - if layout::is_narrow(ui) { 28.0 } else { 15.0 });
    caption.aligned(egui::Align::Center).paint(painter, line);
}
