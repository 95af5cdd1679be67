//! The buttons that make a player act: a pad for a thumb, and a column for a wide window.

use egui::{Align, Layout, Ui, vec2};

use super::steering::Keys;
use super::table::RESTART;
use crate::core::bomber::Action;
use crate::core::direction::Direction::{self, Down, Left, Right, Up};
use crate::language::{Text, tr};
use crate::ui::commands::Command;
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme::{CONTROL, Icon};
use crate::ui::widgets::{self, Emphasis};

#[derive(Clone, Copy)]
enum Press {
    Arrow(Direction),
    Mode(Pad),
    Act(Action),
}

/// What the four arrows do. A dash or a turn is chosen for one action, as Shift would be held.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum Pad {
    #[default]
    Move,
    Dash,
    Face,
}

impl Pad {
    fn action(self, way: Direction) -> Action {
        match self {
            Self::Move => Action::Move(way),
            Self::Dash => Action::Dash(way),
            Self::Face => Action::Face(way),
        }
    }

    fn name(self) -> Text {
        match self {
            Self::Move => tr!("Move"),
            Self::Dash => tr!("Dash"),
            Self::Face => tr!("Face"),
        }
    }

    /// Names the keys that do the same.
    fn keys(self, set: Keys) -> Text {
        let [moving, facing] = set.names();
        match self {
            Self::Move => moving,
            Self::Dash => tr!("Shift+move"),
            Self::Face => facing,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, keys: Keys) {
        let key = |action, name| PadKey {
            keys: keys.cap(action),
            ..PadKey::of(shell, keys.command(action), name)
        };
        let arrow = |way| Some(key(self.action(way), self.name()).giving(Press::Arrow(way)));
        let act = |(action, name)| Some(key(action, name).giving(Press::Act(action)));
        let mode = |mode: Self, icon| {
            let key = key(Action::Wait, mode.name()).giving(Press::Mode(mode));
            let is_on = Some(*self == mode);
            Some(PadKey {
                icon: Icon(icon),
                label: mode.name(),
                keys: mode.keys(keys),
                is_on,
                ..key
            })
        };
        let [bomb, throw, wait] = unaimed_actions();
        let rows = [
            [mode(Self::Dash, "fast-forward"), arrow(Up), mode(Self::Face, "compass")],
            [Left, Down, Right].map(arrow),
            [wait, bomb, throw].map(act),
        ];
        for press in pad::show(ui, &rows) {
            match press {
                Press::Arrow(way) => shell.choose(keys.command(std::mem::take(self).action(way))),
                Press::Mode(mode) => *self = if *self == mode { Self::Move } else { mode },
                Press::Act(action) => shell.choose(keys.command(action)),
            }
        }
    }
}

fn unaimed_actions() -> [(Action, Text); 3] {
    [
        (Action::Bomb, tr!("Bomb")),
        (Action::Throw, tr!("an action" => "Throw")),
        (Action::Wait, tr!("Wait")),
    ]
}

pub fn action_buttons(ui: &mut Ui, shell: &mut Shell, set: Keys) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for mode in [Pad::Move, Pad::Dash, Pad::Face] {
        with_key(ui, 18.0, mode.keys(set), |ui| {
            let from_left = Layout::left_to_right(Align::Center);
            ui.with_layout(from_left, |ui| widgets::heading(ui, mode.name()));
        });
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, way) in columns.iter_mut().zip([Left, Up, Down, Right]) {
                let command = set.command(mode.action(way));
                shell.labelled_button(ui, command, Text::EMPTY, Emphasis::Normal);
            }
        });
    }
    ui.add_space(4.0);
    for (action, text) in unaimed_actions() {
        keyed_button(ui, shell, set.command(action), set.cap(action), text);
    }
    ui.add_space(4.0);
    keyed_button(ui, shell, &RESTART, RESTART.shortcut(), tr!("Restart"));
}

fn keyed_button(ui: &mut Ui, shell: &mut Shell, command: &'static Command, cap: Text, text: Text) {
    with_key(ui, CONTROL + 2.0, cap, |ui| {
        ui.add_space((ui.available_width() - 114.0).max(0.0));
        ui.vertical_centered_justified(|ui| {
            shell.labelled_button(ui, command, text, Emphasis::Normal)
        });
    });
}

/// Shows a line with a key cap at its right end.
fn with_key(ui: &mut Ui, height: f32, keys: Text, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        widgets::key_cap(ui, keys);
        contents(ui);
    });
}
