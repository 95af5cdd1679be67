//! The five tabs.

pub mod bomber;
pub mod cobra;
pub mod goto;
pub mod map_editor;
pub mod play;

use egui::Ui;

use super::commands::{Command, Table, general};
use super::documents::AnyDocument;
use super::shell::Shell;
use crate::core::level::Kind;
use crate::core::named::named_enum;

pub trait Tab {
    /// Offers the commands that make sense now, and runs the one that is chosen. It is called once
    /// for each key or choice, and once more before [`Self::show`].
    fn commands(&mut self, shell: &mut Shell);

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Another tab is taking its place: drags end, and games and playback pause.
    fn leave(&mut self);
}

named_enum! {
    #[derive(Default)]
    pub enum TabId {
        #[default]
        Map = "map",
        Play = "play",
        Cobra = "cobra",
        Goto = "goto",
        Bomber = "bomber",
    }
}

impl TabId {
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

    pub fn title(self) -> &'static str {
        self.about().0
    }

    pub fn purpose(self) -> &'static str {
        self.about().1
    }

    /// The command that goes to it.
    pub fn command(self) -> &'static Command {
        self.about().2
    }

    /// Every command that it can offer, the window's included.
    pub fn tables(self) -> Vec<Table> {
        let mut tables = match self {
            Self::Map => map_editor::tables(),
            Self::Play => play::tables(),
            Self::Cobra => cobra::tables(),
            Self::Goto => goto::tables(),
            Self::Bomber => bomber::tables(),
        };
        tables.push(general::TABLE);
        tables
    }

    fn about(self) -> (&'static str, &'static str, &'static Command) {
        match self {
            Self::Map => ("Map", "Design a barrier map for Snake", &general::MAP_TAB),
            Self::Play => ("Play", "Play Snake", &general::PLAY_TAB),
            Self::Cobra => {
                ("COBRA", "Step through a COBRA script and its linked list", &general::COBRA_TAB)
            }
            Self::Goto => ("Goto", "Draw, infect and recover a path of arrows", &general::GOTO_TAB),
            Self::Bomber => {
                ("Bomberman", "Build, inspect and play a board of stacks", &general::BOMBER_TAB)
            }
        }
    }
}

#[derive(Default)]
pub struct Tabs {
    pub active: TabId,
    pub map: map_editor::MapTab,
    pub play: play::PlayTab,
    pub cobra: cobra::CobraTab,
    pub goto: goto::GotoTab,
    pub bomber: bomber::BomberTab,
}

impl Tabs {
    pub fn current(&mut self) -> &mut dyn Tab {
        match self.active {
            TabId::Map => &mut self.map,
            TabId::Play => &mut self.play,
            TabId::Cobra => &mut self.cobra,
            TabId::Goto => &mut self.goto,
            TabId::Bomber => &mut self.bomber,
        }
    }

    pub fn document(&mut self, kind: Kind) -> &mut dyn AnyDocument {
        match kind {
            Kind::Snake => &mut self.map.editor.document,
            Kind::Cobra => self.cobra.document(),
            Kind::Goto => self.goto.document(),
            Kind::Bomber => self.bomber.document(),
        }
    }
}
