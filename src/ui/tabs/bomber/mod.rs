//! The Bomber tab.

use super::Tab;
use crate::ui::commands::Table;
use crate::ui::documents::Document;
use crate::ui::shell::Shell;

pub fn tables() -> Vec<Table> {
    Vec::new()
}

#[derive(Default)]
pub struct BomberTab {
    document: Document<crate::core::bomber::Arena>,
}

impl BomberTab {
    pub fn document(&mut self) -> &mut Document<crate::core::bomber::Arena> {
        &mut self.document
    }
}

impl Tab for BomberTab {
    fn commands(&mut self, _shell: &mut Shell) {}

    fn show(&mut self, _ui: &mut egui::Ui, _shell: &mut Shell) {}

    fn leave(&mut self) {}
}
