use serde_json::{Value, json};

use crate::support::Folder;

const CROSSFIRE: &str = r#"{
    "kind": "bomber",
    "version": 2,
    "grid": [". . . g2 . .", ". g g . . .", "g gb g g . g3", "g1 g g . . .", "gt g g . . ."],
    "fuse": 2,
    "bombs": [{"row": 2, "col": 1, "range": 2}],
    "puzzle": {"player": 1}
}"#;
const ONE_DOOR: &str = r#"{
    "kind": "snake",
    "version": 2,
    "start": {"row": 2, "col": 1, "heading": "right"},
    "grid": ["....#...", ".#..#.#.", "........", "....#..#", ".##.####", "....####"],
    "borders": "solid",
    "start_length": 7,
    "fruit": {"special_interval": null},
    "goal": {"eat": 4},
    "course": [[2, 5], [0, 2], [3, 6], [5, 0]]
}"#;

fn changes(level: &str) -> Vec<Value> {
    let run = Folder::new().pipe("what-if -", level);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn one_hole_triples_the_par_of_a_puzzle() {
    let changes = changes(CROSSFIRE);
    assert!(changes.contains(&json!({"row": 2, "col": 0, "to": ".", "win": "found", "par": 31})));
    assert!(changes.contains(&json!({"row": 4, "col": 0, "to": ".", "win": "none", "par": null})));
    // Each of the 27 cells without a player can become six other things.
    assert_eq!(changes.len(), 27 * 6);
    assert!(changes.is_sorted_by_key(|it| (it["row"].as_u64(), it["col"].as_u64())));
}

#[test]
fn each_line_of_a_course_is_what_solve_says_of_the_changed_map() {
    let changes = changes(ONE_DOOR);
    assert_eq!(changes.len(), 48 - 5);
    for change in changes {
        let [row, col] =
            ["row", "col"].map(|key| change[key].to_string().parse::<usize>().unwrap());
        let mut map: Value = serde_json::from_str(ONE_DOOR).unwrap();
        let mut cells = map["grid"][row].as_str().unwrap().to_owned();
        cells.replace_range(col..=col, change["to"].as_str().unwrap());
        map["grid"][row] = cells.into();
        let solved = Folder::new().pipe("snake solve - --json", map.to_string()).json();
        assert_eq!(
            (&change["win"], &change["par"]),
            (&solved["win"], &solved["at_least"]),
            "{change}"
        );
    }
}

#[test]
fn a_level_that_cannot_be_searched_gets_the_reason_and_no_lines() {
    let grid: Vec<_> = ["g1", "g2"]
        .into_iter()
        .chain(["g"; 19])
        .map(|it| it.to_owned() + &" g".repeat(20))
        .collect();
    let large = json!({"kind": "bomber", "version": 1, "grid": grid}).to_string();
    let chance = ONE_DOOR.replace(r#""eat": 4"#, r#""eat": 9"#);
    for (level, cause) in [(large, "21×21 board is too large"), (chance, "has a par only if")] {
        let run = Folder::new().pipe("what-if -", level);
        assert_eq!((run.code, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
