//! The Goto tab.

use super::Tab;
use crate::ui::commands::Table;
use crate::ui::documents::Document;
use crate::ui::shell::Shell;

pub fn tables() -> Vec<Table> {
    Vec::new()
}

#[derive(Default)]
pub struct GotoTab {
    document: Document<crate::core::goto::Board>,
}

impl GotoTab {
    pub fn document(&mut self) -> &mut Document<crate::core::goto::Board> {
        &mut self.document
    }
}

impl Tab for GotoTab {
    fn commands(&mut self, _shell: &mut Shell) {}

    fn show(&mut self, _ui: &mut egui::Ui, _shell: &mut Shell) {}

    fn leave(&mut self) {}
}
