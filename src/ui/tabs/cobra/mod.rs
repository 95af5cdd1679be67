//! The Cobra tab.

use super::Tab;
use crate::ui::commands::Table;
use crate::ui::documents::Document;
use crate::ui::shell::Shell;

pub fn tables() -> Vec<Table> {
    Vec::new()
}

#[derive(Default)]
pub struct CobraTab {
    document: Document<crate::core::cobra::Script>,
}

impl CobraTab {
    pub fn document(&mut self) -> &mut Document<crate::core::cobra::Script> {
        &mut self.document
    }
}

impl Tab for CobraTab {
    fn commands(&mut self, _shell: &mut Shell) {}

    fn show(&mut self, _ui: &mut egui::Ui, _shell: &mut Shell) {}

    fn leave(&mut self) {}
}
