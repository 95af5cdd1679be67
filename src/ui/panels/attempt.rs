//! One try at winning a level, in a form that a pack can show whatever the game.

use crate::language::Text;
use crate::ui::shell::Tab;

/// One try at a level. It draws only the board and a slim strip; the pack adds the title and the
/// card at the end.
pub trait Attempt: Tab {
    fn standing(&self) -> AttemptStatus;

    /// Says how to play, for a level whose author has left no note.
    fn briefing(&self) -> Text;
}

#[derive(Debug, Clone, PartialEq)]
pub struct AttemptStatus {
    pub outcome: Outcome,
    /// This counts ticks, turns or guesses, depending on the game.
    pub moves: usize,
    /// The fewest moves that win, once that is proven.
    pub par: Option<usize>,
    /// A hint, a rewind or the computer has helped the player.
    pub is_assisted: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    UnderWay,
    Won,
    /// The text gives the cause, as a sentence.
    Lost(Text),
}
