//! The programs of `tests/programs/faults`, most of which are `right.c` with one change.

use std::path::Path;

use super::Grading;
use crate::c::Source;
use crate::core::cobra::grade::{GradeReport, GradedBy, Scope, TestSuite};
use crate::core::grading::{GradeError, Outcome};
use crate::language::Text;

fn text(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// Grades as the page does, without a compiler.
fn grade(text: &str) -> GradeReport {
    let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT / 10);
    let compiler = &|_: &_| Err(GradeError::Cannot(Text::verbatim("there is none")));
    let grading = Grading {
        suite: &suite,
        scope: Scope::Full,
        goes_on: &|| true,
        compiler,
        needs_compiler: false,
    };
    grading.of(&Source::of_one_file("snake.c", text)).unwrap()
}

fn case(name: &str) -> GradeReport {
    grade(&text(&format!("faults/{name}.c")))
}

fn codes(report: &GradeReport) -> Vec<&'static str> {
    report.faults().unwrap().iter().map(|(code, _)| code.name()).collect()
}

fn blamed(report: &GradeReport) -> Vec<usize> {
    report.blame().iter().map(|it| it.line).collect()
}

#[test]
fn a_right_program_is_never_accused() {
    let styles = ["tuned-heads", "tuned-matrix", "tuned-shift", "aside-1", "aside-2", "aside-3"];
    for name in
        styles.map(|it| format!("styles/{it}.c")).into_iter().chain(["faults/right.c".into()])
    {
        let report = grade(&text(&name));
        let found =
            (report.outcome(), report.list_code(), report.memory.is_sound(), report.graded_by);
        assert_eq!(
            found,
            (Outcome::Pass, Some("ok"), Some(true), Some(GradedBy::Machine)),
            "{name}"
        );
        assert!(report.findings.unwrap().is_empty() && report.unsure.is_none(), "{name}");
    }
}

#[test]
fn blame_leads_to_the_cause_and_not_only_to_where_it_shows() {
    for (name, code, lines) in [
        ("missing-prev", Some("broken-link"), &[21, 20][..]),
        ("swapped-lines", Some("broken-link"), &[33, 34]),
        ("stale-last", Some("stale-end"), &[34]),
        ("small-malloc", Some("out-of-bounds"), &[17]),
        ("unset-prev", Some("uninitialised"), &[27, 17, 19]),
        ("masked-loop", Some("endless-loop"), &[30]),
        ("leak-not-node", Some("leak"), &[63, 64, 49]),
        ("edition-2022", None, &[52]),
        ("wrong-dimension", None, &[57]),
        ("stale-fruit", None, &[59]),
        ("lost-node", None, &[22]),
    ] {
        let report = case(name);
        assert_eq!(codes(&report).first().copied(), code, "{name}");
        assert!(blamed(&report).starts_with(lines), "{name}: {:?}", report.blame());
    }
}

#[test]
fn the_evidence_is_stated() {
    let evidence = |report: GradeReport| report.findings.unwrap()[0].symptom.message.english();
    assert_eq!(
        evidence(case("edition-2022")),
        "This `scanf` expects a number and meets `MATRIZ`, so it reads no further."
    );
    assert!(evidence(case("leak-not-node")).starts_with("1 block of `Chain`"));
    assert!(evidence(case("swapped-lines")).starts_with("After script line 6, the `prev`"));
    let negative = grade(&text("faults/right.c").replace("s->first->c + cols +", "s->first->c +"));
    assert_eq!(blamed(&negative)[0], 57);
    assert!(evidence(negative).ends_with("the snake went to column -1, outside the board."));
}

#[test]
fn a_missing_break_is_named() {
    let in_switch = text("styles/tuned-matrix.c");
    let without_line = |text: &str, line: usize| {
        let mut lines: Vec<_> = text.lines().collect();
        assert_eq!(lines.remove(line - 1).trim(), "break;");
        lines.join("\n")
    };
    for (source, line) in [
        (without_line(&in_switch, 95), 94),
        (without_line(&in_switch, 98), 97),
        (without_line(&text("styles/aside-3.c"), 129), 128),
        (text("faults/right.c").replace("OVER\"); break;", "OVER\");"), 58),
    ] {
        let first = grade(&source).blame().remove(0);
        assert!(first.line == line && first.message.contains("A `break` after"), "{first:?}");
    }
}

#[test]
fn a_link_that_is_missed_by_the_first_move_is_blamed_before_the_crash() {
    let report = case("crashes-at-once");
    assert_eq!(codes(&report), ["broken-link", "null-pointer"]);
    assert_eq!(blamed(&report)[0], 21);
    assert_eq!(report.list_code(), Some("broken-link"));
}

#[test]
fn a_node_that_is_dropped_is_blamed_where_it_should_be_freed() {
    let linked = text("faults/crashes-at-once.c")
        .replace("if (!s->first)", "if (s->first) s->first->prev = b; else");
    let report = grade(&linked.replace("free(old);", ""));
    assert_eq!((codes(&report), blamed(&report)[0]), (vec!["leak"], 30));
}

#[test]
fn a_loop_comes_before_an_overflow_that_a_real_run_survives() {
    let report = case("masked-loop");
    assert_eq!(codes(&report), ["endless-loop", "out-of-bounds"]);
    assert_eq!(report.outcome(), Outcome::Timeout);
    assert!(report.doubt().is_some_and(|it| it.ends_with("but there is none.")));
}

#[test]
fn an_endless_recursion_leads_to_the_link_that_closes_the_ring() {
    let report = case("endless-recursion");
    assert_eq!(codes(&report), ["stack-overflow"]);
    assert!(
        report.blame().iter().any(|it| (29..=33).contains(&it.line) || it.message.contains("ring")),
        "{:?}",
        report.blame()
    );
}

#[test]
fn memory_that_is_still_in_use_at_the_end_is_no_leak() {
    for name in ["global-never-freed", "exits"] {
        let report = case(name);
        assert_eq!((codes(&report)[0], report.memory.leaks), ("never-freed", Some(false)));
        assert_eq!(report.memory.is_sound(), Some(false));
    }
}

#[test]
fn a_list_is_called_sound_only_where_it_was_seen_to_be() {
    let names = ["lost-node", "silent-checks", "arrays-only", "edition-2022", "stale-fruit"];
    let right = [Some("wrong-cells"), Some("wrong-cells"), Some("no-list"), None, Some("ok")];
    assert_eq!(names.map(|name| case(name).list_code()), right);
    assert_eq!(case("wrong-dimension").list_code(), Some("wrong-cells"));
}

#[test]
fn memory_that_could_not_be_checked_says_why() {
    assert!(case("edition-2022").memory_verdict().contains("since no game is played right"));
    assert_eq!(case("right").memory_verdict(), "Memory: no leaks.");
}

#[test]
fn an_end_that_a_right_program_never_needs_is_not_stale() {
    let walks = "Bead *keep = s->first;\nwhile (keep->next->next) keep = keep->next;\ns->last = keep->next;";
    let report = grade(&text("faults/stale-last.c").replace("Bead *keep = s->last->prev;", walks));
    assert_eq!((report.outcome(), report.list_code()), (Outcome::Pass, Some("ok")));
}

#[test]
fn source_that_does_not_build_gets_one_sentence_at_its_place() {
    let report = grade(&text("faults/right.c").replace("b->c = c;", "b->c = c"));
    assert_eq!((report.outcome(), blamed(&report)), (Outcome::NoBuild, vec![19]));
    assert_eq!(report.blame()[0].message, "A `;` is missing after `c`.");
    assert!(report.unsure.is_some() && report.faults().is_none());
}
