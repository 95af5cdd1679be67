//! `gridsmith cobra grade`.

use serde_json::{Value, json};

use super::{STYLES, compile, lines, source, with_faults, with_styles};
use crate::support::Folder;

/// The script is short and whole, and its marked line is given.
fn failing_line(graded: &Value) -> &str {
    let script: Vec<_> =
        graded["script"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let run = Folder::new().pipe("cobra run", script.join("\n"));
    assert!(script.len() < 12 && run.stderr.is_empty(), "{graded}: {}", run.stderr);
    script[graded["line"].as_u64().unwrap() as usize - 1]
}

#[test]
fn right_programs_of_every_style_pass_with_their_lists() {
    let run = with_styles().run(&format!("cobra grade --thin --json {}", STYLES.join(" ")));
    assert_eq!((run.code, lines(&run).len()), (0, STYLES.len()), "{}", run.stdout);
    for (graded, name) in lines(&run).iter().zip(STYLES) {
        let found =
            ["program", "outcome", "script", "list", "leaks", "invalid_access", "graded_by"]
                .map(|key| &graded[key]);
        assert_eq!(json!(found), json!([name, "pass", null, "ok", false, null, "machine"]));
    }
}

#[test]
fn a_head_that_is_filled_in_with_the_first_fruit_is_right() {
    let graded = with_faults(&["FILLS_LATE"]).run("cobra grade FILLS_LATE.c --json").json();
    assert_eq!(json!([graded["outcome"], graded["list"]]), json!(["pass", "ok"]));
}

#[test]
fn a_source_that_another_includes_is_compiled_once() {
    let folder = with_styles()
        .with("library/main.c", source("library/main.c", "").replace("list.h", "list.c"));
    assert_eq!(folder.run("cobra grade library --quick --json").json()["outcome"], "pass");
}

#[test]
#[ignore = "needs gcc"]
fn each_mistake_is_settled_and_shrunk() {
    let faults = [
        ("DEBUG_LINES", "extra-lines"),
        ("NEGATIVE_MODULO", "negative-modulo"),
        ("ONE_SIDE", "one-side-wrap"),
        ("TAIL_IS_FREE", "tail-is-free"),
        ("WRONG_DIMENSION", "wrong-dimension"),
    ];
    let run = with_faults(&faults.map(|it| it.0)).run("cobra grade . --quick --json");
    assert_eq!((run.code, lines(&run).len()), (1, faults.len()));
    for (graded, (_, mistake)) in lines(&run).iter().zip(faults) {
        assert_eq!((&graded["outcome"], &graded["mistake"]), (&json!("differs"), &json!(mistake)));
        failing_line(graded);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_compiler_grades_what_depends_on_the_system_or_is_beyond_the_machine() {
    let folder = with_faults(&["USE_AFTER_FREE"]).with("ahead.c", source("ring.c", "READS_AHEAD"));
    let graded = lines(&folder.run("cobra grade --json USE_AFTER_FREE.c ahead.c"));
    let keys = |it: &Value| {
        json!([it["graded_by"], it["unsure"], it["faults"][0]["code"], it["faults"].is_null()])
    };
    assert_eq!(keys(&graded[0]), json!(["compiler", false, "use-after-free", false]));
    assert_eq!(keys(&graded[1]), json!(["compiler", false, null, true]));
    assert_eq!(json!([graded[1]["outcome"], graded[1]["list"]]), json!(["pass", null]));
}

#[test]
#[ignore = "needs gcc"]
fn each_way_to_fail_is_told_apart_at_its_step_and_stops_nobody_else() {
    let folder = with_faults(&["CRASH", "FLOOD", "HOG", "NONE", "SPIN"])
        .with("broken.c", "int main() { oops }");
    let graded = lines(&folder.run("cobra grade . --quick --json --timeout 0.5"));
    let outcomes: Vec<_> = graded.iter().map(|it| &it["outcome"]).collect();
    assert_eq!(outcomes, ["no-build", "crash", "flood", "crash", "pass", "timeout"]);
    for failed in [1, 2, 3, 5].map(|index| &graded[index]) {
        assert_eq!((failing_line(failed), &failed["mistake"]), ("a", &Value::Null));
    }
    assert!(folder.run("cobra grade broken.c").stdout.contains("\n  broken.c:1:14: error"));
}

#[test]
#[ignore = "needs gcc"]
fn a_crash_that_cannot_be_placed_says_so() {
    let folder = with_faults(&["CRASH"]);
    compile(&folder, "CRASH.c -static -o crash");
    let run = folder.run("cobra grade crash");
    assert!(
        run.stdout.contains("or later") && !run.stdout.contains("At this step"),
        "{}",
        run.stdout
    );
}

#[test]
#[ignore = "needs gcc"]
fn an_executable_is_graded_on_its_output_alone() {
    let folder = with_faults(&["LEAK"]);
    compile(&folder, "-g LEAK.c -o leak");
    let keys = |it: &Value| {
        json!([it["outcome"], it["list"], it["leaks"], it["faults"][0]["code"], it["graded_by"]])
    };
    let found: Vec<_> =
        lines(&folder.run("cobra grade --json LEAK.c leak")).iter().map(keys).collect();
    let right =
        json!([["pass", "ok", true, "leak", "machine"], ["pass", null, null, null, "compiler"]]);
    assert_eq!(json!(found), right);
}

#[test]
#[ignore = "needs gcc"]
fn the_smallest_failure_shows_the_broken_link_and_the_access_behind_a_wrong_output() {
    let folder = with_faults(&["WALKS_ON", "TAIL_IS_FREE", "ONE_SIDE"]);
    let graded = lines(&folder.run("cobra grade --json WALKS_ON.c TAIL_IS_FREE.c ONE_SIDE.c"));
    let found: Vec<_> = graded.iter().map(|it| json!([it["outcome"], it["list"]])).collect();
    let right = json!([["differs", "broken-link"], ["differs", "ok"], ["differs", "ok"]]);
    assert_eq!(json!(found), right);
    let access = graded[0]["invalid_access"].as_str().unwrap_or_default();
    assert!(access.ends_with("uses memory that has been freed."), "{}", graded[0]);
}

#[test]
fn the_table_says_why_a_point_or_a_mark_is_missing() {
    let folder = with_faults(&["LEAK"]).with("old.c", source("faults/edition-2022.c", ""));
    folder.run("cobra grade . --weights 7,2,1 --csv marks.csv --report pages");
    let read = |name| std::fs::read_to_string(folder.path(name)).unwrap();
    let table = read("marks.csv");
    assert!(table.contains(",LEAK,,9,LEAK.c,,leak\r\n"), "{table}");
    assert!(table.contains("it has no mark") && read("pages/old.html").contains("It has no mark"));
}

#[test]
fn a_class_gets_a_table_a_csv_and_pages_with_the_courses_tests() {
    let folder = with_faults(&["NONE", "ONE_SIDE"])
        .with("extra.in", "MATRIZ 2 2\nCOBRA 0 0\nFRUTA 0 1\nd\n");
    let run = folder.run("cobra grade . --quick --tests . --csv marks.csv --report pages");
    assert!(
        run.stdout.contains("35/35") && run.stdout.ends_with("1 of 2 programs pass\n"),
        "{}",
        run.stdout
    );
    let read = |name| std::fs::read_to_string(folder.path(name)).unwrap();
    assert!(read("marks.csv").contains("NONE.c,35,35,pass,,,,NONE,,,NONE.c,,\r\n"));
    assert!(read("pages/index.html").contains("href=\"ONE_SIDE.html\""));
    assert!(read("pages/ONE_SIDE.html").contains("the edges wrap on one side only"));
}
