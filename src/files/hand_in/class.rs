//! Tells a class from one student's work, and divides a class into hand-ins.

use std::collections::BTreeMap;

use super::choose::{Choice, Pool, is_binary, is_script, is_source};
use super::names::{ending, is_other_archive, is_part_of_a_project, sorting_key, stem};
use super::tree::{Allowance, Entry};
use super::{Assignment, Game, HandIn, Program, Student};
use crate::core::words::printable;
use crate::language::{Text, tr};

const MOST_HAND_INS: usize = 5000;
const MOST_UNPACKED_MEGABYTES: usize = 2048;
const MOST_WRAPPERS: usize = 3;

#[derive(Default)]
pub struct Found {
    pub hand_ins: Vec<HandIn>,
    /// The files in a class's folder that are nobody's program.
    pub left_out: Vec<String>,
}

/// A hand-in, with what tells whether the folder around it is a class.
struct Member {
    hand_in: HandIn,
    is_like_the_assignment: bool,
    is_loose_file: bool,
}

/// Finds the hand-ins that a file, a folder or a zip stands for.
pub fn find(given: &Entry, assignment: &Assignment) -> Result<Found, Text> {
    let mut member = if !given.is_folder() {
        lone_file(given, &assignment.game)?
    } else if Student::of(given).id.is_none()
        && let Some(class) = as_class(given, assignment, 0)?
    {
        return Ok(class);
    } else {
        whole_folder(given, Student::of(given), assignment, &Allowance::for_hand_in())
    };
    // Files that were given together go by the one that starts their program.
    let start = member.hand_in.files().next().filter(|_| given.name.is_empty());
    if let Some(name) = start.map(|file| file.name.clone()) {
        member.hand_in.student.name = stem(&name).into();
        member.hand_in.path = name.into();
    }
    Ok(Found { hand_ins: vec![member.hand_in], left_out: Vec::new() })
}

/// Returns `None` if the folder is one student's work.
fn as_class(folder: &Entry, assignment: &Assignment, depth: usize) -> Result<Option<Found>, Text> {
    let allowance = Allowance::for_class();
    let mut children = folder.children(&allowance)?;
    let skipped: Vec<_> = assignment.skipped.iter().flat_map(|it| it.canonicalize()).collect();
    children.retain(|it| !it.path.canonicalize().is_ok_and(|path| skipped.contains(&path)));
    if children.len() > MOST_HAND_INS {
        return Err(tr!("it holds more than {limit} files", limit = MOST_HAND_INS));
    }
    let task = assignment.task.as_deref().and_then(|it| task_parts(it).into_iter().next());
    if children.iter().any(|it| Some(it.name.to_lowercase()) == task) {
        return Ok(None);
    }
    let (mut members, left_out) = divide(&children, assignment, &allowance)?;

    // A class is often zipped with the folder around it.
    if let [only] = &members[..]
        && only.hand_in.student.id.is_none()
        && depth < MOST_WRAPPERS
        && let Some(inner) = children.iter().find(|it| it.is_folder())
    {
        let least = if folder.is_zip() || inner.is_zip() { 2 } else { 3 };
        match as_class(inner, assignment, depth + 1) {
            Ok(Some(class))
                if class.hand_ins.iter().any(|it| it.student.id.is_some())
                    || class.hand_ins.iter().filter(|it| it.program.is_some()).count() >= least =>
            {
                return Ok(Some(class));
            }
            _ if folder.is_zip() => return Ok(None),
            _ => {}
        }
    }
    if is_one_students_work(&children, &members) {
        return Ok(None);
    }
    members.sort_by_cached_key(|it| sorting_key(&it.hand_in.student.label()));
    Ok(Some(Found { hand_ins: members.into_iter().map(|it| it.hand_in).collect(), left_out }))
}

