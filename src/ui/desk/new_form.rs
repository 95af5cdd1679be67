//! Asks for the game and the size of a new level.

use egui::Ui;

use super::prompts::Prompt;
use super::{Desk, DocId, Start};
use crate::core::level::{AnyLevel, Kind};
use crate::core::position::Size;
use crate::language::tr;
use crate::ui::widgets::{self, dialog};

impl Desk {
    /// It goes to the end of `pack`, or is a file of its own.
    pub fn ask_for_new_level(&mut self, kind: Kind, pack: Option<DocId>) {
        let (mut sizes, mut is_new) = (self.new_sizes.clone(), true);
        let show = move |(kind, size): &mut (Kind, Size), ui: &mut Ui| {
            widgets::choice(ui, kind, &Kind::ALL.map(|kind| (kind, kind.title())));
            let limits = kind.sizes();
            *size = limits.fit(*sizes.get(kind).unwrap_or(&limits.usual));
            let takes_focus = !ui.is_sizing_pass() && std::mem::take(&mut is_new);
            if *kind == Kind::Cobra {
                widgets::rows_and_columns(ui, size, limits.max_side, takes_focus);
            } else {
                widgets::size_fields(ui, size, limits.max_side, limits.is_square, takes_focus);
            }
            sizes.insert(*kind, *size);
            dialog::answers(ui, &[(true, tr!("Create")), (false, tr!("Cancel"))])
        };
        let (title, first) = (tr!("New level"), (kind, kind.sizes().usual));
        self.prompts.now(Prompt::form(title, 360.0, first, show, move |(kind, size), desk, _| {
            desk.new_sizes.insert(kind, size);
            match pack {
                Some(_) => _ = desk.take_levels(pack, vec![AnyLevel::blank(kind, size)], ""),
                None => _ = desk.files.add_content(AnyLevel::blank(kind, size), Start::New),
            }
        }));
    }
}
