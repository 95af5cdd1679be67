//! Reading a script, sound or not.

use proptest::prelude::*;

use super::{output, problems, script, trace};
use crate::core::cobra::Script;
use crate::core::diagnostic::Span;
use crate::core::level::{GameLevel, json};
use crate::core::testing::seeded;

#[test]
fn letter_case_and_white_space_are_free() {
    let clean = output(&script("MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d/"));
    for text in [
        "matriz 1 2 Cobra 0 0 fruta\n0\n1 D",
        "\r\n MATRIZ\t1\u{a0}2 \r\n\r\nCOBRA 0 0\rFRUTA 00 01\r\nd",
    ] {
        assert_eq!(output(&Script::from_text(text)), clean, "{text:?}");
    }
}

#[test]
fn each_slip_gives_one_error_at_its_line_and_nothing_to_run() {
    for (text, code, line) in [
        ("", "missing-matriz", 1),
        ("COBRA 0 0/w", "missing-matriz", 1),
        ("MATRIZ 0 2/COBRA 0 0", "empty-board", 1),
        ("MATRIZ 2 2/COBRA 0 0/MATRIZ 2 2/w", "misplaced-matriz", 3),
        ("MATRIZ 2 2/COBRA 0 0/w/COBRA 1 1", "misplaced-cobra", 4),
        ("MATRIZ 2 2/w/a", "missing-cobra", 2),
        ("MATRIZ 2 3/COBRA 2 0/w", "off-board", 2),
        ("MATRIZ 2 3/COBRA 0 0/FRUTA 0 -1", "off-board", 3),
        ("MATRIZ 2 3/COBRA 0 99999999999999999999999", "off-board", 2),
        ("MATRIZ 2 2/COBRA 0/w", "missing-number", 2),
        ("MATRIZ 2 2/COBRA 0,1/w", "bad-number", 2),
        ("MATRIZ 2 2/COBRA 0 0/# a move/w", "unknown-instruction", 3),
        ("MATRIZ 2 2/COBRA 0 0/wwd", "unknown-instruction", 3),
        ("MATRIZ 1 1/COBRA 0 0/x", "unknown-instruction", 3),
    ] {
        assert_eq!(problems(text), [(code, line)], "{text}");
        assert!(script(text).program().is_none(), "{text}");
    }
}

#[test]
fn an_error_marks_its_word() {
    let error = &script("MATRIZ 2 3/  COBRA 1 30").check()[0];
    assert_eq!(error.span, Some(Span { line: 2, column: 11, len: 2 }));
    assert_eq!(error.message, "column `30` is off the board, whose columns are 0 to 2");
}

#[test]
fn the_part_before_an_error_can_still_be_debugged() {
    let faulty = script("MATRIZ 2 2/COBRA 0 0/d/FRU/s");
    assert_eq!(faulty.runnable_part().unwrap().instructions().len(), 3);
}

#[test]
fn a_flood_of_errors_is_cut_off() {
    let problems = problems(&"x/".repeat(10_000));
    assert_eq!(problems.last(), Some(&("too-many-errors", 51)));
}

#[test]
fn a_board_past_the_limit_is_refused_on_reading() {
    assert!(Script::from_text("MATRIZ 1024 1024").refusal().is_none());
    for side in ["1025", "99999999999999999999999"] {
        let refusal = Script::from_text(&format!("MATRIZ 2 {side}")).refusal().unwrap();
        assert!(refusal.message.ends_with("the limit is 1,024 cells"), "{refusal}");
    }
}

fn mangled() -> impl Strategy<Value = String> {
    let words = "MATRIZ|COBRA|FRUTA|w|a|s|d|0|1|2|3|-1|1e9|18446744073709551616|é|\u{0}|\r|\n|\r\n";
    let word = prop::sample::select(words.split('|').collect::<Vec<_>>());
    (
        prop::sample::select(vec!["", "MATRIZ 3 3 ", "MATRIZ 3 3 COBRA 1 1 "]),
        prop::collection::vec(word, 0..12),
    )
        .prop_map(|(start, words)| format!("{start}{}", words.join(" ")))
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn mangled_text_is_reported_within_its_lines_and_survives_a_save(text in mangled()) {
        let script = Script::from_text(&text);
        let lines = script.text().lines().count().max(1);
        prop_assert!(script.check().iter().all(|problem| problem.line().unwrap() <= lines));
        if script.program().is_some() {
            let trace = trace(&script);
            prop_assert_eq!(trace.machine_at(trace.last_step()).verdict(), trace.verdict());
        }
        if Script::read(&text).is_ok() {
            prop_assert_eq!(json::read::<Script>(&json::write(&script)).unwrap(), script);
        }
    }
}
