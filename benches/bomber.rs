//! Bomberman: the solver's times and memory, the computer players, and the scaling of `bomber run`.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use gridsmith::bench::bomber::{
    DEFAULT_BUDGET_MEGABYTES, EXAMPLES, Match, generated, spend_the_budget,
};
use serde_json::{Value, json};
use support::{GRIDSMITH, drain, json_answer, median, milliseconds, peak_megabytes, report, timed};

/// Plants, throws, dashes, explodes and waits, and leaves the board as it was.
const ROUND: &str = "1 face L\n1 bomb\n1 throw\n1 move S\n1 dash L\n1 dash O\n1 move N\n2 wait\n";

fn main() {
    // First, while the process holds nothing else.
    let ((), time) = timed(|| spend_the_budget(include_str!("rich-arena.json")));
    println!("bomber solve, until the default budget ends: {:.1} s", time.as_secs_f64());
    if let Some(peak) = peak_megabytes() {
        let allowed = DEFAULT_BUDGET_MEGABYTES as f64 * 1.05;
        report("bomber solve, the most memory held by then", peak, "MB", allowed);
    }

    let folder = tempfile::tempdir().expect("a scratch folder");
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).expect("the scratch folder is writable");
        path
    };

    for example in EXAMPLES {
        let name = serde_json::from_str::<Value>(example).expect("JSON")["name"].to_string();
        let time = bomber(&["solve"], &[&write("level.json", example)]);
        report(&format!("bomber solve, {name}"), milliseconds(time), "ms", 2000.0);
    }

    let any = |seed| bomber(&["solve", "--any"], &[&write("level.json", &generated(16, seed))]);
    let slowest = (1..=20).map(any).max().expect("there are arenas");
    report(
        "bomber solve --any, the slowest of 20 arenas of 16×16",
        milliseconds(slowest),
        "ms",
        1000.0,
    );

    let mut solve = Command::new(GRIDSMITH);
    solve.args(["bomber", "solve"]).arg(write("level.json", include_str!("classic-arena.json")));
    let (plan, time) = timed(|| solve.output().expect("the program runs").stdout);
    assert_eq!(String::from_utf8_lossy(&plan).lines().count(), 55);
    report("bomber solve, par 55 of a classic 13×11 arena", time.as_secs_f64(), "s", 60.0);

    support::inventing("bomber", "throw,dash");

    large_reports(&folder.path().join("key.svg"), |level| write("level.json", level));

    for (pairing, name) in ["Normal against Easy", "Hard against Normal"].into_iter().enumerate() {
        tournament(pairing, name);
    }

    for output in ["--json", "--log"] {
        let [small, large] = [(20, 25_000), (64, 250_000)].map(|(side, rounds)| {
            let level = write("level.json", &minefield(side));
            bomber(&["run", output], &[&level, &write("actions.txt", &ROUND.repeat(rounds))])
        });
        println!("bomber run {output}, 2,000,000 actions: {:.0} ms", milliseconds(large));
        let work = format!("bomber run {output}, ten times the cells, bombs and actions");
        report(&work, large.div_duration_f64(small), "×", 13.0);
    }
}

/// The report and the answer key should take little longer than the first good win.
fn large_reports(key: &Path, write: impl Fn(&str) -> PathBuf) {
    let arenas =
        [21, 31, 45, 63].into_iter().flat_map(|side| [1, 2].map(|seed| generated(side, seed)));
    let mut worst = [Duration::ZERO; 2];
    for level in arenas.chain([include_str!("../tests/levels/arena-21.json").into()]) {
        let (_, any) = json_answer(&["bomber", "solve", "--any"], &level);
        let (row, reporting) = json_answer(&["pack", "report"], &level);
        assert_eq!(row["win"], "found");
        let mut convert = Command::new(GRIDSMITH);
        convert.args(["convert", "--answer"]).arg(write(&level)).arg(key);
        worst[0] = worst[0].max(reporting.saturating_sub(any));
        worst[1] = worst[1].max(median(3, || drain(&mut convert)).saturating_sub(any));
    }
    for (work, extra) in ["pack report", "an answer key"].into_iter().zip(worst) {
        let work = format!("{work}, 9 arenas of 21 to 63 a side: most over --any");
        report(&work, milliseconds(extra), "ms", 1000.0);
    }
}

/// A match that is still open after 1,000 turns counts as undecided, as a draw does.
fn tournament(pairing: usize, name: &str) {
    const MATCHES: u64 = 200;
    let (mut won, mut lost, mut slowest) = (0, 0, Duration::ZERO);
    for seed in 0..MATCHES {
        let mut game = Match::new(pairing, seed);
        for _ in 0..1_000 {
            let (goes_on, time) = timed(|| game.take_turn());
            slowest = slowest.max(time);
            if !goes_on {
                break;
            }
        }
        won += u64::from(game.has_stronger_won() == Some(true));
        lost += u64::from(game.has_stronger_won() == Some(false));
    }
    let share = |part: u64, whole: u64| 100.0 * part as f64 / whole as f64;
    println!("{name}: {won} won and {lost} lost of {MATCHES}");
    report(&format!("{name}, lost of the decided"), share(lost, won + lost), "%", 30.0);
    report(&format!("{name}, undecided"), share(MATCHES - won - lost, MATCHES), "%", 20.0);
    report(&format!("{name}, the slowest move"), milliseconds(slowest), "ms", 50.0);
}

fn bomber(words: &[&str], files: &[&Path]) -> Duration {
    median(3, || drain(Command::new(GRIDSMITH).arg("bomber").args(words).args(files)))
}

/// Four rows to play in, and below them nothing but bombs whose fuses outlast the game.
fn minefield(side: usize) -> String {
    let mut rows = vec!["gb ".repeat(side); side];
    rows[..4].fill("g ".repeat(side));
    rows[0] = format!("g1 {}g2", "g ".repeat(side - 2));
    let bomb = |cell| json!({ "row": cell / side, "col": cell % side, "fuse": 9_000_000 + cell });
    let level = json!({
        "kind": "bomber", "version": 1, "grid": rows,
        "players": [{ "id": 1, "skates": 2, "throw": 5 }],
        "bombs": (4 * side..side * side).map(bomb).collect::<Vec<_>>(),
    });
    level.to_string()
}
