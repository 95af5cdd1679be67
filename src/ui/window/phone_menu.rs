//! The menus of a narrow screen, as one dialog: there is no room for a bar, nor for a submenu.

use egui::{Context, Ui};

use super::languages::{self, Languages};
use super::menus;
use crate::language::{Text, tr};
use crate::ui::commands::{Menu, Offer};
use crate::ui::shell::Shell;
use crate::ui::theme::Icon;
use crate::ui::widgets::{self, ListRow, dialog};

pub struct PhoneMenu {
    shown: Menu,
}

impl Default for PhoneMenu {
    fn default() -> Self {
        Self { shown: Menu::File }
    }
}

impl PhoneMenu {
    /// `file` is the name of the file in front. Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        languages: &mut Languages,
        file: Text,
    ) -> bool {
        let has_chosen = dialog::show(ctx, file, 480.0, |ui| {
            widgets::choice(ui, &mut self.shown, &menus::TITLES);
            let mut has_chosen = false;
            ui.push_id(self.shown as usize, |ui| {
                dialog::scrolling(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    has_chosen = self.entries(ui, shell);
                    if self.shown == Menu::View {
                        ui.separator();
                        language_entries(ui, languages);
                    }
                });
            });
            has_chosen
        });
        has_chosen == Some(false)
    }

    /// Returns whether one was chosen.
    fn entries(&self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let mut offers = menus::offers_in(shell, self.shown);
        if let Some(submenu) = menus::submenu(self.shown) {
            offers.extend(menus::offers_in(shell, submenu.menu));
        }
        if offers.is_empty() {
            ui.weak(tr!("Nothing here in this tab"));
        }
        let mut has_chosen = false;
        for (index, &Offer { command, availability, is_on }) in offers.iter().enumerate() {
            if index > 0 && offers[index - 1].command.group != command.group {
                ui.separator();
            }
            let icon = if is_on == Some(true) { Icon("check") } else { command.icon };
            let row = ListRow::new(&command.label).icon(icon).selected(is_on == Some(true));
            if row.faint(availability.is_err()).show(ui).clicked() {
                has_chosen = availability.is_ok();
                match availability {
                    Ok(()) => shell.choose(command),
                    Err(reason) => shell.notify(widgets::full_sentence(reason)),
                }
            }
        }
        has_chosen
    }
}

fn language_entries(ui: &mut Ui, languages: &mut Languages) {
    for (preference, name) in languages::choices() {
        let row = ListRow::new(name).icon(languages::ICON);
        if row.selected(preference == languages.preference()).show(ui).clicked() {
            languages.choose(preference);
            ui.request_repaint();
        }
    }
}
