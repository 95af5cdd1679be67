//! Chooses the files of one program among all that a student has handed in.
//!
//! A program starts at a file with `main`, and takes in the files that it includes and those that
//! define what it uses, as a linker would. Of several programs, the one that shows the most signs
//! of the assignment is taken.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::names::{ending, is_other_archive, last_part, stem};
use super::outline::{Outline, cobra_likeness};
use super::tree::{Allowance, Entry, not_read};
use super::{File, Game, Program, Source};
use crate::c::path_beside;
use crate::core::words::printable;
use crate::files::choices::{first_few, shown_path};
use crate::files::decode;
use crate::language::{Text, tr};

const MOST_NAMED: usize = 3;
/// Only so many programs of one hand-in are compared, and only so many files make one program.
const MOST_FILES: usize = 200;

#[derive(Default)]
pub struct Choice {
    pub program: Option<Program>,
    /// How many signs of the assignment the program shows.
    pub likeness: usize,
    pub doubts: Vec<Text>,
}

/// Files among which programs are looked for. Each is read when it is first needed.
pub struct Pool<'a> {
    files: Vec<Candidate>,
    game: &'a Game,
    allowance: &'a Allowance,
    /// The files may be several students', so a program gets no other program and no data.
    is_shared: bool,
    unread: RefCell<Vec<Text>>,
}

struct Candidate {
    name: String,
    entry: Entry,
    read: OnceCell<Option<(File, Outline)>>,
}

impl<'a> Pool<'a> {
    pub fn new(
        files: Vec<(String, Entry)>,
        game: &'a Game,
        allowance: &'a Allowance,
        is_shared: bool,
    ) -> Self {
        let files =
            files.into_iter().map(|(name, entry)| Candidate { name, entry, read: OnceCell::new() });
        Self { files: files.collect(), game, allowance, is_shared, unread: RefCell::default() }
    }

    /// Says what could not be read since the last call.
    pub fn take_unread(&self) -> Vec<Text> {
        self.unread.take()
    }

    fn read(&self, index: usize) -> Option<&(File, Outline)> {
        let Candidate { name, entry, read } = &self.files[index];
        let load = || {
            let mut bytes = self.bytes(name, entry)?;
            let text = decode(&bytes).0.into_owned();
            // Notepad can save as UTF-16, which no compiler reads.
            if encoding_rs::Encoding::for_bom(&bytes).is_some() {
                bytes = text.as_bytes().into();
            }
            Some((File { name: name.clone(), bytes }, Outline::of(&text, self.game)))
        };
        read.get_or_init(load).as_ref()
    }

    fn bytes(&self, name: &str, entry: &Entry) -> Option<std::sync::Arc<[u8]>> {
        let note = |cause| self.unread.borrow_mut().push(not_read(name, &cause));
        entry.bytes(self.allowance).map_err(note).ok()
    }

    pub fn outline(&self, index: usize) -> Option<&Outline> {
        self.read(index).map(|(_, outline)| outline)
    }

    /// Takes the best program among the files for which `is_in_task` holds.
    pub fn choose(&self, is_in_task: impl Fn(&str) -> bool) -> Choice {
        let in_task = || (0..self.files.len()).filter(|&it| is_in_task(&self.files[it].name));
        let sources: Vec<_> =
            in_task().filter(|&it| is_source(&self.files[it].name, self.game)).collect();
        let mut starts = sources.clone();
        starts.retain(|&it| self.outline(it).is_some_and(|it| it.is_start));
        if starts.is_empty() {
            starts.clone_from(&sources);
        }
        let linked = starts.iter().take(MOST_FILES).map(|&it| (it, self.link(it, &sources)));
        let mut choices: Vec<_> = linked.filter(|(_, it)| it.program.is_some()).collect();
        if choices.is_empty() && matches!(self.game, Game::Cobra) {
            let binaries = in_task().filter(|&it| is_binary(&self.files[it].entry));
            choices.extend(binaries.map(|it| (it, self.executable(it))));
        }
        for index in in_task().filter(|&it| is_other_archive(&self.files[it].name)) {
            let cause = tr!("only `.zip` archives can be opened");
            self.unread.borrow_mut().push(not_read(&self.files[index].name, &cause));
        }
        // A copy, such as `old/snake.c` or `snake (1).c`, has the longer name.
        choices.sort_by_key(|(it, choice)| (Reverse(choice.likeness), self.files[*it].name.len()));
        let mut choices = choices.into_iter();
        let Some((start, mut best)) = choices.next() else {
            let names: Vec<_> = in_task().map(|it| self.shown(it)).collect();
            let only = (!names.is_empty()).then(|| {
                tr!("it holds only {files}", files = first_few(names.into_iter(), MOST_NAMED))
            });
            return Choice { doubts: Vec::from_iter(only), ..Choice::default() };
        };
        let is_rival = |other: &Choice| other.likeness > 0 || best.likeness == 0;
        let rivals: Vec<_> = choices.filter(|(_, it)| is_rival(it)).map(|(it, _)| it).collect();
        best.doubts.extend(self.doubt(start, &rivals));
        if best.likeness == 0 {
            let file = self.shown(start);
            best.doubts.push(tr!("{file} shows no sign of being this assignment", file));
        }
        best
    }

    pub fn executable(&self, index: usize) -> Choice {
        let Candidate { name, entry, .. } = &self.files[index];
        let Some(bytes) = self.bytes(name, entry) else { return Choice::default() };
        let likeness = cobra_likeness(&bytes);
        let program = Some(Program::Executable(File { name: name.clone(), bytes }));
        Choice { program, likeness, doubts: Vec::new() }
    }

