//! The commands that make sense at this moment, and the delivery of keys and clicks to them.

use crate::language::Text;
use egui::{Context, Event, Key};

use super::Command;
use super::chord::{is_digit, navigates};

/// `Err` holds the reason that a disabled control shows.
pub type Availability = Result<(), &'static Text>;

pub const ALWAYS: Availability = Ok(());

pub fn when(possible: bool, otherwise: &'static Text) -> Availability {
    if possible { Ok(()) } else { Err(otherwise) }
}

#[derive(Debug, Clone, Copy)]
pub struct Offer {
    pub command: &'static Command,
    pub availability: Availability,
    /// This is `None` unless the command is a switch.
    pub is_on: Option<bool>,
}

/// What the user did: one is delivered at a time, so that quick keys keep their order.
#[derive(Debug, Clone)]
pub enum Trigger {
    Chosen(&'static Command),
    Input(Event),
}

#[derive(Default)]
pub struct Offers {
    offered: Vec<Offer>,
    trigger: Option<Trigger>,
    chosen: Vec<&'static Command>,
}

impl Offers {
    /// Starts a round of offers, in which the first that matches takes `trigger`.
    pub fn begin(&mut self, trigger: Option<Trigger>) {
        self.offered.clear();
        self.trigger = trigger;
    }

    /// Ends a round, and returns the trigger if nothing took it.
    pub fn end(&mut self) -> Option<Trigger> {
        self.trigger.take()
    }

    /// Returns whether the command should run now. Only its first offer in a round counts.
    pub fn offer(&mut self, offer: Offer) -> bool {
        if self.find(offer.command).is_some() {
            return false;
        }
        self.offered.push(offer);
        let matches =
            |trigger: &mut Trigger| offer.availability.is_ok() && trigger.is_for(offer.command);
        self.trigger.take_if(matches).is_some()
    }

    /// Returns the text that is being pasted, if `read` can use it.
    pub fn take_paste<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let Some(Trigger::Input(Event::Paste(text))) = &self.trigger else { return None };
        read(text).inspect(|_| self.trigger = None)
    }

    pub fn all(&self) -> &[Offer] {
        &self.offered
    }

    pub fn find(&self, command: &Command) -> Option<Offer> {
        self.offered.iter().find(|offer| offer.command == command).copied()
    }

    pub fn choose(&mut self, command: &'static Command) {
        self.chosen.push(command);
    }

    pub fn take_chosen(&mut self) -> Vec<&'static Command> {
        std::mem::take(&mut self.chosen)
    }
}

impl Trigger {
    pub fn is_for(&self, command: &Command) -> bool {
        match self {
            Self::Chosen(chosen) => *chosen == command,
            Self::Input(event) => command.chords().any(|chord| chord.matches(event)),
        }
    }

    /// Lists what the trigger may mean, the likeliest first. A key of the number row means its
    /// digit first, even where it types a sign that has a command, as the 6 of AZERTY types a
    /// minus.
    pub fn readings(self) -> impl Iterator<Item = Self> {
        let mut digit = self.clone();
        let is_two_things = match &mut digit {
            Self::Input(Event::Key { key, physical_key: Some(place), modifiers, .. }) => {
                let typed = std::mem::replace(key, *place);
                modifiers.is_none() && is_digit(*place) && typed != *place && !navigates(typed)
            }
            _ => false,
        };
        is_two_things.then_some(digit).into_iter().chain([self])
    }

    /// Turns an input event into a trigger, unless the focused widget needs it.
    pub fn of(ctx: &Context, event: &Event) -> Option<Self> {
        let is_typing = ctx.text_edit_focused();
        let is_free = match event {
            Event::Copy | Event::Cut | Event::Paste(_) => !is_typing,
            Event::Key { key, pressed: true, modifiers, .. } => {
                let steers =
                    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
                let edits = steers
                    || matches!(key, Key::A | Key::Home | Key::End | Key::Backspace | Key::Delete);
                let is_function_key = (Key::F1..=Key::F12).contains(key);
                if is_typing {
                    is_function_key || (modifiers.command && !edits)
                } else {
                    let works_a_widget = steers || matches!(key, Key::Space | Key::Enter);
                    !(works_a_widget && ctx.memory(|memory| memory.focused().is_some()))
                }
            }
            _ => false,
        };
        is_free.then(|| Self::Input(event.clone()))
    }
}
