//! The panels beside a game: its buttons, its state, its players and the selected stack.

use egui::{Align, Layout, Sense, Ui, vec2};

use super::play::Play;
use super::table::{self, DETONATE, OUT_OF_TURN, RESET, RESTART};
use super::{cards, slots};
use crate::core::bomber::{Command as Order, PlayerId, Status};
use crate::core::direction::Direction::{Down, Left, Right, Up};
use crate::core::words::counted;
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{self, Emphasis, Tone};

pub fn tone(status: Status) -> Tone {
    match status {
        Status::Running => Tone::Info,
        Status::Won(_) => Tone::Success,
        Status::Draw => Tone::Warning,
        Status::Lost => Tone::Error,
    }
}

impl Play {
    pub fn show_controls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut is_out_of_turn = self.is_out_of_turn;
        let switch = widgets::switch(ui, &mut is_out_of_turn, OUT_OF_TURN.label);
        if switch
            .on_hover_text(
                "The chosen player keeps acting, as in a puzzle (O). Click a player to choose.",
            )
            .changed()
        {
            shell.choose(&OUT_OF_TURN);
        }
        ui.add_space(4.0);
        for (title, keys, steering) in [
            ("Move", "WASD or arrows", table::MOVES),
            ("Dash", "Shift+move", table::DASHES),
            ("Face", "IJKL", table::FACES),
        ] {
            with_key(ui, 18.0, keys, |ui| {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::heading(ui, title);
                });
            });
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.columns_const(|columns: &mut [Ui; 4]| {
                for (ui, way) in columns.iter_mut().zip([Left, Up, Down, Right]) {
                    shell.labelled_button(ui, steering[way as usize], "", Emphasis::Normal);
                }
            });
        }
        ui.add_space(4.0);
        for (command, text) in
            [(&table::BOMB, "Bomb"), (&table::THROW, "Throw"), (&table::WAIT, "Wait")]
        {
            keyed_button(ui, shell, command, text);
        }
        ui.add_space(4.0);
        keyed_button(ui, shell, &RESTART, "Restart");
        keyed_button(ui, shell, &RESET, "Reset");
    }

    /// `par` is the length of a player's shortest win, if it is known.
    pub fn show_status(&self, ui: &mut Ui, par: Option<(PlayerId, usize)>) {
        let game = self.timeline.game();
        let text = match (self.timeline.ending(), self.acting()) {
            (Some((status, causes)), _) => {
                let alone = |hero| {
                    let steps = &self.timeline.steps()[..self.timeline.shown()];
                    steps.iter().all(|step| matches!(step.command, Order::Act(id, _) if id == hero))
                };
                let against_par =
                    par.filter(|&(hero, _)| status == Status::Won(hero) && alone(hero));
                let against_par =
                    against_par.map(|(_, par)| format!("; par is {par}")).unwrap_or_default();
                let causes: Vec<_> = causes.iter().map(ToString::to_string).collect();
                format!(
                    "{status} after {}{against_par}. {}",
                    counted(game.turn() as usize, "turn"),
                    causes.join(" ")
                )
            }
            (None, Some(id)) => format!("Turn {}: player {id} to act.", game.turn() + 1),
            (None, None) => "The arena has no player.".into(),
        };
        widgets::callout(ui, tone(game.status()), text);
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
            widgets::note(ui, "Nobody is left.");
        }
    }

    pub fn show_stack(&self, ui: &mut Ui, shell: &mut Shell) {
        let stack = &self.shown.stacks[self.selected];
        slots::show(ui, stack, self.selected, Sense::hover());
        if let Some(turns) = self.shown.previews.burns_in(self.selected) {
            widgets::figure(ui, "Burns in", counted(turns as usize, "turn"));
        }
        if let Some(bomb) = stack.bomb() {
            widgets::figure(
                ui,
                "Fuse",
                bomb.fuse.map_or("Dormant".into(), |fuse| counted(fuse as usize, "turn")),
            );
            widgets::figure(ui, "Range", counted(bomb.range as usize, "cell"));
            ui.vertical_centered_justified(|ui| shell.button(ui, &DETONATE));
        }
    }
}

fn keyed_button(ui: &mut Ui, shell: &mut Shell, command: &'static Command, text: &str) {
    with_key(ui, CONTROL + 2.0, &command.shortcut().unwrap_or_default(), |ui| {
        ui.add_space(ui.available_width() - 124.0);
        ui.vertical_centered_justified(|ui| {
            shell.labelled_button(ui, command, text, Emphasis::Normal)
        });
    });
}

/// A line with a key cap at its right end.
fn with_key(ui: &mut Ui, height: f32, keys: &str, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            widgets::key_cap(ui, keys);
            contents(ui);
        },
    );
}
