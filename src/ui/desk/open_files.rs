//! The list of open files. Every game always has a level in it, so that no tab is ever empty.

use std::path::Path;

use super::open_file::{DocId, OpenFile, OpenLevel};
use crate::core::level::{self, AnyLevel, Kind};
use crate::language::tr;
use crate::ui::document::{Incoming, LevelTab, next_revision};
use crate::ui::shell::Shell;

/// For Undo and Redo, over all open levels.
const HISTORY_MEGABYTES: usize = 256;

/// How a level came to be open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// The example that a tab shows while it has nothing else.
    FirstScreen,
    Example,
    New,
    Open,
    Paste,
    Duplicate,
    Restore,
}

/// Gives a level a tab of its own.
pub type MakeTab = Box<dyn Fn(Incoming, Start) -> Box<dyn LevelTab>>;

pub struct OpenFiles {
    /// In the order that they were opened.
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

    /// All but the examples that only keep a tab from being empty.
    pub fn listed(&self) -> impl Iterator<Item = &OpenFile> {
        self.iter().filter(|file| {
            !file.is_spare() || self.iter().any(|it| it.id != file.id && it.has(file.shown().kind))
        })
    }

    pub fn get(&self, id: DocId) -> Option<&OpenFile> {
        self.iter().find(|file| file.id == id)
    }

    pub(super) fn get_mut(&mut self, id: DocId) -> Option<&mut OpenFile> {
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

    pub fn show(&mut self, id: DocId) {
        let is_wanted = |file: &OpenFile, _: &OpenLevel| file.id == id;
        if let Some(place) = self.latest(is_wanted) {
            self.bring_forward(place);
        }
    }

    /// A file that is not in the list yet. It has no home, and is unsaved.
    pub(super) fn make(&self, levels: Vec<Incoming>, start: Start) -> OpenFile {
        let open = |incoming: Incoming| OpenLevel {
            kind: incoming.level.kind(),
            tab: (self.make_tab)(incoming, start),
            shown_at: 0,
        };
        let mut file = OpenFile::new(levels.into_iter().map(open).collect());
        file.is_example = matches!(start, Start::FirstScreen | Start::Example);
        if file.is_example || start == Start::New {
            file.settle(None, Some(file.snapshot()));
        }
        file
    }

    /// Shows a level that comes from no file.
    pub fn add_level(&mut self, level: AnyLevel, start: Start) {
        self.add(self.make(vec![level.into()], start));
    }

    pub(super) fn add(&mut self, file: OpenFile) {
        let id = file.id;
        self.add_behind(file, false);
        self.show(id);
    }

    /// Changes no tab. It takes the place of a spare example and, if `is_preferred`, goes before
    /// any other level of its game that the user has not begun to edit.
    pub(super) fn add_behind(&mut self, mut file: OpenFile, is_preferred: bool) {
        let (ahead, level) = self.place_of_foremost(Some(file.levels[0].kind));
        let ahead = &mut self.files[ahead];
        if ahead.is_spare() || (is_preferred && !ahead.is_unsaved()) {
            file.levels[0].shown_at = std::mem::take(&mut ahead.levels[level].shown_at);
        }
        self.files.retain(|old| !(old.is_spare() && file.has(old.shown().kind)));
        self.files.push(file);
    }

    /// The tab stays if it has another level, or if no other file is open.
    pub(super) fn remove(&mut self, id: DocId) {
        let (front, level) = self.foremost(None);
        let (was_in_front, kind) = (front.id == id, level.kind);
        self.files.retain(|file| file.id != id);
        let next = self
            .latest(|_, level| level.kind == kind)
            .or_else(|| self.latest(|file, _| !file.is_spare()));
        self.fill_empty_tabs();
        if was_in_front {
            self.bring_forward(next.unwrap_or_else(|| self.place_of_foremost(Some(kind))));
        }
    }

    /// The longest history gives way, so that one huge board costs the others nothing.
    pub(super) fn bound_history(&mut self, shell: &mut Shell) {
        let bytes = |level: &OpenLevel| level.tab.document().history_bytes();
        let of_file = |file: &OpenFile| file.levels.iter().map(bytes).sum::<usize>();
        while self.iter().map(of_file).sum::<usize>() > self.most_history_bytes {
            let Some(file) = self.files.iter_mut().max_by_key(|it| of_file(it)) else { return };
            let Some(level) = file.levels.iter_mut().max_by_key(|it| bytes(it)) else { return };
            level.tab.document_mut().forget_a_step();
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
            if !self.iter().any(|file| file.has(kind)) {
                let example = AnyLevel::from_json(level::examples(kind)[0]);
                let example = example.expect("the tests read every example");
                let mut file = self.make(vec![example.into()], Start::FirstScreen);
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
        self.files[place.0].levels[place.1].shown_at = next_revision();
    }

    fn place_of_foremost(&self, kind: Option<Kind>) -> (usize, usize) {
        let found = self.latest(|_, level| kind.is_none_or(|kind| level.kind == kind));
        found.expect("every game has a level")
    }

    /// The indices of the file and of the level that was shown last, among those that are wanted.
    fn latest(&self, is_wanted: impl Fn(&OpenFile, &OpenLevel) -> bool) -> Option<(usize, usize)> {
        let places = self.files.iter().enumerate().flat_map(|(index, file)| {
            let wanted = file.levels.iter().enumerate().filter(|(_, it)| is_wanted(file, it));
            wanted.map(move |(number, level)| (level.shown_at, (index, number)))
        });
        places.rev().max_by_key(|&(shown_at, _)| shown_at).map(|(_, place)| place)
    }
}
