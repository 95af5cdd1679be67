//! One try at winning a level, in a form that a pack can show and keep whatever the game.

use egui::{Context, Key, Ui};
use serde::{Deserialize, Serialize};

use crate::language::{Argument, Text, tr};
use crate::ui::commands::{Command, commands, key};
use crate::ui::panels::answer::Search;
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::Tone;

/// Undo takes back this many restarts.
const MOST_RESTARTS: usize = 20;

commands! { TABLE:
    tr!("When no win is left") => {
        WAY_BACK = tr!("Back to the last winnable turn"), "lifebuoy", Run, [key(Key::H)];
    }
}

/// One try at a level. It draws only the board, and the pack lays out the rest around it.
pub trait Attempt: Tab {
    fn game(&mut self) -> &mut dyn Replayable;

    fn standing(&self) -> AttemptStatus;

    /// Says what wins, and each rule of the level that its board does not show.
    fn task(&self) -> Text;

    /// Returns the numbers that the puzzle turns on, each after its name.
    fn figures(&self) -> Vec<(Text, Text)> {
        Vec::new()
    }

    /// Returns `None` for a level that is only watched, which brings its own controls.
    fn controls(&self) -> Option<Controls> {
        None
    }

    /// Shows the buttons that make moves.
    fn pad(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// Picks up the search for the par, which may go on after the player has left a win.
    fn follow_par(&mut self, _ctx: &Context) {}
}

pub struct Controls {
    pub undo: &'static Command,
    pub hint: &'static Command,
    /// This is a hint, the reason why a move was refused, or else how to play.
    pub message: (Tone, Text),
}

#[derive(Debug, Clone, Default, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "any of them may hold together")]
pub struct AttemptStatus {
    pub outcome: Outcome,
    /// This counts ticks, turns or guesses, depending on the game.
    pub moves: usize,
    /// The fewest moves that win, once that is proven.
    pub par: Option<usize>,
    pub is_seeking_par: bool,
    /// A hint or the computer has helped the player, or a rewind of a game that has a clock.
    pub is_assisted: bool,
    /// The last move is still being drawn.
    pub is_animating: bool,
    /// Moves are being made without the player.
    pub is_ticking: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Outcome {
    #[default]
    UnderWay,
    Won,
    /// The text gives the cause, as a sentence.
    Lost(Text),
}

/// All that is needed to bring a game back. The default is a game that has not begun.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    /// The moves are in the game's own notation.
    pub moves: String,
    pub seed: u64,
    pub is_assisted: bool,
}

/// A game that can be written down and played again. That is how it outlives a restart, another
/// level and the program itself.
pub trait Replayable {
    fn saved(&self) -> SavedGame;

    /// Plays the moves from the start, as far as they can be read and made.
    fn restore(&mut self, game: &SavedGame);

    /// Returns the games that restarts have put aside, the latest last.
    fn restarted(&mut self) -> &mut Vec<SavedGame>;

    fn restart(&mut self) {
        let game = self.saved();
        let earlier = self.restarted();
        if !game.moves.is_empty() {
            earlier.push(game);
            earlier.drain(..earlier.len().saturating_sub(MOST_RESTARTS));
        }
        self.restore(&SavedGame::default());
    }

    /// This is what Undo does when there is no move to take back.
    fn undo_restart(&mut self) {
        if let Some(game) = self.restarted().pop() {
            self.restore(&game);
        }
    }
}

/// Returns what H does now, with a name for its button.
pub fn hint_or_way_back(shell: &Shell, hint: &'static Command) -> (&'static Command, Text) {
    if shell.offers.find(&WAY_BACK).is_some_and(|offer| offer.availability.is_ok()) {
        (&WAY_BACK, tr!("Last winnable"))
    } else {
        (hint, tr!("Hint"))
    }
}

pub fn par_figure<S: Send + 'static>(search: &Search<S>) -> (Text, Text) {
    let unknown = Text::verbatim(if search.progress().is_some() { "…" } else { "?" });
    (tr!("Par"), search.par().map_or(unknown, |par| par.to_text()))
}
