//! The fields for the name, the author and the note of a level or a pack.

use egui::{Align, Layout, TextEdit, Ui, vec2};

use crate::core::level::{GameLevel, Header, Name, shown_name};
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::theme::Icon;
use crate::ui::widgets::{self, button};

/// The limits count characters. A longer text from a file stays whole until it is edited.
pub const LONGEST_NAME: usize = 200;
const LONGEST_NOTE: usize = 600;

pub fn name_field<L: GameLevel>(ui: &mut Ui, document: &mut Document<L>) {
    if let Some((step, header)) = header_fields(ui, document.level().header(), false) {
        document.adjust(step, |level| *level.header_mut() = header);
    }
}

/// Returns the name of the step and the header after it, if anything was typed.
pub fn header_fields(ui: &mut Ui, header: &Header, shows_all: bool) -> Option<(Text, Header)> {
    let id = ui.make_persistent_id("author and note");
    let mut is_open = shows_all || ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut edited = None;
    widgets::row(ui, tr!("Name"), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if !shows_all
                && button::icon(ui, Icon("note-pencil"), tr!("Author and note"), Some(is_open))
                    .clicked()
            {
                is_open = !is_open;
                ui.data_mut(|data| data.insert_temp(id, is_open));
            }
            let name = field(ui, tr!("Name"), tr!("Untitled"), &header.name, false);
            edited = name.map(|name| (tr!("Rename"), Header { name, ..header.clone() }));
        });
    });
    if is_open {
        let author = widgets::row(ui, tr!("Author"), |ui| {
            field(ui, tr!("Author"), Text::EMPTY, &header.author, false)
        });
        let note = field(ui, tr!("Note"), tr!("A note, shown before play"), &header.note, true);
        edited = edited
            .or(author
                .map(|author| (tr!("Change the author"), Header { author, ..header.clone() })))
            .or(note.map(|note| (tr!("Change the note"), Header { note, ..header.clone() })));
    }
    let fields = [
        (&header.name, LONGEST_NAME),
        (&header.author, LONGEST_NAME),
        (&header.note, LONGEST_NOTE),
    ];
    let shown = &fields[..if is_open { 3 } else { 1 }];
    if shown.iter().any(|&(text, longest)| text.chars().nth(longest).is_some()) {
        widgets::note(
            ui,
            tr!("A text is too long to show whole. Editing it drops its hidden end."),
        );
    }
    edited
}

fn field(ui: &mut Ui, label: Text, hint: Text, stored: &str, is_note: bool) -> Option<Name> {
    let longest = if is_note { LONGEST_NOTE } else { LONGEST_NAME };
    // A shipped level keeps the words in its file until these are edited.
    let mut text = shown_name(&stored.chars().take(longest).collect::<String>()).to_string();
    let field = if is_note {
        TextEdit::multiline(&mut text).desired_rows(2)
    } else {
        widgets::text_field(ui, &mut text)
    };
    let field = field.char_limit(longest).hint_text(hint).margin(vec2(7.0, 5.0));
    ui.add(field.desired_width(f32::INFINITY)).accessible_name(label).changed().then(|| text.into())
}

/// Returns what a level is called on screen.
pub fn level_name(name: &str) -> Text {
    if name.is_empty() { tr!("Untitled") } else { shown_name(&widgets::clipped(name)) }
}
