//! Choosing a species and a map.

use std::rc::Rc;

use egui::{FontId, Margin, Rect, ScrollArea, Ui, pos2, vec2};

use super::scores::{MapKey, Scores};
use super::table::{AUTOPILOT, NEXT_MAP, NEXT_SPECIES, PREVIOUS_MAP, PREVIOUS_SPECIES, START};
use super::{GUIDE, panel, strip};
use crate::art::snake::draw_portrait;
use crate::core::level::{GameLevel, json, shown_name};
use crate::core::snake::{Borders, EXAMPLES, Map, Species, playable};
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, Command};
use crate::ui::panels::level_name;
use crate::ui::panels::thumbnail::{self, Thumbnail};
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::Shared;
use crate::ui::tabs::snake::species_name;
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::Caption;
use crate::ui::widgets::ScreenPen;
use crate::ui::widgets::{self, Tone, layout};

const MAPS_A_ROW: usize = 5;
/// The height of a species' card, as a share of the side of a map's.
const SPECIES_HEIGHT: f32 = 0.8;
/// The height that the margins, the headings and the gaps take.
const TRIMMINGS: f32 = 130.0;
/// The cards scroll if the window is too low for them at this size.
const SMALLEST_SIDE: f32 = 120.0;

pub struct MapChoice {
    pub map: Map,
    pub key: MapKey,
    thumbnail: Thumbnail,
}

impl MapChoice {
    fn new(map: Map) -> Self {
        Self { key: MapKey::of(&map), thumbnail: thumbnail::of_board(map.clone()), map }
    }
}

pub struct StartScreen {
    pub shared: Rc<Shared>,
    pub has_autopilot: bool,
    /// The autopilot runs at this multiple of the map's speed.
    pub speed: u32,
    /// The editor's map, the other open maps, and then the examples.
    entries: Vec<MapChoice>,
    chosen: usize,
    fixed_seed: Option<u32>,
}

impl StartScreen {
    pub fn new(shared: Rc<Shared>) -> Self {
        let examples = EXAMPLES.iter().filter_map(|text| json::read(text).ok());
        Self {
            shared,
            has_autopilot: false,
            speed: 1,
            entries: std::iter::once(Map::default()).chain(examples).map(MapChoice::new).collect(),
            chosen: 0,
            fixed_seed: None,
        }
    }

    pub fn species(&self) -> Species {
        self.shared.species.get()
    }

    pub fn follow_editor(&mut self, map: &Map) {
        if self.entries[0].map != *map {
            self.entries[0] = MapChoice::new(map.clone());
        }
    }

    pub fn offer(&mut self, others: Vec<Map>) {
        let place = 1..self.entries.len() - EXAMPLES.len();
        if !self.entries[place.clone()].iter().map(|entry| &entry.map).eq(&others) {
            let chosen = self.entry().map.clone();
            self.entries.splice(place, others.into_iter().map(MapChoice::new));
            if self.chosen > 0 {
                self.chosen = self.entries.iter().rposition(|it| it.map == chosen).unwrap_or(0);
            }
        }
    }

    /// Chooses the editor's map, for a person to play.
    pub fn choose_playtest(&mut self) {
        (self.chosen, self.has_autopilot) = (0, false);
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        self.chosen = cycle(shell, [&PREVIOUS_MAP, &NEXT_MAP], self.chosen, self.entries.len());
        let (keys, species) = ([&PREVIOUS_SPECIES, &NEXT_SPECIES], self.species() as usize);
        self.shared.species.set(Species::ALL[cycle(shell, keys, species, Species::ALL.len())]);
    }

    pub fn entry(&self) -> &MapChoice {
        &self.entries[self.chosen]
    }

