//! The bar that steps, plays and scrubs through anything with numbered steps.

use std::time::Duration;

use egui::{Align, Key, Layout, Rect, Sense, Ui, Vec2, WidgetInfo, lerp, pos2, remap_clamp, vec2};

use crate::art::Colour;
use crate::language::{Argument, Text, tr};
use crate::ui::commands::{Command, commands, general, key, when};
use crate::ui::shell::Shell;
use crate::ui::theme::{self};
use crate::ui::widgets::button::focus_ring;
use crate::ui::widgets::{self, Emphasis};

commands! { TABLE:
    tr!("Stepping") => {
        PLAY = tr!("Play the steps"), "play", Run, [key(Key::Space)];
        PAUSE = tr!("Pause the steps"), "pause", Run, [key(Key::Space)];
        BACK = tr!("Step back"), "caret-left", Run, [key(Key::ArrowLeft).repeating(), key(Key::Comma).repeating()];
        FORWARD = tr!("Step forward"), "caret-right", Run, [key(Key::ArrowRight).repeating(), key(Key::Period).repeating()];
        FIRST = tr!("First step"), "skip-back", Run, [key(Key::Home)];
        LAST = tr!("Last step"), "skip-forward", Run, [key(Key::End)];
    }
}

commands! { TABLE_BESIDE_STEERING:
    tr!("Timeline") => {
        PLAY_ON = tr!("Play the timeline"), "play", Run, [key(Key::P)];
        HOLD = tr!("Pause the timeline"), "pause", Run, [key(Key::P)];
        EARLIER = tr!("Earlier"), "caret-left", Run, [key(Key::Comma).repeating()];
        LATER = tr!("Later"), "caret-right", Run, [key(Key::Period).repeating()];
        START = tr!("Start of the timeline"), "skip-back", Run, [key(Key::Home)];
        END = tr!("End of the timeline"), "skip-forward", Run, [key(Key::End)];
    }
}

/// On a narrow screen, a bar with less room puts the scrubber above the buttons.
const ONE_LINE_WIDTH: f32 = 440.0;
/// The speeds are in steps per second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 20, 60, 500, 10_000];
/// The scrubber of a large window has about this many points.
const MOST_MARKS: usize = 2000;

/// A tick on the scrubber, such as a meal.
#[derive(Debug, Clone, Copy)]
pub struct Mark {
    pub step: usize,
    pub colour: Colour,
}

impl Mark {
    /// Marks `steps`, which rise to `last` at most. Nearby ones share a mark, since going through
    /// half a million would slow every frame.
    pub fn thinned(steps: &[usize], last: usize, colour: Colour) -> impl Iterator<Item = Self> {
        let grain = last / MOST_MARKS + 1;
        let groups = steps.chunk_by(move |a, b| a / grain == b / grain);
        groups.map(move |together| Self { step: together[0], colour })
    }
}

pub struct Transport {
    /// The order is play, pause, back, forward, first and last.
    commands: [&'static Command; 6],
    /// While it plays, the time of the last step.
    stepped_at: Option<f64>,
    speed: u32,
}

/// The default uses Space and the arrow keys.
impl Default for Transport {
    fn default() -> Self {
        Self {
            commands: [&PLAY, &PAUSE, &BACK, &FORWARD, &FIRST, &LAST],
            stepped_at: None,
            speed: 4,
        }
    }
}

impl Transport {
    /// Uses other keys, for a tab in which Space and the arrow keys play a game.
    pub fn beside_steering() -> Self {
        Self { commands: [&PLAY_ON, &HOLD, &EARLIER, &LATER, &START, &END], ..Self::default() }
    }

    pub fn is_playing(&self) -> bool {
        self.stepped_at.is_some()
    }

    pub fn play(&mut self, shell: &Shell) {
        self.stepped_at = Some(shell.ctx.time());
    }

    pub fn pause(&mut self) {
        self.stepped_at = None;
    }

    /// Offers the commands and lets time pass, moving `step` within `0..=last`.
    pub fn commands(&mut self, shell: &mut Shell, step: &mut usize, last: usize) {
        let [play, pause, back, forward, first, end] = self.commands;
        *step = (*step).min(last);
        if self.is_playing() {
            if shell.offer(pause, Ok(())) {
                self.pause();
            }
        } else if shell.offer(play, when(last > 0, &tr!("There are no steps yet"))) {
            *step = if *step == last { 0 } else { *step };
            self.play(shell);
        }
        let earlier = when(*step > 0, &tr!("This is the start"));
        let later = when(*step < last, &tr!("This is the end"));
        let jumps = [
            (back, earlier, step.saturating_sub(1)),
            (forward, later, *step + 1),
            (first, earlier, 0),
            (end, later, last),
        ];
        let clicker = [
            (&general::LECTURE_BACK, earlier, step.saturating_sub(1)),
            (&general::LECTURE_ON, later, *step + 1),
        ];
        let clicker = theme::is_lecture(&shell.ctx).then_some(clicker).into_iter().flatten();
        for (command, availability, target) in jumps.into_iter().chain(clicker) {
            if shell.offer(command, availability) {
                *step = target;
                self.pause();
            }
        }
        if let Some(stepped_at) = self.stepped_at {
            let (now, period) = (shell.ctx.time(), 1.0 / f64::from(self.speed));
            // After a stall it goes on from where it was, and does not race to catch up.
            let waited = (now - stepped_at).min(period + 0.25);
            *step = (*step + (waited / period) as usize).min(last);
            self.stepped_at = (*step < last).then_some(now - waited % period);
            shell.ctx.request_repaint_after(Duration::from_secs_f64(period - waited % period));
        }
    }