/// In doubt it is a class, because a row too many is seen and a missing student is not.
fn is_one_students_work(children: &[Entry], members: &[Member]) -> bool {
    if members.iter().any(|it| it.hand_in.student.id.is_some()) {
        return false;
    }
    let is_source = |it: &&Member| matches!(it.hand_in.program, Some(Program::Source(_)));
    let alike = || members.iter().filter(|it| it.is_like_the_assignment);
    let sources_alike = alike().filter(is_source).count();
    if children.iter().any(|it| is_part_of_a_project(&it.name)) {
        let is_in_a_students_folder =
            |it: &Member| !it.is_loose_file && !is_part_of_a_project(&it.hand_in.student.name);
        // One source may have a few executables beside it, which were built from it.
        let most = if sources_alike == 1 { 3 } else { 1 };
        return alike().count() <= most && !alike().any(is_in_a_students_folder);
    }
    let is_work = |it: &&Member| it.hand_in.program.is_some() || it.hand_in.is_partly_unread;
    match members.iter().filter(is_work).collect::<Vec<_>>()[..] {
        [only] => only.is_loose_file && is_source(&only),
        _ => members.is_empty(),
    }
}

/// Makes a hand-in of each child, and returns the names of those that make none.
fn divide(
    children: &[Entry],
    assignment: &Assignment,
    allowance: &Allowance,
) -> Result<(Vec<Member>, Vec<String>), Text> {
    let mut folders = Vec::new();
    let mut loose = Vec::new();
    let mut from_moodle = BTreeMap::<_, Vec<_>>::new();
    for child in children {
        let student = Student::of(child);
        if let Some(id) = student.id {
            from_moodle.entry((id, student.name)).or_default().push(child);
        } else if child.is_folder() || child.is_refused() || is_other_archive(&child.name) {
            folders.push((child.clone(), student));
        } else {
            loose.push(child.clone());
        }
    }
    folders.extend(from_moodle.values().map(|parts| joined(parts)));
    let (mut members, left_out) = loose_files(&loose, &assignment.game, allowance);
    let mut unpacked = 0_u64;
    for (folder, student) in folders {
        let allowance = Allowance::for_hand_in();
        members.push(whole_folder(&folder, student, assignment, &allowance));
        unpacked += allowance.spent() as u64;
        if unpacked >> 20 > MOST_UNPACKED_MEGABYTES as u64 {
            let limit = MOST_UNPACKED_MEGABYTES;
            return Err(tr!("it is past the limit of {limit} MiB", limit));
        }
    }
    Ok((members, left_out))
}

/// Moodle gives a student a folder for each kind of submission, or puts their name before each file.
fn joined(parts: &[&Entry]) -> (Entry, Student) {
    let student = Student::of(parts[0]);
    if let [only] = parts
        && only.is_folder()
    {
        return ((*only).clone(), student);
    }
    let renamed = |&part: &&Entry| {
        let mut part = part.clone();
        if let Some((_, file)) = Student::from_moodle(&part.name)
            && !file.trim_matches('.').is_empty()
        {
            part.name = file.into();
        }
        part
    };
    let path = parts[0].path.with_file_name(&student.folder);
    (Entry::folder(&student.folder, path, parts.iter().map(renamed).collect()), student)
}

fn whole_folder(
    folder: &Entry,
    student: Student,
    assignment: &Assignment,
    allowance: &Allowance,
) -> Member {
    let listing = folder.list(allowance);
    let task = assignment.task.as_deref().map(task_parts).unwrap_or_default();
    let is_in_task = |name: &str| {
        task.is_empty() || task_parts(name).windows(task.len()).any(|parts| parts == task)
    };
    let has_task = task.is_empty() || listing.files.iter().any(|(name, _)| is_in_task(name));
    let pool = Pool::new(listing.files, &assignment.game, allowance, false);
    let mut choice = pool.choose(is_in_task);
    if !has_task {
        choice.doubts.push(tr!("it has no folder `{folder}`", folder = printable(&task.join("/"))));
    }
    member(folder, student, choice, [listing.unread, pool.take_unread()].concat())
}

fn task_parts(path: &str) -> Vec<String> {
    let parts = path.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    parts.map(str::to_lowercase).collect()
}

