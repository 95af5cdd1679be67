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

#[test]
#[ignore = "needs swipl"]
fn a_file_is_graded_as_if_it_did_not_run_itself_and_in_any_encoding() {
    let latin1 = include_bytes!("../../programs/latin1-name.pl");
    let plain = source("runs-itself.pl", "").replace(":- initialization(main).", "");
    let prepared = source("search.pl", "").replace("passo(c, 0, 1).", ":- dynamic passo/3.")
        + ":- initialization(assertz(passo(c, 0, 1))).";
    let folder = with_solver("runs-itself.pl")
        .with("read-loop.pl", source("read-loop.pl", ""))
        .with("directive.pl", format!("{plain}:- main."))
        .with("as-main.pl", format!("{plain}:- initialization(main, main)."))
        .with("prepared.pl", prepared)
        .with("latin1.pl", latin1);
    let run = folder.run("goto grade .");
    assert!(run.stdout.ends_with("6 of 6 programs pass\n"), "{}{}", run.stdout, run.stderr);
}

#[test]
#[ignore = "needs swipl"]
fn a_missing_predicate_is_named_and_the_board_comes_as_facts() {
    let said = Folder::new().with("a.pl", "caminho(C) :- anda(C).").run("goto grade a.pl").stdout;
    assert!(said.contains("`anda/1`, which is not defined"), "{said}");
    assert!(said.contains("    tamanho(2).\n    goto(1,"), "{said}");
}
