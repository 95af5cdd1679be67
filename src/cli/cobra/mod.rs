mod course_tests;
mod grade;
mod inspect;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::{read_level, read_runnable, refuse_errors};
use super::outcome::{file_name, tell};
use super::{Answer, Failure, Outcome, Output, examples, report};
use crate::core::cobra::compare::{Diagnosis, Difference, Finding, Mistake, compare};
use crate::core::cobra::{Ending, Program, Script, Trace, Transcript, generate};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::data_size;
use crate::language::{Text, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Print the assignment's output for a script, byte for byte"))]
    #[command(after_help = examples(&["gridsmith cobra run levels/cobra/worked-example.json"]))]
    Run {
        #[arg(help = tr!("The script; `-` is standard input"))]
        #[arg(default_value = "-", value_name = tr!("FILE"))]
        file: PathBuf,
    },
    #[command(about = tr!("Show where each program's output first differs, and the likely mistake"))]
    #[command(after_help = examples(&[
        "gridsmith cobra compare test.in outputs/*.txt",
        "./cobra < test.in | gridsmith cobra compare test.in -",
    ]))]
    Compare {
        #[arg(help = tr!("The script that the programs were given"))]
        #[arg(value_name = tr!("SCRIPT"))]
        script: PathBuf,
        #[arg(help = tr!("What the programs printed; `-` is standard input"))]
        #[arg(required = true, value_name = tr!("OUTPUT"))]
        outputs: Vec<PathBuf>,
        #[arg(help = tr!("Print one line of JSON for each output"))]
        #[arg(long)]
        json: bool,
    },
    #[command(about = tr!("Run programs on a battery of games, and shrink each one's failure"))]
    Grade(grade::Command),
    #[command(about = tr!("Show a program's own linked list after each instruction"))]
    Inspect(inspect::Command),
    #[command(about = tr!("Print a script that ends in a chosen way"))]
    #[command(after_help = examples(&[
        "gridsmith cobra generate --rows 5 --cols 8 --ending tail --seed 1 > test.in\n  \
         gridsmith cobra run test.in > test.res",
    ]))]
    Generate {
        #[arg(help = tr!("The board's rows, from 1 to 1024"))]
        #[arg(long, value_name = tr!("ROWS"))]
        rows: usize,
        #[arg(help = tr!("The board's columns, from 1 to 1024"))]
        #[arg(long, value_name = tr!("COLS"))]
        cols: usize,
        #[arg(help = tr!("A win, or the part that the snake bites"))]
        #[arg(long, value_name = "win|tail|neck|body")]
        ending: Ending,
        #[arg(help = tr!("The same seed gives the same script"))]
        #[arg(long, default_value_t = 0, value_name = tr!("SEED"))]
        seed: u64,
    },
}

pub fn run(command: Command, out: &mut Output) -> Outcome {
    match command {
        Command::Run { file } => run_script(&file, out),
        Command::Compare { script, outputs, json } => compare_all(&script, &outputs, json, out),
        Command::Grade(command) => grade::run(&command, out),
        Command::Inspect(command) => inspect::run(&command, out),
        Command::Generate { rows, cols, ending, seed } => {
            let size = Size::checked(rows, cols, MAX_SIDE)
                .map_err(|refusal| Failure::Usage(refusal.message))?;
            print_generated(size, ending, seed, out)
        }
    }
}

/// The problems come last, since a fruit that breaks a rule does not undo the frames before it.
fn run_script(path: &Path, out: &mut Output) -> Outcome {
    let script: Script = read_level(path)?;
    if let Some(program) = script.program() {
        out.while_open(|open| Transcript::write(program, open))?;
        out.flush()?;
    }
    if out.is_closed() && !script.problems().iter().any(Diagnostic::is_error) {
        return Ok(Answer::Done);
    }
    refuse_errors(path, &script).map(|()| Answer::Done)
}

