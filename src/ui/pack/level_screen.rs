//! What stands around the board while a level is played.
//!
//! The head has the task, the note and the figures, and the foot has the buttons. Neither changes
//! its size during a game, so the board never moves under a finger.

use egui::{
    Align, FontId, Frame, Label, Layout, Margin, Panel, Rect, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::play::Playing;
use super::table::{LEVEL_SELECT, RETRY};
use super::{PackTab, end_card};
use crate::language::{Text, tr};
use crate::ui::panels::attempt::{Attempt, Controls, Outcome, hint_or_way_back};
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Caption, Emphasis, Tone, layout};

const COLUMN_WIDTH: f32 = 324.0;
const FIGURES_HEIGHT: f32 = 40.0;
const MESSAGE_HEIGHT: f32 = 36.0;
const TITLE_BUTTON_WIDTH: f32 = 92.0;
/// Above the board, the task and the note scroll rather than take more of the screen than this.
const SHARE_FOR_WORDS: f32 = 0.17;

impl PackTab<'_> {
    pub(super) fn show_game(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(playing) = &mut self.screen.playing else { return };
        let before = playing.standing();
        ui.push_id(playing.index, |ui| playing.show(ui, shell));
        if playing.standing() != before {
            ui.request_repaint();
        }
    }
}

impl Playing {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let controls = self.attempt.as_ref().ok().and_then(|attempt| attempt.controls());
        let is_over =
            self.standing().is_some_and(|it| it.outcome != Outcome::UnderWay && !it.is_animating);
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(12, 6));
        let mut foot = |ui: &mut Ui, shell: &mut Shell| {
            if let (Ok(attempt), Some(controls)) = (&mut self.attempt, &controls) {
                let panel = Panel::bottom("buttons").resizable(false).show_separator_line(false);
                panel.frame(frame).show(ui, |ui| {
                    // A late tap must not land on anything that acts.
                    if is_over {
                        ui.disable();
                    }
                    buttons(ui, shell, attempt.as_mut(), controls);
                });
            }
        };
        if controls.is_some() && (!theme::is_narrow(ui) || theme::is_sideways(ui)) {
            let width = COLUMN_WIDTH.min(ui.available_width() * 0.55).round();
            let column = Panel::right("level").resizable(false).exact_size(width);
            let shown = column.frame(layout::panel_frame(ui)).show(ui, |ui| {
                foot(ui, shell);
                ui.available_rect_before_wrap()
            });
            let room = shown.inner.shrink2(vec2(12.0, 6.0));
            let words = room.height() - pad::KEY_HEIGHT - FIGURES_HEIGHT - 12.0;
            self.head(&mut ui.new_child(UiBuilder::new().max_rect(room)), shell, words, is_over);
        } else {
            foot(ui, shell);
            let words = ui.ctx().content_rect().height() * SHARE_FOR_WORDS;
            let panel = Panel::top("level's head").resizable(false).frame(frame);
            panel.show(ui, |ui| self.head(ui, shell, words, is_over));
        }
        if let Some(Controls { message: (tone, text), .. }) = controls {
            message(ui, tone, &if is_over { Text::EMPTY } else { text });
        }
        let way_on = self.way_on();
        match &mut self.attempt {
            Ok(attempt) => attempt.show(ui, shell),
            Err(error) => layout::centre(ui, |ui| {
                Frame::new().inner_margin(16).show(ui, |ui| {
                    let text = tr!("This level cannot be played: {cause}.", cause = error.message);
                    widgets::callout(ui, Tone::Error, text);
                    shell.button(ui, way_on);
                });
            }),
        }
    }

    /// The card at the end takes the place of the words and figures, where it covers neither the
    /// board nor a button.
    fn head(&self, ui: &mut Ui, shell: &mut Shell, room_for_words: f32, is_over: bool) {
        ui.spacing_mut().item_spacing.y = 6.0;
        self.title(ui, shell);
        let Ok(attempt) = &self.attempt else { return };
        let body = ui.scope(|ui| {
            if is_over {
                ui.set_invisible();
            }
            let figures = attempt.figures();
            let least = end_card::HEIGHT - if figures.is_empty() { 0.0 } else { FIGURES_HEIGHT };
            let area = layout::scroll_area(ui).max_height(room_for_words.max(least));
            area.min_scrolled_height(room_for_words.max(least)).auto_shrink([false, true]).show(
                ui,
                |ui| {
                    ui.set_min_height(least);
                    let ink = theme::palette(ui).text_strong;
                    ui.add(Label::new(RichText::new(attempt.task()).size(13.5).color(ink)).wrap());
                    if let Some(note) = &self.note {
                        ui.add(Label::new(RichText::new(note).size(13.5)).wrap());
                    }
                },
            );
            show_figures(ui, &figures);
        });
        if is_over {
            let room = UiBuilder::new().max_rect(body.response.rect);
            end_card::show(&mut ui.new_child(room), shell, self, attempt.as_ref());
        }
    }

    fn title(&self, ui: &mut Ui, shell: &mut Shell) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), pad::KEY_HEIGHT));
        // A level that brings its own controls has no row of buttons for Retry to stand in.
        let has_buttons = self.attempt.as_ref().is_ok_and(|it| it.controls().is_some());
        let retry = (self.attempt.is_ok() && !has_buttons).then_some((&RETRY, tr!("Retry")));
        let mut left = row;
        for (command, name) in [(&LEVEL_SELECT, tr!("Levels"))].into_iter().chain(retry) {
            let (rest, place) = left.split_left_right_at_x(left.right() - TITLE_BUTTON_WIDTH);
            let key = PadKey { emphasis: Emphasis::Quiet, ..PadKey::of(shell, command, name) };
            key.button(&mut ui.new_child(UiBuilder::new().max_rect(place)), shell);
            left = rest;
        }
        let title =
            tr!("{number}. {name}", number = Text::verbatim(self.index + 1), name = self.name);
        let title = Caption::new(title, theme::bold(17.0), theme::palette(ui).text_strong);
        let title = title.wrapping_at(14.0).fit(ui.painter(), left.size());
        let place = UiBuilder::new().max_rect(left).layout(Layout::left_to_right(Align::Center));
        ui.new_child(place).label(title);
    }
}

