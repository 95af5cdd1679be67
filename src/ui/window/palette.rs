//! The palette: type a few letters of any command on offer, or of an open or recent file.

use std::path::PathBuf;

use egui::{Align2, Key, Modifiers, Ui, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::overlay::Choice;
use super::{file_list, languages};
use crate::language::{Language, Text, tr};
use crate::ui::commands::Menu;
use crate::ui::desk::{Desk, file_name};
use crate::ui::panels::level_name;
use crate::ui::platform::disk;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::{self, ListRow, dialog};

const LONGEST_QUERY: usize = 200;

struct PaletteEntry {
    label: Text,
    /// These words find it too.
    keywords: Text,
    icon: Icon,
    note: Text,
    /// This is `None` if the entry is disabled.
    choice: Option<Choice>,
}

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    highlighted: usize,
}

impl CommandPalette {
    pub fn show(&mut self, shell: &Shell, desk: &Desk) -> Option<Choice> {
        let ctx = &shell.ctx;
        let pressed =
            |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let (down, up, enter) =
            (pressed(Key::ArrowDown), pressed(Key::ArrowUp), pressed(Key::Enter) > 0);
        let id = egui::Id::unique("command palette");
        let top = if theme::is_narrow(ctx) { 8.0 } else { 72.0 };
        let area = egui::Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
        let modal = dialog::modal(ctx, id).area(area).show(ctx, |ui| {
            ui.set_width(dialog::width(ctx, 460.0));
            let field = widgets::text_field(ui, &mut self.query)
                .char_limit(LONGEST_QUERY)
                .hint_text(tr!("Type a command or a file's name"))
                .margin(vec2(8.0, 6.0));
            let field =
                ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("Search commands"));
            field.request_focus();
            let entries =
                matching(commands(shell).chain(language_choices()).chain(files(desk)), &self.query);
            let from = if field.changed() { 0 } else { self.highlighted };
            self.highlighted =
                (from + down).saturating_sub(up).min(entries.len().saturating_sub(1));
            if entries.is_empty() {
                ui.weak(tr!("No command of this tab and no file matches."));
            }
            let clicked = self.list(ui, &entries, down + up > 0 || field.changed());
            entries.get(clicked.or(enter.then_some(self.highlighted))?)?.choice.clone()
        });
        modal.should_close().then_some(Choice::Dismissed).or(modal.inner)
    }

    /// Returns the entry that was clicked.
    fn list(&self, ui: &mut Ui, entries: &[PaletteEntry], has_moved: bool) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (room, mut clicked) = ((ui.ctx().content_rect().height() - 200.0).min(380.0), None);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for (index, entry) in entries.iter().enumerate() {
                let row = ListRow::new(&entry.label).icon(entry.icon).note(&entry.note);
                let row = row.selected(index == self.highlighted).faint(entry.choice.is_none());
                let response = row.show(ui);
                if index == self.highlighted && has_moved {
                    response.scroll_to_me(None);
                }
                clicked = clicked.or(response.clicked().then_some(index));
            }
        });
        clicked
    }
}

fn commands(shell: &Shell) -> impl Iterator<Item = PaletteEntry> {
    let listed = shell.offers.all().iter().filter(|offer| offer.command.menu != Menu::Nowhere);
    listed.map(|offer| PaletteEntry {
        label: offer.command.label.clone(),
        keywords: offer.command.group.clone(),
        icon: offer.command.icon,
        note: offer.availability.err().cloned().unwrap_or_else(|| offer.command.shortcut()),
        choice: offer.availability.is_ok().then_some(Choice::Command(offer.command)),
    })
}

fn language_choices() -> impl Iterator<Item = PaletteEntry> {
    languages::choices().map(|(preference, label)| PaletteEntry {
        label,
        keywords: languages::TITLE.clone(),
        icon: languages::ICON,
        note: languages::TITLE.clone(),
        choice: Some(Choice::Language(preference)),
    })
}

fn files(desk: &Desk) -> Vec<PaletteEntry> {
    let open: Vec<_> = desk.files.listed().collect();
    let is_open =
        |path: &PathBuf| open.iter().any(|it| it.origin().is_some_and(|it| it.path == *path));
    let recent = desk.recent.iter().filter(|path| !is_open(path)).map(|path| PaletteEntry {
        label: Text::verbatim(file_name(path)),
        keywords: Text::verbatim(disk::shown(path).parent().map(file_name).unwrap_or_default()),
        icon: Icon("clock-counter-clockwise"),
        note: tr!("Recent file"),
        choice: Some(Choice::RecentFile(path.clone())),
    });
    let open = open.iter().map(|file| PaletteEntry {
        label: file_list::label(file, &open),
        keywords: level_name(file.name()),
        icon: Icon("file"),
        note: if file.is_unsaved() { tr!("Open, unsaved") } else { tr!("Open now") },
        choice: Some(Choice::OpenFile(file.id)),
    });
    open.chain(recent).collect()
}

/// Returns the entries that have every word of the query in some language. Labels that start with it come
/// first, and then those that have it in the window's own language.
fn matching(entries: impl Iterator<Item = PaletteEntry>, query: &str) -> Vec<PaletteEntry> {
    let query = folded(query.trim());
    let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let rank = |entry: &PaletteEntry, language: Language| {
        let [label, keywords] =
            [&entry.label, &entry.keywords].map(|it| folded(&it.in_language(language)));
        let is_foreign = language != Language::current();
        has_words(&format!("{label} {keywords}")).then(|| {
            (entry.choice.is_none(), !label.starts_with(&query), !has_words(&label), is_foreign)
        })
    };
    let ranked = |entry| Some((Language::all().filter_map(|it| rank(&entry, it)).min()?, entry));
    let mut found: Vec<_> = entries.filter_map(ranked).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, entry)| entry).collect()
}

/// Returns the text in lower case, and without accents.
fn folded(text: &str) -> String {
    text.nfd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase).collect()
}
