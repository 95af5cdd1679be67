//! Snake's two tabs: one to draw a map, and one to play.

pub mod map;
pub mod play;

use std::cell::Cell;

use crate::core::snake::Species;
use crate::language::{Text, tr};

/// What the Play tab shares with every open map.
#[derive(Default)]
pub struct Shared {
    species: Cell<Species>,
    /// Set by a map, and taken by the Play tab.
    wants_playtest: Cell<bool>,
}

fn species_name(species: Species) -> Text {
    match species {
        Species::Simple => tr!("a species" => "Simple"),
        Species::Kitty => tr!("a species" => "Kitty"),
        Species::Star => tr!("a species" => "Star"),
    }
}
