//! `gridsmith snake`.

use serde_json::json;

use crate::support::Folder;

fn folder(grid: &[&str]) -> Folder {
    let map = json!({
        "kind": "snake", "version": 1, "grid": grid, "borders": "solid", "start_length": 2,
        "start": {"row": 0, "col": 0, "heading": "right"},
        "fruit": {"simple_lifetime": null, "special_interval": null},
    });
    Folder::new().with("map.json", map.to_string())
}

#[test]
fn a_lost_game_is_done_and_names_its_cause() {
    let folder = folder(&["..#.....", "........"]);
    let run = folder.pipe("snake run map.json - --json --seed 2", "\u{feff}D .\r\n..");
    let game = run.json();
    assert_eq!((run.code, &game["status"], &game["cause"]), (0, &json!("dead"), &json!("barrier")));
    assert_eq!((&game["ticks"], &game["body"]), (&json!(2), &json!([[0, 1], [0, 0]])));
    assert_eq!(game["fruits"][0]["kind"], "simple");
    let text = folder.pipe("snake run map.json -", "..").stdout;
    assert!(text.starts_with("dead (hit a barrier at row 0, col 2) after 2 ticks"), "{text}");
    let kitty = folder.pipe("snake run map.json - --json --species Kitty", "...").json();
    assert_eq!((&kitty["status"], &kitty["cause"]), (&json!("running"), &json!(null)));
}

#[test]
fn a_trace_has_the_start_and_every_tick_up_to_the_end() {
    let trace = folder(&["...", "..."]).pipe("snake run map.json - --trace", "......").stdout;
    let tick = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["ticks"].clone();
    assert_eq!(trace.lines().map(tick).collect::<Vec<_>>(), [0, 1, 2, 3]);
}

#[test]
fn bad_moves_are_unreadable_and_a_broken_map_is_not_run() {
    let run = folder(&["..", ".."]).with("moves", "dd\nsx").run("snake run map.json moves");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.starts_with("moves:2:2: error: `x` is no move"), "{}", run.stderr);
    for command in ["run map.json -", "prove map.json", "autoplay map.json"] {
        let run = folder(&["#.", ".."]).run(&format!("snake {command}"));
        assert!(run.code == 1 && run.stderr.contains("start-on-barrier"), "{command}");
    }
    assert_eq!(Folder::new().run("snake run - -").code, 2);
}

#[test]
fn prove_gives_the_circuit_or_the_cells_against_one() {
    let found = folder(&["..", ".."]).run("snake prove map.json --json");
    assert_eq!((found.code, &found.json()["circuit"]), (0, &json!("found")));
    assert_eq!(found.json()["cells"], json!([[0, 0], [0, 1], [1, 1], [1, 0]]));
    let none = folder(&["...", "..#"]).run("snake prove map.json --json");
    assert_eq!((none.code, &none.json()["circuit"]), (1, &json!("none")));
    assert_eq!(none.json()["cells"], json!([[0, 2]]));
}

#[test]
fn the_autopilots_moves_replay() {
    let folder = folder(&["....", ".##.", "....", "...."]);
    let games = folder.run("snake autoplay map.json --games 2 --seed 5 --species star --json");
    assert_eq!(games.json()["games"][1]["seed"], 6);
    for game in games.json()["games"].as_array().unwrap() {
        let command = format!("snake run map.json - --json --species star --seed {}", game["seed"]);
        let replayed = folder.pipe(&command, game["moves"].as_str().unwrap()).json();
        for key in ["status", "ticks", "score"] {
            assert_eq!(replayed[key], game[key]);
        }
    }
    let capped = folder.run("snake autoplay map.json --max-ticks 3").stdout;
    assert!(capped.starts_with("seed 0: running after 3 ticks"), "{capped}");
}

