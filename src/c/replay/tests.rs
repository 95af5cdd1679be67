use std::sync::Arc;

use super::{InlineResult, Recorder, Replay};
use crate::c::{Limits, Program, Source};

const SOURCE: &str = r#"#include <stdio.h>
int total;
int twice(int n) {
    total += n;
    return 2 * n;
}
int next(void) { int n; scanf("%d", &n); return n; }
int main(void) {
    int i = 0, cells[2] = {7, 8};
    int j = (i - 1 + 3) % 3;
    i = twice(j) + cells[1];
    for (int k = 0; k < 3; k++)
        printf("%d ", k);
    if (i < j) i = 0;
    j = next();
    for (int k = 0; k < 3000; k++)
        total++;
    return j;
}
"#;

fn replay() -> Replay {
    let program = Program::compile(&Source::of_one_file("a.c", SOURCE)).unwrap();
    Recorder::new(&Arc::new(program), b"5\n"[..].into(), Limits::GENEROUS).finish()
}

fn first_on(replay: &Replay, line: u32) -> usize {
    (0..replay.len()).find(|&it| replay.span(it).line == line).unwrap()
}

fn value(machine: &crate::c::Machine, name: &str) -> Option<u64> {
    machine.peek(machine.variables().iter().find(|it| it.name == name)?.object)
}

#[test]
fn stepping_over_passes_calls_and_printing_loops_and_can_be_undone() {
    let replay = replay();
    let steps =
        std::iter::successors(Some(first_on(&replay, 10)), |&it| Some(replay.step_over(it)));
    let steps: Vec<_> = steps.take(9).collect();
    let lines: Vec<_> = steps.iter().map(|&it| replay.span(it).line).collect();
    assert_eq!(lines, [10, 11, 12, 14, 15, 16, 16, 17, 16]);
    for pair in steps.windows(2) {
        assert_eq!(replay.step_back_over(pair[1]), pair[0]);
    }
    assert_eq!(replay.caller_of(first_on(&replay, 5)), Some(first_on(&replay, 11)));
}

#[test]
fn inside_a_printing_loop_each_round_is_stepped() {
    let replay = replay();
    let steps =
        std::iter::successors(Some(first_on(&replay, 13)), |&it| Some(replay.step_over(it)));
    let steps: Vec<_> = steps.take(10).collect();
    let lines: Vec<_> = steps.iter().map(|&it| replay.span(it).line).collect();
    assert_eq!(lines, [13, 12, 12, 13, 12, 12, 13, 12, 12, 14]);
    for pair in steps[..9].windows(2) {
        assert_eq!(replay.step_back_over(pair[1]), pair[0]);
    }
}

#[test]
fn a_step_has_run_with_its_calls_unless_they_read() {
    let replay = replay();
    let (machine, next) = replay.machine_after(first_on(&replay, 11));
    assert_eq!([value(&machine, "i"), value(&machine, "total")], [Some(12), Some(2)]);
    assert_eq!(next, first_on(&replay, 12));
    let reading = first_on(&replay, 15);
    let (machine, next) = replay.machine_after(reading);
    assert_eq!((machine.input.unread(), next), (&b"5\n"[..], reading));
    assert_eq!(replay.machine_after(first_on(&replay, 5)).0.trail().last(), Some("twice"));
}

#[test]
fn a_statement_is_written_with_its_values() {
    let replay = replay();
    let inline = |line| {
        let step = first_on(&replay, line);
        let inline = replay.inline(step, &replay.machine_at(step), &|_| None);
        (inline.text.trim_end_matches(';').to_owned(), inline.result)
    };
    let number = |text: &str| Some(InlineResult::Value(text.into()));
    assert_eq!(inline(10), ("int j = (0 - 1 + 3) % 3".into(), number("2")));
    assert_eq!(inline(11), ("i = 4 + 8".into(), number("12")));
    assert_eq!(inline(5), ("return 2 * 2".into(), number("4")));
    assert_eq!(inline(14), ("12 < 2".into(), Some(InlineResult::Truth(false))));
}

#[test]
fn the_last_writer_is_found_across_calls_and_checkpoints() {
    let replay = replay();
    let end = replay.len() - 1;
    assert!(replay.checkpoints.len() > 2);
    let machine = replay.machine_at(end);
    let variables = machine.variables();
    let writer = |name, step| {
        let object = variables.iter().find(|it| it.name == name).unwrap().object;
        replay.last_writer(object, step).map(|it| replay.span(it).line)
    };
    assert_eq!(["i", "j", "cells", "total"].map(|it| writer(it, end)), [11, 15, 9, 17].map(Some));
    assert_eq!(writer("total", first_on(&replay, 16)), Some(4));
    assert_eq!(writer("total", first_on(&replay, 11)), None);
}
