//! The command line. Results go to standard output, and everything else to standard error.
#![allow(clippy::result_large_err, reason = "a failure is returned once, and ends the program")]

mod bomber;
mod check;
mod cobra;
mod convert;
mod goto;
mod input;
mod meter;
mod outcome;
mod snake;
mod workbench;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use outcome::{Answer, Failure, Outcome, report};

const EXAMPLES: &str = "\
Examples:
  gridsmith
  gridsmith levels/snake/classic.json levels/goto/spiral.json
  gridsmith goto solve --help";

/// A level editor and puzzle workbench for Snake, COBRA scripts, goto boards and Bomberman.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Levels to open in the workbench, each in its tab
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// List every problem of each level
    Check(check::Command),
    /// Write a level in another format
    Convert(convert::Command),
    /// Run, compare and generate COBRA scripts
    #[command(subcommand)]
    Cobra(cobra::Command),
    /// Solve and generate goto boards
    #[command(subcommand)]
    Goto(goto::Command),
    /// Replay, prove and autoplay Snake maps
    #[command(subcommand)]
    Snake(snake::Command),
    /// Replay and solve Bomberman levels
    #[command(subcommand)]
    Bomber(bomber::Command),
}

/// Runs gridsmith with the arguments of this process, and gives its exit status.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    outcome::exit_code(match arguments.command {
        Some(Command::Check(command)) => check::run(&command),
        Some(Command::Convert(command)) => convert::run(&command),
        Some(Command::Cobra(command)) => cobra::run(command),
        Some(Command::Goto(command)) => goto::run(command),
        Some(Command::Snake(command)) => snake::run(command),
        Some(Command::Bomber(command)) => bomber::run(command),
        None => workbench::open(&arguments.files),
    })
}
