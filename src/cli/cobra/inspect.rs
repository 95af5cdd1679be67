use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::input::read_runnable;
use crate::cli::outcome::tell;
use crate::cli::{Answer, Failure, Outcome, Output, examples, run_c};
use crate::core::cobra::grade::Game;
use crate::core::cobra::inspect::{Inspection, ListState, OwnNode};
use crate::core::cobra::student::Student;
use crate::core::words::printable;
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith cobra inspect snake.c test.in"]))]
pub struct Command {
    #[arg(help = tr!("A `.c` file, or a folder that holds one program"))]
    #[arg(value_name = tr!("PROGRAM"))]
    program: PathBuf,
    #[arg(help = tr!("The script; `-` is standard input"))]
    #[arg(value_name = tr!("SCRIPT"))]
    script: PathBuf,
    #[arg(help = tr!("Print one line of JSON for each instruction"))]
    #[arg(long)]
    json: bool,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let game = Game::of(read_runnable(&command.script)?).ok_or(Failure::BrokenRule)?;
    let list = Student::new(run_c::compile(&command.program)?).inspect(&game);
    for state in &list.sights {
        if command.json {
            let line = serde_json::json!({"line": state.line, "nodes": state.cells(), "problem": state.problem});
            writeln!(out, "{line}")?;
        } else {
            print_text(out, &game, &list, state)?;
        }
    }
    out.flush()?;
    tell(&list.verdict());
    Ok(if list.unchecked.is_none() && list.problem().is_none() { Answer::Done } else { Answer::No })
}

fn print_text(
    out: &mut Output,
    game: &Game,
    list: &Inspection,
    state: &ListState,
) -> io::Result<()> {
    let node = |node: &OwnNode| {
        let content = node.cell.map_or(tr!("dummy").to_string(), |(row, col)| {
            format!("#{}({row},{col})", node.number)
        });
        node.labels.iter().map(|label| printable(label) + ":").chain([content]).collect::<String>()
    };
    let joint = if list.names.pointers.contains(&None) { " - " } else { " <-> " };
    let nodes =
        state.nodes.as_ref().map(|nodes| nodes.iter().map(node).collect::<Vec<_>>().join(joint));
    let action = game.trace.instructions()[state.step].action().to_string();
    writeln!(out, "{:>4}  {action:<12} {}", state.line, nodes.unwrap_or("?".into()))?;
    let before = state.step.checked_sub(1).and_then(|step| list.state(step));
    let is_new = before.is_none_or(|before| before.problem != state.problem);
    match list.fault(state).zip(state.problem).filter(|_| is_new) {
        Some((fault, problem)) => writeln!(out, "{:19}{fault} [{problem}]", ""),
        None => Ok(()),
    }
}
