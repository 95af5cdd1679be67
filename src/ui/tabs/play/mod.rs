//! The Play tab.

use super::Tab;
use crate::ui::commands::Table;
use crate::ui::shell::Shell;

pub fn tables() -> Vec<Table> {
    Vec::new()
}

#[derive(Default)]
pub struct PlayTab {}

impl Tab for PlayTab {
    fn commands(&mut self, _shell: &mut Shell) {}

    fn show(&mut self, _ui: &mut egui::Ui, _shell: &mut Shell) {}

    fn leave(&mut self) {}
}
