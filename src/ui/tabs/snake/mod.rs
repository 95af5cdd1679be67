//! Snake's two tabs: one to draw a map, and one to play.

pub mod map;
pub mod play;

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::core::snake::par::{self, Budget, Par};
use crate::core::snake::{Game, Map, Replay, Species};
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};
use crate::ui::commands::general;
use crate::ui::shell::Shell;
pub use play::attempt;

/// What the Play tab shares with every open map.
#[derive(Default)]
pub struct Shared {
    species: Cell<Species>,
    /// Set by a map, and taken by the Play tab.
    play_request: Cell<Option<Wish>>,
    /// Set by the Play tab, and taken by the map.
    last_playtest: Cell<Option<Replay>>,
}

enum Wish {
    Playtest,
    /// From this tick on.
    Watch {
        replay: Box<Replay>,
        from: usize,
    },
}

impl Shared {
    fn ask(&self, shell: &mut Shell, play_request: Wish) {
        self.play_request.set(Some(play_request));
        shell.choose(&general::PLAY_TAB);
    }
}

#[derive(Serialize, Deserialize)]
struct FindPar {
    map: Map,
    species: Species,
}

impl Task for FindPar {
    /// `None` for a map with an error.
    type Output = Option<Par>;

    fn run(self, reporter: &Reporter<Option<Par>>) -> Option<Par> {
        let game = Game::new(&self.map, self.species, 0).ok()?;
        let improved = &mut |par: &Par| _ = reporter.share(Some(par.clone()));
        Some(par::solve(&game, Budget::FULL, &mut |spent| reporter.report(spent), improved))
    }
}

fn species_name(species: Species) -> Text {
    match species {
        Species::Simple => tr!("a species" => "Simple"),
        Species::Kitty => tr!("a species" => "Kitty"),
        Species::Star => tr!("a species" => "Star"),
    }
}
