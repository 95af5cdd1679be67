//! Timing and reporting for the benchmarks.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const GRIDSMITH: &str = env!("CARGO_BIN_EXE_gridsmith");

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed())
}

/// The median time of `runs` runs.
pub fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut times: Vec<_> = (0..runs).map(|_| timed(&mut work).1).collect();
    times.sort();
    times[runs / 2]
}

/// Runs a program to its end, reading and dropping what it writes into a pipe.
pub fn drain(command: &mut Command) {
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("the program starts");
    let mut pipe = child.stdout.take().expect("its output is piped");
    let mut buffer = vec![0; 1 << 17];
    while std::io::Read::read(&mut pipe, &mut buffer).expect("the pipe is readable") > 0 {}
    let status = child.wait().expect("the program ends");
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed: {status}");
}

/// Runs gridsmith on a level, and gives its line of JSON and the median time of three runs.
pub fn json_answer(words: &[&str], level: &str) -> (serde_json::Value, Duration) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("level.json");
    std::fs::write(&path, level).expect("the scratch folder is writable");
    let mut command = Command::new(GRIDSMITH);
    command.args(words).arg(path).arg("--json");
    let mut printed = Vec::new();
    let time = median(3, || printed = command.output().expect("the program runs").stdout);
    (serde_json::from_slice(&printed).expect("it prints JSON"), time)
}

/// The most memory that this process has held, in MB. Only Linux tells.
pub fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Prints a figure beside the most that it should be.
pub fn report(work: &str, figure: f64, unit: &str, target: f64) {
    let verdict = if figure <= target { "met" } else { "MISSED" };
    println!("{work:<64} {figure:>10.2} {unit:<5} target {target} {verdict}");
}

/// Times `generate` of a game on 6×6 boards, with nothing asked for and with `needs`.
pub fn inventing(game: &str, needs: &str) {
    for options in [&[][..], &["--needs", needs]] {
        let time = |seed: u64| {
            let mut command = Command::new(GRIDSMITH);
            command.args([game, "generate", "--rows=6", "--cols=6", &format!("--seed={seed}")]);
            let (output, time) =
                timed(|| command.args(options).output().expect("the program runs"));
            assert!(output.status.success(), "{command:?} found no puzzle");
            time
        };
        let slowest = (1..=20).map(time).max().expect("there are seeds");
        let work = format!("{game} generate {}, the slowest of 20 of 6×6", options.join(" "));
        report(&work, slowest.as_secs_f64(), "s", 5.0);
    }
}
