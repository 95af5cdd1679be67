//! One try at winning a level, in a form that a pack can show whatever the game.

use crate::language::Text;
use crate::ui::shell::Tab;

/// It draws only the board and one slim strip. The pack adds the title and the card at the end.
pub trait Attempt: Tab {
    fn standing(&self) -> Standing;

    /// How to play, for a level whose author has left no note.
    fn briefing(&self) -> Text;
}

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub outcome: Outcome,
    /// Ticks, turns or guesses.
    pub moves: usize,
    /// The fewest moves that win, once that is proven.
    pub par: Option<usize>,
    /// Whether a hint, a rewind or the computer has helped.
    pub is_assisted: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    UnderWay,
    Won,
    /// With the cause, as a sentence.
    Lost(Text),
}
