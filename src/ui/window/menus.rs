//! The menu bar, made from the commands on offer.

use egui::{Button, Color32, RichText, Ui};

use super::languages::{self, Languages};
use crate::language::{Text, tr};
use crate::ui::commands::{Command, Menu, Offer, general};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};

pub const TITLES: [(Menu, Text); 5] = [
    (Menu::File, tr!("File")),
    (Menu::Edit, tr!("Edit")),
    (Menu::View, tr!("View")),
    (Menu::Run, tr!("Run")),
    (Menu::Help, tr!("Help")),
];

/// A menu inside another. It follows the group of the command `after`, which leads the outer menu.
pub struct Submenu {
    title: Text,
    pub menu: Menu,
    after: &'static Command,
}

pub fn submenu(menu: Menu) -> Option<Submenu> {
    match menu {
        Menu::File => {
            Some(Submenu { title: tr!("Export"), menu: Menu::Export, after: &general::NEW })
        }
        Menu::Edit => {
            Some(Submenu { title: tr!("Tools"), menu: Menu::Tools, after: &general::UNDO })
        }
        _ => None,
    }
}

/// Returns a menu's entries, in their order.
pub fn offers_in(shell: &Shell, menu: Menu) -> Vec<Offer> {
    let mut offers = shell.offers.all().to_vec();
    offers.retain(|offer| offer.command.menu == menu);
    // A tab makes its offers before the window does, but Undo belongs at the top.
    let leading = submenu(menu).map(|it| &it.after.group);
    offers.sort_by_key(|&Offer { command, .. }| {
        (leading != Some(&command.group), general::TABLE.iter().position(|&it| it == command))
    });
    offers
}

pub fn bar(ui: &mut Ui, shell: &mut Shell) {
    for (menu, title) in TITLES {
        ui.menu_button(title, |ui| entries(ui, shell, menu));
    }
}

/// Shows the menu of languages. Its title is an icon, which a reader of any language finds.
pub fn language(ui: &mut Ui, languages: &mut Languages) {
    let shown = ui.menu_button(languages::ICON.text(), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (preference, name) in languages::choices() {
            let is_chosen = preference == languages.preference();
            let ink =
                if is_chosen { theme::palette(ui).accent.into() } else { Color32::TRANSPARENT };
            let button = Button::new((Icon("check").text().color(ink), &name));
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).accessible_name(name).clicked()
            {
                languages.choose(preference);
                ui.request_repaint();
            }
        }
    });
    shown.response.accessible_name(languages::TITLE).on_hover_text(languages::TITLE);
}

fn entries(ui: &mut Ui, shell: &mut Shell, menu: Menu) {
    ui.set_min_width(if menu == Menu::File { 290.0 } else { 250.0 });
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let offers = offers_in(shell, menu);
    if offers.is_empty() {
        ui.weak(tr!("Nothing here in this tab"));
    }
    let mut submenu = submenu(menu).filter(|it| !offers_in(shell, it.menu).is_empty());
    let groups = offers.chunk_by(|a, b| a.command.group == b.command.group);
    let room = ui.ctx().content_rect().height() - 64.0;
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for (index, group) in groups.enumerate() {
            if index > 0 {
                ui.separator();
            }
            for offer in group {
                entry(ui, shell, offer);
            }
            if let Some(Submenu { title, menu, .. }) = submenu.take() {
                let indent = Icon("check").text().color(Color32::TRANSPARENT);
                let shown = ui.menu_button((indent, &title), |ui| entries(ui, shell, menu));
                shown.response.accessible_name(title);
            }
        }
    });
}

fn entry(ui: &mut Ui, shell: &mut Shell, offer: &Offer) {
    let (command, palette) = (offer.command, theme::palette(ui));
    let icon = match offer.is_on {
        Some(true) => Icon("check").text().color(palette.accent),
        _ => command.icon.text().color(palette.text_weak),
    };
    let shortcut = RichText::new(command.shortcut()).small();
    let button = Button::new((icon, &command.label)).shortcut_text(shortcut);
    let response =
        ui.add_enabled(offer.availability.is_ok(), button).accessible_name(&command.label);
    if response.on_disabled_hover_text(offer.availability.err().unwrap_or(&Text::EMPTY)).clicked() {
        shell.choose(command);
    }
}
