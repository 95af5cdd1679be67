//! `gridsmith bomber`.

use serde_json::json;

use crate::support::Folder;

fn level(rows: &[&str]) -> Folder {
    let level = json!({ "kind": "bomber", "version": 1, "grid": rows });
    Folder::new().with("level.json", level.to_string())
}

fn duel() -> Folder {
    level(&["g1 g g2", "g gs# gb"])
}

#[test]
fn run_prints_the_game_as_json() {
    let run = duel().pipe("bomber run level.json - --json", "1 face E\n1 bomb\n1 move S\n");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let player = |id, row, col| json!({ "id": id, "row": row, "col": col, "facing": "S", "skates": 0, "bomb": 1, "throw": 0 });
    let expected = json!({
        "status": "running", "winner": null, "turn": 3,
        "grid": ["g gb g2", "g1 gs# gb"],
        "players": [player(1, 1, 0), player(2, 0, 2)],
        "bombs": [
            { "row": 0, "col": 1, "fuse": 3, "range": 1 },
            { "row": 1, "col": 2, "fuse": null, "range": 1 },
        ],
    });
    assert_eq!(run.json(), expected);
}

#[test]
fn run_tells_people_the_log_and_the_board() {
    let run = level(&["g1 gs# g2", ". gb g"]).pipe("bomber run level.json - --log", "1 move S");
    let expected = "\
Turn 1: Player 1 moves south to row 1, col 0. Player 1 falls into the hole at row 1, col 0. Player 2 wins.
g   gs# g2
.   gb  g

player 2 at row 0, col 2: facing S, skates 0, bomb 1, throw 0
bomb at row 1, col 1: dormant, range 1
Player 2 wins after 1 turn.
";
    assert_eq!((run.code, run.stdout.as_str()), (0, expected));
}

#[test]
fn a_refused_action_is_a_warning_and_takes_no_turn() {
    let run = duel().with("a.txt", "1 throw\n1 wait\n").run("bomber run level.json a.txt --json");
    assert_eq!((run.code, &run.json()["turn"]), (0, &json!(1)));
    let warning = "a.txt:1: warning: `1 throw` is refused: player 1 has a throw capacity of 0";
    assert!(run.stderr.starts_with(warning), "{}", run.stderr);
}

#[test]
fn a_flood_of_refusals_is_counted() {
    let run = duel().pipe("bomber run level.json -", "7 wait\n".repeat(1100));
    assert_eq!((run.code, run.stderr.lines().count()), (0, 101));
    assert!(run.stderr.contains("1,000 more actions refused"));
}

#[test]
fn actions_from_windows_give_the_same_game() {
    let clean = duel().pipe("bomber run level.json - --json", "1 move L\n2 wait\n");
    let typed = duel().pipe("bomber run level.json - --json", "\u{feff}1 MOVE e \r\n\r\n2 Wait");
    assert_eq!((typed.code, typed.stdout), (0, clean.stdout));
}

#[test]
fn a_mistyped_action_prints_nothing_but_its_line() {
    let run = duel().pipe("bomber run level.json - --log", "1 wait\n1 jump\n");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.starts_with("<stdin>:2: error: `jump` is no action"), "{}", run.stderr);
}

#[test]
fn an_illegal_level_is_neither_run_nor_solved() {
    for command in ["bomber run level.json -", "bomber solve level.json"] {
        let run = level(&["g1 #b g2"]).run(command);
        assert_eq!((run.code, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains("a bomb may stand only on grass"), "{}", run.stderr);
    }
}

#[test]
fn a_plan_replays_to_a_win_for_the_chosen_player() {
    for (option, winner) in [("", 1), ("--player 2", 2)] {
        let folder = level(&["g1 g g2", "g gs# g"]);
        let plan = folder.run(&format!("bomber solve level.json {option}"));
        assert_eq!((plan.code, plan.stdout.lines().count()), (0, 6));
        let game = folder.pipe("bomber run level.json - --json", plan.stdout).json();
        assert_eq!((&game["status"], &game["winner"]), (&json!("won"), &json!(winner)));
    }
}

#[test]
fn no_win_and_no_answer_are_told_apart() {
    let hopeless = level(&["g1 g . . g2"]).run("bomber solve level.json");
    assert_eq!(hopeless.stdout, "cannot be won: no blast can ever reach player 2\n");
    assert_eq!(hopeless.code, 1);

    // Thousands of stones make each state large, so that the budget ends soon.
    let stones = |count| "g# ".repeat(count);
    let mut rows = vec![stones(64); 64];
    rows[..8].fill(format!("{}{}", "g ".repeat(8), stones(56)));
    rows[0] = format!("g1 {}", stones(63));
    rows[63] = format!("{}g2", stones(63));
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let vast = level(&rows).run("bomber solve level.json --memory 1 --json");
    assert_eq!((vast.code, &vast.json()["win"]), (1, &json!("unknown")));
}

#[test]
fn wrong_usage_is_named() {
    let absent = duel().run("bomber solve level.json --player 5");
    assert_eq!(absent.code, 2);
    assert!(absent.stderr.contains("no player 5"), "{}", absent.stderr);
    assert_eq!(duel().run("bomber run - -").code, 2);
}

#[test]
fn any_win_replays_and_says_how_far_it_may_be_from_par() {
    let stones = "g# ".repeat(9);
    let rows = [&format!("g1 g {}", "g# ".repeat(7)), &format!("g {}", "g# ".repeat(8)), &stones];
    let (last, rows) = (format!("g3 {}g2", "g# ".repeat(7)), rows.map(String::as_str));
    let folder = level(&[&rows[..], &[stones.as_str(); 4], &[&last]].concat());
    let plan = folder.run("bomber solve level.json --any");
    assert!(plan.code == 0 && plan.stdout.contains("\n# a win in "), "{}", plan.stdout);
    assert_eq!(folder.pipe("bomber run level.json - --json", plan.stdout).json()["winner"], 1);

    let cut_short = folder.run("bomber solve level.json --memory 1 --json");
    let answer = cut_short.json();
    assert_eq!(
        (cut_short.code, &answer["win"], &answer["actions"]),
        (1, &json!("unknown"), &json!([]))
    );
    assert!(answer["at_least"].as_u64().unwrap() < answer["best"].as_array().unwrap().len() as u64);
}

#[test]
fn a_proven_answer_is_its_own_best_and_bound() {
    let found = level(&["g1 g g2", "g gs# g"]).run("bomber solve level.json --any --json").json();
    assert_eq!((&found["win"], &found["at_least"]), (&json!("found"), &json!(6)));
    assert_eq!(found["best"], found["actions"]);
    let none = level(&["g1 g . . g2"]).run("bomber solve level.json --any --json");
    assert_eq!(
        (none.code, &none.json()["best"], &none.json()["at_least"]),
        (1, &json!(null), &json!(null))
    );
}