    /// Makes the program that begins at `start`, with what it needs of `sources`.
    pub fn link(&self, start: usize, sources: &[usize]) -> Choice {
        let mut choice = Choice::default();
        let mut units = Vec::new();
        let mut taken = Vec::new();
        let mut next = self.read(start).map(|_| start);
        while let Some(unit) = next.filter(|_| taken.len() < MOST_FILES) {
            units.push(unit);
            self.take_with_includes(unit, &mut taken, &mut choice.doubts);
            let mut providers = self.providers(&taken, sources);
            providers.sort_by_key(|&(it, count)| (Reverse(count), self.distance(start, it)));
            next = providers.first().map(|&(index, _)| index);
            if let Some(chosen) = next {
                let defines = |it| self.outline(it).into_iter().flat_map(|it| &it.defines);
                let is_twin = |&it: &usize| defines(it).eq(defines(chosen));
                let twins: Vec<_> = providers[1..].iter().map(|it| it.0).filter(is_twin).collect();
                choice.doubts.extend(self.doubt(chosen, &twins));
            }
        }
        choice.likeness =
            taken.iter().filter_map(|&it| self.outline(it)).map(|it| it.likeness).sum();
        taken.retain(|it| !units.contains(it));
        let [units, included] = [units, taken].map(|indices| {
            indices.into_iter().filter_map(|it| Some(self.read(it)?.0.clone())).collect::<Vec<_>>()
        });
        choice.program = (!units.is_empty()).then_some(Program::Source(Source { units, included }));
        choice
    }

    fn take_with_includes(&self, index: usize, taken: &mut Vec<usize>, doubts: &mut Vec<Text>) {
        let Some(outline) = self.outline(index) else { return };
        if taken.contains(&index) || taken.len() >= MOST_FILES {
            return;
        }
        taken.push(index);
        for name in &outline.includes {
            match self.included(index, name) {
                Some(found) => self.take_with_includes(found, taken, doubts),
                None if name.starts_with("../") => doubts.push(tr!(
                    "`{file}` lies outside the hand-in; choose the folder that holds the whole program",
                    file = printable(name)
                )),
                None => {}
            }
        }
    }

    /// The nearest file of that name, and the very one that the path leads to if it is there.
    fn included(&self, from: usize, path: &str) -> Option<usize> {
        let exact = path_beside(&self.files[from].name, path);
        let is_allowed = |&index: &usize| {
            let name = &self.files[index].name;
            let is_library =
                || is_source(name, self.game) && self.outline(index).is_some_and(|it| !it.is_start);
            !self.is_shared || ending(name) == "h" || is_library()
        };
        (0..self.files.len())
            .filter(|&it| last_part(&self.files[it].name) == last_part(path))
            .filter(is_allowed)
            .min_by_key(|&it| (self.files[it].name != exact, self.distance(from, it)))
    }

    /// The sources that define something that `taken` lacks, each with how many such names it has.
    fn providers(&self, taken: &[usize], sources: &[usize]) -> Vec<(usize, usize)> {
        let outlines = || taken.iter().filter_map(|&it| self.outline(it));
        let mut lacking: BTreeSet<_> = outlines().flat_map(|it| &it.uses).collect();
        lacking.retain(|&name| !outlines().any(|it| it.defines.contains(name)));
        if lacking.is_empty() {
            return Vec::new();
        }
        let provides = |&index: &usize| {
            let outline = self.outline(index).filter(|it| !it.is_start || it.is_start_optional)?;
            let count = outline.defines.iter().filter(|name| lacking.contains(name)).count();
            (count > 0).then_some((index, count))
        };
        sources.iter().filter_map(provides).collect()
    }

    /// Orders files by the folders that they share with `from`, and then by their names' length.
    fn distance(&self, from: usize, to: usize) -> (Reverse<usize>, usize) {
        let [from, to] = [from, to].map(|it| &self.files[it].name);
        let shared = from.split('/').zip(to.split('/')).take_while(|(a, b)| a == b).count();
        (Reverse(shared), to.len())
    }

    fn doubt(&self, taken: usize, rivals: &[usize]) -> Option<Text> {
        let others = first_few(rivals.iter().map(|&it| self.shown(it)), MOST_NAMED);
        let file = self.shown(taken);
        let doubt = tr!("{file} was taken, but the student may have meant {others}", file, others);
        (!rivals.is_empty()).then_some(doubt)
    }

    fn shown(&self, index: usize) -> Text {
        shown_path(&printable(&self.files[index].name))
    }
}

/// Notepad adds `.txt` to a name unasked.
pub fn is_source(name: &str, game: &Game) -> bool {
    let name = if ending(name) == "txt" { stem(name) } else { name };
    match game {
        Game::Cobra => ending(name) == "c",
        Game::Goto { .. } => ["pl", "pro", "prolog"].contains(&&*ending(name)),
    }
}

/// Goes by the first bytes, since a zip loses the execute bit and WSL gives it to every file.
pub fn is_binary(entry: &Entry) -> bool {
    let is_library = ["so", "dll", "dylib", "o", "class"].contains(&&*ending(&entry.name));
    !is_library
        && match entry.start()[..] {
            // Types 2 and 3 can be run, and an object file cannot.
            [0x7F, b'E', b'L', b'F', .., kind, 0, _, _] => kind == 2 || kind == 3,
            [b'M', b'Z', ..] => ending(&entry.name) == "exe",
            [0xCF, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, ..] => true,
            _ => false,
        }
}

/// The system runs such a file with the program that its first line names.
pub fn is_script(entry: &Entry) -> bool {
    entry.start().starts_with(b"#!/")
}
