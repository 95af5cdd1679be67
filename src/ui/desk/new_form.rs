//! Asks for the game and the size of a new level.

use std::collections::BTreeMap;

use egui::Ui;

use super::prompts::{Prompt, nothing};
use super::{Desk, DocId, Start, Then};
use crate::core::level::{AnyLevel, Kind};
use crate::language::tr;
use crate::ui::widgets::{self, dialog};

impl Desk {
    /// It goes to the end of `pack`, or is a file of its own.
    pub fn ask_for_new_level(&mut self, mut kind: Kind, pack: Option<DocId>) {
        let (mut sizes, mut is_new): (BTreeMap<_, _>, _) = (self.new_sizes.clone(), true);
        let games = Kind::ALL.map(|kind| (kind, kind.title()));
        let form = move |ui: &mut Ui| -> Option<Then> {
            widgets::choice(ui, &mut kind, &games);
            let limits = kind.sizes();
            let size = sizes.entry(kind).or_insert(limits.usual);
            *size = limits.fit(*size);
            let takes_focus = !ui.is_sizing_pass() && std::mem::take(&mut is_new);
            if kind == Kind::Cobra {
                widgets::rows_and_columns(ui, size, limits.max_side, takes_focus);
            } else {
                widgets::size_fields(ui, size, limits.max_side, limits.is_square, takes_focus);
            }
            if !dialog::answers(ui, &[(true, tr!("Create")), (false, tr!("Cancel"))])? {
                return Some(nothing());
            }
            let size = *size;
            Some(Box::new(move |desk, _| {
                desk.new_sizes.insert(kind, size);
                match pack {
                    Some(_) => _ = desk.take_levels(pack, vec![AnyLevel::blank(kind, size)], ""),
                    None => _ = desk.files.add_content(AnyLevel::blank(kind, size), Start::New),
                }
            }))
        };
        self.prompts.now(Prompt::form(tr!("New level"), 360.0, form));
    }
}
