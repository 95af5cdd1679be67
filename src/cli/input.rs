//! The files that commands read. `-` is standard input.

use std::cell::Cell;
use std::path::Path;

use super::{Failure, report};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{AnyLevel, Content, GameLevel, json};
use crate::core::position::{Position, Size};
use crate::files::drawing::Crop;
use crate::files::{self, Choices, Format, ImportError, Imported};
use crate::language::{Text, tr};

thread_local! {
    /// `--level`, which holds for every file that a command reads.
    pub static LEVEL_NUMBER: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The flags for a file that can be read in several ways.
#[derive(clap::Args)]
pub struct ImportFlags {
    #[arg(help = tr!("Read the file in this format, by the name that `check --json` gives"))]
    #[arg(long, value_name = tr!("FORMAT"), value_parser = format)]
    from: Option<Format>,
    #[arg(help = tr!("A layer to read from a Tiled map or an LDtk project; may be repeated"))]
    #[arg(long, value_name = tr!("NAME"), allow_hyphen_values = true)]
    layer: Vec<String>,
    #[arg(help = tr!("The part that is the board, in characters, table cells or pixels, from 0"))]
    #[arg(long, value_name = tr!("LEFT,TOP,WIDTH,HEIGHT"), value_parser = numbers::<4>)]
    crop: Option<[usize; 4]>,
    #[arg(help = tr!("How many cells that part has; each is read at its middle"))]
    #[arg(long, value_name = tr!("COLSxROWS"), value_parser = numbers::<2>)]
    size: Option<[usize; 2]>,
    #[arg(help = tr!("The symbols, numbers, tile ids or colours that are barriers, with commas between them"))]
    #[arg(long, value_name = tr!("LIST"), allow_hyphen_values = true)]
    walls: Option<String>,
    #[arg(help = tr!("The symbol that is the start, or those of an arena's players"))]
    #[arg(long, value_name = tr!("SYMBOL"), allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(help = tr!("The cell that is the start, from 0"))]
    #[arg(long, value_name = tr!("ROW,COL"), value_parser = numbers::<2>, conflicts_with = "start")]
    start_at: Option<[usize; 2]>,
    #[arg(help = tr!("The game to make a level of [default: snake]"))]
    #[arg(long = "as", value_name = tr!("GAME"), ignore_case = true)]
    game: Option<Game>,
    #[arg(help = tr!("The symbols that are an arena's stones"))]
    #[arg(long, value_name = tr!("LIST"), allow_hyphen_values = true, requires = "game")]
    stones: Option<String>,
    #[arg(help = tr!("Take the suggestion for whatever the other flags leave open"))]
    #[arg(long)]
    accept: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    Snake,
    Bomber,
}

impl ImportFlags {
    pub fn choices(&self) -> Choices {
        let names = |list: &String| -> Vec<_> {
            let names = list.split(',').filter(|name| !name.is_empty()).map(str::trim);
            names.map(|name| if name.is_empty() { "space" } else { name }.to_owned()).collect()
        };
        Choices {
            from: self.from,
            layers: self.layer.clone(),
            crop: self.crop.map(|[left, top, width, height]| Crop { left, top, width, height }),
            size: self.size.map(|[cols, rows]| Size::new(rows, cols)),
            walls: self.walls.as_ref().map(names),
            stones: self.stones.iter().flat_map(names).collect(),
            starts: self.start.iter().flat_map(names).collect(),
            start_at: self.start_at.map(|[row, col]| Position::new(row, col)),
            is_arena: self.game == Some(Game::Bomber),
            accepts: self.accept,
        }
    }
}

fn format(name: &str) -> Result<Format, String> {
    name.parse().map_err(Text::into)
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[usize; COUNT], String> {
    let numbers = text.split([',', 'x', 'X', '×']).map(|number| number.trim().parse().ok());
    let numbers = numbers.collect::<Option<Vec<_>>>().and_then(|all| all.try_into().ok());
    numbers.ok_or_else(|| tr!("it must be {count} whole numbers", count = COUNT).into())
}

pub fn read_text(path: &Path) -> Result<String, Failure> {
    let bytes = bytes(path).map_err(unreadable(path))?;
    let (text, replaced) = files::decode(&bytes);
    report_all(path, replaced.as_slice());
    Ok(text.into_owned())
}

/// Reads a level in any format. What its import could not carry over is reported.
pub fn read_level<L: GameLevel>(path: &Path) -> Result<L, Failure> {
    L::try_from(read_any_level(path)?).map_err(unreadable(path))
}

/// Like [`read_level`], for a level of any game.
pub fn read_any_level(path: &Path) -> Result<AnyLevel, Failure> {
    let imported = import(path, Choices::NONE).map_err(unreadable(path))?;
    let Content::Level(level) = imported.content else {
        let message = tr!("this is a pack of {n} level; choose it with `--level 1`"
            | "this is a pack of {n} levels; choose one with `--level N`"
                % imported.content.levels().len());
        return Err(unreadable(path)(Diagnostic::error(json::IS_A_PACK, message)));
    };
    report_all(path, &imported.warnings);
    Ok(level)
}

/// Like [`read_level`], for a level of any game or a pack.
pub fn read_content(path: &Path) -> Result<Content, Failure> {
    let imported = import(path, Choices::NONE).map_err(unreadable(path))?;
    report_all(path, &imported.warnings);
    Ok(imported.content)
}

/// Reads a level that breaks no rule. Its problems are reported.
pub fn read_runnable<L: GameLevel>(path: &Path) -> Result<L, Failure> {
    let level: L = read_level(path)?;
    refuse_errors(path, &level).map(|()| level)
}

/// Reports a level's problems, and fails if one is an error.
pub fn refuse_errors(path: &Path, level: &impl GameLevel) -> Result<(), Failure> {
    let problems = level.problems();
    report_all(path, &problems);
    if problems.iter().any(Diagnostic::is_error) { Err(Failure::BrokenRule) } else { Ok(()) }
}

/// Reads a file, or the level in it that `--level` names, and reports nothing yet.
pub fn import(path: &Path, choices: &Choices) -> Result<Imported, Diagnostic> {
    import_bytes(&bytes(path)?, choices)
}

/// Like [`import`], for a command that needs the file's [`bytes`] too.
pub fn import_bytes(bytes: &[u8], choices: &Choices) -> Result<Imported, Diagnostic> {
    let imported = files::import(bytes, choices)
        .map_err(|(ImportError::Unreadable(it) | ImportError::Question(it, _))| it)?;
    let Some(number) = LEVEL_NUMBER.get() else { return Ok(imported) };
    let levels = imported.content.levels();
    let Some(level) = levels.get(number - 1).cloned() else {
        let message = tr!(
            "the file holds {n} level, so there is no level {number}"
                | "the file holds {n} levels, so there is no level {number}" % levels.len(),
            number,
        );
        return Err(Diagnostic::error("no-such-level", message));
    };
    Ok(Imported { content: level.into(), ..imported })
}

pub fn report_all(path: &Path, problems: &[Diagnostic]) {
    for problem in problems {
        report(path, problem);
    }
}

pub fn unreadable(path: &Path) -> impl Fn(Diagnostic) -> Failure {
    move |problem| Failure::Unreadable(path.to_owned(), problem)
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    if path == Path::new("-") {
        files::read_stream(std::io::stdin().lock(), 0)
    } else {
        files::read_bytes(path)
    }
}
