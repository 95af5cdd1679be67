//! Bomberman: the puzzles' solving times, the scaling of `bomber run`, and the solver's memory.

mod support;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridsmith::bench::bomber::{DEFAULT_BUDGET_MEGABYTES, EXAMPLES, spend_the_budget};
use serde_json::{Value, json};
use support::{GRIDSMITH, drain, median, milliseconds, peak_megabytes, report, timed};

/// Plants, throws, dashes, explodes and waits, and leaves the board as it was.
const ROUND: &str = "1 face L\n1 bomb\n1 throw\n1 move S\n1 dash L\n1 dash O\n1 move N\n2 wait\n";

fn main() {
    // First, while the process holds nothing else.
    let ((), time) = timed(spend_the_budget);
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
