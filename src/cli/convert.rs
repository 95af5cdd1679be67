use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::outcome::file_name;
use super::writing::{self, Force, is_standard};
use super::{Answer, Failure, Outcome, Output, examples, input, picture};
use crate::core::goto::facts::Vocabulary;
use crate::core::level::Kind;
use crate::core::words::{printable, printable_json};
use crate::files::picture::PictureFormat;
use crate::files::replace::{Destination, NewFile, Permit};
use crate::files::{self, Export};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith convert board.pl board.json",
    "gridsmith convert cave.tmx cave.json --layer Walls",
    "gridsmith convert maze.csv maze.json --walls 1,4",
    "gridsmith convert shot.png arena.json --crop 12,40,416,352 --size 13x11 --as bomber",
    "gridsmith convert game.cobra step.svg --step 7",
    "gridsmith convert exam.json key.pdf --answer",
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
    #[command(flatten)]
    reading: input::ImportFlags,
    #[arg(help = tr!("Write Prolog facts with `size` and English directions"))]
    #[arg(long)]
    english: bool,
    #[arg(help = tr!("Write Prolog facts with `size` and u, d, l, r and f"))]
    #[arg(long)]
    letters: bool,
    #[command(flatten)]
    picture: picture::PictureFlags,
    #[command(flatten)]
    force: Force,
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
    #[value(help = tr!("A Tiled map in JSON, with its tile's picture beside it"))]
    Tmj,
    #[value(help = tr!("A Tiled map in XML"))]
    Tmx,
    #[value(help = tr!("A picture of the board"))]
    Png,
    #[value(help = tr!("A picture with a title and coordinates, at any size"))]
    Svg,
    #[value(help = tr!("The same to print: a pack as a sheet, and a script as slides"))]
    Pdf,
}

/// The format that a file extension asks for.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    File(Export),
    Picture(PictureFormat),
}

impl Ending {
    fn medium(self) -> Option<PictureFormat> {
        self.to_possible_value()?.get_name().parse().ok()
    }
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let Command { input: source, output, force, .. } = command;
    let ending = command.ending()?;
    let mut destination = writing::open(output)?;
    let bytes = input::bytes(source).map_err(input::unreadable(source))?;
    if let Some(destination) = &mut destination {
        destination.note_input(&bytes);
    }
    let imported = input::import_bytes(&bytes, &command.reading.choices())
        .map_err(input::unreadable(source))?;
    let target = command.target(ending, imported.content.levels()[0].kind());
    let problems = imported.content.problems();
    let ask = |new: NewFile| destination.as_ref().map(|it| force.permit(it, new)).transpose();
    let (permit, exported) = match target {
        Target::File(format) => {
            let exported = files::export_content(&imported.content, format)
                .map_err(input::unreadable(source))?;
            (ask(NewFile::Levels(format, &exported.bytes))?, exported)
        }
        Target::Picture(medium) => {
            // Drawing may search for an answer, so the rule comes first.
            let permit = ask(NewFile::Picture(medium))?;
            (permit, command.picture.print(imported.content, medium, source)?)
        }
    };
    for problems in [&imported.warnings, &problems, &exported.warnings] {
        input::report_all(source, problems);
    }
    if let Some(permit) = permit {
        let mut files = vec![(permit, exported.bytes)];
        files.extend(missing_companion(target, output, *force)?);
        writing::write_all(&files)?;
    } else if io::stdout().is_terminal() {
        out.write_all(for_terminal(&exported.bytes, target)?.as_bytes())?;
    } else {
        out.write_all(&exported.bytes)?;
    }
    Ok(Answer::Done)
}

/// The file that belongs beside the export. One that is there may be the user's own, and stays.
fn missing_companion(
    target: Target,
    output: &Path,
    force: Force,
) -> Result<Option<(Permit, Vec<u8>)>, Failure> {
    let Target::File(format) = target else { return Ok(None) };
    let Some((name, bytes)) = format.companion() else { return Ok(None) };
    let path = output.with_file_name(name);
    if path.exists() || files::is_stream(output) {
        return Ok(None);
    }
    let permit = force.permit(&Destination::open(&path), NewFile::Picture(PictureFormat::Png))?;
    Ok(Some((permit, bytes)))
}

/// A level's text must not drive the terminal that shows it. A pipe gets the exact bytes.
fn for_terminal(bytes: &[u8], target: Target) -> Result<String, Failure> {
    let Ok(text) = str::from_utf8(bytes) else {
        return Err(Failure::Usage(tr!("a terminal cannot show this format; name a file as OUT")));
    };
    Ok(match target {
        Target::File(Export::Level | Export::TiledJson) => printable_json(text),
        _ => text.split('\n').map(printable).collect::<Vec<_>>().join("\n"),
    })
}

impl Command {
    fn ending(&self) -> Result<Ending, Failure> {
        let of_file = || Ending::from_str(self.output.extension()?.to_str()?, true).ok();
        let ending = self.to.or_else(of_file).or(is_standard(&self.output).then_some(Ending::Json));
        let misuse = match ending {
            None => tr!(
                "the ending of {file} names no format that gridsmith writes; \
                 use .json, .cobra, .in, .pl, .txt, .tmj, .tmx, .svg, .pdf or .png, or give `--to`",
                file = file_name(&self.output)
            ),
            Some(ending) if self.letters && ending != Ending::Pl => {
                tr!("`--letters` is for Prolog facts, .pl")
            }
            Some(ending) if self.english && ending != Ending::Pl => {
                tr!("`--english` is for Prolog facts, .pl")
            }
            Some(ending) => match self.picture.misuse(ending.medium()) {
                Some(misuse) => misuse,
                None => return Ok(ending),
            },
        };
        Err(Failure::Usage(misuse))
    }

    fn target(&self, ending: Ending, kind: Kind) -> Target {
        Target::File(match ending {
            Ending::Json => Export::Level,
            Ending::Code => Export::Code,
            Ending::Txt if kind != Kind::Cobra => Export::TextGrid,
            Ending::Cobra | Ending::Txt => Export::Script,
            Ending::Pl if self.letters => Export::Facts(Vocabulary::Letters),
            Ending::Pl if self.english => Export::Facts(Vocabulary::English),
            Ending::Pl => Export::Facts(Vocabulary::Portuguese),
            Ending::Tmj => Export::TiledJson,
            Ending::Tmx => Export::TiledXml,
            Ending::Png => return Target::Picture(PictureFormat::Png),
            Ending::Svg => return Target::Picture(PictureFormat::Svg),
            Ending::Pdf => return Target::Picture(PictureFormat::Pdf),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_raw_control_or_direction_character() {
        let shown =
            |text: &str, format| for_terminal(text.as_bytes(), Target::File(format)).unwrap();
        assert_eq!(shown("w\u{1b}[2J\nd\n", Export::Script), "w\\u{1b}[2J\nd\n");
        assert_eq!(shown("[\"\u{202E}\"]\n", Export::Level), "[\"\\u202e\"]\n");
        assert!(for_terminal(b"\x89PNG", Target::Picture(PictureFormat::Png)).is_err());
    }
}
