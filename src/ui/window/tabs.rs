//! Which of the tabs is shown.

use std::rc::Rc;

use crate::core::level::{AnyLevel, Kind};
use crate::core::snake::Map;
use crate::ui::commands::{Table, general};
use crate::ui::desk::{Desk, DocId, MakeTab, OpenFile, OpenFiles};
use crate::ui::document::next_revision;
use crate::ui::pack::{self, Packs};
use crate::ui::shell::Tab;
use crate::ui::tabs::snake::Shared;
use crate::ui::tabs::snake::play::PlayTab;
use crate::ui::tabs::{self, TabId};

/// Lists every command that can be offered while a tab is shown, the window's included.
pub fn tables_of(tab: TabId) -> Vec<Table> {
    let mut tables = tab.tables();
    tables.extend((tab == TabId::Pack).then_some(pack::TABLE));
    tables.extend(tab.kind().map(|_| pack::LEVEL_TABLE));
    tables.push(general::TABLE);
    tables
}

/// Which tab is shown. Four of them belong to the foremost level of their game, and Play to none.
/// A pack that is in front takes the place of all five.
pub struct Tabs {
    pub play: PlayTab,
    pub packs: Packs,
    /// While Play is shown, this is the revision at which it came to the front.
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
        tabs::maker(self.snake.clone())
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

    /// Lists every command that can be offered now.
    pub fn tables(&self, files: &OpenFiles) -> Vec<Table> {
        let mut tables = tables_of(self.active(files));
        if let Some((_, kind)) = self.shown_pack(files).and_then(|id| self.packs.played(id)) {
            let game = if kind == Kind::Snake { TabId::Play } else { TabId::of(kind) };
            tables.splice(1.., tables_of(game));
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

/// Returns the open maps besides that of the Map tab. A pack has a level select for its own.
fn other_maps(files: &OpenFiles) -> Vec<Map> {
    let edited = files.foremost(Some(Kind::Snake)).0.id;
    let others =
        files.listed().filter(|file| file.id != edited && file.game() == Some(Kind::Snake));
    let named = others.flat_map(OpenFile::levels_with_names);
    named.filter_map(|level| level.try_into().ok()).collect()
}