fn course(goal: &serde_json::Value) -> Folder {
    let map = json!({
        "kind": "snake", "version": 2, "grid": ["....", "...."], "borders": "solid",
        "start": {"row": 0, "col": 0, "heading": "right"}, "fruit": {"special_interval": null},
        "goal": goal, "course": [[0, 3], [1, 0]],
    });
    Folder::new().with("map.json", map.to_string())
}

#[test]
fn solve_prints_moves_that_win_in_par() {
    let folder = course(&json!({"eat": 2}));
    let solved = folder.run("snake solve map.json");
    assert_eq!((solved.code, solved.stderr.as_str()), (0, "par is 7 ticks\n"));
    let game = folder.pipe("snake run map.json - --json", solved.stdout).json();
    assert_eq!((&game["status"], &game["ticks"]), (&json!("won"), &json!(7)));
    let expected = json!({"win": "found", "moves": "...sa..", "reason": null, "best": "...sa..", "at_least": 7});
    assert_eq!(folder.run("snake solve map.json --any --json").json(), expected);
}

#[test]
fn any_win_of_a_long_course_replays() {
    let folder = Folder::new().with("map.json", include_str!("../levels/course-20x20-100.json"));
    let solved = folder.run("snake solve map.json --any");
    assert_eq!(solved.code, 0);
    assert_eq!(folder.pipe("snake run map.json - --json", solved.stdout).json()["status"], "won");
}

#[test]
fn a_course_that_is_too_slow_or_has_chance_is_not_solved() {
    let late = course(&json!({"eat": 2, "within": 6}));
    let run = late.run("snake solve map.json --json");
    assert_eq!(
        (run.code, &run.json()["win"], &run.json()["best"]),
        (1, &json!("none"), &json!(null))
    );
    assert_eq!(late.pipe("snake run map.json - --json", "...sa..").json()["cause"], "time");
    let run = course(&json!({"eat": 3})).run("snake solve map.json --json");
    assert_eq!((run.code, &run.json()["win"]), (1, &json!("unknown")));
}

#[test]
fn prove_goes_on_past_a_map_that_it_cannot_read() {
    let folder = folder(&["..", ".."]).with("odd.txt", "@..\n...\n...");
    let run = folder.run("snake prove map.json missing.json map.json");
    assert_eq!((run.code, run.stdout.matches("map.json: found: ").count()), (2, 2));
    let lines = folder.run("snake prove map.json odd.txt --json").stdout;
    assert!(lines.lines().nth(1).unwrap().starts_with(r#"{"file":"odd.txt","circuit":"found""#));
}

#[test]
fn mend_names_the_cells_to_switch() {
    let run = folder(&["..", ".#"]).run("snake mend map.json --json");
    assert_eq!((run.code, run.json()), (0, json!({"edits": [[1, 1]], "at_least": 1})));
    let run = folder(&["..."]).run("snake mend map.json --json");
    assert_eq!((run.code, &run.json()["edits"]), (1, &json!(null)));
}

#[test]
fn a_maps_species_is_the_default_and_survives_tiled() {
    let map = json!({ "kind": "snake", "version": 3, "species": "kitty", "turn_based": true,
        "grid": [".#.", "..."], "borders": "solid", "start": { "row": 0, "col": 0, "heading": "right" },
        "goal": { "eat": 1 }, "course": [[0, 2]], "fruit": { "special_interval": null } });
    let folder = Folder::new().with("map.json", map.to_string());
    let par = |flags: &str| {
        let answer = folder.run(&format!("snake solve map.json --json{flags}")).json();
        answer["moves"].as_str().unwrap().len()
    };
    assert_eq!([par(""), par(" --species simple")], [2, 4]);
    assert_eq!(folder.run("study map.json --json").json()["par"], 2);
    assert_eq!(folder.run("convert map.json map.tmx").code, 0);
    let back = folder.run("convert map.tmx - --to json").json();
    assert_eq!([&back["species"], &back["turn_based"]], [&json!("kitty"), &json!(true)]);
}
