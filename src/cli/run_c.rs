//! Runs a C program in the built-in machine.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::grading::{self, refuse};
use super::outcome::{file_name, tell};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::c::{Ending, Limits, Machine, Program, Refusal, SourceFile, Span};
use crate::core::words::{data_size, printable};
use crate::files::hand_in::{self, Assignment, HandIn};
use crate::language::{Text, tr};

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith run-c snake.c < test.in"]))]
pub struct Command {
    #[arg(help = tr!("A `.c` file, or a folder that holds one program"))]
    #[arg(value_name = tr!("PROGRAM"))]
    program: PathBuf,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let program = compile(&command.program)?;
    let say = |span, message: Text, code| say(&program.files, span, &message, code);
    for warning in &program.warnings {
        say(warning.span, tr!("warning: {cause}", cause = warning.message), None);
    }
    // A program that reads nothing must not wait for a terminal's input to end.
    let stdin = Path::new("-");
    let input = if program.reads_input() { input::bytes(stdin) } else { Ok(Vec::new()) };
    let input = input.map_err(input::unreadable(stdin))?;
    let mut machine = Machine::new(&program, input.into(), Limits::GENEROUS);
    let ending = machine.run().clone();
    out.write_all(&machine.output)?;
    out.flush()?;
    let _ = io::stderr().write_all(&machine.error_output);
    let error = |cause: &Text| tr!("error: {cause}", cause);
    for fault in &machine.faults {
        say(fault.span, error(&fault.message), Some(fault.kind.code()));
        if let Some(cause) = &fault.cause {
            say(cause.span, tr!("note: {note}", note = cause.message), None);
        }
    }
    match ending {
        Ending::Exited(_) if machine.faults.is_empty() => return Ok(Answer::Done),
        Ending::Exited(_) | Ending::Crashed | Ending::Stuck { .. } => {}
        Ending::Aborted(note) => say(note.span, error(&note.message), None),
        Ending::Flooded(at) => {
            let most = data_size(Limits::GENEROUS.output_bytes as u64);
            let message = tr!("The program printed over {most}, and was stopped.", most);
            say(program.spans[at.op as usize], error(&message), Some("endless-loop"));
        }
        Ending::Refused(note) => return Err(refused(&program.files, &Refusal::Unsupported(note))),
    }
    Ok(Answer::No)
}

/// Finds the one program at a path and compiles it, or says why that cannot be done.
pub fn compile(path: &Path) -> Result<Arc<Program>, Failure> {
    let (hand_ins, _) = grading::find(&[path.to_owned()], &Assignment::default());
    let cause = match &hand_ins[..] {
        [] => return Err(Failure::AlreadyReported),
        [HandIn { program: Some(hand_in::Program::Source(source)), notes, .. }] => {
            for note in notes {
                tell(&tr!("note: {name}: {note}", name = file_name(path), note));
            }
            return Program::compile(source)
                .map(Arc::new)
                .map_err(|it| refused(&source.files(), &it));
        }
        [HandIn { program: Some(_), .. }] => tr!("it is an executable, and this needs the source"),
        [_] => hand_in::Game::Cobra.nothing_found(),
        _ => tr!("the folder holds several programs; choose one"),
    };
    refuse(path, cause);
    Err(Failure::AlreadyReported)
}

fn refused(files: &[SourceFile], refusal: &Refusal) -> Failure {
    let code = if let Refusal::Invalid(_) = refusal { "no-build" } else { "unsupported" };
    let note = refusal.note();
    say(files, note.span, &tr!("error: {cause}", cause = note.message), Some(code));
    Failure::AlreadyReported
}

/// Prints a line as compilers do, so that editors can jump to it.
fn say(files: &[SourceFile], span: Span, message: &Text, code: Option<&str>) {
    let file = files.get(usize::from(span.file)).or(files.first()).map_or("", |it| &it.name);
    let place = Text::verbatim(format!("{}:{}:", printable(file), span.line));
    let code = code.map(|code| Text::verbatim(format!("[{code}]")));
    tell(&Text::join([place, message.clone()].into_iter().chain(code), " "));
}