fn buttons(ui: &mut Ui, shell: &mut Shell, attempt: &mut dyn Attempt, controls: &Controls) {
    ui.spacing_mut().item_spacing.y = 2.0 * pad::GAP;
    let hint = hint_or_way_back(shell, controls.hint);
    let helps = [(controls.undo, tr!("Undo")), (&RETRY, tr!("Retry")), hint];
    let row = helps.map(|(command, name)| {
        Some(PadKey { emphasis: Emphasis::Quiet, ..PadKey::of(shell, command, name) })
    });
    pad::commands(ui, shell, &[row]);
    attempt.pad(ui, shell);
}

/// Each figure gets the width of its words, and an equal share of what is left.
fn show_figures(ui: &mut Ui, figures: &[(Text, Text)]) {
    if figures.is_empty() {
        return;
    }
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), FIGURES_HEIGHT));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    painter.rect_filled(row, theme::RADIUS, palette.backdrop);
    let captions = |(name, value): &(Text, Text)| {
        let name = Caption::new(name, FontId::proportional(11.0), palette.text_weak);
        [name, Caption::new(value, theme::bold(15.0), palette.text_strong)]
    };
    let wanted = |figure| captions(figure).iter().map(|it| it.width(painter)).fold(28.0, f32::max);
    let extra = (row.width() - figures.iter().map(wanted).sum::<f32>()) / figures.len() as f32;
    let mut left = row.left();
    for (index, figure) in figures.iter().enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + wanted(figure) + extra, row.y_range());
        left = cell.right();
        let lines = cell.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.42);
        for (caption, line) in captions(figure).into_iter().zip([lines.0, lines.1]) {
            caption.aligned(Align::Center).paint(painter, line);
        }
        let spoken = Text::join([figure.0.clone(), figure.1.clone()], " ");
        ui.interact(cell, id.with(index), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));
    }
}

/// Shows one sentence under the board.
fn message(ui: &mut Ui, tone: Tone, text: &Text) {
    let palette = theme::palette(ui);
    let (font, ink) = match tone {
        Tone::Info => (FontId::proportional(13.0), palette.text_weak),
        _ => (theme::bold(14.0), tone.look(palette).1),
    };
    let frame = Frame::new().fill(palette.backdrop.into()).inner_margin(Margin::symmetric(12, 0));
    let panel = Panel::bottom("message").resizable(false).show_separator_line(false);
    panel.exact_size(MESSAGE_HEIGHT).frame(frame).show(ui, |ui| {
        let caption = Caption::new(text, font, ink).wrapping_at(12.5).aligned(Align::Center);
        caption.paint(ui.painter(), ui.max_rect());
        ui.allocate_rect(ui.max_rect(), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    });
}
