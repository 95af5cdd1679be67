//! A pack as a whole: its levels to arrange, its report, and its level select.

mod arrange;
mod assessments;
mod card_facts;
mod cards;
mod end_card;
mod level_bar;
mod level_screen;
mod marks;
mod play;
#[cfg(test)]
mod play_tests;
mod renaming;
mod report;
mod select;
mod table;
#[cfg(test)]
mod tests;
mod unfinished;

use std::collections::HashMap;

use egui::{Align, Layout, Margin, Panel, Ui, vec2};

use crate::core::level::Kind;
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, Command};
use crate::ui::desk::{Desk, DocId, OpenFile, OpenPack, PackMode};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, layout};
use assessments::Assessments;
use cards::Cards;
pub use level_bar::{level_bar, level_commands};
use marks::Progress;
use play::Playing;
use renaming::Renaming;
use report::ReportScreen;
pub use table::{LEVEL_SELECT, LEVEL_TABLE, TABLE};

static MODES: [(PackMode, Text, &Command); 3] = [
    (PackMode::Arrange, tr!("Levels"), &table::ARRANGE),
    (PackMode::Report, tr!("Report"), &table::REPORT),
    (PackMode::Play, tr!("Play"), &table::PLAY),
];

/// The screens of all open packs.
#[derive(Default)]
pub struct Packs {
    screens: HashMap<DocId, Screen>,
    /// This is read when a pack is first played.
    progress: Option<Progress>,
}

#[derive(Default)]
struct Screen {
    cards: Cards,
    /// What the cards in view say of their levels.
    facts: Assessments,
    renaming: Option<Renaming>,
    report: ReportScreen,
    playing: Option<Playing>,
    /// The wins that were left before their par was known, which may yet earn a star.
    awaiting_par: Vec<Playing>,
}

impl Screen {
    fn pause(&mut self, progress: Option<&mut Progress>) {
        if let Some((playing, progress)) = self.playing.as_mut().zip(progress) {
            playing.pause(progress);
        }
    }
}

/// One pack's screen, with all that it works on.
pub struct PackTab<'a> {
    screen: &'a mut Screen,
    progress: &'a mut Option<Progress>,
    desk: &'a mut Desk,
    id: DocId,
}

impl Packs {
    pub fn tab<'a>(&'a mut self, desk: &'a mut Desk, id: DocId) -> PackTab<'a> {
        let screen = self.screens.entry(id).or_default();
        PackTab { screen, progress: &mut self.progress, desk, id }
    }

    /// Pauses the games of all packs but the one that is shown, and forgets those that are closed.
    pub fn leave_all_but(&mut self, shown: Option<DocId>, desk: &Desk) {
        self.screens.retain(|&id, _| desk.files.get(id).is_some());
        for (_, screen) in self.screens.iter_mut().filter(|(id, _)| Some(**id) != shown) {
            screen.pause(self.progress.as_mut());
        }
    }

    /// Returns the name and the game of the level that is being played.
    pub fn played(&self, id: DocId) -> Option<(&Text, Kind)> {
        let playing = self.screens.get(&id)?.playing.as_ref()?;
        Some((&playing.name, playing.kind))
    }
}

impl PackTab<'_> {
    fn file(&self) -> &OpenFile {
        self.desk.files.get(self.id).expect("a pack is shown only while it is open")
    }

    fn file_mut(&mut self) -> &mut OpenFile {
        self.desk.files.get_mut(self.id).expect("a pack is shown only while it is open")
    }

    fn pack_mut(&mut self) -> &mut OpenPack {
        self.file_mut().pack.as_mut().expect("only a pack has these screens")
    }

    fn mode(&self) -> PackMode {
        self.file().pack.as_ref().map(|pack| pack.mode).unwrap_or_default()
    }

    /// Selects the card that the desk has asked for, and tells it which card is selected.
    fn follow_selection(&mut self) {
        if let Some(index) = self.pack_mut().card_to_show.take() {
            self.screen.cards.select(index);
        }
        self.screen.cards.select_within(self.file().levels().len());
        self.pack_mut().selected = self.screen.cards.selected();
    }

    fn mode_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(12, 7));
        Panel::top("pack").resizable(false).frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                let (mut mode, width) = (self.mode(), ui.available_width().min(270.0));
                let options = MODES.each_ref().map(|(mode, label, _)| (*mode, label.clone()));
                ui.allocate_ui(vec2(width, 26.0), |ui| widgets::choice(ui, &mut mode, &options));
                if mode != self.mode() {
                    shell.choose(MODES[mode as usize].2);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let count = self.file().levels().len();
                    ui.add(
                        egui::Label::new(
                            egui::RichText::new(tr!("{n} level" | "{n} levels" % count)).weak(),
                        )
                        .truncate(),
                    );
                });
            });
        });
    }
}

impl Tab for PackTab<'_> {
    fn commands(&mut self, shell: &mut Shell) {
        self.follow_selection();
        self.award_late_stars(shell);
        let is_in_a_game = self.screen.playing.is_some();
        for (mode, _, command) in MODES.iter().filter(|_| !is_in_a_game) {
            if shell.offer_switch(command, ALWAYS, self.mode() == *mode) {
                self.screen.report.assessments.resume();
                let pack = self.pack_mut();
                pack.mode = *mode;
                pack.is_for_playing &= *mode == PackMode::Play;
            }
        }
        match self.mode() {
            PackMode::Arrange => self.arrange_commands(shell),
            PackMode::Report => self.report_commands(shell),
            PackMode::Play if is_in_a_game => self.play_commands(shell),
            PackMode::Play => self.select_commands(shell),
        }
        if self.mode() != PackMode::Play {
            self.desk.history_commands(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.screen.playing.is_some() {
            return self.show_game(ui, shell);
        }
        self.follow_selection();
        if !self.file().is_for_playing() {
            self.mode_bar(ui, shell);
        }
        ui.push_id(self.mode() as usize, |ui| match self.mode() {
            PackMode::Arrange => self.show_arrangement(ui, shell),
            PackMode::Report => self.show_report(ui, shell),
            PackMode::Play => self.show_level_select(ui, shell),
        });
    }

    fn leave(&mut self) {
        self.screen.pause(self.progress.as_mut());
    }
}
