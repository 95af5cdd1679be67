//! The five tabs.

use std::rc::Rc;

use crate::core::level::{AnyLevel, Kind};
use crate::core::named::named_enum;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, Table, general};
use crate::ui::desk::{MakeTab, OpenFiles, Start};
use crate::ui::document::{Document, Incoming, next_revision};
use crate::ui::shell::Tab;
use crate::ui::tabs::bomber::{self, BomberTab};
use crate::ui::tabs::cobra::{self, CobraTab};
use crate::ui::tabs::goto::{self, GotoTab};
use crate::ui::tabs::snake::Shared;
use crate::ui::tabs::snake::map::{self, MapTab};
use crate::ui::tabs::snake::play::{self, PlayTab};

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
        };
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
            Self::Bomber => (
                tr!("Bomberman"),
                tr!("Build, inspect and play a board of stacks"),
                &general::BOMBER_TAB,
            ),
        }
    }
}

/// Which tab is shown. Four of them belong to the foremost level of their game, and Play to none.
pub struct Tabs {
    pub play: PlayTab,
    /// While Play is shown: when it came before the levels.
    play_shown_at: Option<u64>,
    snake: Rc<Shared>,
}

impl Tabs {
    pub fn new() -> Self {
        let snake = Rc::<Shared>::default();
        Self { play: PlayTab::new(snake.clone()), play_shown_at: None, snake }
    }

    pub fn maker(&self) -> MakeTab {
        let snake = self.snake.clone();
        Box::new(move |Incoming { level, notes }, start| {
            let step = first_step(start);
            match level {
                AnyLevel::Snake(map) => {
                    Box::new(MapTab::new(Document::new(step, map, notes), snake.clone()))
                }
                AnyLevel::Cobra(script) => Box::new(CobraTab::new(
                    Document::new(step, script, notes),
                    start == Start::FirstScreen,
                )),
                AnyLevel::Goto(board) => Box::new(GotoTab::new(Document::new(step, board, notes))),
                AnyLevel::Bomber(arena) => {
                    Box::new(BomberTab::new(Document::new(step, arena, notes)))
                }
            }
        })
    }

    pub fn active(&self, files: &OpenFiles) -> TabId {
        let (_, level) = files.foremost(None);
        if self.play_shown_at > Some(level.shown_at) { TabId::Play } else { TabId::of(level.kind) }
    }

    pub fn show(&mut self, id: TabId, files: &mut OpenFiles) {
        match id.kind() {
            _ if id == TabId::Play && self.active(files) == id => {}
            Some(kind) => files.show_game(kind),
            None => {
                files.tab(None).leave();
                self.play_shown_at = Some(next_revision());
            }
        }
    }

    pub fn current<'a>(&'a mut self, files: &'a mut OpenFiles) -> &'a mut dyn Tab {
        if self.active(files) != TabId::Play {
            // The desk brings levels forward by itself, and knows nothing of Play.
            if self.play_shown_at.take().is_some() {
                self.play.leave();
            }
            return files.tab(None);
        }
        if let AnyLevel::Snake(map) = files.tab(Some(Kind::Snake)).document().snapshot() {
            self.play.follow(map);
        }
        &mut self.play
    }
}

fn first_step(start: Start) -> Text {
    match start {
        Start::FirstScreen | Start::Example => tr!("Open example"),
        Start::New => tr!("New"),
        Start::Open => tr!("Open"),
        Start::Paste => tr!("Paste level"),
        Start::Duplicate => tr!("Duplicate"),
        Start::Restore => tr!("Restore"),
    }
}
