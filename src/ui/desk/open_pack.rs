//! What an open pack has besides its levels.

use serde::{Deserialize, Serialize};

use crate::core::level::Header;

/// The screens of a pack as a whole.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackMode {
    #[default]
    Arrange,
    Report,
    Play,
}

#[derive(Default)]
pub struct OpenPack {
    /// A copy of what the history's present step holds.
    pub(super) header: Header,
    /// The larger it is, the more lately the pack as a whole was brought to the front.
    pub shown_at: u64,
    pub mode: PackMode,
    /// Whether it was handed over to be played. Its level select then fills the window.
    pub is_for_playing: bool,
    /// The index of the card that its screen has selected.
    pub selected: usize,
    /// The index of a card that its screen is to select and scroll to.
    pub card_to_show: Option<usize>,
}

impl OpenPack {
    pub fn header(&self) -> &Header {
        &self.header
    }

    pub(super) fn hand_over(&mut self) {
        self.mode = PackMode::Play;
        self.is_for_playing = true;
    }
}