/// Each source is a hand-in, unless another needs it. So is each executable without a source.
fn loose_files(files: &[Entry], game: &Game, allowance: &Allowance) -> (Vec<Member>, Vec<String>) {
    let pool = Pool::new(named(files), game, allowance, true);
    let sources: Vec<_> = (0..files.len()).filter(|&it| is_source(&files[it].name, game)).collect();
    let is_built = |file: &Entry| {
        let name = Student::of(file).name;
        sources.iter().any(|&it| file.name == "a.out" || stem(&files[it].name) == name)
    };
    // A `.sh` file among the programs is the teacher's tool, or builds one of them.
    let is_executable =
        |file: &Entry| is_binary(file) || (is_script(file) && ending(&file.name) != "sh");
    let mut members: Vec<(usize, Member)> = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let choice = if sources.contains(&index) {
            pool.link(index, &sources)
        } else if matches!(game, Game::Cobra) && is_executable(file) && !is_built(file) {
            pool.executable(index)
        } else {
            continue;
        };
        members.push((index, member(file, Student::of(file), choice, pool.take_unread())));
    }
    let is_start = |index| pool.outline(index).is_some_and(|it| it.is_start);
    let programs = members.iter().filter(|(it, _)| sources.contains(it) && is_start(*it));
    let needed: Vec<_> =
        programs.flat_map(|(_, it)| it.hand_in.files().skip(1)).map(|it| it.name.clone()).collect();
    members.retain(|(index, _)| !needed.contains(&files[*index].name));
    let is_used = |index: usize| {
        members.iter().any(|it| it.0 == index) || needed.contains(&files[index].name)
    };
    let left_out = (0..files.len()).filter(|&it| !is_used(it)).map(|it| files[it].name.clone());
    let left_out: Vec<_> = left_out.collect();
    (members.into_iter().map(|(_, member)| member).collect(), left_out)
}

/// A source takes what it needs from beside it, and from the folders that its includes name.
fn lone_file(file: &Entry, game: &Game) -> Result<Member, Text> {
    let allowance = Allowance::for_hand_in();
    let mut files = named(std::slice::from_ref(file));
    let alone = Pool::new(files.clone(), game, &allowance, true);
    if is_other_archive(&file.name) {
        return Ok(member(file, Student::of(file), alone.choose(|_| true), alone.take_unread()));
    }
    if matches!(game, Game::Cobra) && !is_source(&file.name, game) {
        if ending(&file.name) == "h" {
            return Err(tr!("a header is no whole program; open it together with the `.c` files"));
        }
        if !is_binary(file) && !is_script(file) {
            return Err(tr!("the file is neither a `.c` file nor an executable"));
        }
        return Ok(member(file, Student::of(file), alone.executable(0), alone.take_unread()));
    }
    let includes = alone.outline(0).map_or(&[][..], |it| &it.includes);
    let beside = file.parent().and_then(|it| it.children(&allowance).ok()).unwrap_or_default();
    for entry in beside.into_iter().filter(|it| it.name != file.name && !it.is_refused()) {
        let prefix = format!("{}/", entry.name);
        if !entry.is_folder() {
            files.push((entry.name.clone(), entry));
        } else if includes.iter().any(|it| it.trim_start_matches("./").starts_with(&prefix)) {
            let inside = entry.list(&allowance).files.into_iter();
            files.extend(inside.map(|(name, entry)| (format!("{prefix}{name}"), entry)));
        }
    }
    let sources: Vec<_> = (0..files.len()).filter(|&it| is_source(&files[it].0, game)).collect();
    let pool = Pool::new(files, game, &allowance, true);
    let choice = pool.link(0, &sources);
    Ok(member(file, Student::of(file), choice, alone.take_unread()))
}

fn named(files: &[Entry]) -> Vec<(String, Entry)> {
    files.iter().map(|file| (file.name.clone(), file.clone())).collect()
}

fn member(entry: &Entry, student: Student, choice: Choice, unread: Vec<Text>) -> Member {
    const MOST_NOTES: usize = 8;
    let is_partly_unread = !unread.is_empty();
    let notes = choice.doubts.into_iter().chain(unread).take(MOST_NOTES).collect();
    let path = entry.path.clone();
    Member {
        hand_in: HandIn { path, student, program: choice.program, notes, is_partly_unread },
        is_like_the_assignment: choice.likeness > 0,
        is_loose_file: !entry.is_folder(),
    }
}
