//! `gridsmith cobra`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::{read_level, read_runnable, refuse_errors};
use super::outcome::{file_name, tell};
use super::{Answer, Failure, Outcome, report};
use crate::core::cobra::compare::{Difference, Finding, Mistake, compare};
use crate::core::cobra::{Ending, Program, Script, Trace, Transcript, generate};
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::{counted, data_size};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the assignment's output for a script, byte for byte
    #[command(after_help = "Example:\n  gridsmith cobra run levels/cobra/worked-example.json")]
    Run {
        /// The script; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Show where each program's output first differs, and the likely mistake
    #[command(after_help = "Examples:\n  gridsmith cobra compare test.in outputs/*.txt\n  \
                            ./cobra < test.in | gridsmith cobra compare test.in -")]
    Compare {
        /// The script that the programs were given
        script: PathBuf,
        /// What the programs printed; `-` is standard input
        #[arg(required = true, value_name = "OUTPUT")]
        outputs: Vec<PathBuf>,
        /// Print one line of JSON for each output
        #[arg(long)]
        json: bool,
    },
    /// Print a script that ends in a chosen way
    #[command(after_help = "Example:\n  \
        gridsmith cobra generate --rows 5 --cols 8 --ending tail --seed 1 > test.in\n  \
        gridsmith cobra run test.in > test.res")]
    Generate {
        /// The board's rows, from 1 to 1024
        #[arg(long)]
        rows: usize,
        /// The board's columns, from 1 to 1024
        #[arg(long)]
        cols: usize,
        /// A win, or the part that the snake bites
        #[arg(long, value_name = "win|tail|neck|body")]
        ending: Ending,
        /// The same seed gives the same script
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Run { file } => run_script(&file),
        Command::Compare { script, outputs, json } => compare_all(&script, &outputs, json),
        Command::Generate { rows, cols, ending, seed } => {
            let size = Size::checked(rows, cols, MAX_SIDE)
                .map_err(|refusal| Failure::Usage(refusal.message))?;
            print_generated(size, ending, seed)
        }
    }
}

/// The problems come last, since a fruit that breaks a rule does not undo the frames before it.
fn run_script(path: &Path) -> Outcome {
    let script: Script = read_level(path)?;
    if let Some(program) = script.program() {
        Transcript::write(program, io::stdout().lock())?;
    }
    refuse_errors(path, &script).map(|()| Answer::Done)
}

fn compare_all(script_path: &Path, outputs: &[PathBuf], json: bool) -> Outcome {
    let paths = outputs.iter().map(PathBuf::as_path).chain([script_path]);
    if paths.filter(|&path| path == Path::new("-")).count() > 1 {
        return Err(Failure::Usage("standard input (`-`) can be read only once".into()));
    }
    let script: Script = read_runnable(script_path)?;
    let program = script.program().ok_or(Failure::BrokenRule)?;
    let mut stdout = io::stdout().lock();
    let (mut right, mut all_were_read) = (0, true);
    for path in outputs {
        // One student's missing file must not hide the results of the class.
        match compare_file(program, path) {
            Ok(finding) => {
                right += usize::from(!matches!(finding, Finding::Differs(_)));
                if json {
                    print_json(&mut stdout, path, &finding)?;
                } else {
                    print_text(&mut stdout, path, &finding)?;
                }
            }
            Err(error) => {
                all_were_read = false;
                report(path, &Diagnostic::error("unreadable", format!("cannot be read: {error}")));
            }
        }
    }
    if outputs.len() > 1 && !json {
        writeln!(stdout, "{right} of {} right", counted(outputs.len(), "output"))?;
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
        Finding::Identical => return writeln!(output, "{name}: same"),
        Finding::SameButForWhiteSpace => {
            return writeln!(output, "{name}: same, apart from white space");
        }
        Finding::Differs(difference) => difference,
    };
    let (line, place, cause) = (difference.output_line, difference.place(), difference.cause());
    writeln!(output, "{name}:{line}: differs at {place}: {cause}")?;
    if let Some(suspect) = difference.suspect {
        writeln!(output, "  {} [{}]", suspect.sentence(), suspect.mistake)?;
        writeln!(output, "  {}", suspect.mistake.remedy())?;
    }
    Ok(())
}

fn print_json(output: &mut impl Write, path: &Path, finding: &Finding) -> io::Result<()> {
    #[derive(Serialize)]
    struct Judged<'a> {
        file: &'a str,
        same: bool,
        frame: Option<usize>,
        line: Option<usize>,
        mistake: Option<Mistake>,
    }
    if *finding == Finding::SameButForWhiteSpace {
        let message = "the output differs in white space alone, which counts as the same";
        report(path, &Diagnostic::warning("white-space", message));
    }
    let difference = finding.difference();
    let judged = Judged {
        file: &path.to_string_lossy(),
        same: difference.is_none(),
        frame: difference.map(|difference| difference.frame),
        line: difference.and_then(|difference| difference.line),
        mistake: difference.and_then(Difference::mistake),
    };
    writeln!(output, "{}", serde_json::to_string(&judged)?)
}

fn print_generated(size: Size, ending: Ending, seed: u64) -> Outcome {
    let text = match generate(size, ending, seed) {
        Ok(text) => text,
        Err(refusal) => {
            tell(&format!("error: {refusal} [{}]", refusal.code));
            return Ok(Answer::No);
        }
    };
    io::stdout().lock().write_all(text.as_bytes())?;
    if let Some(program) = Script::from_text(&text).program() {
        let length = data_size(Transcript::length(&Trace::new(program)));
        tell(&format!(
            "note: the expected output, which `gridsmith cobra run` prints, is {length}"
        ));
    }
    Ok(Answer::Done)
}
