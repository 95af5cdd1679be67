//! Buttons that a thumb can play with.

use egui::Ui;

use super::steering::Keys;
use crate::core::bomber::Action;
use crate::core::direction::Direction::{self, Down, Left, Right, Up};
use crate::language::{Text, tr};
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme::Icon;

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

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, keys: Keys) {
        let key = |action, name| PadKey {
            keys: keys.cap(action),
            ..PadKey::of(shell, keys.command(action), name)
        };
        let arrow = |way| Some(key(self.action(way), self.name()).giving(Press::Arrow(way)));
        let act = |action, name| Some(key(action, name).giving(Press::Act(action)));
        let mode = |mode: Self, icon, keys| {
            let key = key(Action::Wait, mode.name()).giving(Press::Mode(mode));
            Some(PadKey {
                icon: Icon(icon),
                label: mode.name(),
                keys,
                is_on: Some(*self == mode),
                ..key
            })
        };
        let [_, facing] = keys.names();
        let rows = [
            [
                mode(Self::Dash, "fast-forward", tr!("Shift+move")),
                arrow(Up),
                mode(Self::Face, "compass", facing),
            ],
            [Left, Down, Right].map(arrow),
            [
                act(Action::Wait, tr!("Wait")),
                act(Action::Bomb, tr!("Bomb")),
                act(Action::Throw, tr!("an action" => "Throw")),
            ],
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
