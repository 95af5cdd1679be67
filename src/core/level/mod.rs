//! What the levels of all four games have in common.

mod additions;
mod any;
mod complaint;
mod games;
pub mod json;
mod name;
pub mod pack;
#[cfg(test)]
mod pack_tests;
mod public;
#[cfg(test)]
mod schema;
#[cfg(test)]
mod schema_tests;
pub mod shape;
#[cfg(test)]
pub mod shipped_tests;
mod size_limits;
#[cfg(test)]
mod tests;
mod unknown;
mod verbatim;

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::answer::{Answer, Effort, Improved};
use super::diagnostic::Diagnostic;
use super::position::Size;
use super::progress::Progress;
use crate::language::Text;
pub use additions::NoAdditions;
pub use complaint::Complaint;
pub use games::{AnyLevel, Kind};
pub(crate) use games::{with_game, with_level};
pub use name::{Name, shown_name};
pub use pack::{Content, Pack};
pub use public::Level;
pub use size_limits::SizeLimits;
pub use unknown::UnknownKeys;

/// The part of a level that all games share.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Header {
    /// The name is empty if the level has none.
    pub name: Name,
    pub author: Name,
    /// The note is shown before play.
    pub note: Name,
    pub unknown: UnknownKeys,
}

/// A level of one game. Copies are cheap, because the history keeps one for every step.
pub trait GameLevel:
    Clone
    + PartialEq
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + Into<AnyLevel>
    + TryFrom<AnyLevel, Error = Diagnostic>
{
    /// This says which game it is.
    const KIND: Kind;

    /// The game's name on screen, which is the same in every language.
    const TITLE: &'static str;

    /// The sizes that its boards may have.
    const SIZES: SizeLimits;

    /// The JSON of the levels that come with the program. A tab starts with the first.
    const EXAMPLES: &'static [&'static str];

    /// The game's own keys of the JSON file. It gathers all others in a flattened [`UnknownKeys`].
    type File: Serialize + DeserializeOwned + JsonSchema;

    /// The game's own keys of version 2. Each is left out while it has its default.
    type Additions: Serialize + DeserializeOwned + JsonSchema + Default + PartialEq;

    /// The game's own keys of version 3, in the same way.
    type Additions3: Serialize + DeserializeOwned + JsonSchema + Default + PartialEq;

    /// The game's own part of an answer, such as the moves of the best win.
    type Solution;

    /// The names of the keys of version 2.
    const NEW_KEYS: &'static [&'static str] = &[];

    /// Returns what the level says in those keys.
    fn additions(&self) -> Self::Additions {
        Self::Additions::default()
    }

    /// This is called after [`Self::from_file`] for a file of version 2 or later.
    ///
    /// # Errors
    ///
    /// It fails only for what cannot be represented.
    fn set_additions(&mut self, _additions: Self::Additions) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// The names of the keys of version 3.
    const NEW_KEYS_3: &'static [&'static str] = &[];

    /// Returns what the level says in those keys.
    fn additions_3(&self) -> Self::Additions3 {
        Self::Additions3::default()
    }

    /// This is called last, for a file of version 3.
    fn set_additions_3(&mut self, _additions: Self::Additions3) {}

    /// Returns whether a key of version 1 holds a value that only version 2 allows.
    fn needs_version_2(&self) -> bool {
        false
    }

    /// # Errors
    ///
    /// It fails only for what cannot be represented. A broken rule is left to [`Self::check`].
    fn from_file(file: Self::File) -> Result<Self, Diagnostic>;

    /// The reverse of [`Self::from_file`].
    fn to_file(&self) -> Self::File;

    fn header(&self) -> &Header;

    fn header_mut(&mut self) -> &mut Header;

    /// Estimates the memory that it does not share with `other`, another state of the same level.
    fn bytes_apart_from(&self, other: &Self) -> usize;

    /// Makes a level with nothing on it that breaks no rule. The size must fit [`Self::SIZES`].
    fn blank(size: Size) -> Self;

    /// Tells a player how long their win was, in the game's unit, if the game counts that.
    fn length_of_win(moves: usize) -> Option<Text>;

    /// Runs the game's own checks. A level with an error cannot be run.
    fn check(&self) -> Vec<Diagnostic>;

    /// Finds out whether the level can be won, and in how few moves.
    fn solve(
        &self,
        effort: Effort,
        progress: Progress,
        improved: Improved<Self::Solution>,
    ) -> Answer<Self::Solution>;

    /// Returns everything to tell the level's author, errors first.
    fn problems(&self) -> Vec<Diagnostic> {
        self.with_warnings(self.check())
    }

    /// Does [`Self::problems`] for a caller that already has the result of [`Self::check`].
    fn with_warnings(&self, mut problems: Vec<Diagnostic>) -> Vec<Diagnostic> {
        problems.extend(additions::warnings(self));
        problems.sort_by_key(Diagnostic::severity);
        problems
    }
}
