//! The tabs of the games. None of them knows another, and this file lists them for the window.

pub mod bomber;
pub mod cobra;
pub mod goto;
pub mod snake;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::bomber::BomberTab;
use self::cobra::CobraTab;
use self::goto::GotoTab;
use self::snake::map::{self, MapTab};
use self::snake::play;
use crate::core::diagnostic::Diagnostic;
use crate::core::goto::facts::Vocabulary;
use crate::core::level::{AnyLevel, Kind};
use crate::core::report::why_unplayable;
use crate::files::Export;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, Table, general};
use crate::ui::desk::MakeTab;
use crate::ui::document::Document;
use crate::ui::panels::attempt::Attempt;
use crate::ui::shell::Shell;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum TabId {
    #[default]
    Map,
    Play,
    Cobra,
    Goto,
    Bomber,
    /// A pack as a whole. It is reached through its file, and has no place among the five.
    Pack,
}

#[cfg(test)]
impl std::fmt::Display for TabId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, formatter)
    }
}

impl TabId {
    pub const ALL: [Self; 5] = [Self::Map, Self::Play, Self::Cobra, Self::Goto, Self::Bomber];

    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Snake => Self::Map,
            Kind::Cobra => Self::Cobra,
            Kind::Goto => Self::Goto,
            Kind::Bomber => Self::Bomber,
        }
    }

    /// The kind of its document, if it has one.
    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| Self::of(kind) == self)
    }

    pub fn title(self) -> Text {
        self.about().0
    }

    pub fn purpose(self) -> Text {
        self.about().1
    }

    /// The command that goes to it.
    pub fn command(self) -> &'static Command {
        self.about().2
    }

    /// Lists the tab's own commands.
    pub fn tables(self) -> Vec<Table> {
        match self {
            Self::Map => map::tables(),
            Self::Play => play::tables(),
            Self::Cobra => cobra::tables(),
            Self::Goto => goto::tables(),
            Self::Bomber => bomber::tables(),
            Self::Pack => Vec::new(),
        }
    }

    fn about(self) -> (Text, Text, &'static Command) {
        match self {
            Self::Map => {
                (tr!("Snake map"), tr!("Design a barrier map for Snake"), &general::MAP_TAB)
            }
            Self::Play => (
                tr!("Play Snake"),
                tr!("Play a map of Snake, or watch the autopilot"),
                &general::PLAY_TAB,
            ),
            Self::Cobra => (
                Text::verbatim("COBRA"),
                tr!("Step through a COBRA script and its linked list"),
                &general::COBRA_TAB,
            ),
            Self::Goto => {
                (tr!("Goto"), tr!("Draw, infect and recover a path of arrows"), &general::GOTO_TAB)
            }
            // A pack has no button of its own, and is reached through the list of files.
            Self::Pack => (tr!("Pack"), Text::EMPTY, &general::NEXT_FILE),
            Self::Bomber => (
                tr!("Bomberman"),
                tr!("Build, inspect and play a board of stacks"),
                &general::BOMBER_TAB,
            ),
        }
    }
}

/// Returns the function that gives a level its tab. All Snake maps share `snake` with the Play tab.
pub fn maker(snake: Rc<snake::Shared>) -> MakeTab {
    Rc::new(move |history, state| match state.level.kind() {
        Kind::Snake => Box::new(MapTab::new(Document::new(history, state), snake.clone())),
        Kind::Cobra => Box::new(CobraTab::new(Document::new(history, state))),
        Kind::Goto => Box::new(GotoTab::new(Document::new(history, state))),
        Kind::Bomber => Box::new(BomberTab::new(Document::new(history, state))),
    })
}

/// Starts a level as a pack plays it, unless it has an error.
pub fn attempt(level: AnyLevel, shell: &Shell) -> Result<Box<dyn Attempt>, Diagnostic> {
    if let Some(error) = why_unplayable(&level) {
        return Err(error);
    }
    Ok(match level {
        AnyLevel::Snake(map) => snake::attempt(map, shell),
        AnyLevel::Cobra(script) => cobra::attempt(script),
        AnyLevel::Goto(board) => goto::attempt(board)?,
        AnyLevel::Bomber(arena) => bomber::attempt(arena, shell),
    })
}

/// Lists the other programs' formats that a game's tab can write, each with its command.
pub fn exports(kind: Kind) -> Vec<(&'static Command, Export)> {
    match kind {
        Kind::Snake => vec![
            (&general::EXPORT_TEXT, Export::TextGrid),
            (&general::EXPORT_TILED, Export::TiledXml),
        ],
        Kind::Cobra => vec![(&general::EXPORT_SCRIPT, Export::Script)],
        Kind::Goto => vec![
            (&general::EXPORT_FACTS, Export::Facts(Vocabulary::Portuguese)),
            (&general::EXPORT_ENGLISH_FACTS, Export::Facts(Vocabulary::English)),
        ],
        Kind::Bomber => Vec::new(),
    }
}
