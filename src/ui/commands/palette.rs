//! The command palette: type a few letters of any command on offer.

use egui::{Align2, Key, Modifiers, TextEdit, vec2};

use super::{Menu, Offer};
use crate::ui::shell::Shell;
use crate::ui::widgets::{ListRow, dialog};

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    highlighted: usize,
}

impl CommandPalette {
    /// Says whether it stays open.
    pub fn show(&mut self, shell: &mut Shell) -> bool {
        let ctx = shell.ctx.clone();
        let pressed =
            |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let (down, up, enter) =
            (pressed(Key::ArrowDown), pressed(Key::ArrowUp), pressed(Key::Enter) > 0);
        let id = egui::Id::unique("command palette");
        let area = egui::Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 72.0));
        let mut chosen = None;
        let modal = dialog::modal(&ctx, id).area(area).show(&ctx, |ui| {
            ui.set_width(460.0);
            let field = TextEdit::singleline(&mut self.query)
                .hint_text("Type a command")
                .margin(vec2(8.0, 6.0));
            let field =
                ui.add(field.desired_width(f32::INFINITY)).accessible_name("Search commands");
            field.request_focus();
            let offers = matching(shell.offers.all(), &self.query);
            let from = if field.changed() { 0 } else { self.highlighted };
            self.highlighted = (from + down).saturating_sub(up).min(offers.len().saturating_sub(1));
            if offers.is_empty() {
                ui.weak("No command of this tab matches.");
            }
            ui.spacing_mut().item_spacing.y = 1.0;
            let room = (ctx.content_rect().height() - 200.0).min(380.0);
            egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(
                ui,
                |ui| {
                    for (index, offer) in offers.iter().enumerate() {
                        let (command, is_highlighted) = (offer.command, index == self.highlighted);
                        let note = offer
                            .availability
                            .err()
                            .map(str::to_owned)
                            .or_else(|| command.shortcut());
                        let row = ListRow::new(command.label)
                            .icon(command.icon)
                            .note(note.unwrap_or_default());
                        let response = row
                            .selected(is_highlighted)
                            .faint(offer.availability.is_err())
                            .show(ui);
                        if is_highlighted && (down + up > 0 || field.changed()) {
                            response.scroll_to_me(None);
                        }
                        if offer.availability.is_ok()
                            && (response.clicked() || (is_highlighted && enter))
                        {
                            chosen = Some(command);
                        }
                    }
                },
            );
        });
        if let Some(command) = chosen {
            shell.choose(command);
        }
        chosen.is_none() && !modal.should_close()
    }
}

/// The offers whose label or group has every word of the query; labels that start with it first.
fn matching(offers: &[Offer], query: &str) -> Vec<Offer> {
    let query = query.trim().to_lowercase();
    let has_words =
        |text: &str| query.split_whitespace().all(|word| text.to_lowercase().contains(word));
    let listed = offers.iter().filter(|offer| offer.command.menu != Menu::Nowhere);
    let mut found: Vec<_> = listed
        .filter(|it| has_words(&format!("{} {}", it.command.label, it.command.group)))
        .copied()
        .collect();
    found.sort_by_key(|offer| {
        let label = offer.command.label;
        (offer.availability.is_err(), !label.to_lowercase().starts_with(&query), !has_words(label))
    });
    found
}
