//! The window's own dialogs, of which one is open at a time.

use egui::Context;

use super::gallery::{self, Gallery};
use super::languages::Languages;
use super::palette::{self, CommandPalette};
use super::phone_menu::PhoneMenu;
use super::sheet;
use super::tabs::Tabs;
use crate::core::level::Kind;
use crate::ui::commands::{Command, Menu};
use crate::ui::desk::{Desk, Start};
use crate::ui::shell::Shell;

pub enum Overlay {
    Palette(CommandPalette),
    Shortcuts,
    Menu(PhoneMenu),
    Gallery(Gallery),
}

impl Overlay {
    /// Says whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        desk: &mut Desk,
        tabs: &Tabs,
        languages: &mut Languages,
    ) -> bool {
        let active = tabs.active(&desk.files);
        match self {
            Self::Palette(palette) => {
                let choice = palette.show(shell, desk);
                match &choice {
                    Some(palette::Choice::Command(command)) => shell.choose(command),
                    Some(palette::Choice::Language(language)) => languages.choose(*language),
                    Some(palette::Choice::OpenFile(id)) => desk.files.show(*id),
                    Some(palette::Choice::RecentFile(path)) => desk.open(path),
                    Some(palette::Choice::Dismissed) | None => {}
                }
                choice.is_none()
            }
            Self::Menu(menu) => {
                let file = desk.files.foremost(active.kind().or(Some(Kind::Snake))).0.title();
                menu.show(ctx, shell, languages, file)
            }
            Self::Shortcuts => {
                let is_playing =
                    tabs.shown_pack(&desk.files).and_then(|id| tabs.packs.played(id)).is_some();
                // A player is not told of the editor's keys.
                let is_listed = |command: &Command| {
                    let is_for_files = matches!(command.menu, Menu::File | Menu::Export);
                    !is_playing || (shell.offers.find(command).is_some() && !is_for_files)
                };
                sheet::show(ctx, &active.title(), &tabs.tables(&desk.files), is_listed)
            }
            Self::Gallery(gallery) => {
                let choice = gallery.show(ctx, &desk.recent);
                let stays = choice.is_none();
                match choice {
                    Some(gallery::Choice::Example(level)) => {
                        _ = desk.files.add_content(*level, Start::Example);
                    }
                    Some(gallery::Choice::Pack(command)) => shell.choose(command),
                    Some(gallery::Choice::File(path)) => desk.open(&path),
                    Some(gallery::Choice::Dismissed) | None => {}
                }
                stays
            }
        }
    }
}
