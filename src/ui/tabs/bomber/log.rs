//! The timeline under a game: the transport, the log, and the stacks that the shown turn changed.

use egui::{Align2, FontId, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use super::play::Play;
use super::slots::paint_item;
use super::table::EXPORT_LOG;
use crate::art::Colour;
use crate::core::bomber::{Change, Command, Event, Step};
use crate::language::{Argument, Text, tr};
use crate::ui::canvas::Canvas;
use crate::ui::panels::transport::Mark;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, ListRow, button};

/// The room in a change's card for its title, and for the words "Before" and "After".
const TITLE_HEIGHT: f32 = 20.0;
const LABEL_WIDTH: f32 = 50.0;
const LARGEST_ITEM: f32 = 44.0;

impl Play {
    pub fn show_timeline(&mut self, ui: &mut Ui, shell: &mut Shell, canvas: &mut Canvas) {
        let (mut step, last, palette) =
            (self.timeline.shown(), self.timeline.steps().len(), theme::palette(ui));
        let colour = |event: &Event| match event {
            Event::Fell { .. } | Event::Caught { .. } => Some(palette.red),
            Event::Exploded(_) => Some(palette.orange),
            Event::Collected { .. } => Some(palette.teal),
            _ => None,
        };
        let marks = (1..).zip(self.timeline.steps()).filter_map(|(step, taken)| {
            Some(Mark { step, colour: taken.events.iter().rev().find_map(colour)? })
        });
        let marks: Vec<_> = marks.collect();
        ui.horizontal(|ui| {
            if !theme::is_narrow(ui) {
                shell.icon_button(ui, &EXPORT_LOG);
            }
            self.transport.bar(ui, shell, &mut step, last, &marks);
        });

        let rows = if ui.content_rect().height() < 760.0 { 3.0 } else { 5.0 };
        let is_narrow = theme::is_narrow(ui);
        let height =
            if is_narrow { ui.available_height() } else { rows * ListRow::height(ui) + 4.0 };
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (log, changes) = if is_narrow {
            area.split_top_bottom_at_fraction(0.55)
        } else {
            area.split_left_right_at_x((area.right() - area.width() * 0.46).round())
        };
        let mut part = |name, rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        if let Some(clicked) = self.show_log(&mut part("log", log.with_max_x(log.right() - 8.0))) {
            step = clicked;
            self.pause();
        }
        self.show_changes(&mut part("changes", changes), canvas);
        self.seek(shell, step);
    }

    /// Shows a line for each sentence, and returns the step that was clicked.
    fn show_log(&mut self, ui: &mut Ui) -> Option<usize> {
        let steps = self.timeline.steps();
        // This holds the line at which each step ends. Step 0, the start, has one line.
        let mut ends = vec![1];
        for step in steps {
            ends.push(ends[ends.len() - 1] + step.events.len());
        }
        let (shown, mut clicked) = (self.timeline.shown(), None);
        let is_behind = std::mem::take(&mut self.log_is_behind);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        area.show_rows(ui, ListRow::height(ui), ends[steps.len()], |ui, lines| {
            if is_behind {
                let line = Rect::from_min_size(ui.cursor().min, vec2(1.0, ListRow::height(ui)));
                let below = (ends[shown] - 1) as f32 - lines.start as f32;
                ui.scroll_to_rect(line.translate(vec2(0.0, below * ListRow::height(ui))), None);
                ui.request_repaint();
            }
            for line in lines {
                let number = ends.partition_point(|&end| end <= line);
                let (text, note) = match number.checked_sub(1) {
                    None => (tr!("The arena as it was designed."), tr!("Start")),
                    Some(index) => log_line(&steps[index], line - ends[index]),
                };
                let row = ListRow::new(&text).note(note).selected(number == shown);
                if row.faint(number > shown).show(ui).clicked() {
                    clicked = Some(number);
                }
            }
        });
        clicked
    }

    fn show_changes(&mut self, ui: &mut Ui, canvas: &mut Canvas) {
        if self.shown.changes.is_empty() {
            let text = if self.timeline.shown() == 0 {
                tr!("The stacks that a turn changes are shown here, before and after.")
            } else {
                tr!("This turn changed no stack.")
            };
            return widgets::note(ui, text);
        }
        let height = ui.available_height();
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.horizontal(|ui| {
                for change in &self.shown.changes {
                    if change_card(ui, change, height) {
                        self.selected = Some(change.at);
                        canvas.reveal(change.at);
                        ui.request_repaint();
                    }
                }
            });
        });
    }
}

/// Returns one sentence of a step, and the turn to show beside the first.
fn log_line(step: &Step, sentence: usize) -> (Text, Text) {
    let note = match step.command {
        _ if sentence > 0 => Text::EMPTY,
        Command::Act(..) => tr!("Turn {turn}", turn = step.after.turn()),
        Command::Detonate(_) => tr!("Detonated"),
    };
    (step.events[sentence].to_text(), note)
}

/// Shows the stack before and after, base on the left. Returns whether it was clicked.
fn change_card(ui: &mut Ui, Change { at, before, after }: &Change, height: f32) -> bool {
    let side = ((height - TITLE_HEIGHT - 4.0) / 2.0).min(LARGEST_ITEM);
    let slots = before.items().len().max(after.items().len()).max(2);
    let width = LABEL_WIDTH + side * slots as f32 + 4.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let place = at.to_text().capitalised();
    let (was, is) = (before.in_words(), after.in_words());
    let told = tr!("{place}: {before}, then {after}", place, before = was, after = is);
    button::describe(&response, &told, None);
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let fill = if response.hovered() { palette.raised } else { palette.sunken };
    painter.rect_filled(rect, RADIUS, fill);
    button::focus_ring(ui, &response);
    let write = |y: f32, text: &Text, ink: Colour| {
        let font = FontId::proportional(12.0);
        painter.text(pos2(rect.left() + 7.0, y), Align2::LEFT_CENTER, text, font, ink.into());
    };
    write(rect.top() + 11.0, &place, palette.text_strong);
    let middle = rect.center().y + TITLE_HEIGHT / 2.0 - 2.0;
    for (label, stack, y) in
        [(tr!("Before"), before, middle - side / 2.0), (tr!("After"), after, middle + side / 2.0)]
    {
        write(y, &label, palette.text_weak);
        for slot in 0..stack.items().len().max(1) {
            let x = rect.left() + LABEL_WIDTH + side * (slot as f32 + 0.5);
            paint_item(painter, pos2(x, y), side, stack.items().get(slot));
        }
    }
    response.on_hover_text(told).clicked()
}
