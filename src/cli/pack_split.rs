use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::outcome::{cannot_write, file_name, tell};
use super::writing::{self, Force};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::level::AnyLevel;
use crate::core::limits::MAX_PACK_LEVELS;
use crate::files::replace::{Destination, NewFile};
use crate::files::{self, Export};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith pack split levels/packs/first-steps.json steps"]))]
pub struct Command {
    #[arg(help = tr!("A pack; `-` is standard input"))]
    #[arg(value_name = tr!("PACK"))]
    pack: PathBuf,
    #[arg(help = tr!("Made if it is missing. No other level in it is replaced"))]
    #[arg(value_name = tr!("FOLDER"))]
    folder: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(Command { pack, folder, force }: &Command, out: &mut Output) -> Outcome {
    writing::check_can_be_folder(folder)?;
    let content = input::read_content(pack)?;
    let digits = content.levels().len().to_string().len().max(2);
    let path_of = |(level, number): (&AnyLevel, usize)| {
        let stem = files::stem_of(level.name()).unwrap_or_else(|| level.kind().to_string());
        folder.join(format!("{number:0digits$}-{stem}.json"))
    };
    let paths: Vec<_> = content.levels().iter().zip(1..).map(path_of).collect();
    // Taking one level out of a pack says nothing about the rest of the folder.
    let is_whole_pack = input::LEVEL_NUMBER.get().is_none();
    let leftovers = if is_whole_pack { leftovers(folder, &paths, pack) } else { Vec::new() };
    // This refusal comes first, so that nobody adds `--force` without knowing that it deletes.
    if let Some(first) = leftovers.first().filter(|_| !force.is_given) {
        return Err(Failure::Usage(tr!(
            "{file} is a numbered level that this pack does not give, and would mix with the new files.\n\
             Nothing was written. Choose another folder, or add `--force` to delete it."
                | "{file} is one of {n} numbered levels that this pack does not give, and that would mix with the new files.\n\
                   Nothing was written. Choose another folder, or add `--force` to delete them."
                    % leftovers.len(),
            file = file_name(first)
        )));
    }
    let advice = tr!("Choose another folder");
    let mut parts = Vec::new();
    for (level, path) in content.levels().iter().zip(&paths) {
        let json = level.to_json();
        let new = NewFile::Levels(Export::Level, json.as_bytes());
        parts.push((force.permit_or_advise(&Destination::open(path), new, &advice)?, json));
    }
    fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    writing::write_all(&parts)?;
    for path in leftovers {
        fs::remove_file(&path).map_err(cannot_write(&path))?;
        tell(&tr!("note: deleted {file}", file = file_name(&path)));
    }
    for path in &paths {
        writeln!(out, "{}", file_name(path))?;
    }
    Ok(Answer::Done)
}

/// The levels in `folder` that an earlier split may have written, and that this one does not.
fn leftovers(folder: &Path, parts: &[PathBuf], source: &Path) -> Vec<PathBuf> {
    // True names find a file under another spelling too, where letter case is ignored.
    let kept: Vec<_> =
        parts.iter().map(PathBuf::as_path).chain([source]).flat_map(Path::canonicalize).collect();
    let holds_a_level = |path: &Path| {
        let bytes = files::read_bytes(path).unwrap_or_default();
        AnyLevel::from_json_to_edit(&files::decode(&bytes).0).is_ok()
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| is_name_of_a_part(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .filter(|path| path.canonicalize().is_ok_and(|it| it.is_file() && !kept.contains(&it)))
        .filter(|path| holds_a_level(path))
        .collect();
    paths.sort();
    paths
}

/// A split writes names such as `07-the-moat.json`.
fn is_name_of_a_part(name: &str) -> bool {
    let parts = name.strip_suffix(".json").and_then(|name| name.split_once('-'));
    parts.is_some_and(|(number, stem)| {
        number.len() >= 2
            && number.parse().is_ok_and(|number| (1..=MAX_PACK_LEVELS).contains(&number))
            && files::stem_of(stem).is_some_and(|plain| plain == stem)
    })
}
