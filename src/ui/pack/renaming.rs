//! Renaming a level on its card.

use egui::{Id, Key, Rect, Ui, UiBuilder, vec2};

use crate::core::level::{Name, shown_name};
use crate::language::tr;
use crate::ui::desk::{OpenFile, OpenLevel};
use crate::ui::document::{LevelId, Target};
use crate::ui::panels::LONGEST_NAME;
use crate::ui::widgets;

/// The field over a card's name. The level takes each letter as it is typed.
pub struct Renaming {
    pub level: LevelId,
    /// Esc brings this back.
    old_name: Name,
    text: String,
    has_had_focus: bool,
    /// The name that the level has yet to be given.
    typed: Option<Name>,
}

impl Renaming {
    pub fn start(level: &OpenLevel) -> Self {
        let old_name = level.tab.document().name();
        let start: String = old_name.chars().take(LONGEST_NAME).collect();
        let text = shown_name(&start).to_string();
        Self { level: level.id, old_name: old_name.into(), text, has_had_focus: false, typed: None }
    }

    pub fn show(&mut self, ui: &mut Ui, name_strip: Rect) {
        if !self.has_had_focus {
            widgets::focus_and_select(ui, self.field(), &self.text);
        }
        let id = self.field();
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(name_strip.shrink(2.0)));
        let field = widgets::text_field(ui, &mut self.text).id(id).char_limit(LONGEST_NAME);
        let field = ui.add(field.margin(vec2(6.0, 3.0)).desired_width(f32::INFINITY));
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.typed = Some(self.old_name.clone());
        } else if field.changed() {
            self.typed = Some(self.text.as_str().into());
        }
        self.has_had_focus |= field.has_focus();
        field.accessible_name(tr!("Name of the level"));
    }

    /// Gives the level what was typed, and returns whether the field is still in use.
    pub fn apply(&mut self, ui: &Ui, file: &mut OpenFile) -> bool {
        if let Some(name) = self.typed.take() {
            file.adjust(tr!("Rename"), Target::Level(self.level), |pack| {
                if let Some(mut level) = pack.level(self.level).map(|state| state.level.clone()) {
                    level.header_mut().name = name;
                    pack.set_level(self.level, level);
                }
            });
        }
        !self.has_had_focus || ui.memory(|memory| memory.has_focus(self.field()))
    }

    fn field(&self) -> Id {
        Id::unique(("name on a card", self.level))
    }
}
