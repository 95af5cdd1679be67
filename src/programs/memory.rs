//! Leaks and invalid accesses, by the compiler's sanitizer or by valgrind.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::build::{Executable, compiler};
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Process, Stream, find};
use crate::core::cobra::grade::{Game, MemoryReport};
use crate::core::grading::{Confinement, End, GradeError, Outcome, RunLimits};
use crate::core::words::printable;
use crate::files::hand_in::Program;
use crate::language::{Text, tr};

const CHECKING: RunLimits = RunLimits { time: Duration::from_secs(10), output_bytes: 1 << 20 };
/// A game that fails is tiny, and the program may never end it.
const CHECKING_A_FAILURE: RunLimits = RunLimits { time: Duration::from_secs(3), ..CHECKING };
/// Only globals keep memory reachable, since what is left on the stack is chance. `log_threads`
/// proves that the check ran.
const LEAK_OPTIONS: &str = "use_stacks=0:use_registers=0:log_threads=1";

/// Returns what a tool sees in the game that `failed`, and in each of `games` until one hangs.
pub fn check(
    program: &Program,
    executable: &Executable,
    games: &[&Game],
    failed: Option<(&Game, Outcome)>,
    monitor: &RunMonitor,
) -> Result<(MemoryReport, Vec<MemoryReport>), GradeError> {
    if monitor.confinement == Confinement::Confined {
        return Ok(Default::default());
    }
    let rebuilt = match matches!(program, Program::Source(_))
        .then(|| Executable::of(program, &["-fsanitize=address".into()], monitor))
    {
        Some(Err(GradeError::Cancelled)) => return Err(GradeError::Cancelled),
        built => built.and_then(Result::ok),
    };
    let executable = rebuilt.as_ref().unwrap_or(executable);
    let has_crashed = failed.is_some_and(|(_, outcome)| outcome == Outcome::Crash);
    let (mut in_failure, mut in_games) = (MemoryReport::default(), Vec::new());
    let Some(process) = checker(executable, has_crashed, monitor) else {
        return Ok((in_failure, in_games));
    };
    let sees_accesses = executable.has_sanitizer || executable.has_debug_information || has_crashed;
    if sees_accesses && let Some((game, _)) = failed {
        let limits = if has_crashed { CHECKING } else { CHECKING_A_FAILURE };
        in_failure = read_log(&process.run(game.script.text(), limits, monitor)?.output);
    }
    for game in games {
        let result = process.run(game.script.text(), CHECKING, monitor)?;
        in_games.push(read_log(&result.output));
        if result.end == End::TimedOut {
            break;
        }
    }
    Ok((in_failure, in_games))
}

fn read_log(log: &[u8]) -> MemoryReport {
    let log = String::from_utf8_lossy(log);
    MemoryReport { leaks: leaks(&log), invalid_access: invalid_access(&log) }
}

/// valgrind takes a second for each run, so it is preferred only where it can name a line or a
/// cause.
fn checker(executable: &Executable, has_crashed: bool, monitor: &RunMonitor) -> Option<Process> {
    let sanitized = |symbols: &str| {
        let limit = format!("hard_rss_limit_mb={MOST_MEGABYTES}");
        Process::new(&executable.path, Stream::Errors)
            .with_any_memory()
            .env("ASAN_OPTIONS", format!("{limit}:{symbols}"))
            .env("LSAN_OPTIONS", format!("{limit}:{symbols}:{LEAK_OPTIONS}"))
    };
    if executable.has_sanitizer {
        return Some(sanitized("symbolize=1"));
    }
    if !cfg!(target_os = "linux") || !executable.is_dynamic {
        return None;
    }
    let valgrind = || {
        let flags = [
            "--leak-check=summary",
            "--undef-value-errors=no",
            "--vgdb=no",
            "--read-inline-info=no",
        ];
        Some(
            Process::new(&find(&["valgrind"])?, Stream::Errors)
                .args(flags)
                .args([&executable.path]),
        )
    };
    // A second shell sets the variable, so that the library is loaded into the program alone.
    let preloaded = || {
        let mut assignment = std::ffi::OsString::from("LD_PRELOAD=");
        assignment.push(leak_library(monitor)?);
        let start = ["-c", "export \"$0\"; exec \"$1\""];
        let process =
            Process::new(Path::new("/bin/sh"), Stream::Errors).args(start).args([assignment]);
        let options = format!("hard_rss_limit_mb={MOST_MEGABYTES}:symbolize=0:{LEAK_OPTIONS}");
        Some(process.args([&executable.path]).with_any_memory().env("LSAN_OPTIONS", options))
    };
    if executable.has_debug_information || has_crashed {
        valgrind().or_else(preloaded)
    } else {
        preloaded().or_else(valgrind)
    }
}

fn leak_library(monitor: &RunMonitor) -> Option<&'static PathBuf> {
    static LIBRARY: OnceLock<PathBuf> = OnceLock::new();
    LIBRARY.get().or_else(|| {
        let asking =
            Process::new(&compiler().ok()?, Stream::Output).args(["-print-file-name=liblsan.so"]);
        let answer = asking.run("", CHECKING, monitor).ok()?.output;
        let path = PathBuf::from(String::from_utf8(answer).ok()?.trim_end());
        path.is_absolute().then(|| LIBRARY.get_or_init(|| path))
    })
}

fn leaks(log: &str) -> Option<bool> {
    let is_lost = |line: &str| {
        line.contains("ly lost: ") && !line.contains("possibly") && !line.contains("lost: 0 bytes")
    };
    if log.contains("detected memory leaks") || log.lines().any(is_lost) {
        return Some(true);
    }
    let has_looked = log.contains("Processing thread") || log.contains("HEAP SUMMARY");
    (has_looked && !log.contains("Process terminating")).then_some(false)
}

fn invalid_access(log: &str) -> Option<Text> {
    let starts =
        ["ERROR: AddressSanitizer", "== Invalid read", "== Invalid write", "== Invalid free"];
    let report = &log[starts.iter().filter_map(|start| log.find(start)).min()?..];
    // valgrind goes on after an error, and ends each with an empty line.
    let report = report.split("== \n").next()?;
    let has = |signs: &[&str]| signs.iter().any(|sign| report.contains(sign));
    let deed = if has(&["double-free", "attempting free", "Invalid free"]) {
        tr!("frees memory twice, or memory that it did not allocate")
    } else if has(&["heap-use-after-free", " free'd\n"]) && !has(&["not stack'd"]) {
        tr!("uses memory that it has freed")
    } else if has(&["zero page", "Address 0x0 "]) {
        tr!("follows a NULL pointer")
    } else if has(&["buffer-overflow", "buffer-underflow", "after a block", "before a block"]) {
        tr!("goes past the end of an array or a block")
    } else if has(&["SEGV", "Invalid ", "stack-use-after"]) {
        tr!("uses an address that is not its own")
    } else {
        return None;
    };
    Some(match report.lines().find_map(source_line) {
        Some(place) => tr!("At {place}, it {deed}.", place = printable(place), deed),
        None => tr!("It {deed}.", deed),
    })
}

/// Extracts `snake.c:40` from a line of a stack trace, unless it is in the tool or the C library.
fn source_line(line: &str) -> Option<&str> {
    let is_foreign = ["vg_replace", "sanitizer", "../", "libc", " __", " _IO_"]
        .iter()
        .any(|it| line.contains(it));
    let place = line.trim_end_matches(')').rsplit(['/', '(', ' ']).next()?;
    (place.contains(".c:") && !is_foreign).then_some(place)
}
