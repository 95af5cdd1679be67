//! Runs a program under gdb, whose script takes snapshots of its memory.

use std::path::PathBuf;
use std::time::Duration;

use super::build::Executable;
use super::class::RunMonitor;
use super::process::{Process, Stream, find};
use crate::core::cobra::grade::Game;
use crate::core::cobra::inspect::snapshot::Record;
use crate::core::cobra::inspect::{self, Inspection, primer};
use crate::core::grading::{Confinement, GradeError, RunLimits};
use crate::language::{Text, tr};

const SCRIPT: &str = include_str!("snapshots.py");
/// Every snapshot holds the whole list.
const MOST_STEPS: usize = 2000;
const START: Duration = Duration::from_secs(20);
const STEP: Duration = Duration::from_millis(100);

pub fn find_gdb() -> Result<PathBuf, Text> {
    if !cfg!(target_os = "linux") {
        return Err(tr!("that needs gdb on Linux, which Windows has through WSL"));
    }
    find(&["gdb"]).ok_or(tr!("gdb is missing; install it, as with `sudo apt install gdb`"))
}

/// An inspection of the primer, and one of each game. A program that is silent for `patience`
/// is stopped.
pub fn inspect(
    executable: &Executable,
    games: &[&Game],
    patience: Duration,
    monitor: &RunMonitor,
) -> Result<Vec<Inspection>, GradeError> {
    let primer = primer();
    let games: Vec<_> = [&primer].into_iter().chain(games.iter().copied()).collect();
    let unchecked = |reason: Text| {
        Ok(games.iter().map(|game| Inspection::unchecked(&game.script, reason.clone())).collect())
    };
    let gdb = match find_gdb() {
        Err(reason) => return unchecked(reason),
        Ok(_) if monitor.confinement == Confinement::Confined => {
            return unchecked(tr!("gdb cannot trace a confined program"));
        }
        Ok(_) if !executable.has_debug_information => {
            return unchecked(tr!("the program was built without `-g`"));
        }
        Ok(_) if executable.has_sanitizer => {
            return unchecked(tr!("the program was built with a sanitizer"));
        }
        Ok(_) if games.iter().any(|game| game.trace.last_step() > MOST_STEPS) => {
            return unchecked(tr!(
                "the script has more than {limit} instructions",
                limit = MOST_STEPS
            ));
        }
        Ok(gdb) => gdb,
    };
    let lines =
        |game: &&Game| game.trace.instructions().iter().map(|it| it.action().to_string()).collect();
    let scripts: Vec<Vec<_>> = games.iter().map(lines).collect();
    let steps = scripts.iter().map(Vec::len).sum::<usize>() as u32;
    let request =
        serde_json::json!({"scripts": scripts, "patience": patience.as_secs_f64(), "code": SCRIPT});
    // An executable may carry scripts for gdb, and gdb may ask servers for symbols.
    let settings = ["set auto-load off", "set debuginfod enabled off", "set debug-file-directory"];
    let start = "python import json, sys; request = json.load(sys.stdin); exec(request['code']); main(request)";
    let process = Process::new(&gdb, Stream::Output)
        .args(["-q", "-nx", "-batch"])
        .args(settings.iter().flat_map(|setting| ["-iex", setting]))
        .args(["-ex", start])
        .args([&executable.path])
        .env("SHELL", "/bin/sh");
    let time = (START + STEP * steps).saturating_add(patience.saturating_mul(games.len() as u32));
    let result =
        process.run(&request.to_string(), RunLimits { time, output_bytes: 256 << 20 }, monitor)?;

    let (mut program, mut snapshots) = (None, Vec::new());
    for line in result.output.split(|&byte| byte == b'\n') {
        match serde_json::from_slice(line) {
            Ok(Record::Program(declarations)) => program = Some(declarations),
            Ok(Record::Snapshot(snapshot)) => snapshots.push(snapshot),
            // gdb has its own say in between.
            Err(_) => {}
        }
    }
    match program {
        None => unchecked(tr!("gdb could not load the program, or has no Python")),
        Some(_) if snapshots.is_empty() => unchecked(tr!(
            "the program reads no input under gdb, or gdb may not trace programs here"
        )),
        Some(program) => Ok(inspect::inspect(&program, &games, &snapshots)),
    }
}
