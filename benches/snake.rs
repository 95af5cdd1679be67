//! The circuit prover, the checks, replaying and the autopilot.

mod support;

use std::process::Command;
use std::time::Duration;

use gridsmith::bench::snake::{
    Autopilot, Borders, Editable, Game, GameLevel, Map, Size, Species, Spread, Verdict,
    default_max_ticks, json, prove, unwatched,
};
use support::{GRIDSMITH, drain, median, milliseconds, report, timed};

fn main() {
    let classic = json::read(include_str!("../levels/snake/classic.json")).unwrap();
    for (name, map) in [("the classic 50×50 map", &classic), ("an open 200×200 map", &open(200))]
    {
        let time = median(5, || {
            assert_ne!(prove(map, &mut unwatched).unwrap().verdict, Verdict::Unknown);
        });
        report(&format!("circuit decided on {name}"), milliseconds(time), "ms", 1000.0);
    }
    let largest = open(1024);
    let proving = median(3, || prove(&largest, &mut unwatched));
    println!("circuit on an open 1024×1024 map: {:.0} ms", milliseconds(proving));
    println!("checks of that map: {:.1} ms", milliseconds(median(5, || largest.check())));

    let growth = replay(1024, 10_000_000).as_secs_f64() / replay(324, 1_000_000).as_secs_f64();
    report("snake run, ten times the map and the moves", growth, "×", 13.0);
    autopilot();
}

fn open(side: usize) -> Map {
    let mut map = Map::default().cleared(Size::new(side, side));
    map.borders = Borders::Solid;
    map
}

fn replay(side: usize, ticks: usize) -> Duration {
    let mut map = open(side);
    // The snake circles one row. Fruit lands there too seldom to fill it.
    map.borders = Borders::Wrap;
    (map.fruit.simple_lifetime, map.fruit.special_interval) = (Some(50), None);
    let folder = tempfile::tempdir().unwrap();
    let paths = ["map.json", "moves.txt"].map(|name| folder.path().join(name));
    std::fs::write(&paths[0], json::write(&map)).unwrap();
    std::fs::write(&paths[1], ".".repeat(ticks)).unwrap();
    let mut command = Command::new(GRIDSMITH);
    command.args(["snake", "run", "--json"]).args(&paths);
    assert!(command.output().unwrap().stdout.starts_with(b"{\"status\":\"running\""));
    median(5, || drain(&mut command))
}

fn autopilot() {
    let field = json::read(include_str!("../levels/snake/open-field.json")).unwrap();
    let (mut spread, mut slowest) = (Spread::default(), Duration::ZERO);
    for seed in 0..100 {
        let (flight, time) = timed(|| {
            let game = Game::new(&field, Species::Simple, seed).unwrap();
            let cap = default_max_ticks(&game);
            Autopilot::new(&game, &mut unwatched).fly(game, cap, &mut unwatched)
        });
        spread.add(&flight);
        slowest = slowest.max(time);
    }
    let lost = spread.games() - spread.wins();
    report("autopilot on an open 30×30 map: games of 100 not won", lost as f64, "", 0.0);
    report("  mean length", spread.mean_ticks() as f64, "ticks", 65_000.0);
    report("  slowest game", milliseconds(slowest), "ms", 2000.0);
}