    /// Shows the buttons, the scrubber with `marks` in the order of their steps, the count and the
    /// speed.
    pub fn bar(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        step: &mut usize,
        last: usize,
        marks: &[Mark],
    ) {
        self.bar_with_counter(ui, shell, step, last, marks, |ui, step| {
            let total = last.to_text().to_string();
            ui.monospace(format!("{:>width$} / {total}", step.to_text(), width = total.len()));
        });
    }

    /// Like [`Self::bar`], but `counter` says which step it is, in the tab's own terms.
    pub fn bar_with_counter(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        step: &mut usize,
        last: usize,
        marks: &[Mark],
        counter: impl FnOnce(&mut Ui, usize),
    ) {
        let place = |this: &mut Self, ui: &mut Ui| {
            counter(ui, *step);
            this.scrub(ui, step, last, marks);
        };
        let is_stacked = theme::is_narrow(ui) && ui.available_width() < ONE_LINE_WIDTH;
        let line = vec2(ui.available_width(), theme::control(ui) + 2.0);
        let backward = Layout::right_to_left(Align::Center);
        if is_stacked {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.allocate_ui_with_layout(line, backward, |ui| place(self, ui));
                self.buttons(ui, shell, line, |_, _| ());
            });
        } else {
            self.buttons(ui, shell, line, place);
        }
    }

    /// Shows the buttons and the speed, with `middle` laid out from the right between them.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        line: Vec2,
        middle: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let [play, pause, back, forward, first, end] = self.commands;
        ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            shell.icon_button(ui, first);
            shell.icon_button(ui, back);
            let main = if self.is_playing() { pause } else { play };
            shell.labelled_button(ui, main, Text::EMPTY, Emphasis::Primary);
            shell.icon_button(ui, forward);
            shell.icon_button(ui, end);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = theme::GAP;
                self.speed_menu(ui);
                middle(self, ui);
            });
        });
    }

    fn scrub(&mut self, ui: &mut Ui, step: &mut usize, last: usize, marks: &[Mark]) {
        if let Some(target) = scrubber(ui, *step, last, marks) {
            *step = target;
            self.pause();
            ui.request_repaint();
        }
    }

    fn speed_menu(&mut self, ui: &mut Ui) {
        let text = |speed: u32| tr!("{speed} /s", speed);
        let menu = widgets::dropdown("speed").width(60.0).selected_text(text(self.speed));
        let shown = menu.show_ui(ui, |ui| {
            for speed in SPEEDS {
                ui.selectable_value(&mut self.speed, speed, text(speed));
            }
        });
        shown.response.accessible_name(tr!("Steps a second")).on_hover_text(tr!("Steps a second"));
    }
}

/// Returns the step that the pointer asks for.
fn scrubber(ui: &mut Ui, step: usize, last: usize, marks: &[Mark]) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width().max(40.0), theme::control(ui)),
        Sense::click_and_drag(),
    );
    response.widget_info(|| WidgetInfo::slider(true, step as f64, tr!("Scrubber")));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 4.0));
    let x_of = |step: usize| lerp(track.x_range(), step as f32 / last.max(1) as f32);
    painter.rect_filled(track, 2, palette.hovered);
    painter.rect_filled(track.with_max_x(x_of(step)), 2, palette.accent);
    let (mut undrawn, steps_in_a_tick) = (marks, (2.0 * last as f32 / track.width()) as usize);
    while let Some(first) = undrawn.first() {
        // Of the marks that share two points of the track, only the last is drawn.
        let x = x_of(first.step);
        let together = undrawn.partition_point(|mark| mark.step <= first.step + steps_in_a_tick);
        let tick = Rect::from_center_size(pos2(x, track.top() - 6.0), vec2(2.0, 6.0));
        painter.rect_filled(tick, 0, undrawn[together - 1].colour);
        undrawn = &undrawn[together..];
    }
    painter.circle(pos2(x_of(step), track.center().y), 6.0, palette.accent, (2.0, palette.panel));
    focus_ring(ui, &response);
    if response.has_focus() {
        ui.memory_mut(|it| {
            it.set_focus_lock_filter(
                response.id,
                egui::EventFilter { horizontal_arrows: true, ..Default::default() },
            );
        });
        let (back, forward) = ui
            .input(|input| (input.num_presses(Key::ArrowLeft), input.num_presses(Key::ArrowRight)));
        if back + forward > 0 {
            return Some((step + forward).saturating_sub(back).min(last));
        }
    }
    let x = response.interact_pointer_pos()?.x;
    Some((f64::from(remap_clamp(x, track.x_range(), 0.0..=1.0)) * last as f64).round() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Palette;

    fn thinned(steps: &[usize], last: usize) -> Vec<usize> {
        Mark::thinned(steps, last, Palette::LIGHT.yellow).map(|it| it.step).collect()
    }

    #[test]
    fn a_short_run_keeps_every_mark_and_a_long_one_keeps_those_that_stand_apart() {
        assert_eq!(thinned(&[3, 4, 1999], 1999), [3, 4, 1999]);
        assert_eq!(thinned(&[3, 4, 700_000], 999_999), [3, 700_000]);
        assert_eq!(thinned(&(0..1_000_000).collect::<Vec<_>>(), 999_999).len(), MOST_MARKS);
    }
}
