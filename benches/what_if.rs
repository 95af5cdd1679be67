//! `what-if`, against a script that calls `solve` once for each change.

mod support;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridsmith::bench::bomber::EXAMPLES;
use gridsmith::bench::snake::Map;
use serde_json::Value;
use support::{GRIDSMITH, median, milliseconds, report, timed};

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = &folder.path().join("level.json");
    for level in EXAMPLES.iter().map(|text| json(text)).filter(|it| it["puzzle"].is_object()) {
        let (work, time) = compare(&level["name"].to_string(), &level, path);
        report(&work, milliseconds(time), "ms", 1000.0);
    }
    // No search was tuned for the levels that follow.
    for seed in 1..=5 {
        let size = ["--rows", "6", "--cols", "6", "--seed", &seed.to_string()];
        let puzzle = printed(Command::new(GRIDSMITH).args(["bomber", "generate"]).args(size));
        compare(&format!("invented puzzle {seed}"), &json(&puzzle), path);
    }
    for seed in 0..5 {
        if let Some(map) = Map::drawn(12, 12, seed % 2 == 0, seed).with_course(6, seed) {
            compare(&format!("12×12 course {seed}"), &json(&map.to_json()), path);
        }
    }
}

/// Reports the time as a share of the script's, and returns it with a name for the work.
fn compare(name: &str, level: &Value, path: &Path) -> (String, Duration) {
    std::fs::write(path, level.to_string()).expect("the scratch folder is writable");
    let mut lines = String::new();
    let time = median(3, || lines = printed(Command::new(GRIDSMITH).arg("what-if").arg(path)));
    let changes: Vec<_> = lines.lines().map(json).collect();
    assert!(!changes.is_empty(), "{name} has no changes");
    let script: Duration = changes.iter().map(|change| solve_plainly(level, change, path)).sum();
    let work = format!("what-if, {} changes of {name}", changes.len());
    report(&format!("{work}, against the script"), time.div_duration_f64(script), "×", 0.2);
    (work, time)
}

/// Returns how long `solve` takes on the changed level, and checks that it agrees.
fn solve_plainly(level: &Value, change: &Value, path: &Path) -> Duration {
    let text = |value: &Value| value.as_str().expect("it is text").to_owned();
    let [row, col] = ["row", "col"].map(|key| change[key].as_u64().expect("a number") as usize);
    let (kind, cells) = (text(&level["kind"]), text(&level["grid"][row]));
    let separator = if kind == "bomber" { " " } else { "" };
    let mut cells: Vec<_> = cells.split(separator).filter(|cell| !cell.is_empty()).collect();
    cells[col] = change["to"].as_str().expect("it is text");
    let mut changed = level.clone();
    changed["grid"][row] = cells.join(separator).into();
    // A wall needs the second version of the format.
    changed["version"] = 2.into();
    std::fs::write(path, changed.to_string()).expect("the scratch folder is writable");

    let mut solve = Command::new(GRIDSMITH);
    let (answer, time) = timed(|| printed(solve.args([&kind, "solve", "--json"]).arg(path)));
    let answer = json(&answer);
    if answer["win"] != "unknown" {
        assert_eq!((&answer["win"], &answer["at_least"]), (&change["win"], &change["par"]));
    }
    time
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().expect("the program runs").stdout).expect("it prints text")
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).expect("it is JSON")
}
