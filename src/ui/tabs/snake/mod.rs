//! Snake's two tabs: one to draw a map, and one to play.

pub mod map;
pub mod play;

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Effort};
use crate::core::snake::{self, Map, Replay, Solution, Species};
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};
use crate::ui::commands::general;
use crate::ui::shell::Shell;
pub use play::attempt;

/// What the Play tab shares with every open map.
#[derive(Default)]
pub struct Shared {
    species: Cell<Species>,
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

#[derive(Serialize, Deserialize)]
struct FindPar {
    map: Map,
    species: Species,
    effort: Effort,
}

impl Task for FindPar {
    type Output = Answer<Solution>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let progress = &mut |spent| reporter.report(spent);
        let improved = &mut |so_far| _ = reporter.share(so_far);
        snake::solve(&self.map, self.species, self.effort, progress, improved)
    }
}

fn species_name(species: Species) -> Text {
    match species {
        Species::Simple => tr!("a species" => "Simple"),
        Species::Kitty => tr!("a species" => "Kitty"),
        Species::Star => tr!("a species" => "Star"),
    }
}
