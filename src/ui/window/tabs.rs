//! The five tabs.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::core::level::{AnyLevel, Kind};
use crate::core::snake::Map;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, Table, general};
use crate::ui::desk::{Desk, DocId, MakeTab, OpenFile, OpenFiles, Start};
use crate::ui::document::{Document, next_revision};
use crate::ui::pack::{self, Packs};
use crate::ui::shell::Tab;
use crate::ui::tabs::bomber::{self, BomberTab};
use crate::ui::tabs::cobra::{self, CobraTab};
use crate::ui::tabs::goto::{self, GotoTab};
use crate::ui::tabs::snake::Shared;
use crate::ui::tabs::snake::map::{self, MapTab};
use crate::ui::tabs::snake::play::{self, PlayTab};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// Every command that it can offer, the window's included.
    pub fn tables(self) -> Vec<Table> {
        let mut tables = match self {
            Self::Map => map::tables(),
            Self::Play => play::tables(),
            Self::Cobra => cobra::tables(),
            Self::Goto => goto::tables(),
            Self::Bomber => bomber::tables(),
            Self::Pack => vec![pack::TABLE],
        };
        tables.extend(self.kind().map(|_| pack::LEVEL_TABLE));
        tables.push(general::TABLE);
        tables
    }

    fn about(self) -> (Text, Text, &'static Command) {
        match self {
            Self::Map => (tr!("Map"), tr!("Design a barrier map for Snake"), &general::MAP_TAB),
            Self::Play => (tr!("Play"), tr!("Play Snake"), &general::PLAY_TAB),
            Self::Cobra => (
                Text::verbatim("COBRA"),
                tr!("Step through a COBRA script and its linked list"),
                &general::COBRA_TAB,
            ),
            Self::Goto => {
                (tr!("Goto"), tr!("Draw, infect and recover a path of arrows"), &general::GOTO_TAB)
            }
            Self::Pack => (tr!("Pack"), Text::EMPTY, &pack::BACK_TO_PACK),
            Self::Bomber => (
                tr!("Bomberman"),
                tr!("Build, inspect and play a board of stacks"),
                &general::BOMBER_TAB,
            ),
        }
    }
}

/// Which tab is shown. Four of them belong to the foremost level of their game, and Play to none.
/// A pack that is in front takes the place of all five.
pub struct Tabs {
    pub play: PlayTab,
    pub packs: Packs,
    /// While Play is shown: when it came before the levels.
    play_shown_at: Option<u64>,
    snake: Rc<Shared>,
}

impl Tabs {
    pub fn new() -> Self {
        let snake = Rc::<Shared>::default();
        Self {
            play: PlayTab::new(snake.clone()),
            packs: Packs::default(),
            play_shown_at: None,
            snake,
        }
    }

    pub fn maker(&self) -> MakeTab {
        let snake = self.snake.clone();
        Rc::new(move |history, state, start| match state.level.kind() {
            Kind::Snake => Box::new(MapTab::new(Document::new(history, state), snake.clone())),
            Kind::Cobra => {
                Box::new(CobraTab::new(Document::new(history, state), start == Start::FirstScreen))
            }
            Kind::Goto => Box::new(GotoTab::new(Document::new(history, state))),
            Kind::Bomber => Box::new(BomberTab::new(Document::new(history, state))),
        })
    }

    pub fn active(&self, files: &OpenFiles) -> TabId {
        match files.foremost_pack() {
            _ if self.play_shown_at > Some(files.front().1) => TabId::Play,
            Some(_) => TabId::Pack,
            None => TabId::of(files.foremost(None).1.kind),
        }
    }

    pub fn shown_pack(&self, files: &OpenFiles) -> Option<DocId> {
        files.foremost_pack().filter(|_| self.active(files) == TabId::Pack).map(|file| file.id)
    }

    /// Every command that can be offered now.
    pub fn tables(&self, files: &OpenFiles) -> Vec<Table> {
        let mut tables = self.active(files).tables();
        if let Some((_, kind)) = self.shown_pack(files).and_then(|id| self.packs.played(id)) {
            let game = if kind == Kind::Snake { TabId::Play } else { TabId::of(kind) };
            tables.splice(1.., game.tables());
        }
        tables
    }

    pub fn show(&mut self, id: TabId, files: &mut OpenFiles) {
        match id.kind() {
            Some(kind) => files.show_game(kind),
            None if id == TabId::Play && self.active(files) != id => {
                files.tab(None).leave();
                self.play_shown_at = Some(next_revision());
            }
            None => {}
        }
    }

    /// The desk brings files forward by itself, so this is also where the other tabs learn of it.
    pub fn with_current(&mut self, desk: &mut Desk, act: impl FnOnce(&mut dyn Tab)) {
        let (active, pack) = (self.active(&desk.files), self.shown_pack(&desk.files));
        self.packs.leave_all_but(pack, desk);
        if active != TabId::Play && self.play_shown_at.take().is_some() {
            self.play.leave();
        }
        match (active, pack) {
            (TabId::Play, _) => {
                if let AnyLevel::Snake(map) =
                    desk.files.tab(Some(Kind::Snake)).document().snapshot()
                {
                    self.play.follow(map);
                }
                self.play.offer(other_maps(&desk.files));
                act(&mut self.play);
            }
            (_, Some(id)) => act(&mut self.packs.tab(desk, id)),
            _ => act(desk.files.tab(None)),
        }
    }
}

/// The open maps besides that of the Map tab. A pack has a level select for its own.
fn other_maps(files: &OpenFiles) -> Vec<Map> {
    let edited = files.foremost(Some(Kind::Snake)).0.id;
    let others =
        files.listed().filter(|file| file.id != edited && file.game() == Some(Kind::Snake));
    let named = others.flat_map(OpenFile::levels_with_names);
    named.filter_map(|level| level.try_into().ok()).collect()
}
