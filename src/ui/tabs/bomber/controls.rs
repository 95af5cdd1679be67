//! The panels beside a game: its buttons, its state, its players and the selected stack.

use egui::{Align, Layout, Margin, Sense, Ui, vec2};

use super::play::Play;
use super::table::{self, ALONE, DETONATE, RESET, RESTART};
use super::{cards, slots};
use crate::core::bomber::{Command as Order, PlayerId, Status};
use crate::core::direction::Direction::{Down, Left, Right, Up};
use crate::language::{Argument, Text, tr};
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, CONTROL, PADDING};
use crate::ui::widgets::Caption;
use crate::ui::widgets::{self, Emphasis, Tone, layout};

const TURNS_WIDTH: f32 = 310.0;

fn tone(status: Status) -> Tone {
    match status {
        Status::Running => Tone::Info,
        Status::Won(_) => Tone::Success,
        Status::Draw => Tone::Warning,
        Status::Lost => Tone::Error,
    }
}

impl Play {
    /// The strip above the board: who acts or how the game ended, and whether players take turns.
    pub fn show_header(&self, ui: &mut Ui, shell: &mut Shell) {
        let (game, palette) = (self.timeline.game(), theme::palette(ui));
        let (text, ink) = match (game.status(), self.acting()) {
            (Status::Running, Some(id)) => (
                tr!("Turn {turn}: player {id} to act", turn = game.turn() + 1, id),
                palette.text_strong,
            ),
            (Status::Running, None) => (tr!("The arena has no player"), palette.text_strong),
            (end, _) => (end.to_text(), tone(end).look(palette).1),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.set_height(CONTROL);
                let room = vec2(ui.available_width() - TURNS_WIDTH - theme::GAP, CONTROL);
                ui.label(Caption::new(text, theme::bold(15.0), ink).fit(ui.painter(), room));
                ui.add_space((ui.available_width() - TURNS_WIDTH).max(0.0));
                let alone = tr!("Puzzle: player {id} alone", id = self.hero().unwrap_or(1));
                let options = [(false, tr!("Players take turns")), (true, alone)];
                if widgets::choice(ui, &mut { self.is_alone }, &options) {
                    shell.choose(&ALONE);
                }
            });
        });
    }

    /// `par` is the length of a player's shortest win, if it is known.
    pub fn show_ending(&self, ui: &mut Ui, par: Option<(PlayerId, usize)>) {
        let Some((status, causes)) = self.timeline.ending() else { return };
        let alone = |hero| {
            let steps = &self.timeline.steps()[..self.timeline.shown()];
            steps.iter().all(|step| matches!(step.command, Order::Act(id, _) if id == hero))
        };
        let against_par = par.filter(|&(hero, _)| status == Status::Won(hero) && alone(hero));
        let turns = self.timeline.game().turn();
        let result = match against_par {
            Some((_, par)) => tr!(
                "{status} after {n} turn; par is {par}."
                    | "{status} after {n} turns; par is {par}." % turns,
                status,
                par
            ),
            None => tr!("{status} after {n} turn." | "{status} after {n} turns." % turns, status),
        };
        let causes = causes.iter().map(Argument::to_text);
        widgets::callout(ui, tone(status), Text::join([result].into_iter().chain(causes), " "));
    }

    pub fn show_players(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let acting = self.acting();
        for &(at, player) in self.timeline.game().players() {
            if cards::playing(ui, at, player, Some(player.id) == acting) {
                (self.chosen, self.selected) = (Some(player.id), at);
                ui.request_repaint();
            }
        }
        if self.timeline.game().players().is_empty() {
            widgets::note(ui, tr!("Nobody is left."));
        }
    }

    pub fn show_stack(&self, ui: &mut Ui, shell: &mut Shell) {
        let stack = &self.shown.stacks[self.selected];
        slots::show(ui, stack, self.selected, Sense::hover());
        if let Some(turns) = self.shown.previews.burns_in(self.selected) {
            widgets::figure(ui, tr!("Burns in"), tr!("{n} turn" | "{n} turns" % turns));
        }
        if let Some(bomb) = stack.bomb() {
            widgets::figure(
                ui,
                tr!("Fuse"),
                bomb.fuse.map_or(tr!("Dormant"), |fuse| tr!("{n} turn" | "{n} turns" % fuse)),
            );
            widgets::figure(ui, tr!("Range"), tr!("{n} cell" | "{n} cells" % bomb.range));
            ui.vertical_centered_justified(|ui| shell.button(ui, &DETONATE));
        }
    }
}

pub fn action_buttons(ui: &mut Ui, shell: &mut Shell) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (title, keys, steering) in [
        (tr!("Move"), tr!("WASD or arrows"), table::MOVES),
        (tr!("Dash"), tr!("Shift+move"), table::DASHES),
        (tr!("Face"), Text::verbatim("IJKL"), table::FACES),
    ] {
        with_key(ui, 18.0, keys, |ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::heading(ui, title);
            });
        });
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, way) in columns.iter_mut().zip([Left, Up, Down, Right]) {
                shell.labelled_button(ui, steering[way as usize], Text::EMPTY, Emphasis::Normal);
            }
        });
    }
    ui.add_space(4.0);
    for (command, text) in [
        (&table::BOMB, tr!("Bomb")),
        (&table::THROW, tr!("an action" => "Throw")),
        (&table::WAIT, tr!("Wait")),
    ] {
        keyed_button(ui, shell, command, text);
    }
    ui.add_space(4.0);
    keyed_button(ui, shell, &RESTART, tr!("Restart"));
    keyed_button(ui, shell, &RESET, tr!("Reset"));
}

fn keyed_button(ui: &mut Ui, shell: &mut Shell, command: &'static Command, text: Text) {
    with_key(ui, CONTROL + 2.0, command.shortcut(), |ui| {
        ui.add_space(ui.available_width() - 124.0);
        ui.vertical_centered_justified(|ui| {
            shell.labelled_button(ui, command, text, Emphasis::Normal)
        });
    });
}

/// A line with a key cap at its right end.
fn with_key(ui: &mut Ui, height: f32, keys: Text, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            widgets::key_cap(ui, keys);
            contents(ui);
        },
    );
}
