//! `gridsmith goto grade`.

use serde_json::json;

use super::{lines, source};
use crate::support::Folder;

fn with_solver(name: &str) -> Folder {
    Folder::new().with(name, source(name, ""))
}

#[test]
#[ignore = "needs swipl"]
fn a_plain_search_passes_in_its_own_words_and_its_traps_are_counted_apart() {
    for (name, flags) in [("search.pl", ""), ("letters.pl", "--predicate route")] {
        let run = with_solver(name).run(&format!("goto grade {name} --json {flags}"));
        let graded = run.json();
        assert_eq!(
            (run.code, &graded["outcome"], &graded["board"]),
            (0, &json!("pass"), &json!(null))
        );
        assert!(graded["traps"]["passed"].as_u64() < graded["traps"]["total"].as_u64());
    }
}

#[test]
#[ignore = "needs swipl"]
fn the_smallest_failing_board_is_shown() {
    let graded = with_solver("arrows.pl").run("goto grade arrows.pl --json").json();
    let board = graded["board"].as_array().unwrap();
    assert_eq!((&graded["outcome"], board.len()), (&json!("differs"), 2));
    assert!(graded["passed"].as_u64() > Some(0) && graded["board"].to_string().contains('.'));
}

#[test]
#[ignore = "needs swipl"]
fn each_way_to_fail_is_told_apart() {
    let folder = Folder::new()
        .with("error.pl", "caminho(C) :- missing(C).")
        .with("slow.pl", "caminho(_) :- sleep(5).")
        .with("loud.pl", "caminho(_) :- forall(between(1, 2000, _), format('~`xt~1000|~n')).")
        .with("não.pl", "caminho(C) :- oops(.");
    let run = folder.run("goto grade error.pl slow.pl loud.pl não.pl --json --timeout 0.6");
    let outcomes: Vec<_> = lines(&run).iter().map(|it| it["outcome"].clone()).collect();
    assert_eq!(outcomes, ["crash", "timeout", "flood", "no-build"]);
    assert!(folder.run("goto grade não.pl").stdout.contains("Syntax error"));
}

#[test]
#[ignore = "needs swipl"]
fn a_failure_names_the_syntax_error_behind_it() {
    let folder = Folder::new().with("typo.pl", source("search.pl", "").replace("f), !.", "f), !"));
    let said = folder.run("goto grade typo.pl").stdout;
    assert!(said.contains("skips a clause") && said.contains("typo.pl:1"), "{said}");
}
