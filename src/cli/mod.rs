//! The command line. Results go to standard output, and everything else to standard error.
#![allow(clippy::result_large_err, reason = "a failure is returned once, and ends the program")]

use crate::core::limits::MAX_PACK_LEVELS;
use crate::language::{Language, Text, tr};

mod arguments;
mod bomber;
mod check;
mod cobra;
mod convert;
mod goto;
mod grading;
mod input;
mod invent;
mod outcome;
mod output;
mod pack;
mod pack_create;
mod pack_split;
mod picture;
mod progress_meter;
mod publish;
mod run_c;
mod snake;
mod study;
mod what_if;
mod workbench;
mod writing;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use arguments::examples;
use outcome::{Answer, Failure, Outcome, report};
use output::Output;

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(about = tr!(
    "A level editor and puzzle workbench for Snake, COBRA scripts, goto boards and Bomberman"
))]
#[command(after_help = examples(&[
    "gridsmith",
    "gridsmith levels/snake/classic.json levels/goto/spiral.json",
    "gridsmith goto solve --help",
]))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(help = tr!("Levels to open in the workbench, each in its tab"))]
    #[arg(value_name = tr!("FILE"))]
    files: Vec<PathBuf>,
    // This field exists only for the help. `arguments::parse` removes the flag before clap runs.
    #[arg(help = tr!("The language of the text for people, also set by GRIDSMITH_LANG"))]
    #[arg(long = "lang", value_name = Text::join(Language::all().map(Language::code), "|"))]
    _language: Option<String>,
    #[arg(help = tr!("Of a pack, read only the level of this number, counted from 1"))]
    #[arg(long = "level", global = true, value_name = "N", display_order = 900)]
    #[arg(value_parser = arguments::within::<usize>(1..=MAX_PACK_LEVELS as i64))]
    level_number: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("List every problem of each level"))]
    Check(check::Command),
    #[command(about = tr!("Write a level in another format"))]
    Convert(convert::Command),
    #[command(about = tr!("Make, split and report on packs of levels"))]
    #[command(subcommand)]
    Pack(pack::Command),
    #[command(about = tr!("Write one web page that opens on a pack, ready to play"))]
    Publish(publish::Command),
    #[command(about = tr!("Say which actions a puzzle needs, and which pieces are spare"))]
    Study(study::Command),
    #[command(about = tr!("Say what each change of one cell does to a puzzle's par"))]
    WhatIf(what_if::Command),
    #[command(about = tr!("Run and generate COBRA scripts, and grade programs on them"))]
    #[command(subcommand)]
    Cobra(cobra::Command),
    #[command(about = tr!("Run a C program in the built-in machine, and list its faults"))]
    RunC(run_c::Command),
    #[command(about = tr!("Solve and generate goto boards, and grade solvers on them"))]
    #[command(subcommand)]
    Goto(goto::Command),
    #[command(about = tr!("Replay, prove, autoplay and generate Snake maps"))]
    #[command(subcommand)]
    Snake(snake::Command),
    #[command(about = tr!("Replay, solve and generate Bomberman levels"))]
    #[command(subcommand)]
    Bomber(bomber::Command),
}

/// Runs gridsmith with the arguments of this process, and returns its exit status.
#[must_use]
pub fn run() -> ExitCode {
    // On Windows no shell expands `*.json`, so `wild` does.
    outcome::exit_code(arguments::parse(wild::args_os()).and_then(execute))
}

fn execute(Arguments { command, files, level_number, .. }: Arguments) -> Outcome {
    input::LEVEL_NUMBER.set(level_number);
    let Some(command) = command else { return workbench::open(&files) };
    let out = &mut Output::new();
    let outcome = match command {
        Command::Check(command) => check::run(&command, out),
        Command::Convert(command) => convert::run(&command, out),
        Command::Pack(command) => pack::run(command, out),
        Command::Publish(command) => publish::run(&command, out),
        Command::Study(command) => study::run(&command, out),
        Command::WhatIf(command) => what_if::run(&command, out),
        Command::Cobra(command) => cobra::run(command, out),
        Command::RunC(command) => run_c::run(&command, out),
        Command::Goto(command) => goto::run(command, out),
        Command::Snake(command) => snake::run(command, out),
        Command::Bomber(command) => bomber::run(command, out),
    };
    out.flush()?;
    outcome
}
