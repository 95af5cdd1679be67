//! `goto solve` beside `wc -w`, and how both goto commands scale.

mod support;

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{GRIDSMITH, drain, median, milliseconds, report};

const RUNS: usize = 15;
/// The larger has ten times the squares of the smaller.
const SIDES: [usize; 2] = [316, 1000];

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = |name: &str, side| folder.path().join(format!("{side}-{name}"));
    for side in SIDES {
        let level = File::create(file("legal.json", side)).expect("a scratch file");
        succeed(generate(side).stdout(level));
        succeed(
            Command::new(GRIDSMITH)
                .arg("convert")
                .args(["legal.json", "legal.pl"].map(|name| file(name, side))),
        );
        write_facts(&file("serpent.pl", side), side, |x, y| match (y % 2, x) {
            (0, 1) if y == side => 'f',
            (0, 1) => 'c',
            (0, _) => 'e',
            _ if x == side => 'c',
            _ => 'd',
        });
        write_facts(&file("no-path.pl", side), side, |x, y| {
            if (x, y) == (side, side) { 'f' } else { 'b' }
        });
        write_facts(&file("not-legal.pl", side), side, |x, y| match (x, y) {
            _ if (x, y) == (side, side) => 'f',
            _ if y == side => 'd',
            _ => 'c',
        });
    }

    for (name, board) in [
        ("legal.pl", "a hard puzzle"),
        ("serpent.pl", "a path through every square"),
        ("not-legal.pl", "a path that breaks rules"),
        ("no-path.pl", "no path"),
    ] {
        let [small, large] = SIDES.map(|side| file(name, side));
        let (solving, counting) =
            (solve_time(&large), time(Command::new("wc").env("LC_ALL", "C").arg("-w").arg(&large)));
        let megabytes = large.metadata().expect("the file exists").len() as f64 / 1e6;
        println!(
            "{board}, 1000×1000, {megabytes:.1} MB: solve {solving:.1} ms, wc -w {counting:.1} ms"
        );
        report("  goto solve beside wc -w", solving / counting, "×", 3.0);
        report("  ten times the squares", solving / solve_time(&small), "×", 13.0);
    }
    let [small, large] = SIDES.map(|side| time(&mut generate(side)));
    println!("goto generate, 1000×1000, hard: {large:.1} ms");
    report("  ten times the squares", large / small, "×", 13.0);
}

fn generate(side: usize) -> Command {
    let mut command = Command::new(GRIDSMITH);
    command.args([
        "goto",
        "generate",
        "--seed",
        "1",
        "--difficulty",
        "hard",
        "--size",
        &side.to_string(),
    ]);
    command
}

fn write_facts(path: &Path, side: usize, word: impl Fn(usize, usize) -> char) {
    let squares = (1..=side).flat_map(|y| (1..=side).map(move |x| (x, y)));
    let facts: Vec<_> = squares.map(|(x, y)| format!("goto({x},{y},{}).\n", word(x, y))).collect();
    std::fs::write(path, format!("tamanho({side}).\n{}", facts.concat())).expect("a scratch file");
}

fn succeed(command: &mut Command) {
    assert!(command.stderr(Stdio::null()).status().expect("the program starts").success());
}

fn solve_time(file: &Path) -> f64 {
    time(Command::new(GRIDSMITH).args(["goto", "solve"]).arg(file))
}

fn time(command: &mut Command) -> f64 {
    milliseconds(median(RUNS, || drain(command)))
}
