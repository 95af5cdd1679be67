//! `goto solve` beside `wc -w`, how fast it finds slips, and how both goto commands scale.

mod support;

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{GRIDSMITH, drain, json_answer, median, milliseconds, report};

const RUNS: usize = 15;
/// The larger has ten times the squares of the smaller.
const SIDES: [usize; 2] = [316, 1000];

fn main() {
    slips();
    large_boards();
}

/// Times whole runs of `goto solve` on boards with one or two wrong squares, and keeps the slowest.
fn slips() {
    for (side, target) in [(12, 50.0), (64, 1000.0), (128, 1000.0)] {
        let puzzle = generate(side).output().expect("the program runs").stdout;
        let puzzle: serde_json::Value = serde_json::from_slice(&puzzle).expect("it prints a level");
        let rows = puzzle["grid"].as_array().expect("a level has a grid");
        let hard: String = rows.iter().filter_map(|row| row.as_str()).collect();
        let serpent = (0..side * side).map(|index| match (index / side % 2, index % side) {
            _ if index == 0 => 'F',
            (0, 0) => '^',
            (0, _) => '<',
            (_, col) if col == side - 1 => '^',
            _ => '>',
        });
        let open = format!("F{}", ".".repeat(side * side - 1));
        for (board, squares) in [
            ("a hard puzzle", hard),
            ("a path through every square", serpent.collect()),
            ("nothing but blanks", open),
        ] {
            let slowest = (0..40).map(|trial| miscopied_time(&squares, side, trial));
            let work = format!("slips, {side}×{side}, {board}, slowest of 40");
            report(&work, slowest.fold(0.0, f64::max), "ms", target);
        }
    }
}

/// Spoils one square in even trials and two in odd ones, at places spread over the board.
fn miscopied_time(squares: &str, side: usize, trial: usize) -> f64 {
    let mut squares: Vec<_> = squares.chars().collect();
    for stride in &[7919, 104_729][..=trial % 2] {
        let square = &mut squares[(trial + 1) * stride % (side * side)];
        *square = match *square {
            'F' => 'F',
            '^' => '>',
            '>' => 'v',
            'v' => '<',
            _ => '^',
        };
    }
    let grid: Vec<_> = squares.chunks(side).map(String::from_iter).collect();
    let level = serde_json::json!({ "kind": "goto", "version": 1, "grid": grid });
    let (answer, time) = json_answer(&["goto", "solve"], &level.to_string());
    assert!(answer["slips"].is_array(), "the slips were not tried");
    milliseconds(time)
}

fn large_boards() {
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
