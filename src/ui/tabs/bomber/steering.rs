//! The commands that make a player act. There are two sets, so that two people have keys of their own.

use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use crate::core::bomber::Action;
use crate::core::direction::Direction;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, commands, ctrl, key, shift};

commands! { TABLE:
    tr!("Acting") => {
        MOVE_NORTH = tr!("Move north"), "arrow-up", Nowhere, [key(Key::W).physical()];
        MOVE_EAST = tr!("Move east"), "arrow-right", Nowhere, [key(Key::D).physical()];
        MOVE_SOUTH = tr!("Move south"), "arrow-down", Nowhere, [key(Key::S).physical()];
        MOVE_WEST = tr!("Move west"), "arrow-left", Nowhere, [key(Key::A).physical()];
        DASH_NORTH = tr!("Dash north"), "caret-double-up", Nowhere, [shift(Key::W).physical()];
        DASH_EAST = tr!("Dash east"), "caret-double-right", Nowhere, [shift(Key::D).physical()];
        DASH_SOUTH = tr!("Dash south"), "caret-double-down", Nowhere, [shift(Key::S).physical()];
        DASH_WEST = tr!("Dash west"), "caret-double-left", Nowhere, [shift(Key::A).physical()];
        FACE_NORTH = tr!("Face north"), "caret-circle-up", Nowhere, [key(Key::I).physical()];
        FACE_EAST = tr!("Face east"), "caret-circle-right", Nowhere, [key(Key::L).physical()];
        FACE_SOUTH = tr!("Face south"), "caret-circle-down", Nowhere, [key(Key::K).physical()];
        FACE_WEST = tr!("Face west"), "caret-circle-left", Nowhere, [key(Key::J).physical()];
        BOMB = tr!("Plant a bomb"), "bomb", Palette, [key(Key::B), key(Key::Space)];
        THROW = tr!("Throw the bomb"), "arrow-arc-right", Palette, [key(Key::T)];
        WAIT = tr!("Wait a turn"), "hourglass", Palette, [key(Key::Z)];
    }
    tr!("Acting, alone or as the second person") => {
        OTHER_MOVE_NORTH = tr!("Move north"), "arrow-up", Nowhere, [key(ArrowUp)];
        OTHER_MOVE_EAST = tr!("Move east"), "arrow-right", Nowhere, [key(ArrowRight)];
        OTHER_MOVE_SOUTH = tr!("Move south"), "arrow-down", Nowhere, [key(ArrowDown)];
        OTHER_MOVE_WEST = tr!("Move west"), "arrow-left", Nowhere, [key(ArrowLeft)];
        OTHER_DASH_NORTH = tr!("Dash north"), "caret-double-up", Nowhere, [shift(ArrowUp)];
        OTHER_DASH_EAST = tr!("Dash east"), "caret-double-right", Nowhere, [shift(ArrowRight)];
        OTHER_DASH_SOUTH = tr!("Dash south"), "caret-double-down", Nowhere, [shift(ArrowDown)];
        OTHER_DASH_WEST = tr!("Dash west"), "caret-double-left", Nowhere, [shift(ArrowLeft)];
        OTHER_FACE_NORTH = tr!("Face north"), "caret-circle-up", Nowhere, [ctrl(ArrowUp)];
        OTHER_FACE_EAST = tr!("Face east"), "caret-circle-right", Nowhere, [ctrl(ArrowRight)];
        OTHER_FACE_SOUTH = tr!("Face south"), "caret-circle-down", Nowhere, [ctrl(ArrowDown)];
        OTHER_FACE_WEST = tr!("Face west"), "caret-circle-left", Nowhere, [ctrl(ArrowLeft)];
        OTHER_BOMB = tr!("Plant a bomb"), "bomb", Nowhere, [key(Key::Enter)];
        OTHER_THROW = tr!("Throw the bomb"), "arrow-arc-right", Nowhere, [key(Key::Backspace)];
        OTHER_WAIT = tr!("Wait a turn"), "hourglass", Nowhere, [key(Key::Delete)];
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Letters,
    Arrows,
}

impl Keys {
    pub const ALL: [Self; 2] = [Self::Letters, Self::Arrows];

    /// The table lists each set in the order of [`actions`].
    pub fn commands(self) -> impl Iterator<Item = (&'static Command, Action)> {
        TABLE.iter().copied().skip(self as usize * TABLE.len() / 2).zip(actions())
    }

    pub fn command(self, action: Action) -> &'static Command {
        self.commands().find(|&(_, it)| it == action).expect("every action has a command").0
    }

    /// Returns an action's key, as short as it is on a keyboard.
    pub fn cap(self, action: Action) -> Text {
        match (self, action) {
            (Self::Arrows, Action::Throw) => Text::verbatim("Bksp"),
            (Self::Arrows, Action::Wait) => Text::verbatim("Del"),
            _ => self.command(action).shortcut(),
        }
    }

    /// Returns the keys that move, and the keys that face.
    pub fn names(self) -> [Text; 2] {
        match self {
            Self::Letters => ["WASD", "IJKL"].map(Text::verbatim),
            Self::Arrows => [tr!("Arrow keys"), tr!("Ctrl+move")],
        }
    }
}

fn actions() -> impl Iterator<Item = Action> {
    let aimed = [Action::Move, Action::Dash, Action::Face].map(|verb| Direction::ALL.map(verb));
    aimed.into_iter().flatten().chain([Action::Bomb, Action::Throw, Action::Wait])
}

pub fn name_of(action: Action) -> Text {
    Keys::Letters.command(action).label.clone()
}
