//! `gridsmith convert`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::outcome::{cannot_write, file_name};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::goto::facts::Vocabulary;
use crate::core::level::Kind;
use crate::files::{self, Export, Format};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith convert board.pl board.json",
    "gridsmith convert cave.tmx cave.json --layer Walls",
    "gridsmith convert board.json answer.png --answer",
    "gridsmith convert board.json - --to pl --english",
]))]
pub struct Command {
    #[arg(help = tr!("A level in any format; `-` is standard input"))]
    #[arg(value_name = tr!("IN"))]
    input: PathBuf,
    #[arg(help = tr!("The file to write, in the format of its ending; `-` is standard output"))]
    #[arg(value_name = tr!("OUT"))]
    output: PathBuf,
    #[arg(help = tr!("The format to write, whatever the ending [default for `-`: json]"))]
    #[arg(long, value_name = tr!("ENDING"), ignore_case = true)]
    to: Option<Ending>,
    #[arg(help = tr!("The tile layer to read from a Tiled map"))]
    #[arg(long, value_name = tr!("NAME"))]
    layer: Option<String>,
    #[arg(help = tr!("Write Prolog facts with `size` and English directions"))]
    #[arg(long)]
    english: bool,
    #[arg(help = tr!("Draw a goto board's path or a Snake map's circuit on the picture"))]
    #[arg(long)]
    answer: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ending {
    #[value(help = tr!("A gridsmith level or pack"))]
    Json,
    #[value(help = tr!("The same as a share code, on one line"))]
    Code,
    #[value(help = tr!("A COBRA script, also `in`"))]
    #[value(alias = "in")]
    Cobra,
    #[value(help = tr!("Prolog facts"))]
    Pl,
    #[value(help = tr!("A text grid, or a COBRA script"))]
    Txt,
    #[value(help = tr!("A Tiled map"))]
    Tmj,
    #[value(help = tr!("A picture of the board"))]
    Png,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let Command { input: source, output, .. } = command;
    let ending = command.ending()?;
    let imported =
        input::import(source, command.layer.as_deref()).map_err(input::unreadable(source))?;
    let format = command.format(ending, imported.level.levels()[0].kind());
    let is_lossless = (imported.format, format) == (Format::Level, Export::Level)
        && input::LEVEL_NUMBER.get().is_none();
    if !is_lossless && is_same_file(source, output) {
        let message = tr!(
            "OUT is the same file as IN, and converting may lose a part of it; choose another name"
        );
        return Err(Failure::Usage(message));
    }
    let exported =
        files::export_content(&imported.level, format).map_err(input::unreadable(source))?;
    for problems in [&imported.warnings, &imported.level.problems(), &exported.warnings] {
        input::report_all(source, problems);
    }
    if is_standard(output) {
        out.write_all(&exported.bytes)?;
    } else if let Err(error) = files::write_safely(output, &exported.bytes)
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(cannot_write(output)(error));
    }
    Ok(Answer::Done)
}

impl Command {
    fn ending(&self) -> Result<Ending, Failure> {
        let of_file = || Ending::from_str(self.output.extension()?.to_str()?, true).ok();
        let ending = self.to.or_else(of_file).or(is_standard(&self.output).then_some(Ending::Json));
        let misuse = match ending {
            None => tr!(
                "the ending of {file} names no format that gridsmith writes; \
                 use .json, .cobra, .in, .pl, .txt, .tmj or .png, or give `--to`",
                file = file_name(&self.output)
            ),
            Some(ending) if self.english && ending != Ending::Pl => {
                tr!("`--english` is for Prolog facts, .pl")
            }
            Some(ending) if self.answer && ending != Ending::Png => {
                tr!("`--answer` is for pictures, .png")
            }
            Some(ending) => return Ok(ending),
        };
        Err(Failure::Usage(misuse))
    }

    fn format(&self, ending: Ending, kind: Kind) -> Export {
        match ending {
            Ending::Json => Export::Level,
            Ending::Code => Export::Code,
            Ending::Txt if kind != Kind::Cobra => Export::TextGrid,
            Ending::Cobra | Ending::Txt => Export::Script,
            Ending::Pl if self.english => Export::Facts(Vocabulary::English),
            Ending::Pl => Export::Facts(Vocabulary::Portuguese),
            Ending::Tmj => Export::Tiled,
            Ending::Png => Export::Png { overlays: self.answer },
        }
    }
}

fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    let real =
        |path: &Path| path.canonicalize().ok().filter(|it| it.is_file() && !is_standard(path));
    real(first).is_some_and(|first| Some(first) == real(second))
}