    pub fn next_seed(&self) -> u64 {
        self.fixed_seed.map_or_else(|| crate::ui::platform::fresh_seed() % 1_000_000, u64::from)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, scores: &Scores) {
        layout::inspector(ui, None, |ui| {
            widgets::section(ui, tr!("New game"), true, |ui| self.summary(ui, shell, scores));
            GUIDE.show(ui);
        });
        layout::wide_actions(ui, layout::BUTTON_COLUMN, |ui| {
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &START));
        });
        layout::centre(ui, |ui| {
            let rows = self.entries.len().div_ceil(MAPS_A_ROW) as f32 + SPECIES_HEIGHT;
            let tallest = ((ui.available_height() - TRIMMINGS) / rows).max(SMALLEST_SIDE);
            let margins = if layout::is_narrow(ui) { 24.0 } else { 48.0 };
            let width =
                (ui.available_width() - margins).min((tallest + GAP) * MAPS_A_ROW as f32 - GAP);
            let side = (ui.available_width() - width) / 2.0;
            let area =
                ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(0, 20));
            area.show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.add_space(side);
                    ui.vertical(|ui| self.cards(ui, shell, width));
                });
            });
        });
        shell.hint(tr!(
            "Up and Down choose the species · Left and Right choose the map · Enter plays"
        ));
    }

    fn summary(&mut self, ui: &mut Ui, shell: &mut Shell, scores: &Scores) {
        let MapChoice { map, key, .. } = self.entry();
        let size = map.grid.size();
        let board = if map.borders == Borders::Wrap {
            tr!("{size}, edges wrap", size)
        } else {
            tr!("{size}, solid borders", size)
        };
        widgets::figure(ui, tr!("Map"), level_name(&map.header().name));
        widgets::figure(ui, tr!("Board"), board);
        widgets::figure(ui, tr!("Tick"), tr!("{time} ms", time = map.tick_ms));
        panel::best_score(ui, scores, *key, self.species());
        if map.goal.is_some() {
            widgets::figure(ui, tr!("Goal"), strip::goal(map));
        }
        if !map.header().note.is_empty() {
            widgets::note(ui, shown_name(&widgets::clipped(&map.header().note)));
        }
        if let Err(error) = playable(map) {
            widgets::callout(ui, Tone::Error, error.message.capitalised());
        }
        if widgets::switch(ui, &mut self.has_autopilot.clone(), &AUTOPILOT.label).changed() {
            shell.choose(&AUTOPILOT);
        }
        let mut is_fixed = self.fixed_seed.is_some();
        if widgets::switch(ui, &mut is_fixed, tr!("Fruit from a fixed seed")).changed() {
            self.fixed_seed = is_fixed.then_some(0);
        }
        if let Some(seed) = &mut self.fixed_seed {
            widgets::seed_field(ui, seed);
        }
        ui.vertical_centered_justified(|ui| shell.primary_button(ui, &START));
    }

    fn cards(&mut self, ui: &mut Ui, shell: &mut Shell, width: f32) {
        let before = (self.species(), self.chosen);
        let share = |count: f32| ((width - GAP * (count - 1.0)) / count).floor();
        let maps_a_row = if layout::is_narrow(ui) { 3 } else { MAPS_A_ROW };
        let edge = share(maps_a_row as f32);
        widgets::heading(ui, tr!("Species"));
        ui.horizontal(|ui| {
            for species in Species::ALL {
                let size = vec2(share(3.0), (edge * SPECIES_HEIGHT).round().max(136.0));
                let name = species_name(species);
                let mut picture: Thumbnail = Box::new(move |ui, rect| portrait(ui, rect, species));
                let card =
                    thumbnail::card(ui, size, &name, species == self.species(), &mut picture);
                if card.clicked() {
                    self.shared.species.set(species);
                }
            }
        });
        ui.add_space(GAP);
        widgets::heading(ui, tr!("Map"));
        let size = vec2(edge, edge);
        for (row, entries) in self.entries.chunks_mut(maps_a_row).enumerate() {
            ui.horizontal(|ui| {
                for (index, entry) in (row * maps_a_row..).zip(entries) {
                    let name = if index == 0 {
                        tr!("The editor's map")
                    } else {
                        level_name(&entry.map.header().name)
                    };
                    let card =
                        thumbnail::card(ui, size, name, index == self.chosen, &mut entry.thumbnail);
                    if card.double_clicked() && index == self.chosen {
                        shell.choose(&START);
                    } else if card.clicked() {
                        self.chosen = index;
                    }
                }
            });
        }
        if before != (self.species(), self.chosen) {
            ui.request_repaint();
        }
    }
}

/// Offers the commands for previous and next, and returns the new index, which wraps at `count`.
fn cycle(shell: &mut Shell, commands: [&'static Command; 2], index: usize, count: usize) -> usize {
    let [back, on] = commands.map(|command| usize::from(shell.offer(command, ALWAYS)));
    (index + count + on - back) % count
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
