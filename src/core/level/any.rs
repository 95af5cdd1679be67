//! A level of whichever game.

use super::json::{self, LevelFile};
use super::{GameLevel, Header, Kind};
use crate::core::answer::{Answer, Effort, Improved};
use crate::core::bomber::{self, Arena};
use crate::core::cobra::{self, Script};
use crate::core::diagnostic::Diagnostic;
use crate::core::goto::{self, Board};
use crate::core::progress::Progress;
use crate::core::snake::{self, Map};

macro_rules! any_level {
    ($($kind:ident($level:ty) in $game:ident),+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub enum AnyLevel {
            $($kind($level)),+
        }

        /// The game's own part of an answer to an [`AnyLevel`].
        #[derive(Debug)]
        pub enum AnySolution {
            $($kind(<$level as GameLevel>::Solution)),+
        }

        impl AnyLevel {
            /// Also takes a script whose board is past the limit, since one can be typed.
            pub fn from_json_to_edit(text: &str) -> Result<Self, Diagnostic> {
                let file = LevelFile::new(text)?;
                match file.kind {
                    $(Kind::$kind => file.read().map(Self::$kind)),+
                }
            }

            pub fn to_json(&self) -> String {
                match self {
                    $(Self::$kind(level) => json::write(level)),+
                }
            }

            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$kind(_) => Kind::$kind),+
                }
            }

            pub fn header(&self) -> &Header {
                match self {
                    $(Self::$kind(level) => level.header()),+
                }
            }

            pub fn header_mut(&mut self) -> &mut Header {
                match self {
                    $(Self::$kind(level) => level.header_mut()),+
                }
            }

            /// About how much memory it does not share with `other`, or takes in all without one.
            pub fn bytes_apart_from(&self, other: Option<&Self>) -> usize {
                match (self, other) {
                    $((Self::$kind(level), Some(Self::$kind(other))) => level.bytes_apart_from(other),)+
                    $((Self::$kind(level), _) => level.bytes_apart_from(&<$level>::default()),)+
                }
            }

            pub fn solve(
                &self,
                effort: Effort,
                progress: Progress,
                improved: Improved<AnySolution>,
            ) -> Answer<AnySolution> {
                match self {
                    $(Self::$kind(level) => {
                        let improved = &mut |so_far: Answer<_>| improved(so_far.map(AnySolution::$kind));
                        level.solve(effort, progress, improved).map(AnySolution::$kind)
                    })+
                }
            }

            /// Returns everything to tell the level's author, errors first.
            pub fn problems(&self) -> Vec<Diagnostic> {
                match self {
                    $(Self::$kind(level) => level.problems()),+
                }
            }
        }

        /// Returns the JSON of the levels that come with the program, the best first.
        pub fn examples(kind: Kind) -> &'static [&'static str] {
            match kind {
                $(Kind::$kind => $game::EXAMPLES),+
            }
        }

        $(
            impl From<$level> for AnyLevel {
                fn from(level: $level) -> Self {
                    Self::$kind(level)
                }
            }

            impl TryFrom<AnyLevel> for $level {
                type Error = Diagnostic;

                fn try_from(level: AnyLevel) -> Result<Self, Diagnostic> {
                    match level {
                        AnyLevel::$kind(level) => Ok(level),
                        other => Err(json::wrong_kind(other.kind(), Kind::$kind)),
                    }
                }
            }
        )+
    };
}

any_level!(Snake(Map) in snake, Cobra(Script) in cobra, Goto(Board) in goto, Bomber(Arena) in bomber);

impl AnyLevel {
    pub fn from_json(text: &str) -> Result<Self, Diagnostic> {
        let level = Self::from_json_to_edit(text)?;
        // The span is dropped, since it counts lines of the script and not of the JSON file.
        level.refusal().map_or(Ok(level), |refusal| Err(Diagnostic { span: None, ..refusal }))
    }

    /// Returns the error if it can be opened only in the editor.
    pub fn refusal(&self) -> Option<Diagnostic> {
        if let Self::Cobra(script) = self { script.refusal() } else { None }
    }

    /// The name is empty if the level has none.
    pub fn name(&self) -> &str {
        &self.header().name
    }
}
