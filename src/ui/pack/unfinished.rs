//! The games of packs that have been begun and not won, kept in the data folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ui::panels::attempt::{Replayable, SavedGame};
use crate::ui::stored::{Record, Stored};

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnfinishedGame {
    game: SavedGame,
    restarted: Vec<SavedGame>,
}

impl UnfinishedGame {
    /// Returns `None` if there is nothing to keep.
    pub fn of(played: &mut dyn Replayable) -> Option<Self> {
        let game = played.saved();
        let restarted = played.restarted().clone();
        let has_begun = !game.moves.is_empty() || game.is_assisted || !restarted.is_empty();
        has_begun.then_some(Self { game, restarted })
    }

    pub fn resume(&self, played: &mut dyn Replayable) {
        played.restore(&self.game);
        played.restarted().clone_from(&self.restarted);
    }
}

/// Each game is stored under the key of its level's mark.
#[derive(Default, Serialize, Deserialize)]
pub struct UnfinishedGames {
    games: BTreeMap<String, UnfinishedGame>,
}

impl Record for UnfinishedGames {
    const STEM: &str = "pack-games";
    const VERSION: u64 = 1;

    fn salvage(file: &Value) -> Self {
        let games = file["games"].as_object().into_iter().flatten();
        let sound = games
            .filter_map(|(key, it)| Some((key.clone(), UnfinishedGame::deserialize(it).ok()?)));
        Self { games: sound.collect() }
    }
}

impl Stored<UnfinishedGames> {
    pub fn game(&self, key: &str) -> Option<&UnfinishedGame> {
        self.get().games.get(key)
    }

    pub fn keep(&mut self, key: &str, game: Option<UnfinishedGame>) {
        if self.game(key) != game.as_ref() {
            let key = key.to_owned();
            self.change(move |all| match game.clone() {
                Some(game) => _ = all.games.insert(key.clone(), game),
                None => _ = all.games.remove(&key),
            });
        }
    }
}
