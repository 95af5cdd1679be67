//! The command table: the one source of labels, icons and shortcuts for buttons, menus, the palette
//! and the shortcuts sheet.
//!
//! A command is declared with [`commands!`], beside the code that runs it. That code *offers* it
//! whenever it makes sense, and learns from the offer whether the user has just chosen it.

mod chord;
pub mod general;
mod offers;
#[cfg(test)]
mod tests;

use crate::language::{Argument, Text};
use crate::ui::platform::IS_BROWSER;
use crate::ui::theme::Icon;
pub use chord::{Chord, ctrl, ctrl_shift, digit, key, shift};
pub use offers::{ALWAYS, Availability, Offer, Offers, Trigger, when};

/// Where a command is listed. All are on the shortcuts sheet if they have a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    File,
    /// This is a submenu of File.
    Export,
    Edit,
    /// This is a submenu of Edit.
    Tools,
    View,
    Run,
    Help,
    /// The command is listed only in the palette.
    Palette,
    /// The command is not even in the palette. Steering keys are examples.
    Nowhere,
}

#[derive(Debug)]
pub struct Command {
    /// The heading that it stands under on the shortcuts sheet.
    pub group: Text,
    pub label: Text,
    pub icon: Icon,
    pub menu: Menu,
    /// The first is the one that menus and tooltips show.
    pub keys: &'static [Chord],
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Command {
    /// Returns its keys on this platform.
    pub fn chords(&self) -> impl DoubleEndedIterator<Item = Chord> {
        let here = |&chord: &Chord| if IS_BROWSER { chord.in_browser() } else { Some(chord) };
        self.keys.iter().filter_map(here)
    }

    /// The text is empty if the command has no key.
    pub fn shortcut(&self) -> Text {
        self.chords().next().map(|chord| chord.to_text()).unwrap_or_default()
    }
}

/// The commands of one part of the program.
pub type Table = &'static [&'static Command];

/// Declares a table and its commands: `NAME = tr!("Label"), "icon", Menu, [keys];` under
/// headings, as in `tr!("Group") => { … }`.
macro_rules! commands {
    ($table:ident: $($group:expr => { $($name:ident = $label:expr, $icon:literal, $menu:ident, $keys:expr;)+ })+) => {
        $($(pub static $name: $crate::ui::commands::Command = $crate::ui::commands::Command {
            group: $group,
            label: $label,
            icon: $crate::ui::theme::Icon($icon),
            menu: $crate::ui::commands::Menu::$menu,
            keys: &$keys,
        };)+)+
        pub static $table: $crate::ui::commands::Table = &[$($(&$name,)+)+];
    };
}

pub(crate) use commands;
