//! `check` and `convert`.

use std::fs;

use serde_json::json;

use crate::support::Folder;

const GOTO: &str = include_str!("../fixtures/version-1/goto.json");
const ON_BARRIER: &str = r#"{"kind":"snake","version":1,"name":"a\u001b[2J\nb",
    "start":{"row":0,"col":1,"heading":"right"},"grid":[".#..","....","...."]}"#;
const TWO_LAYERS: &str = r#"{"width":2,"height":1,"layers":[
    {"type":"tilelayer","name":"Floor","data":[1,1]},{"type":"tilelayer","name":"Walls","data":[0,1]}]}"#;

#[test]
fn check_goes_through_every_file_and_ends_with_the_worst_status() {
    let folder =
        Folder::new().with("good", GOTO).with("broken", ON_BARRIER).with("cut", &GOTO[..40]);
    let run = folder.run("check good");
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "good: ok, a goto level\n", ""));
    let run = folder.run("check broken good");
    assert_eq!(run.code, 1);
    assert!(run.stdout.starts_with("broken: error: ") && run.stdout.contains("[start-on-barrier]"));
    let run = folder.run("check cut missing broken good");
    assert_eq!((run.code, run.stderr.lines().count()), (2, 2));
    assert!(run.stderr.starts_with("cut:4:") && run.stdout.ends_with("good: ok, a goto level\n"));
}

#[test]
fn check_gives_a_line_of_json_for_each_file() {
    let folder = Folder::new();
    let report = folder.pipe("check --json", ON_BARRIER).json();
    assert_eq!((&report["kind"], &report["ok"]), (&json!("snake"), &json!(false)));
    assert_eq!(report["name"], "a\u{1b}[2J\nb");
    assert_eq!(report["problems"][0]["cells"], json!([[0, 1]]));

    let problem = json!({ "severity": "error", "code": "bad-entry", "line": 1, "column": 5, "cells": [],
        "message": "`W` is not a letter with x,y, such as `W3,4`" });
    assert_eq!(
        folder.pipe("check - --json", "2x2 W").json(),
        json!({ "file": "-", "kind": null, "format": null, "name": null, "ok": false, "problems": [problem] })
    );
}

#[test]
fn a_warning_alone_is_no_failure() {
    let run = Folder::new().pipe("check", "....\n....");
    assert_eq!(run.code, 0);
    assert!(run.stdout.starts_with("<stdin>: warning: ") && run.stdout.contains("[no-start]"));
}

