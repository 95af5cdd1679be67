//! A key with its modifiers.

use std::fmt;

use egui::{Event, Key, Modifiers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chord {
    key: Key,
    modifiers: Modifiers,
    by_place: bool,
    repeats: bool,
}

pub const fn key(key: Key) -> Chord {
    Chord { key, modifiers: Modifiers::NONE, by_place: false, repeats: false }
}

/// Ctrl, or Cmd on macOS.
pub const fn ctrl(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::COMMAND, ..key(pressed) }
}

pub const fn shift(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::SHIFT, ..key(pressed) }
}

pub const fn ctrl_shift(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::COMMAND.plus(Modifiers::SHIFT), ..key(pressed) }
}

/// A key of the number row, which some layouts reach only with Shift.
pub const fn digit(number: usize) -> Chord {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    key([Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9][number]).physical()
}

impl Chord {
    /// Matches the key at this place on the keyboard, whatever its letter: for WASD.
    pub const fn physical(self) -> Self {
        Self { by_place: true, ..self }
    }

    /// Goes on firing while the key is held.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn matches(self, event: &Event) -> bool {
        let (key, modifiers) = match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers }
                if self.repeats || !repeat =>
            {
                (physical_key.filter(|_| self.by_place).unwrap_or(key), modifiers)
            }
            Event::Copy => (Key::C, Modifiers::COMMAND),
            Event::Cut => (Key::X, Modifiers::COMMAND),
            _ => return false,
        };
        // Many layouts need Shift to type these at all.
        let shift_is_free = matches!(key, Key::Plus | Key::Equals | Key::Period);
        key == self.key
            && (modifiers.command || modifiers.ctrl) == self.modifiers.command
            && (shift_is_free || modifiers.shift == self.modifiers.shift)
            && !modifiers.alt
    }

    #[cfg(test)]
    pub fn clashes_with(self, other: Self) -> bool {
        (self.key, self.modifiers) == (other.key, other.modifiers)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.modifiers.command {
            formatter.write_str(if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" })?;
        }
        if self.modifiers.shift {
            formatter.write_str("Shift+")?;
        }
        formatter.write_str(match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => "Esc",
            other => other.symbol_or_name(),
        })
    }
}
