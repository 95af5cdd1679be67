//! Asks for the size of a new level.

use egui::Ui;

use super::prompts::{Prompt, nothing};
use super::{Desk, Start, Then};
use crate::core::level::{AnyLevel, Blank, Kind};
use crate::language::tr;
use crate::ui::widgets::{self, dialog};

impl Desk {
    pub(super) fn ask_for_new_level(&mut self, kind: Kind) {
        let blank = Blank::of(kind);
        let mut size = blank.fit(self.new_sizes.get(&kind).copied().unwrap_or(blank.usual));
        let title = match kind {
            Kind::Snake => tr!("New Snake map"),
            Kind::Cobra => tr!("New COBRA script"),
            Kind::Goto => tr!("New goto board"),
            Kind::Bomber => tr!("New Bomberman arena"),
        };
        let mut is_new = true;
        let form = move |ui: &mut Ui| -> Option<Then> {
            let takes_focus = !ui.is_sizing_pass() && std::mem::take(&mut is_new);
            widgets::size_fields(ui, &mut size, blank.max_side, blank.is_square, takes_focus);
            if !dialog::answers(ui, &[(true, tr!("Create")), (false, tr!("Cancel"))])? {
                return Some(nothing());
            }
            Some(Box::new(move |desk, _| {
                desk.new_sizes.insert(kind, size);
                desk.files.add_content(AnyLevel::blank(kind, size), Start::New);
            }))
        };
        self.prompts.now(Prompt::form(title, 300.0, form));
    }
}
