//! `bomber generate` and `snake generate`.

use serde_json::json;

use crate::support::Folder;

/// Returns what `study` says of the puzzle that a command prints.
fn studied(command: &str) -> serde_json::Value {
    let folder = Folder::new();
    let run = folder.run(command);
    assert_eq!(run.code, 0, "{}", run.stderr);
    folder.pipe("study - --json", &run.stdout).json()
}

#[test]
fn a_generated_arena_needs_what_was_asked_and_has_no_spare_piece() {
    let study = studied("bomber generate --rows 5 --cols 6 --seed 8 --needs bomb,throw --par 12");
    assert_eq!(study["spare"], json!([]));
    assert!(study["par"].as_u64() >= Some(12), "{study}");
    assert_eq!(study["needs"], json!(["bomb", "throw"]));
}

#[test]
fn each_course_of_a_pack_takes_the_next_seed() {
    let pack = Folder::new().run("snake generate --rows 5 --cols 6 --seed 7 --count 2").json();
    let [first, second] = &pack["levels"].as_array().unwrap()[..] else { panic!("{pack}") };
    assert_eq!((&first["name"], &second["name"]), (&json!("Snake #7"), &json!("Snake #8")));
    assert_ne!(first["course"], second["course"]);
}

#[test]
fn a_board_that_is_too_large_prints_nothing_and_exits_with_1() {
    let run = Folder::new().run("snake generate --rows 200 --cols 200 --seed 1");
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("too large to search"), "{}", run.stderr);
}
