//! The level as other programs see it.

use super::{AnyLevel, Kind};
use crate::core::diagnostic::Diagnostic;

/// A level of any of the four games.
#[derive(Debug, Clone, PartialEq)]
pub struct Level(AnyLevel);

impl Level {
    /// Reads the text of a level file. A level that breaks a rule of its game is read all the same:
    /// see [`Self::problems`].
    ///
    /// # Errors
    ///
    /// When the text is no level, has a newer version, or passes a limit of size.
    pub fn from_json(text: &str) -> Result<Self, Diagnostic> {
        AnyLevel::from_json(text).map(Self)
    }

    /// Returns the text of the level's file, unknown keys included. Equal levels give equal text.
    #[must_use]
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Returns the game that the level belongs to.
    #[must_use]
    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    /// Returns the name that its author gave it, which may be empty.
    #[must_use]
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// Returns what the game's checks find, errors first. A level with an error cannot be run.
    #[must_use]
    pub fn problems(&self) -> Vec<Diagnostic> {
        self.0.problems()
    }
}
