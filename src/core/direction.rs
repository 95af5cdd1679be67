//! The four ways to go, as seen on the screen.

use super::named::named_enum;
use crate::language::{Argument, Text, tr};

named_enum! {
    /// A direction on the board. `Up` leads to the row above.
    pub enum Direction {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
    }
}

/// The word fits a sentence such as "it points up".
impl Argument for Direction {
    fn to_text(&self) -> Text {
        match self {
            Self::Up => tr!("a direction" => "up"),
            Self::Right => tr!("a direction" => "right"),
            Self::Down => tr!("a direction" => "down"),
            Self::Left => tr!("a direction" => "left"),
        }
    }
}

impl Direction {
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Returns the change of row and of column that one step makes.
    pub const fn delta(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    /// Reads `w`, `a`, `s` or `d`, in either case.
    pub const fn from_wasd(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'w' => Some(Self::Up),
            'd' => Some(Self::Right),
            's' => Some(Self::Down),
            'a' => Some(Self::Left),
            _ => None,
        }
    }

    /// Returns the symbol for this direction in a text grid.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    pub const fn wasd(self) -> char {
        ['w', 'd', 's', 'a'][self as usize]
    }
}
