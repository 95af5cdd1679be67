//! The field for a level's name.

use egui::{TextEdit, Ui, vec2};

use crate::core::level::GameLevel;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::widgets;

/// In characters. A file may hold a longer name, which stays whole until it is edited.
const LONGEST: usize = 200;

pub fn name_field<L: GameLevel>(ui: &mut Ui, document: &mut Document<L>) {
    let mut name: String = document.name().chars().take(LONGEST).collect();
    let field = TextEdit::singleline(&mut name)
        .char_limit(LONGEST)
        .hint_text("Untitled")
        .margin(vec2(7.0, 5.0))
        .desired_width(f32::INFINITY);
    if widgets::row(ui, "Name", |ui| ui.add(field).accessible_name("Name")).changed() {
        document.adjust("Rename", |level| level.header_mut().name = name.into());
    }
}
