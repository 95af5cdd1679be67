//! The panels beside a game: its buttons, its state, its players and the selected stack.

use egui::{Align, Layout, Margin, RichText, Sense, Ui, vec2};

use super::play::Play;
use super::table::{self, ALONE, DETONATE, RESET, RESTART};
use super::{cards, slots};
use crate::core::bomber::{Command as Order, PlayerId, Status};
use crate::core::direction::Direction::{Down, Left, Right, Up};
use crate::core::words::counted;
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, CONTROL, PADDING};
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
            (Status::Running, Some(id)) => {
                (format!("Turn {}: player {id} to act", game.turn() + 1), palette.text_strong)
            }
            (Status::Running, None) => ("The arena has no player".into(), palette.text_strong),
            (end, _) => (end.to_string(), tone(end).look(palette).1),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.set_height(CONTROL);
                ui.label(RichText::new(text).font(theme::bold(15.0)).color(ink));
                ui.add_space((ui.available_width() - TURNS_WIDTH).max(0.0));
                let alone = format!("Puzzle: player {} alone", self.hero().unwrap_or(1));
                let options = [(false, "Players take turns"), (true, &*alone)];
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
        let against_par = against_par.map(|(_, par)| format!("; par is {par}")).unwrap_or_default();
        let causes: Vec<_> = causes.iter().map(ToString::to_string).collect();
        let turns = counted(self.timeline.game().turn() as usize, "turn");
        let text = format!("{status} after {turns}{against_par}. {}", causes.join(" "));
        widgets::callout(ui, tone(status), text);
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

pub fn action_buttons(ui: &mut Ui, shell: &mut Shell) {
    ui.spacing_mut().item_spacing.y = 4.0;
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
