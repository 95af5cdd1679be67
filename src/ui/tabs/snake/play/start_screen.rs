//! Choosing a species and a map.

use egui::Ui;

use super::map_list::{MapChoice, MapList};
use super::scores::Scores;
use super::table::{AUTOPILOT, MAP_ROW, NEXT, PREVIOUS, SPECIES_ROW, START};
use super::{GUIDE, panel, strip};
use crate::core::level::{GameLevel, shown_name};
use crate::core::snake::{Borders, Species, playable};
use crate::language::tr;
use crate::ui::commands::ALWAYS;
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Tone, layout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Species,
    Maps,
}

pub struct StartScreen {
    pub has_autopilot: bool,
    /// The autopilot runs at this multiple of the map's speed.
    pub speed: u32,
    pub maps: MapList,
    /// The left and right arrows walk this row.
    pub row: Row,
    /// Until the player chooses a species, each map is played as its own.
    pub chosen_species: Option<Species>,
    fixed_seed: Option<u32>,
}

impl StartScreen {
    pub fn new() -> Self {
        Self {
            has_autopilot: false,
            speed: 1,
            maps: MapList::default(),
            row: Row::Maps,
            chosen_species: None,
            fixed_seed: None,
        }
    }

    pub fn species(&self) -> Species {
        self.chosen_species.unwrap_or(self.maps.chosen().map.species)
    }

    /// Chooses the editor's map, for a person to play.
    pub fn choose_playtest(&mut self) {
        self.maps.choose(0);
        self.has_autopilot = false;
        self.chosen_species = None;
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        for (command, row) in [(&SPECIES_ROW, Row::Species), (&MAP_ROW, Row::Maps)] {
            if shell.offer(command, ALWAYS) {
                self.row = row;
            }
        }
        for (command, steps) in [(&PREVIOUS, -1), (&NEXT, 1)] {
            if shell.offer(command, ALWAYS) {
                self.walk_row(steps);
            }
        }
    }

    fn walk_row(&mut self, steps: isize) {
        match self.row {
            Row::Maps => self.maps.choose(self.maps.place_after(steps)),
            Row::Species => {
                let index =
                    (self.species() as isize + steps).rem_euclid(Species::ALL.len() as isize);
                self.chosen_species = Some(Species::ALL[index as usize]);
            }
        }
    }

    pub fn next_seed(&self) -> u64 {
        self.fixed_seed.map_or_else(super::fresh_seed, u64::from)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, scores: &Scores) {
        layout::inspector(ui, None, |ui| {
            widgets::heading(ui, tr!("New game"));
            self.summary(ui, scores);
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &START));
            // A switch that is on must not be hidden, since T turns the autopilot on from anywhere.
            if self.has_autopilot {
                widgets::unfold(ui, &tr!("Autopilot and seed"));
            }
            widgets::section(ui, tr!("Autopilot and seed"), false, |ui| self.options(ui, shell));
            GUIDE.show(ui);
        });
        layout::wide_actions(ui, layout::BUTTON_COLUMN, |ui| {
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &START));
        });
        layout::centre(ui, |ui| self.show_cards(ui, shell));
        shell.hint(tr!("Left and Right walk a row · Up and Down change the row · Enter plays"));
    }

    fn summary(&self, ui: &mut Ui, scores: &Scores) {
        let MapChoice { map, key, .. } = self.maps.chosen();
        let size = map.grid.size();
        let board = if map.borders == Borders::Wrap {
            tr!("{size}, edges wrap", size)
        } else {
            tr!("{size}, solid borders", size)
        };
        widgets::figure(ui, tr!("Map"), level_name(&map.header().name));
        widgets::figure(ui, tr!("Board"), board);
        let tick =
            if map.turn_based { tr!("Turn-based") } else { tr!("{time} ms", time = map.tick_ms) };
        widgets::figure(ui, tr!("Tick"), tick);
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
    }

    fn options(&mut self, ui: &mut Ui, shell: &mut Shell) {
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
    }
}
