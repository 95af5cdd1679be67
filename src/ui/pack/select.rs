//! The screen on which a player picks a level.

use egui::{Align, Label, Layout, Margin, Panel, RichText, Ui, vec2};

use super::cards::Action;
use super::marks::{Badge, Mark, Progress};
use super::table::{ARRANGE, START};
use super::{PackTab, end_card};
use crate::core::level::shown_name;
use crate::language::{Text, tr};
use crate::ui::commands::ALWAYS;
use crate::ui::desk::OpenPack;
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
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
        let progress = self.progress.get_or_insert_with(|| Progress::load(shell));
        let earned: Vec<_> = file.levels().iter().filter_map(|level| progress.of(level)).collect();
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
                vec2(ui.available_width(), 30.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    if file.is_for_playing() {
                        shell.icon_button(ui, &ARRANGE);
                    }
                    let title =
                        RichText::new(level_name(&file.name_or_stem())).font(theme::bold(21.0));
                    let title = Label::new(title.color(theme::palette(ui).text_strong)).truncate();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
                },
            );
            if !header.note.is_empty() {
                // A long note scrolls, so that it leaves room for the levels.
                let note = RichText::new(shown_name(&widgets::clipped(&header.note))).size(13.5);
                let area = layout::scroll_area(ui).max_height(72.0).min_scrolled_height(72.0);
                area.auto_shrink([false, true]).show(ui, |ui| ui.add(Label::new(note).wrap()));
            }
            widgets::note(ui, Text::join(by.into_iter().chain(tally), " · "));
            if !earned.is_empty() && !file.levels().iter().any(|level| progress.is_left(level)) {
                ending(ui, earned.len() - at_par, file.levels().len() - earned.len());
            }
        });
        let action = layout::centre(ui, |ui| {
            self.screen.cards.show(ui, file.levels(), false, |ui, card, level| {
                let mut corner = card.right_top() + vec2(-17.0, 17.0);
                if let Some(mark) = progress.of(level) {
                    mark.badge(ui).paint_on_card(ui, corner);
                    corner.x -= 27.0;
                }
                if progress.is_begun(level) {
                    let colour = theme::palette(ui).text_weak;
                    let begun = Badge { icon: Icon("pause"), colour, meaning: tr!("Under way") };
                    begun.paint_on_card(ui, corner);
                }
            })
        });
        if let Some(Action::Click(index) | Action::DoubleClick(index)) = action {
            self.start(index, shell);
        }
        shell.hint(tr!("Click a level to play it · The arrow keys and Enter do the same"));
    }
}

fn ending(ui: &mut Ui, without_a_star: usize, unplayable: usize) {
    let palette = theme::palette(ui);
    let detail = match without_a_star {
        _ if unplayable > 0 => tr!("Thank you for playing! {n} level cannot be played."
            | "Thank you for playing! {n} levels cannot be played." % unplayable),
        0 => tr!("Every level has its star. Thank you for playing!"),
        _ => tr!("Thank you for playing! {n} level has no star yet."
            | "Thank you for playing! {n} levels have no star yet." % without_a_star),
    };
    let meaning = tr!("The pack is complete");
    let trophy = Badge { icon: Icon("trophy"), colour: palette.warning, meaning };
    let frame = egui::Frame::new().fill(palette.panel.mix(palette.warning, 0.14).into());
    let margin = Margin { bottom: 2, ..Margin::same(10) };
    ui.add_space(4.0);
    frame.corner_radius(theme::RADIUS).inner_margin(margin).show(ui, |ui| {
        end_card::verdict(ui, &trophy, Some(detail));
    });
}