fn compare_all(script_path: &Path, outputs: &[PathBuf], json: bool, out: &mut Output) -> Outcome {
    let paths = outputs.iter().map(PathBuf::as_path).chain([script_path]);
    if paths.filter(|&path| path == Path::new("-")).count() > 1 {
        return Err(Failure::Usage(tr!("standard input (`-`) can be read only once")));
    }
    let script: Script = read_runnable(script_path)?;
    let program = script.program().ok_or(Failure::BrokenRule)?;

    let (mut right, mut all_were_read) = (0, true);
    for path in outputs {
        // One student's missing file must not hide the results of the class.
        match compare_file(program, path) {
            Ok(finding) => {
                right += usize::from(!matches!(finding, Finding::Differs(_)));
                if json {
                    print_json(out, path, &finding)?;
                } else {
                    print_text(out, path, &finding)?;
                }
                out.flush()?;
            }
            Err(error) => {
                all_were_read = false;
                let message = tr!("cannot be read: {error}", error);
                report(path, &Diagnostic::error("unreadable", message));
            }
        }
    }
    if outputs.len() > 1 && !json {
        let tally = tr!(
            "{right} of {n} output right" | "{right} of {n} outputs right" % outputs.len(),
            right
        );
        writeln!(out, "{tally}")?;
    }
    if !all_were_read {
        return Err(Failure::AlreadyReported);
    }
    Ok(if right == outputs.len() { Answer::Done } else { Answer::No })
}

fn compare_file(program: &Program, path: &Path) -> io::Result<Finding> {
    if path == Path::new("-") {
        compare(program, io::stdin().lock())
    } else {
        compare(program, File::open(path)?)
    }
}

fn print_text(output: &mut impl Write, path: &Path, finding: &Finding) -> io::Result<()> {
    let name = file_name(path);
    let difference = match finding {
        Finding::Identical => return writeln!(output, "{}", tr!("{name}: same", name)),
        Finding::SameButForWhiteSpace => {
            return writeln!(output, "{}", tr!("{name}: same, apart from white space", name));
        }
        Finding::Differs(difference) => difference,
    };
    let line = difference.output_line.map(|line| format!(":{line}")).unwrap_or_default();
    let (place, cause) = (difference.place(), difference.cause());
    writeln!(output, "{name}{line}: {}", tr!("differs at {place}: {cause}", place, cause))?;
    print_indented(output, difference.crash_hint().into_iter().chain(difference.facts()))?;
    print_diagnosis(output, &difference.diagnosis)
}

fn print_diagnosis(output: &mut impl Write, diagnosis: &Diagnosis) -> io::Result<()> {
    let Some(sentence) = diagnosis.sentence() else { return Ok(()) };
    if let [only] = diagnosis.mistakes[..] {
        return writeln!(output, "  {sentence} [{only}]\n  {}", only.remedy());
    }
    writeln!(output, "  {sentence}")?;
    let advice = diagnosis.advice().map(|(mistake, advice)| format!("- {advice} [{mistake}]"));
    print_indented(output, advice)
}

fn print_indented(out: &mut impl Write, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "  {line}"))
}

fn print_json(output: &mut impl Write, path: &Path, finding: &Finding) -> io::Result<()> {
    #[derive(Serialize)]
    struct Judged<'a> {
        file: &'a str,
        same: bool,
        frame: Option<usize>,
        line: Option<usize>,
        mistake: Option<Mistake>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        suspects: &'a [Mistake],
    }
    if *finding == Finding::SameButForWhiteSpace {
        let message = tr!("the output differs in white space alone, which counts as the same");
        report(path, &Diagnostic::warning("white-space", message));
    }
    let difference = finding.difference();
    let judged = Judged {
        file: &path.to_string_lossy(),
        same: difference.is_none(),
        frame: difference.map(|difference| difference.frame),
        line: difference.and_then(|difference| difference.line),
        mistake: difference.and_then(Difference::mistake),
        suspects: difference.map_or(&[], |difference| difference.diagnosis.suspects()),
    };
    writeln!(output, "{}", serde_json::to_string(&judged)?)
}

fn print_generated(size: Size, ending: Ending, seed: u64, out: &mut Output) -> Outcome {
    let text = match generate(size, ending, seed) {
        Ok(text) => text,
        Err(refusal) => {
            let cause =
                Text::join([refusal.message, Text::verbatim(format!("[{}]", refusal.code))], " ");
            tell(&tr!("error: {cause}", cause));
            return Ok(Answer::No);
        }
    };
    out.write_all(text.as_bytes())?;
    if let Some(program) = Script::from_text(&text).program() {
        let length = data_size(Transcript::length(&Trace::new(program)));
        out.remark(&tr!(
            "note: the expected output, which `gridsmith cobra run` prints, is {length}",
            length
        ))?;
    }
    Ok(Answer::Done)
}
