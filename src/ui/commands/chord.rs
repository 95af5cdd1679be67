//! A key with its modifiers.

use egui::{Event, Key, Modifiers};

use crate::language::{Argument, Text, display_as_text, tr};
use crate::ui::platform;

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

/// On macOS this means Cmd.
pub const fn ctrl(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::COMMAND, ..key(pressed) }
}

pub const fn shift(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::SHIFT, ..key(pressed) }
}

pub const fn ctrl_shift(pressed: Key) -> Chord {
    Chord { modifiers: Modifiers::COMMAND.plus(Modifiers::SHIFT), ..key(pressed) }
}

/// Makes a chord for a key of the number row, which some layouts reach only with Shift.
pub const fn digit(number: usize) -> Chord {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    key([Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9][number]).physical()
}

impl Chord {
    /// Matches the key by its place on the keyboard and not by its letter, as WASD needs.
    pub const fn physical(self) -> Self {
        Self { by_place: true, ..self }
    }

    /// Makes the chord fire repeatedly while the key is held.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// A browser keeps some keys for its own tabs and windows. Alt stands in for Ctrl there, where
    /// the system does not take that too.
    pub fn in_browser(self) -> Option<Self> {
        match self.key {
            Key::N | Key::T | Key::W | Key::PageUp | Key::PageDown if self.modifiers.command => {
                let modifiers = Modifiers { command: false, alt: true, ..self.modifiers };
                Some(Self { modifiers, ..self })
            }
            Key::Tab | Key::Q if self.modifiers.command => None,
            _ => Some(self),
        }
    }

    pub fn matches(self, event: &Event) -> bool {
        let (key, modifiers) = match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers }
                if self.repeats || !repeat =>
            {
                (
                    physical_key.filter(|_| self.by_place && !navigates(key)).unwrap_or(key),
                    modifiers,
                )
            }
            Event::Copy => (Key::C, Modifiers::COMMAND),
            Event::Cut => (Key::X, Modifiers::COMMAND),
            _ => return false,
        };
        // Many layouts need Shift to type these at all.
        let shift_is_free = matches!(key, Key::Plus | Key::Equals | Key::Period)
            || matches!(*event, Event::Key { key, .. } if is_digit(key));
        key == self.key
            && (modifiers.command || modifiers.ctrl) == self.modifiers.command
            && (shift_is_free || modifiers.shift == self.modifiers.shift)
            && modifiers.alt == self.modifiers.alt
    }

    pub fn clashes_with(self, other: Self) -> bool {
        (self.key, self.modifiers) == (other.key, other.modifiers)
    }
}

pub(super) fn is_digit(key: Key) -> bool {
    (Key::Num0..=Key::Num9).contains(&key)
}

/// Without Num Lock the keypad sends these keys, though egui reports its places as digits.
pub(super) fn navigates(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, Insert, PageDown, PageUp};
    matches!(
        key,
        ArrowDown | ArrowLeft | ArrowRight | ArrowUp | End | Home | Insert | PageDown | PageUp
    )
}

impl Argument for Chord {
    fn to_text(&self) -> Text {
        let (command, alt) =
            if platform::has_cmd_key() { ("Cmd", "Option") } else { ("Ctrl", "Alt") };
        let held = [
            (self.modifiers.command, Text::verbatim(command)),
            (self.modifiers.alt, Text::verbatim(alt)),
            (self.modifiers.shift, tr!("a key" => "Shift")),
        ];
        let held = held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name));
        Text::join(held.chain([name_of(self.key)]), "+")
    }
}

display_as_text!(Chord);

fn name_of(key: Key) -> Text {
    match key {
        Key::ArrowUp => Text::verbatim('↑'),
        Key::ArrowDown => Text::verbatim('↓'),
        Key::ArrowLeft => Text::verbatim('←'),
        Key::ArrowRight => Text::verbatim('→'),
        Key::Escape => tr!("a key" => "Esc"),
        Key::Space => tr!("a key" => "Space"),
        Key::Enter => tr!("a key" => "Enter"),
        Key::Tab => tr!("a key" => "Tab"),
        Key::Delete => tr!("a key" => "Delete"),
        Key::Backspace => tr!("a key" => "Backspace"),
        Key::Home => tr!("a key" => "Home"),
        Key::End => tr!("a key" => "End"),
        Key::PageUp => tr!("a key" => "PageUp"),
        Key::PageDown => tr!("a key" => "PageDown"),
        other => Text::verbatim(other.symbol_or_name()),
    }
}
