//! `gridsmith convert`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::outcome::file_name;
use super::{Answer, Failure, Outcome, input};
use crate::core::goto::facts::Vocabulary;
use crate::core::level::Kind;
use crate::files::{self, Export, Format};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith convert board.pl board.json
  gridsmith convert cave.tmx cave.json --layer Walls
  gridsmith convert board.json answer.png --answer
  gridsmith convert board.json - --to pl --english")]
pub struct Command {
    /// A level in any format; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, in the format of its ending; `-` is standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write, whatever the ending [default for `-`: json]
    #[arg(long, value_name = "ENDING", ignore_case = true)]
    to: Option<Ending>,
    /// The tile layer to read from a Tiled map
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Write Prolog facts with `size` and English directions
    #[arg(long)]
    english: bool,
    /// Draw a goto board's path or a Snake map's circuit on the picture
    #[arg(long)]
    answer: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ending {
    /// A gridsmith level
    Json,
    /// A COBRA script, also `in`
    #[value(alias = "in")]
    Cobra,
    /// Prolog facts
    Pl,
    /// A text grid, or a COBRA script
    Txt,
    /// A Tiled map
    Tmj,
    /// A picture of the board
    Png,
}

pub fn run(command: &Command) -> Outcome {
    let Command { input: source, output, .. } = command;
    let ending = command.ending()?;
    let imported =
        input::import(source, command.layer.as_deref()).map_err(input::unreadable(source))?;
    let format = command.format(ending, imported.level.kind());
    if (imported.format, format) != (Format::Level, Export::Level) && is_same_file(source, output) {
        let message =
            "OUT is the same file as IN, and converting may lose a part of it; choose another name";
        return Err(Failure::Usage(message.into()));
    }
    let exported = files::export(&imported.level, format).map_err(input::unreadable(source))?;
    for problems in [&imported.warnings, &imported.level.problems(), &exported.warnings] {
        input::report_all(source, problems);
    }
    if is_standard(output) {
        let mut out = io::stdout().lock();
        out.write_all(&exported.bytes)?;
        out.flush()?;
    } else {
        files::write_safely(output, &exported.bytes).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Output(error),
            _ => Failure::Usage(format!("cannot write {}: {error}", file_name(output))),
        })?;
    }
    Ok(Answer::Done)
}

impl Command {
    fn ending(&self) -> Result<Ending, Failure> {
        let of_file = || Ending::from_str(self.output.extension()?.to_str()?, true).ok();
        let ending = self.to.or_else(of_file).or(is_standard(&self.output).then_some(Ending::Json));
        let misuse = match ending {
            None => format!(
                "the ending of {} names no format that gridsmith writes; \
                 use .json, .cobra, .in, .pl, .txt, .tmj or .png, or give `--to`",
                file_name(&self.output)
            ),
            Some(ending) if self.english && ending != Ending::Pl => {
                "`--english` is for Prolog facts, .pl".to_owned()
            }
            Some(ending) if self.answer && ending != Ending::Png => {
                "`--answer` is for pictures, .png".to_owned()
            }
            Some(ending) => return Ok(ending),
        };
        Err(Failure::Usage(misuse))
    }

    fn format(&self, ending: Ending, kind: Kind) -> Export {
        match ending {
            Ending::Json => Export::Level,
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
