//! COBRA at scale: the debugger on a million moves, and the command line beside `cat`.

mod support;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use gridsmith::bench::cobra::{Debugged, Stepped};
use support::{GRIDSMITH, drain, median, milliseconds, peak_megabytes, report, timed};

const RUNS: usize = 9;

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    debugger(folder.path());
    stepper();
    beside_cat(folder.path());
    scaling(folder.path());
    class(folder.path());
}

/// It needs a C compiler.
fn class(folder: &Path) {
    const STYLES: [&str; 4] = ["plain.c", "ring.c", "queue.c", "wheel.c"];
    const FAULTS: [&str; 8] = [
        "TAIL_IS_FREE",
        "ONE_SIDE",
        "NEGATIVE_MODULO",
        "WRONG_DIMENSION",
        "DEBUG_LINES",
        "CRASH",
        "FLOOD",
        "SPIN",
    ];
    let (class, sources) =
        (folder.join("class"), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs"));
    std::fs::create_dir(&class).unwrap();
    for student in 0..100 {
        let is_wrong = student % 3 == 2;
        let (style, fault) =
            if is_wrong { (0, FAULTS[student / 3 % 8]) } else { (student % 4, "RIGHT") };
        let mut compiler = Command::new("cc");
        compiler.arg(sources.join(STYLES[style])).args(["-D", fault, "-o"]);
        assert!(compiler.arg(class.join(student.to_string())).status().unwrap().success());
    }
    let time = median(3, || drain(Command::new(GRIDSMITH).args(["cobra", "grade"]).arg(&class)));
    report("cobra grade, 100 executables of which 33 are wrong", time.as_secs_f64(), "s", 30.0);
}

fn generate_win(side: usize, seed: u64) -> Command {
    let mut command = Command::new(GRIDSMITH);
    let arguments =
        format!("cobra generate --rows {side} --cols {side} --ending win --seed {seed}");
    command.args(arguments.split(' '));
    command
}

/// A won game, from the first seed that gives it at least `moves` moves.
fn won_game(side: usize, moves: usize) -> String {
    let game = |seed| String::from_utf8(generate_win(side, seed).output().unwrap().stdout).unwrap();
    let has_enough = |text: &String| text.lines().filter(|line| line.len() == 1).count() >= moves;
    (0..100).map(game).find(has_enough).expect("a seed gives that many moves")
}

fn save(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    std::fs::write(&path, text).unwrap();
    path
}

fn save_output(script: &Path) -> PathBuf {
    let path = script.with_extension("res");
    let mut run = Command::new(GRIDSMITH);
    run.args(["cobra", "run"]).arg(script).stdout(File::create(&path).unwrap());
    assert!(run.output().unwrap().status.success());
    path
}

fn cobra(verb: &str, files: &[&Path]) -> Duration {
    median(RUNS, || drain(Command::new(GRIDSMITH).args(["cobra", verb]).args(files)))
}

fn debugger(folder: &Path) {
    let path = save(folder, "million.in", &won_game(100, 1_000_000));
    let (script, opening) = timed(|| Debugged::open(&std::fs::read_to_string(&path).unwrap()));
    report("open 1,000,000 moves on 100×100", milliseconds(opening), "ms", 500.0);
    let jump = |step| median(3, || script.jump(step));
    let slowest = (0..=script.last_step()).rev().step_by(997).map(jump).max().unwrap();
    report("slowest of 1,000 jumps across that script", milliseconds(slowest), "ms", 5.0);
    if let Some(peak) = peak_megabytes() {
        report("peak memory for it, without a window", peak, "MB", 200.0);
    }
}

/// The program allocates a node for each move, so a copy of its memory grows with the run.
fn stepper() {
    let source = include_str!("../tests/programs/plain.c");
    let game = won_game(10, 2000);
    let (run, recording) = timed(|| Stepped::record(source, &game));
    assert!(run.last_step() >= 1_000_000, "the run has only {} steps", run.last_step());
    println!(
        "{} steps of C are recorded in {:.0} ms",
        run.last_step() + 1,
        milliseconds(recording)
    );
    let back = |step| median(3, || run.step_back(step));
    let slowest =
        (0..=run.last_step()).rev().step_by(run.last_step() / 300).map(back).max().unwrap();
    report("slowest of 300 steps back in a million lines of C", milliseconds(slowest), "ms", 50.0);
}

fn beside_cat(folder: &Path) {
    let script = save(folder, "won.in", &won_game(24, 85_000));
    let output = save_output(&script);
    let cat = median(RUNS, || drain(Command::new("cat").arg(&output)));
    let (run, compare) = (cobra("run", &[&script]), cobra("compare", &[&script, &output]));
    println!(
        "a won 24×24 game, {:.0} MB: cat {:.0} ms, cobra run {:.0} ms, cobra compare {:.0} ms",
        output.metadata().unwrap().len() as f64 / 1e6,
        milliseconds(cat),
        milliseconds(run),
        milliseconds(compare),
    );
    report("cobra run into a pipe, beside cat", run.div_duration_f64(cat), "×", 1.5);
}

fn scaling(folder: &Path) {
    let [small, large] = [50_000, 500_000].map(|moves| {
        let text = format!("MATRIZ 10 10\nCOBRA 0 0\n{}", "d\ns\n".repeat(moves / 2));
        let script = save(folder, &format!("{moves}.in"), &text);
        let output = save_output(&script);
        [cobra("run", &[&script]), cobra("compare", &[&script, &output])]
    });
    for (index, verb) in ["run", "compare"].into_iter().enumerate() {
        let ratio = large[index].div_duration_f64(small[index]);
        report(&format!("cobra {verb}, ten times the moves"), ratio, "×", 13.0);
    }

    // These boards give scripts of about 0.2 and 2 MB.
    let [(small, small_bytes), (large, large_bytes)] = [25, 100].map(|side| {
        (median(RUNS, || drain(&mut generate_win(side, 0))), won_game(side, 0).len() as f64)
    });
    let ratio = large.div_duration_f64(small) * 10.0 * small_bytes / large_bytes;
    report("cobra generate, ten times the script", ratio, "×", 13.0);
}
