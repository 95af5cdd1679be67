//! `gridsmith goto`.

use serde_json::json;

use crate::support::{Folder, Run};

fn solve(flags: &str, rows: &[&str]) -> Run {
    let level = json!({ "kind": "goto", "version": 1, "grid": rows });
    Folder::new().pipe(&format!("goto solve {flags}"), level.to_string())
}

#[test]
fn a_legal_board_gives_its_path_and_nothing_else() {
    let facts = "size(2).\r\ngoto(1,2,right).\r\ngoto(2,2,final).";
    let folder = Folder::new().with("board.pl", facts);
    let run = folder.run("goto solve board.pl");
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "C = [(1,1),(1,2),(2,2)]\n", ""));
    assert_eq!(
        folder.run("goto solve --json board.pl").json(),
        json!({ "path": [[1, 1], [1, 2], [2, 2]], "legal": true, "unique": true, "repair": [], "trap": true, "slips": [] })
    );
}

#[test]
fn a_path_that_breaks_rules_comes_with_warnings() {
    let run = solve("--json", &["F..", "...", ">>."]);
    assert_eq!(
        (run.code, &run.json()["legal"], &run.json()["unique"]),
        (0, &json!(false), &json!(false))
    );
    assert!(run.stderr.contains("[neighbouring-blanks]"), "{}", run.stderr);
    assert!(run.stderr.contains("swapped in the finish: at (3,1), not (1,3)"), "{}", run.stderr);
}

#[test]
fn no_path_gives_the_repair_and_status_one() {
    let rows = ["^^^", "^^^", ">vF"];
    let run = solve("", &rows);
    assert_eq!((run.code, &*run.stdout), (1, "no path\nturn (2,1) to point right\n"));
    assert!(run.stderr.contains("leave the board at (2,1)"), "{}", run.stderr);
    assert_eq!(
        solve("--json", &rows).json(),
        json!({ "path": null, "legal": false, "unique": false, "repair": [{ "x": 2, "y": 1, "arrow": ">" }], "trap": false,
            "slips": [{ "x": 2, "y": 1, "arrow": ">" }, { "x": 2, "y": 1, "arrow": "." }] })
    );
}

#[test]
fn solve_and_check_name_the_mistyped_square() {
    let rows = [">>v>.v", "^<<^v.", ">^v.^v", "^<.v^.", ".>^v.<", "^v<<F>"];
    let run = solve("", &rows);
    assert_eq!((run.code, &*run.stdout), (1, "no path\nturn (3,4) to point right\n"));
    assert!(run.stderr.contains("the board is legal if (3,4) points right"), "{}", run.stderr);
    let level = json!({ "kind": "goto", "version": 1, "grid": rows });
    let check = Folder::new().with("typo.json", level.to_string()).run("check typo.json");
    for said in [run.stderr, check.stdout + &check.stderr] {
        assert!(said.contains("square (3,4) was probably copied wrongly"), "{said}");
    }
}

#[test]
fn slips_are_null_on_a_board_that_is_too_large_to_try() {
    let run = Folder::new().pipe("goto solve --json", "size(200). goto(9,9,f).");
    assert_eq!(run.json().get("slips"), Some(&json!(null)));
}

#[test]
fn a_broken_rule_is_status_one_and_unreadable_facts_are_two() {
    let run = solve("", &["F.", ".F"]);
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("(1,2) and (2,1)"), "{}", run.stderr);
    let run = Folder::new().pipe("goto solve", "tamanho(2).\ngoto(1,1,C).");
    assert_eq!((run.code, &*run.stdout), (2, ""));
    assert!(
        run.stderr.starts_with("<stdin>:2:10: error: `C` starts with a capital"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_generated_puzzle_is_legal_and_its_size_is_checked() {
    let folder = Folder::new();
    let puzzle = folder.run("goto generate --size 9 --seed 4 --difficulty Hard");
    assert!(puzzle.stderr.starts_with("hard: a path of"), "{}", puzzle.stderr);
    assert_eq!(folder.pipe("goto solve --json", puzzle.stdout).json()["legal"], true);
    for size in [1, 1025] {
        let run = folder.run(&format!("goto generate --size {size} --seed 4"));
        assert!(run.code == 2 && run.stderr.contains("2..=1024"), "{}", run.stderr);
    }
}

#[test]
fn check_gives_the_first_wrong_step() {
    let folder = Folder::new().with("board.pl", "size(2). goto(1,2,r). goto(2,2,f).");
    let run = folder.pipe("goto check board.pl - --json", "P = [s(1,1),s(1,2),s(2,2)].");
    assert_eq!((run.code, run.json()), (0, json!({ "right": true, "step": null, "reason": null })));
    let run = folder.pipe("goto check board.pl - --json", "[1-1,1-2,1-1]");
    assert_eq!(
        (run.code, &run.json()["right"], &run.json()["step"]),
        (1, &json!(false), &json!(3))
    );
    assert_eq!(folder.pipe("goto check board.pl -", "false.").code, 2);
    let letters = folder.run("convert board.pl - --to pl --letters").stdout;
    assert_eq!(letters, "size(2).\ngoto(1,2,r).\ngoto(2,2,f).\n");
}

#[test]
fn a_trap_is_made_on_request_and_marked() {
    for (wanted, is_trap) in [("yes", true), ("no", false)] {
        let level =
            Folder::new().run(&format!("goto generate --size 7 --seed 1 --trap {wanted}")).stdout;
        assert_eq!(Folder::new().pipe("goto solve --json", &level).json()["trap"], is_trap);
    }
}
