//! The circuit prover, the checks, replaying and the autopilot.

mod support;

use std::process::Command;
use std::time::Duration;

use gridsmith::bench::snake::Map;
use support::{GRIDSMITH, drain, median, milliseconds, report, timed};

fn main() {
    let classic = Map::read(include_str!("../levels/snake/classic.json"));
    let [large, largest] = [200, 1024].map(|side| Map::read(&open(side, "solid")));
    let proving = |map: &Map| milliseconds(median(5, || assert!(map.decide_circuit())));
    report("circuit decided on the classic 50×50 map", proving(&classic), "ms", 1000.0);
    report("circuit decided on an open 200×200 map", proving(&large), "ms", 1000.0);
    println!("circuit decided on an open 1024×1024 map: {:.0} ms", proving(&largest));
    let checking = median(5, || largest.count_problems());
    println!("checks of that map: {:.1} ms", milliseconds(checking));

    let growth = replay(1024, 10_000_000).as_secs_f64() / replay(324, 1_000_000).as_secs_f64();
    report("snake run, ten times the map and the moves", growth, "×", 13.0);
    autopilot();
}

fn open(side: usize, borders: &str) -> String {
    let level = serde_json::json!({
        "kind": "snake", "version": 1, "grid": vec![".".repeat(side); side], "borders": borders,
        "start": {"row": 0, "col": 0, "heading": "right"}, "fruit": {"special_interval": null},
    });
    level.to_string()
}

/// The snake circles one row. Fruit lands there too seldom to fill it.
fn replay(side: usize, ticks: usize) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["map.json", "moves.txt"].map(|name| folder.path().join(name));
    std::fs::write(&paths[0], open(side, "wrap")).unwrap();
    std::fs::write(&paths[1], ".".repeat(ticks)).unwrap();
    let mut command = Command::new(GRIDSMITH);
    command.args(["snake", "run", "--json"]).args(&paths);
    assert!(command.output().unwrap().stdout.starts_with(b"{\"status\":\"running\""));
    median(5, || drain(&mut command))
}

fn autopilot() {
    let field = Map::read(include_str!("../levels/snake/open-field.json"));
    let (mut lost, mut ticks, mut slowest) = (0, 0, Duration::ZERO);
    for seed in 0..100 {
        let ((is_won, length), time) = timed(|| field.autoplay(seed));
        lost += u32::from(!is_won);
        ticks += length;
        slowest = slowest.max(time);
    }
    report("autopilot on an open 30×30 map: games of 100 not won", lost.into(), "", 0.0);
    report("  mean length", ticks as f64 / 100.0, "ticks", 65_000.0);
    report("  slowest game", milliseconds(slowest), "ms", 2000.0);
}