#[test]
fn convert_goes_by_the_content_of_in_and_the_ending_of_out() {
    let folder = Folder::new().with("board.txt", GOTO);
    let run = folder.run("convert board.txt board.PL --english");
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "", ""));
    assert!(fs::read_to_string(folder.path("board.PL")).unwrap().contains("size(3)."));
    assert_eq!(folder.run("convert board.PL -").json()["grid"], json!([">>v", "^.v", "^F<"]));
    assert_eq!(
        folder.pipe("convert - - --to txt", "matriz 1 1\r\ncobra 0 0").stdout,
        "matriz 1 1\ncobra 0 0\n"
    );
    assert_eq!(folder.run("convert board.txt board.png").code, 0);
    assert!(fs::read(folder.path("board.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_level_that_breaks_a_rule_converts_and_its_name_stays_text() {
    let run = Folder::new().pipe("convert - -", ON_BARRIER);
    assert_eq!((run.code, &run.json()["name"]), (0, &json!("a\u{1b}[2J\nb")));
    assert!(run.stderr.contains("[start-on-barrier]") && !run.stdout.contains('\u{1b}'));
}

#[test]
fn several_layers_are_listed_until_one_is_chosen() {
    let folder = Folder::new().with("map.json", TWO_LAYERS);
    let run = folder.run("convert map.json -");
    assert_eq!((run.code, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("--layer") && run.stderr.contains("`Floor`, `Walls`"));
    assert_eq!(folder.run("convert map.json - --to txt --layer Walls").stdout, "@#\n");
}

#[test]
fn symbols_are_listed_until_the_walls_are_named() {
    let folder = Folder::new().with("maze.csv", "3,3,3\n3,7,7\n-1,-1,3\n");
    let run = folder.run("convert maze.csv -");
    assert_eq!((run.code, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("--walls") && run.stderr.contains("`3` (5 cells)"));
    assert_eq!(folder.run("convert maze.csv - --to txt --walls -1,3").stdout, "###\n#@.\n###\n");
    assert_eq!(folder.run("check maze.csv --json --walls 3").json()["format"], "table");
}

#[test]
fn a_question_has_status_2_and_suggests_flags_that_answer_it() {
    let folder = Folder::new().with("stage.ini", include_str!("../imports/rows-in-ini.txt"));
    let run = folder.run("convert stage.ini out.json");
    assert!(run.code == 2 && !folder.path("out.json").exists());
    assert!(run.stderr.contains("`--crop 8,6,7,5 --walls '*'`"), "{}", run.stderr);
    let board = "#######\n#@....#\n#.#.#.#\n#.....#\n#######\n";
    for flags in ["--crop 8,6,7,5 --walls * --start 1", "--accept --start-at 1,1"] {
        assert_eq!(folder.run(&format!("convert stage.ini - --to txt {flags}")).stdout, board);
    }
    let arena = "convert stage.ini - --crop 8,7,7,1 --size 7x1 --as bomber --walls * --stones - --start 1,2";
    assert_eq!(folder.run(arena).json()["grid"], json!(["w g1 g g# g g2 w"]));
    for misuse in ["--crop 1,2,3", "--size 0x2", "--from jpeg", "--stones -", "--crop 0,0,99,1"] {
        assert_eq!(folder.run(&format!("check stage.ini --accept {misuse}")).code, 2, "{misuse}");
    }
}

#[test]
fn layers_may_be_given_several_times_and_a_format_by_name() {
    let folder = Folder::new().with("map.tmx", include_str!("../imports/two-solid-layers.tmx"));
    let run = folder.run("convert map.tmx - --to txt --layer Rock --layer Crates");
    assert_eq!(run.stdout, "####\n@...\n..##\n");
    assert_eq!(
        folder.pipe("convert - - --to txt --from text-grid --walls comma", "0,0\n0,0").stdout,
        "@#.\n.#.\n"
    );
}

#[test]
fn a_tiled_map_in_json_gets_its_picture_beside_it() {
    let folder = Folder::new().with("map.txt", "@.\n.#\n");
    assert_eq!(folder.run("convert map.txt map.tmj").code, 0);
    assert!(fs::read(folder.path("gridsmith-barrier.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn json_holds_no_raw_direction_character() {
    let run = Folder::new().pipe("check --json", ON_BARRIER.replace("\\u001b", "\u{202E}\u{9B}"));
    assert!(run.stdout.is_ascii() && run.json()["name"] == "a\u{202E}\u{9B}[2J\nb");
}

#[test]
fn convert_never_replaces_its_input_with_less() {
    let facts = "tamanho(1). goto(1,1,f).\ncaminho([(1,1)]).\n";
    let folder = Folder::new().with("board.pl", facts).with("level.json", GOTO);
    assert_eq!(folder.run("convert board.pl ./board.pl").code, 2);
    assert_eq!(fs::read_to_string(folder.path("board.pl")).unwrap(), facts);
    assert_eq!(folder.run("convert level.json level.json").code, 0);
}

#[test]
fn a_refusal_has_status_2_and_leaves_no_file() {
    let deep = "[".repeat(100_000);
    for (arguments, input, cause) in [
        ("out.json", &b"GIF89a\0\0"[..], "binary"),
        ("out.json", b"", "empty"),
        ("out.json", deep.as_bytes(), "nested"),
        ("out.json", b"2000x2", "1,024"),
        ("out.tmj", GOTO.as_bytes(), "cannot be written as .tmj"),
        ("out.doc", GOTO.as_bytes(), "names no format"),
        ("out.json --english", GOTO.as_bytes(), "--english"),
        ("out.pl --answer", GOTO.as_bytes(), "--answer"),
        ("gone/out.json", GOTO.as_bytes(), "cannot write gone/out.json"),
    ] {
        let folder = Folder::new().with("in", input);
        let run = folder.run(&format!("convert in {arguments}"));
        assert_eq!((run.code, &*run.stdout), (2, ""), "{cause}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}
