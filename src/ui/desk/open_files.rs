//! The list of open files. Every game always has a level in it, so that no tab is ever empty.

use std::path::Path;
use std::rc::Rc;

use super::open_file::{DocId, OpenFile, OpenLevel};
use crate::core::level::{AnyLevel, Content, Kind};
use crate::language::{Text, tr};
use crate::ui::document::{FileHistory, LevelId, LevelState, LevelTab, next_revision};
use crate::ui::shell::Shell;

/// The memory that Undo and Redo may take, over all open files.
const HISTORY_MEGABYTES: usize = 256;

/// How a file came to be open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// The example that a tab shows while it has nothing else.
    FirstScreen,
    Example,
    New,
    Open,
    Paste,
    /// A share code was pasted.
    Shared,
    /// The page or its address holds a share code, which comes again with every reload.
    Link,
    Duplicate,
    Invented,
    /// A pack that has just been made.
    Packed,
    Restore,
}

impl Start {
    /// The name of the first step in the history.
    pub(super) fn label(self) -> Text {
        match self {
            Self::FirstScreen | Self::Example => tr!("Open example"),
            Self::New => tr!("New"),
            Self::Open | Self::Shared | Self::Link | Self::Packed => tr!("history step" => "Open"),
            Self::Paste => tr!("Paste level"),
            Self::Duplicate => tr!("Duplicate"),
            Self::Invented => tr!("Invent a puzzle"),
            Self::Restore => tr!("Restore"),
        }
    }

    /// Whether closing such a file loses nothing, as long as it is not edited.
    pub(super) fn can_be_had_again(self) -> bool {
        matches!(self, Self::FirstScreen | Self::New) || self.is_for_playing()
    }

    /// Whether such a pack opens on its level select.
    pub(super) fn is_for_playing(self) -> bool {
        matches!(self, Self::Example | Self::Shared | Self::Link)
    }
}

/// Gives one level of a file a tab of its own.
pub type MakeTab = Rc<dyn Fn(&FileHistory, &LevelState) -> Box<dyn LevelTab>>;

pub struct OpenFiles {
    /// They are in the order that they were opened.
    files: Vec<OpenFile>,
    make_tab: MakeTab,
    pub(super) most_history_bytes: usize,
}

impl OpenFiles {
    pub(super) fn new(make_tab: MakeTab) -> Self {
        let most_history_bytes = HISTORY_MEGABYTES * 1_000_000;
        let mut files = Self { files: Vec::new(), make_tab, most_history_bytes };
        files.fill_empty_tabs();
        files
    }

    pub fn iter(&self) -> impl Iterator<Item = &OpenFile> + Clone {
        self.files.iter()
    }

    /// Returns all but the examples that only keep a tab from being empty.
    pub fn listed(&self) -> impl Iterator<Item = &OpenFile> {
        self.iter().filter(|file| {
            !file.is_spare() || self.iter().any(|it| it.id != file.id && it.game() == file.game())
        })
    }

    pub fn get(&self, id: DocId) -> Option<&OpenFile> {
        self.iter().find(|file| file.id == id)
    }

    pub fn get_mut(&mut self, id: DocId) -> Option<&mut OpenFile> {
        self.files.iter_mut().find(|file| file.id == id)
    }

    /// Those that came from one file on disk. The layers of a Tiled map may be several.
    pub(super) fn at<'a>(&'a self, identity: &'a Path) -> impl Iterator<Item = &'a OpenFile> {
        self.iter().filter(move |file| file.home().is_some_and(|home| home.identity == identity))
    }

    /// The level that a game's tab shows or, for `None`, the foremost of all; and its file.
    pub fn foremost(&self, kind: Option<Kind>) -> (&OpenFile, &OpenLevel) {
        let (file, level) = self.place_of_foremost(kind);
        (&self.files[file], &self.files[file].levels[level])
    }

    pub fn tab(&mut self, kind: Option<Kind>) -> &mut dyn LevelTab {
        let (file, level) = self.place_of_foremost(kind);
        &mut *self.files[file].levels[level].tab
    }

    pub fn show_game(&mut self, kind: Kind) {
        self.bring_forward(self.place_of_foremost(Some(kind)));
    }

    /// The pack that is shown as a whole, before every level.
    pub fn foremost_pack(&self) -> Option<&OpenFile> {
        let level = self.foremost(None).1.shown_at;
        let packs = self.iter().filter_map(|file| Some((file.pack.as_ref()?.shown_at, file)));
        packs.filter(|&(at, _)| at > level).max_by_key(|&(at, _)| at).map(|(_, file)| file)
    }

    /// The file that the commands of files are for, and when it came forward.
    pub fn front(&self) -> (&OpenFile, u64) {
        match self.foremost_pack() {
            Some(file) => (file, file.pack.as_ref().map_or(0, |pack| pack.shown_at)),
            None => (self.foremost(None).0, self.foremost(None).1.shown_at),
        }
    }

    /// A pack comes forward as it was left: as a whole, or with one of its levels.
    pub fn show(&mut self, id: DocId) {
        let Some(file) = self.get(id) else { return };
        match &file.pack {
            Some(pack) if pack.shown_at >= file.shown().shown_at => self.show_pack(id, None),
            _ => self.show_level(file.shown().id),
        }
    }

