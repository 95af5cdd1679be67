use std::io::Write;
use std::path::{Path, PathBuf};

use super::progress_meter::ProgressMeter;
use super::{Answer, Outcome, Output, examples, input, pack_create, pack_split};
use crate::core::answer::Verdict;
use crate::core::report::{Assessment, Extra};
use crate::core::words::{printable, printable_json};
use crate::language::{Text, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Make a pack of levels and packs, in the order given"))]
    Create(pack_create::Command),
    #[command(about = tr!("Write each level of a pack to a file of its own"))]
    Split(pack_split::Command),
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
        Command::Create(command) => pack_create::run(&command, out),
        Command::Split(command) => pack_split::run(&command, out),
        Command::Report { pack, json } => report(&pack, json, out),
    }
}

/// The answer is no if a level has an error, or is proven impossible.
fn report(source: &Path, as_json: bool, out: &mut Output) -> Outcome {
    const NAME_WIDTH: usize = 28;
    let content = input::read_content(source)?;
    let (meter, count) = (ProgressMeter::new(&tr!("assessing")), content.levels().len());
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
        let progress = &mut |spent| meter.show((index as f32 + spent) / count as f32);
        let found = Assessment::of(level, Extra::Playtest, progress, &mut drop);
        if found.errors > 0 || found.answer.verdict == Verdict::Impossible {
            answer = Answer::No;
        }
        let number = input::LEVEL_NUMBER.get().unwrap_or(index + 1);
        let percent = found.playtest.map(|playtest| (playtest.clear_rate * 100.0).round() as u32);
        let line = if as_json {
            let json = serde_json::json!({
                "level": number,
                "kind": level.kind(),
                "name": Some(level.name()).filter(|name| !name.is_empty()),
                "errors": found.errors,
                "warnings": found.warnings,
                "win": found.answer.verdict.any_win(),
                "par": found.answer.par(),
                "clear_rate": percent.map(|percent| f64::from(percent) / 100.0),
                "reason": found.answer.summary.to_string(),
            });
            printable_json(&json.to_string())
        } else {
            let name = printable(&level.name().chars().take(NAME_WIDTH).collect::<String>());
            let rate = percent.map_or("-".into(), |percent| format!("{percent} %"));
            let [number, name, game, rate] =
                [number.to_string(), name, level.kind().to_string(), rate].map(Text::verbatim);
            row([number, name, game, found.problem_counts(), rate, found.answer.summary])
        };
        meter.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
    }
    Ok(answer)
}
