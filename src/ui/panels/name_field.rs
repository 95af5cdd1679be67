//! The field for a level's name.

use egui::{Ui, vec2};

use crate::core::level::GameLevel;
use crate::core::level::shown_name;
use crate::language::{Text, tr};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::widgets;

/// In characters. A file may hold a longer name, which stays whole until it is edited.
const LONGEST: usize = 200;

pub fn name_field<L: GameLevel>(ui: &mut Ui, document: &mut Document<L>) {
    let stored: String = document.name().chars().take(LONGEST).collect();
    // A shipped level keeps the name in its file until this one is edited.
    let mut name = shown_name(&stored).to_string();
    let field = widgets::text_field(ui, &mut name)
        .char_limit(LONGEST)
        .hint_text(tr!("Untitled"))
        .margin(vec2(7.0, 5.0))
        .desired_width(f32::INFINITY);
    if widgets::row(ui, tr!("Name"), |ui| ui.add(field).accessible_name(tr!("Name"))).changed() {
        document.adjust(tr!("Rename"), |level| level.header_mut().name = name.into());
    }
}

/// What a level is called on screen.
pub fn level_name(name: &str) -> Text {
    if name.is_empty() { tr!("Untitled") } else { shown_name(&widgets::clipped(name)) }
}
