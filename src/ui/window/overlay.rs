//! The window's own dialogs, of which one is open at a time.

use std::path::PathBuf;

use super::gallery::Gallery;
use super::languages::{Languages, Preference};
use super::palette::CommandPalette;
use super::phone_menu::PhoneMenu;
use super::sheet;
use super::tabs::Tabs;
use crate::core::level::{AnyLevel, Kind};
use crate::ui::commands::{Command, Menu};
use crate::ui::desk::{Desk, DocId, Start};
use crate::ui::shell::Shell;

/// What the user picked in the palette or the gallery.
#[derive(Clone)]
pub enum Choice {
    Command(&'static Command),
    Language(Preference),
    Example(Box<AnyLevel>),
    OpenFile(DocId),
    RecentFile(PathBuf),
    Dismissed,
}

pub enum Overlay {
    Palette(CommandPalette),
    Shortcuts,
    Menu(PhoneMenu),
    Gallery(Gallery),
}

impl Overlay {
    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        shell: &mut Shell,
        desk: &mut Desk,
        tabs: &Tabs,
        languages: &mut Languages,
    ) -> bool {
        let ctx = &shell.ctx.clone();
        let active = tabs.active(&desk.files);
        let choice = match self {
            Self::Palette(palette) => palette.show(shell, desk),
            Self::Gallery(gallery) => gallery.show(ctx, &desk.recent),
            Self::Menu(menu) => {
                let file = desk.files.foremost(active.kind().or(Some(Kind::Snake))).0.title();
                return menu.show(ctx, shell, languages, file);
            }
            Self::Shortcuts => {
                let is_playing =
                    tabs.shown_pack(&desk.files).and_then(|id| tabs.packs.played(id)).is_some();
                // A player is not told of the editor's keys.
                let is_listed = |command: &Command| {
                    let is_for_files = matches!(command.menu, Menu::File | Menu::Export);
                    !is_playing || (shell.offers.find(command).is_some() && !is_for_files)
                };
                return sheet::show(ctx, &active.title(), &tabs.tables(&desk.files), is_listed);
            }
        };
        match choice {
            None => return true,
            Some(Choice::Command(command)) => shell.choose(command),
            Some(Choice::Language(language)) => languages.choose(language),
            Some(Choice::Example(level)) => _ = desk.files.add_content(*level, Start::Example),
            Some(Choice::OpenFile(id)) => desk.files.show(id),
            Some(Choice::RecentFile(path)) => desk.open(&path),
            Some(Choice::Dismissed) => {}
        }
        false
    }
}
