//! `gridsmith study`, and `solve --without`.

use serde_json::json;

use crate::support::Folder;

fn folder() -> Folder {
    let wall = json!({"kind": "bomber", "version": 2, "puzzle": {"player": 1}, "grid": [
        "g1 g g gt w g g", "g w g g w g g", "g g g g# w g g2",
        "g w g g w g g", "g g . g w . g", "gt# g g g# w . g",
    ]});
    let ring = json!({
        "kind": "snake", "version": 2, "grid": ["......", "#....."], "start_length": 1,
        "start": {"row": 0, "col": 0, "heading": "left"}, "course": [[0, 5]], "goal": {"eat": 1},
        "fruit": {"special_interval": null},
    });
    let pack = json!({"kind": "pack", "version": 1, "levels": [wall, ring]});
    Folder::new()
        .with("wall.json", wall.to_string())
        .with("ring.json", ring.to_string())
        .with("pack.json", pack.to_string())
}

#[test]
fn a_study_gives_the_par_the_needs_and_the_spare_pieces() {
    let run = folder().run("study wall.json --json");
    let expected = json!({
        "win": "found", "par": 25, "needs": ["bomb", "throw"], "reason": null,
        "spare": [[1, 1], [4, 4], [5, 3], [5, 4]], "spare_holes": [[4, 2], [4, 5], [5, 5]],
    });
    assert_eq!((run.code, run.json()), (0, expected));
    let text = folder().run("study pack.json --level 2").stdout;
    assert_eq!(text, "par is 1 tick\nneeds: wrap\nspare: row 1, col 0\n");
}

#[test]
fn a_level_without_a_par_gets_no_guess() {
    let folder = folder();
    for (level, win) in [
        (r#"{"kind":"bomber","version":2,"grid":["g1 g w g2"]}"#, "none"),
        (include_str!("../../levels/snake/open-field.json"), "unknown"),
    ] {
        let run = folder.pipe("study - --json", level);
        let answer = run.json();
        assert_eq!((run.code, &answer["win"]), (1, &json!(win)));
        assert!(["par", "needs", "spare"].iter().all(|key| answer[key].is_null()), "{answer}");
    }
    assert_eq!(folder.pipe("study -", include_str!("../../levels/goto/spiral.json")).code, 2);
    assert_eq!(folder.run("study pack.json").code, 2);
}

#[test]
fn solve_leaves_out_the_actions_of_its_own_game() {
    let folder = folder();
    let win = |arguments: &str| {
        let run = folder.run(&format!("{arguments} --json"));
        (run.code, run.json()["at_least"].as_u64())
    };
    assert_eq!(win("bomber solve wall.json --without dash"), (0, Some(25)));
    assert_eq!(win("bomber solve wall.json --without dash,throw"), (1, None));
    assert_eq!(win("snake solve ring.json"), (0, Some(1)));
    assert_eq!(win("snake solve ring.json --without wrap"), (1, None));
    let refused = folder.run("bomber solve wall.json --without wrap");
    assert!(
        refused.code == 2 && refused.stderr.contains("bomb, dash, throw"),
        "{}",
        refused.stderr
    );
}
