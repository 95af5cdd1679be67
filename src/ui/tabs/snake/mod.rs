//! Snake's two tabs: one to draw a map, and one to play.

pub mod map;
pub mod play;

use std::cell::Cell;

use crate::core::snake::{Replay, Species};
use crate::language::{Text, tr};
use crate::ui::commands::general;
use crate::ui::shell::Shell;
pub use play::attempt;

/// What the Play tab shares with every open map.
#[derive(Default)]
pub struct Shared {
    /// A map sets this, and the Play tab takes it.
    play_request: Cell<Option<PlayRequest>>,
    /// The Play tab sets this, and the map takes it.
    last_playtest: Cell<Option<Replay>>,
}

enum PlayRequest {
    Playtest,
    /// The replay is shown from the tick `from` on.
    Watch {
        replay: Box<Replay>,
        from: usize,
    },
}

impl Shared {
    fn ask(&self, shell: &mut Shell, play_request: PlayRequest) {
        self.play_request.set(Some(play_request));
        shell.choose(&general::PLAY_TAB);
    }
}

fn species_name(species: Species) -> Text {
    match species {
        Species::Simple => tr!("a species" => "Simple"),
        Species::Kitty => tr!("a species" => "Kitty"),
        Species::Star => tr!("a species" => "Star"),
    }
}
