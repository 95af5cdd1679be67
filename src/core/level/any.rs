//! What can be asked of a game, or of a level, without knowing which game it is.

use super::json::{self, LevelFile};
use super::{AnyLevel, GameLevel, Header, Kind, SizeLimits, with_game, with_level};
use crate::core::answer::{Answer, Effort, Improved};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::core::progress::Progress;
use crate::language::Text;

impl Kind {
    pub(crate) fn title(self) -> Text {
        Text::verbatim(with_game!(self, Game => Game::TITLE))
    }

    pub(crate) fn sizes(self) -> SizeLimits {
        with_game!(self, Game => Game::SIZES)
    }

    pub(crate) fn examples(self) -> &'static [&'static str] {
        with_game!(self, Game => Game::EXAMPLES)
    }
}

impl AnyLevel {
    pub fn blank(kind: Kind, size: Size) -> Self {
        with_game!(kind, Game => Game::blank(Game::SIZES.fit(size)).into())
    }

    pub fn from_json(text: &str) -> Result<Self, Diagnostic> {
        let level = Self::from_json_to_edit(text)?;
        // A line of the script is not that line of the JSON file.
        level.refusal().map_or(Ok(level), |refusal| Err(Diagnostic { span: None, ..refusal }))
    }

    /// Also takes a script whose board is past the limit, since one can be typed.
    pub fn from_json_to_edit(text: &str) -> Result<Self, Diagnostic> {
        let file = LevelFile::new(text)?;
        with_game!(file.kind, Game => file.read::<Game>().map(Self::from))
    }

    pub fn to_json(&self) -> String {
        with_level!(self, level => json::write(level))
    }

    pub fn kind(&self) -> Kind {
        fn kind_of<L: GameLevel>(_: &L) -> Kind {
            L::KIND
        }
        with_level!(self, level => kind_of(level))
    }

    pub fn header(&self) -> &Header {
        with_level!(self, level => level.header())
    }

    pub fn header_mut(&mut self) -> &mut Header {
        with_level!(self, level => level.header_mut())
    }

    /// Returns the level's name, which is empty if it has none.
    pub fn name(&self) -> &str {
        &self.header().name
    }

    /// Returns about how much memory it does not share with `other`, or all of it without one.
    pub fn bytes_apart_from(&self, other: Option<&Self>) -> usize {
        let other = other.cloned();
        with_level!(self, level => {
            level.bytes_apart_from(&other.and_then(|it| it.try_into().ok()).unwrap_or_default())
        })
    }

    /// Solves the level, and leaves out the game's own part of the answer.
    pub fn solve(&self, effort: Effort, progress: Progress, improved: Improved<()>) -> Answer {
        with_level!(self, level => {
            level.solve(effort, progress, &mut |so_far| improved(so_far.map(drop))).map(drop)
        })
    }

    /// Returns everything to tell the level's author, errors first.
    pub fn problems(&self) -> Vec<Diagnostic> {
        with_level!(self, level => level.problems())
    }

    /// Returns why only an editor takes this level, if that is so.
    pub fn refusal(&self) -> Option<Diagnostic> {
        if let Self::Cobra(script) = self { script.refusal() } else { None }
    }
}
