//! The circuit prover, mending, par, replaying and the autopilot. An argument picks parts by name.

mod support;

use std::process::Command;
use std::time::Duration;

use gridsmith::bench::snake::{Map, Pilot};
use support::{GRIDSMITH, drain, json_answer, median, milliseconds, report, timed};

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 12] = [
        ("circuits", circuits),
        ("families", families),
        ("mending", mending),
        ("par", par),
        ("long-courses", long_courses),
        ("report", large_reports),
        ("replaying", replaying),
        ("open-field", open_field),
        ("lanes", lanes),
        ("harmful-fruit", harmful_fruit),
        ("live", live),
        ("inventing", || support::inventing("snake", "wrap")),
    ];
    parts.into_iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, run)| run());
}

fn circuits() {
    let classic = Map::read(include_str!("../levels/snake/classic.json"));
    let [large, largest] = [200, 1024].map(|side| Map::read(&open(side, "solid")));
    let proving = |map: &Map| milliseconds(median(5, || assert!(map.decide_circuit())));
    report("circuit decided on the classic 50×50 map", proving(&classic), "ms", 1000.0);
    report("circuit decided on an open 200×200 map", proving(&large), "ms", 1000.0);
    println!("circuit decided on an open 1024×1024 map: {:.0} ms", proving(&largest));
    let checking = median(5, || largest.count_problems());
    println!("checks of that map: {:.1} ms", milliseconds(checking));
}