    /// Shows a pack as a whole, and selects the card at `card` if that is given.
    pub fn show_pack(&mut self, id: DocId, card: Option<usize>) {
        self.tab(None).leave();
        if let Some(pack) = self.get_mut(id).and_then(|file| file.pack.as_mut()) {
            pack.shown_at = next_revision();
            pack.card_to_show = card.or(pack.card_to_show);
        }
    }

    pub fn show_level(&mut self, id: LevelId) {
        if let Some(place) = self.latest(|level| level.id == id) {
            self.bring_forward(place);
        }
    }

    /// Makes a file that is not in the list yet.
    pub(super) fn make(&self, content: Content, start: Start) -> OpenFile {
        OpenFile::new(content, start, self.make_tab.clone())
    }

    /// Like [`Self::add_content`], but what is open already, unchanged and from no file, is shown.
    pub fn add_once(&mut self, content: Content, start: Start) {
        let twin = self.iter().find(|file| file.origin().is_none() && file.snapshot() == content);
        match twin.map(|file| file.id) {
            Some(id) => self.show(id),
            None => _ = self.add_content(content, start),
        }
    }

    /// Shows a level or a pack that comes from no file.
    pub fn add_content(&mut self, content: impl Into<Content>, start: Start) -> DocId {
        let file = self.make(content.into(), start);
        let id = file.id;
        self.add(file);
        id
    }

    pub(super) fn add(&mut self, file: OpenFile) {
        let id = file.id;
        self.add_behind(file, false);
        self.show(id);
    }

    /// Changes no tab. It takes the place of a spare example and, if `is_preferred`, goes before
    /// any other level of its game that the user has not begun to edit.
    pub(super) fn add_behind(&mut self, mut file: OpenFile, is_preferred: bool) {
        let Some(game) = file.game() else { return self.files.push(file) };
        let (ahead, level) = self.place_of_foremost(Some(game));
        let ahead = &mut self.files[ahead];
        if ahead.is_spare() || (is_preferred && !ahead.is_unsaved()) {
            file.levels[0].shown_at = ahead.send_back(level);
        }
        self.files.retain(|old| !(old.is_spare() && old.game() == Some(game)));
        self.files.push(file);
    }

    /// The tab stays if it has another level, or if no other file is open.
    pub(super) fn remove(&mut self, id: DocId) {
        let (was_in_front, game) = (self.front().0.id == id, self.get(id).and_then(OpenFile::game));
        self.files.retain(|file| file.id != id);
        let others = || self.iter().filter(|file| !file.is_spare());
        let shown_at =
            |it: &&OpenFile| it.shown().shown_at.max(it.pack.as_ref().map_or(0, |it| it.shown_at));
        let next =
            self.iter().filter(|it| game.is_some() && it.game() == game).max_by_key(shown_at);
        let next = next.or_else(|| others().max_by_key(shown_at)).map(|file| file.id);
        self.fill_empty_tabs();
        match (was_in_front, next, game) {
            (true, Some(next), _) => self.show(next),
            (true, None, Some(game)) => self.show_game(game),
            _ => {}
        }
    }

    /// The longest history gives way, so that one huge board costs the others nothing.
    pub(super) fn bound_history(&mut self, shell: &mut Shell) {
        let bytes = |file: &OpenFile| file.history().bytes();
        while self.iter().map(bytes).sum::<usize>() > self.most_history_bytes {
            let Some(file) = self.files.iter_mut().max_by_key(|file| bytes(file)) else { return };
            file.history().drop_a_step();
            if !std::mem::replace(&mut file.has_lost_history, true) {
                shell.notify(tr!(
                    "The oldest steps of {name} were dropped, since Undo may take only {limit} MB.",
                    name = file.title(),
                    limit = HISTORY_MEGABYTES,
                ));
            }
        }
    }

    fn fill_empty_tabs(&mut self) {
        for kind in Kind::ALL {
            if !self.iter().any(|file| file.game() == Some(kind)) {
                let example = AnyLevel::from_json(kind.examples()[0]);
                let example = example.expect("the tests read every example");
                let mut file = self.make(example.into(), Start::FirstScreen);
                // Before the files that are opened behind it, and behind all that were shown.
                file.levels[0].shown_at = 1;
                self.files.push(file);
            }
        }
    }

    fn bring_forward(&mut self, place: (usize, usize)) {
        if place != self.place_of_foremost(None) {
            self.tab(None).leave();
        }
        self.files[place.0].bring_forward(place.1);
    }

    fn place_of_foremost(&self, kind: Option<Kind>) -> (usize, usize) {
        let files = self.files.iter().enumerate().rev();
        let (index, file) = files.max_by_key(|(_, it)| it.shown().shown_at).expect("never empty");
        if kind.is_none_or(|kind| file.shown().kind == kind) {
            return (index, file.shown_index());
        }
        self.latest(|level| Some(level.kind) == kind).expect("every game has a level")
    }

    /// The indices of the file and of the level that was shown last, among those that are wanted.
    fn latest(&self, is_wanted: impl Fn(&OpenLevel) -> bool) -> Option<(usize, usize)> {
        let places = self.files.iter().enumerate().flat_map(|(index, file)| {
            let wanted = file.levels.iter().enumerate().filter(|(_, it)| is_wanted(it));
            wanted.map(move |(number, level)| (level.shown_at, (index, number)))
        });
        places.rev().max_by_key(|&(shown_at, _)| shown_at).map(|(_, place)| place)
    }
}
