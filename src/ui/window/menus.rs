//! The menu bar, made from the commands on offer.

use egui::{Button, Color32, RichText, Ui};

use super::languages::{self, Languages};
use crate::language::{Text, tr};
use crate::ui::commands::{Command, Menu, Offer, general};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};

pub fn bar(ui: &mut Ui, shell: &mut Shell) {
    let menus = [
        (tr!("File"), Menu::File, Some((&tr!("Export"), Menu::Export, &general::NEW))),
        (tr!("Edit"), Menu::Edit, Some((&tr!("Tools"), Menu::Tools, &general::UNDO))),
        (tr!("View"), Menu::View, None),
        (tr!("Run"), Menu::Run, None),
        (tr!("Help"), Menu::Help, None),
    ];
    for (title, menu, submenu) in menus {
        ui.menu_button(title, |ui| entries(ui, shell, menu, submenu));
    }
}

/// Its title is an icon, which a reader of any language finds.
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

/// `submenu` has a title, its commands, and a command of the group that it follows.
fn entries(ui: &mut Ui, shell: &mut Shell, menu: Menu, submenu: Option<(&Text, Menu, &Command)>) {
    ui.set_min_width(if menu == Menu::File { 290.0 } else { 250.0 });
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let mut offers = offers_in(shell, menu);
    // A tab makes its offers before the window does, but Undo belongs at the top.
    let leading =
        |offer: &Offer| submenu.is_some_and(|(_, _, after)| offer.command.group == after.group);
    let place = |offer: &Offer| general::TABLE.iter().position(|&command| command == offer.command);
    offers.sort_by_key(|offer| (!leading(offer), place(offer)));
    if offers.is_empty() {
        ui.weak(tr!("Nothing here in this tab"));
    }
    let room = ui.ctx().content_rect().height() - 64.0;
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for (index, group) in offers.chunk_by(|a, b| a.command.group == b.command.group).enumerate()
        {
            if index > 0 {
                ui.separator();
            }
            for offer in group {
                entry(ui, shell, offer);
            }
            if let Some((title, inner, _)) =
                submenu.filter(|it| index == 0 && !offers_in(shell, it.1).is_empty())
            {
                let indent = Icon("check").text().color(Color32::TRANSPARENT);
                ui.menu_button((indent, title), |ui| entries(ui, shell, inner, None))
                    .response
                    .accessible_name(title);
            }
        }
    });
}

fn offers_in(shell: &Shell, menu: Menu) -> Vec<Offer> {
    shell.offers.all().iter().filter(|offer| offer.command.menu == menu).copied().collect()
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
