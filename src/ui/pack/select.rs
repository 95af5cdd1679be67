//! The screen on which a player picks a level.

use egui::{Align, Label, Layout, Margin, Panel, RichText, Ui};

use super::PackTab;
use super::cards::Action;
use super::marks::{Mark, Marks};
use super::table::{ARRANGE, START};
use crate::core::level::shown_name;
use crate::language::{Text, tr};
use crate::ui::commands::ALWAYS;
use crate::ui::desk::OpenPack;
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, layout};

impl PackTab<'_> {
    pub(super) fn select_commands(&mut self, shell: &mut Shell) {
        let count = self.file().levels().len();
        self.screen.cards.commands(shell, count);
        if shell.offer(&START, ALWAYS) {
            self.start(self.screen.cards.selected(), shell);
        }
    }

    pub(super) fn show_level_select(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(file) = self.desk.files.get(self.id) else { return };
        let Some(header) = file.pack.as_ref().map(OpenPack::header) else { return };
        let marks = self.marks.get_or_insert_with(|| Marks::load(shell));
        let earned: Vec<_> = file.levels().iter().filter_map(|level| marks.of(level)).collect();
        let at_par = earned.iter().filter(|&&mark| mark == Mark::Par).count();
        let tally = [
            tr!("{solved} of {count} solved", solved = earned.len(), count = file.levels().len()),
            tr!("{at_par} at par", at_par),
        ];
        let by = (!header.author.is_empty())
            .then(|| tr!("By {author}", author = &*widgets::clipped(&header.author)));

        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(16, 12));
        Panel::top("title").resizable(false).frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.allocate_ui_with_layout(
                egui::vec2(ui.available_width(), 30.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    if file.is_for_playing() {
                        shell.button(ui, &ARRANGE);
                    }
                    let title =
                        RichText::new(level_name(&file.name_or_stem())).font(theme::bold(21.0));
                    let title = Label::new(title.color(theme::palette(ui).text_strong)).truncate();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
                },
            );
            if !header.note.is_empty() {
                super::play::note(ui, shown_name(&widgets::clipped(&header.note)));
            }
            widgets::note(ui, Text::join(by.into_iter().chain(tally), " · "));
        });
        let action = layout::centre(ui, |ui| {
            self.screen.cards.show(ui, file.levels(), false, |ui, card, level| {
                if let Some(mark) = marks.of(level) {
                    mark.paint_on_card(ui, card);
                }
            })
        });
        if let Some(Action::Click(index) | Action::DoubleClick(index)) = action {
            self.start(index, shell);
        }
        shell.hint(tr!("Click a level to play it · The arrow keys and Enter do the same"));
    }
}
