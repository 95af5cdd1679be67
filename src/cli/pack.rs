//! `gridsmith pack`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::meter::Meter;
use super::outcome::{cannot_write, file_name};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::level::{AnyLevel, Content, Header, Pack};
use crate::core::report::Assessment;
use crate::core::snake::circuit::Verdict;
use crate::core::words::{printable, printable_json};
use crate::files::{self, Format, Imported, Replaces};
use crate::language::{Text, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Make a pack of levels and packs, in the order given"))]
    #[command(after_help = examples(&["gridsmith pack create goto.json levels/goto/*.json --name Arrows"]))]
    Create {
        #[arg(help = tr!("The pack to write; `-` is standard output"))]
        #[arg(value_name = tr!("OUT"))]
        output: PathBuf,
        #[arg(help = tr!("Levels in any format; `-` is standard input"))]
        #[arg(required = true, value_name = tr!("FILE"))]
        files: Vec<PathBuf>,
        #[arg(help = tr!("The pack's name [default: that of OUT]"))]
        #[arg(long, value_name = tr!("NAME"))]
        name: Option<String>,
    },
    #[command(about = tr!("Write each level of a pack to a file of its own"))]
    #[command(after_help = examples(&["gridsmith pack split levels/packs/first-steps.json steps"]))]
    Split {
        #[arg(help = tr!("A pack; `-` is standard input"))]
        #[arg(value_name = tr!("PACK"))]
        pack: PathBuf,
        #[arg(help = tr!("Made if it is missing. No other level in it is replaced"))]
        #[arg(value_name = tr!("FOLDER"))]
        folder: PathBuf,
    },
    #[command(about = tr!("Print each level's problems, its proof or par, and its clear rate"))]
    #[command(after_help = examples(&["gridsmith pack report levels/packs/first-steps.json"]))]
    Report {
        #[arg(help = tr!("A pack; `-` is standard input"))]
        #[arg(value_name = tr!("PACK"))]
        pack: PathBuf,
        #[arg(help = tr!("Print one line of JSON a level"))]
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command, out: &mut Output) -> Outcome {
    match command {
        Command::Create { output, files, name } => create(&output, &files, name, out),
        Command::Split { pack, folder } => split(&pack, &folder, out),
        Command::Report { pack, json } => report(&pack, json, out),
    }
}

fn create(output: &Path, sources: &[PathBuf], name: Option<String>, out: &mut Output) -> Outcome {
    let is_standard = output == Path::new("-");
    let old = if is_standard { None } else { replaced_pack(output)? };
    let (mut levels, mut header) = (Vec::new(), Header::default());
    for path in sources {
        let content = input::read_content(path)?;
        // A pack that is added to keeps its name, its author and its note.
        if old.as_ref() == Some(&content) {
            header = content.header().clone();
        }
        levels.extend_from_slice(files::named(content, Some(path)).levels());
    }
    let name = name.unwrap_or_else(|| files::name_or_stem(&header.name, Some(output)).into_owned());
    let header = Header { name: name.into(), ..header };
    let pack =
        Pack::new(header, levels).and_then(|it| files::to_save(&Content::Pack(it), Format::Level));
    let bytes = pack.map_err(input::unreadable(output))?;
    if is_standard {
        out.write_all(&bytes)?;
    } else {
        files::write_safely(output, &bytes).map_err(cannot_write(output))?;
    }
    Ok(Answer::Done)
}

/// `pack create *.json` with OUT forgotten would put the pack in the place of the first level.
fn replaced_pack(output: &Path) -> Result<Option<Content>, Failure> {
    if files::is_stream(output) || !output.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(None);
    }
    match input::whole(output, files::Choices::NONE) {
        Ok(Imported { level: pack @ Content::Pack(_), format: Format::Level, .. }) => {
            Ok(Some(pack))
        }
        _ => Err(Failure::Usage(tr!(
            "{file} holds something other than a pack, and would be replaced; the pack's own name comes first",
            file = file_name(output)
        ))),
    }
}

fn split(source: &Path, folder: &Path, out: &mut Output) -> Outcome {
    let content = input::read_content(source)?;
    let digits = content.levels().len().to_string().len().max(2);
    let named = |(index, level): (usize, &AnyLevel)| {
        let stem = files::stem_of(level.name()).unwrap_or_else(|| level.kind().to_string());
        (folder.join(format!("{:0digits$}-{stem}.json", index + 1)), level.to_json())
    };
    let parts: Vec<_> = content.levels().iter().enumerate().map(named).collect();
    let differs = |(path, json): &&(PathBuf, String)| {
        path.exists() && files::read_bytes(path).is_ok_and(|old| old != json.as_bytes())
    };
    if let Some((path, _)) = parts.iter().find(differs) {
        let message = tr!(
            "{file} holds something else, so nothing was written; choose another folder",
            file = file_name(path)
        );
        return Err(Failure::Usage(message));
    }
    std::fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    for (path, json) in parts {
        let same = Replaces::Only(crate::core::digest::Digest::of(json.as_bytes()));
        let written = files::write_over(&path, same, |file| file.write_all(json.as_bytes()));
        written.map_err(Into::into).map_err(cannot_write(&path))?;
        writeln!(out, "{}", file_name(&path))?;
    }
    Ok(Answer::Done)
}

/// The answer is no if a level has an error, or is proven impossible.
fn report(source: &Path, as_json: bool, out: &mut Output) -> Outcome {
    const NAME_WIDTH: usize = 28;
    let content = input::read_content(source)?;
    let (meter, count) = (Meter::new(&tr!("assessing")), content.levels().len());
    let row = |[number, name, game, problems, rate, proof]: [Text; 6]| {
        format!(
            "{number:>4}  {name:NAME_WIDTH$.NAME_WIDTH$}  {game:6}  {problems:12}  {rate:>10}  {proof}"
        )
    };
    if !as_json {
        let titles = [
            Text::verbatim("#"),
            tr!("Level"),
            tr!("Game"),
            tr!("Problems"),
            tr!("Clear rate"),
            tr!("Proof or par"),
        ];
        meter.suspend(|| writeln!(out, "{}", row(titles)))?;
    }
    let mut answer = Answer::Done;
    for (index, level) in content.levels().iter().enumerate() {
        let found = Assessment::of(level, &mut |_| meter.show(index as f32 / count as f32));
        if found.errors > 0 || found.win == Verdict::Impossible {
            answer = Answer::No;
        }
        let number = input::LEVEL_NUMBER.get().unwrap_or(index + 1);
        let percent = found.trial.map(|trial| (trial.clear_rate * 100.0).round() as u32);
        let line = if as_json {
            let json = serde_json::json!({
                "level": number,
                "kind": level.kind(),
                "name": Some(level.name()).filter(|name| !name.is_empty()),
                "errors": found.errors,
                "warnings": found.warnings,
                "win": found.win,
                "par": found.par,
                "clear_rate": percent.map(|percent| f64::from(percent) / 100.0),
                "reason": found.proof.to_string(),
            });
            printable_json(&json.to_string())
        } else {
            let name = printable(&level.name().chars().take(NAME_WIDTH).collect::<String>());
            let rate = percent.map_or("-".into(), |percent| format!("{percent} %"));
            let [number, name, game, rate] =
                [number.to_string(), name, level.kind().to_string(), rate].map(Text::verbatim);
            row([number, name, game, found.problem_counts(), rate, found.proof])
        };
        meter.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
    }
    Ok(answer)
}