fn replaying() {
    let growth = replay(1024, 10_000_000).as_secs_f64() / replay(324, 1_000_000).as_secs_f64();
    report("snake run, ten times the map and the moves", growth, "×", 13.0);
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

/// Drawn-looking maps with sides of 12 to 50, every other one wrapping.
fn drawn(count: u64) -> impl Iterator<Item = Map> {
    let side = |seed: u64, step| (12 + seed * step % 39) as usize;
    (0..count).map(move |seed| Map::drawn(side(seed, 7), side(seed / 2, 11), seed % 2 == 0, seed))
}

/// The share of the cases that do not succeed within `limit` ms, in per cent, and the slowest case.
fn in_time(cases: impl Iterator<Item = (bool, Duration)>, limit: f64) -> (f64, f64) {
    let cases: Vec<_> = cases.map(|(is_done, time)| (is_done, milliseconds(time))).collect();
    let missed = cases.iter().filter(|&&(is_done, time)| !is_done || time > limit).count();
    (100.0 * missed as f64 / cases.len() as f64, cases.iter().map(|it| it.1).fold(0.0, f64::max))
}

fn families() {
    let odd = (0..300).map(|seed| {
        let side = |step| (13 + 2 * (seed * step % 19)) as usize;
        Map::drawn(side(3), side(7), true, seed)
    });
    for (name, maps) in [("drawn", drawn(300).collect::<Vec<_>>()), ("odd wrapping", odd.collect())]
    {
        let (missed, slowest) = in_time(maps.iter().map(|it| timed(|| it.decide_circuit())), 100.0);
        report(&format!("300 {name} maps: circuit not decided in 0.1 s"), missed, "%", 1.0);
        println!("  slowest: {slowest:.0} ms");
    }
}

fn mending() {
    let (mut cases, mut edits, mut bounds) = (Vec::new(), 0, 0);
    for mut map in drawn(300) {
        let (mended, time) = timed(|| map.mend());
        let (count, bound) = mended.unwrap_or_default();
        (edits, bounds) = (edits + count, bounds + bound);
        cases.extend((mended != Some((0, 0))).then_some((mended.is_some(), time)));
    }
    let (count, (missed, slowest)) = (cases.len(), in_time(cases.into_iter(), 200.0));
    report(&format!("{count} drawn maps without a circuit: not mended in 0.2 s"), missed, "%", 5.0);
    println!("  {edits} edits against a bound of {bounds}; slowest: {slowest:.0} ms");
}

fn par() {
    let courses = (0..)
        .filter_map(|seed| Map::drawn(20, 20, seed % 2 == 0, seed).with_course(10, seed))
        .take(200);
    let (missed, slowest) = in_time(courses.map(|it| timed(|| it.decide_par())), 1000.0);
    report("200 courses of 10 fruits on 20×20: par not decided in 1 s", missed, "%", 1.0);
    println!("  slowest: {slowest:.0} ms");
}

fn long_courses() {
    let sizes = [(20, 100), (30, 100), (30, 200), (50, 300)];
    let drawn = (0..20).filter_map(|seed| {
        let (side, fruits) = sizes[seed as usize % sizes.len()];
        Some(Map::drawn(side, side, seed % 2 == 0, seed).with_course(fruits, seed)?.to_json())
    });
    let (mut unknown, mut slowest_win) = (0, Duration::ZERO);
    for level in drawn.chain([include_str!("../tests/levels/course-20x20-100.json").into()]) {
        let (answer, time) = json_answer(&["snake", "solve", "--any"], &level);
        if answer["best"].is_string() {
            slowest_win = slowest_win.max(time);
        } else if answer["win"] == "unknown" {
            unknown += 1;
        }
    }
    report(
        "snake solve --any, 21 long courses: the slowest win",
        milliseconds(slowest_win),
        "ms",
        1000.0,
    );
    println!("  neither won nor proven impossible: {unknown}");
}

fn large_reports() {
    for side in [160, 1024] {
        let mut level: serde_json::Value = serde_json::from_str(&open(side, "wrap")).unwrap();
        level["fruit"] = serde_json::json!({});
        let (_, time) = json_answer(&["pack", "report"], &level.to_string());
        report(
            &format!("pack report on an open {side}×{side} map"),
            milliseconds(time),
            "ms",
            2000.0,
        );
    }
}

/// The mean ticks of games that must all be won, and the time of the slowest.
fn fill(map: &Map, pilot: &Pilot, games: u64) -> (f64, f64) {
    let (mut ticks, mut slowest) = (0, Duration::ZERO);
    for seed in 0..games {
        let mut run = map.run(pilot, seed);
        slowest = slowest.max(timed(|| while run.tick() {}).1);
        assert!(run.is_won());
        ticks += run.ticks();
    }
    (ticks as f64 / games as f64, milliseconds(slowest))
}

fn open_field() {
    let field = Map::read(include_str!("../levels/snake/open-field.json"));
    let (ticks, slowest) = fill(&field, &field.pilot(), 100);
    report("autopilot on an open 30×30 map, 100 wins: mean length", ticks, "ticks", 42_000.0);
    report("  slowest game", slowest, "ms", 1000.0);
}

fn lanes() {
    let shipped = [
        ("Portals", include_str!("../levels/snake/portals.json")),
        ("Switchbacks", include_str!("../levels/snake/switchbacks.json")),
        ("Minefield", include_str!("../levels/snake/minefield.json")),
        ("Courtyard", include_str!("../levels/snake/courtyard.json")),
        ("Full house", include_str!("../levels/snake/full-house.json")),
        ("open, wrapping", &open(30, "wrap")),
    ];
    let shipped = shipped.map(|(name, text)| (name.to_owned(), Map::read(text)));
    let mended = (0..10).filter_map(|seed| {
        let mut map = Map::drawn(12 + seed as usize, 20, seed % 2 == 0, seed);
        map.mend().map(|_| (format!("drawn {seed}"), map))
    });
    let mut shares = Vec::new();
    for (name, map) in shipped.into_iter().chain(mended) {
        let map = map.plain();
        let (pilot, setup) = timed(|| map.pilot());
        let [with, without] = [pilot, map.pilot_without_lanes()].map(|it| fill(&map, &it, 12).0);
        println!("{name}: {with:.0} ticks, {without:.0} without lanes; planned in {setup:.2?}");
        shares.push(100.0 * with / without);
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    report("ticks with lanes against without: mean", mean, "%", 92.0);
    report("  worst map", shares.into_iter().fold(0.0, f64::max), "%", 100.0);
}

fn harmful_fruit() {
    let yard = Map::read(include_str!("../levels/snake/courtyard.json"));
    let (pilot, mut score, mut alive) = (yard.pilot(), 0, 0);
    for seed in 0..100 {
        let mut run = yard.run(&pilot, seed);
        alive += u32::from((0..100_000).all(|_| run.tick()));
        score += run.score();
    }
    println!("Courtyard, 100,000 ticks: mean score {}, {alive} of 100 alive", score / 100);
}

fn live() {
    for (side, ticks) in [(50, 400_000), (200, 300_000)] {
        let map = Map::read(&open(side, "solid")).plain();
        let mut run = map.run(&map.pilot(), 0);
        let times = (0..ticks).map(|_| timed(|| run.tick())).take_while(|it| it.0);
        let slowest = milliseconds(times.map(|it| it.1).max().unwrap_or_default());
        report(&format!("slowest tick of the autopilot on {side}×{side}"), slowest, "ms", 70.0);
    }
}
