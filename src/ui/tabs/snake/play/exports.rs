//! What can be saved or shared of a game.

use std::sync::Arc;

use super::board;
use super::round::Round;
use super::snapshot::Snapshot;
use super::table::{EXPORT_MAP, EXPORT_MOVES};
use crate::core::level::{GameLevel, json};
use crate::core::snake::moves;
use crate::language::tr;
use crate::ui::commands::{ALWAYS, general, when};
use crate::ui::shell::{FileName, Request, Shell};

impl Round {
    pub fn export_commands(&mut self, shell: &mut Shell, snapshot: &Snapshot) {
        let has_moves = when(snapshot.tick > 0, &tr!("No move has been made yet"));
        shell.offer_to_share(has_moves, || crate::files::replay::to_code(self.replay()));
        if shell.offer(&EXPORT_MOVES, has_moves) {
            let played = self.game_loop.moves();
            self.pause();
            shell.request(Request::Write {
                name: FileName::Whole(self.moves_file_name()),
                content: Arc::new(move |out| writeln!(out, "{}", moves::write(&played))),
            });
        }
        if shell.offer(&general::EXPORT_PICTURE, ALWAYS) {
            self.pause();
            shell.request_picture(self.map.header(), board::picture(&self.map, snapshot));
        }
        if shell.offer(&EXPORT_MAP, ALWAYS) {
            let map = self.map.clone();
            self.pause();
            shell.request(Request::Write {
                name: FileName::Whole("map.json".into()),
                content: Arc::new(move |out| out.write_all(json::write(&map).as_bytes())),
            });
        }
    }

    /// The name holds the species and the seed, which a replay needs and the moves do not hold.
    pub fn moves_file_name(&self) -> String {
        format!("{}-{}.txt", self.species, self.seed)
    }
}
