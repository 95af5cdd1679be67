//! The grader against models of programs. `tests/cli/programs` holds it against real ones.

use std::collections::BTreeSet;
use std::time::Duration;

use super::battery::random_game;
use super::{Forecast, Game, GradeReport, Plan, TestSuite, battery};
use crate::core::cobra::compare::{Bug, Mistake};
use crate::core::cobra::tests::{output, script};
use crate::core::cobra::{Script, Step, Verdict};
use crate::core::direction::Direction;
use crate::core::grading::{End, Outcome, RunResult};
use crate::core::level::GameLevel;
use crate::core::random::Random;

/// A model gives its output and its end for a script and a time limit.
fn grade(suite: &TestSuite, model: impl FnMut(&Script, Duration) -> (Vec<u8>, End)) -> GradeReport {
    grade_with(suite, &Forecast::default(), model)
}

fn grade_with(
    suite: &TestSuite,
    forecast: &Forecast,
    mut model: impl FnMut(&Script, Duration) -> (Vec<u8>, End),
) -> GradeReport {
    let mut run = |game: &Game, time| {
        let (output, end) = model(&game.script, time);
        Ok(suite.judge(game, RunResult { output, end, took: Duration::ZERO }, true))
    };
    suite.grade(super::Scope::Full, forecast, &mut run).unwrap()
}

fn suite() -> TestSuite {
    TestSuite::new(false, TestSuite::USUAL_TIMEOUT)
}

#[test]
fn every_game_is_whole() {
    let mut random = Random::new(1);
    for game in battery(true).into_iter().chain((0..300).map(|_| random_game(&mut random))) {
        assert_eq!(game.script.check(), [], "{}", game.script.text());
        let lines: Vec<_> = game.script.text().lines().collect();
        let is_fed = |&meal: &usize| lines.get(meal + 1).is_none_or(|it| it.starts_with("FRUTA"));
        assert!(game.trace.meals().iter().all(is_fed) && game.trace.size().area() > 1);
    }
}

#[test]
fn the_battery_covers_every_edge_on_wide_and_tall_boards_and_every_ending() {
    let mut seen = BTreeSet::new();
    for Game { trace, .. } in battery(false) {
        let size = trace.size();
        assert!(size.rows > 1 && size.cols > 1);
        let doings = (0..=trace.last_step()).map(|step| Step::of(&trace, step).doing().english());
        seen.extend(doings.map(|doing| (doing, size.rows.cmp(&size.cols))));
    }
    for shape in [std::cmp::Ordering::Less, std::cmp::Ordering::Greater] {
        for deed in ["top edge", "bottom edge", "left edge", "right edge", "wins"] {
            assert!(seen.iter().any(|it| it.0.contains(deed) && it.1 == shape), "{deed}");
        }
    }
    for deed in ["the neck.", "also the tail", "into the tail", "the body", "edge and eats"] {
        assert!(seen.iter().any(|it| it.0.contains(deed)), "{deed}");
    }
}

#[test]
fn the_battery_has_a_large_board_and_a_long_game() {
    let games = battery(false);
    assert!(games.iter().any(|it| it.trace.size().rows > 30 && it.trace.size().cols > 30));
    assert!(games.iter().any(|it| it.trace.last_step() >= 1000));
}

#[test]
fn every_key_wins_across_its_edge_and_loses_on_both_sides_of_it() {
    let ending = |game: Game| {
        let Plan { size, start, moves } = game.plan(game.trace.last_step());
        let (last, before) = moves.split_last().unwrap();
        let head = before.iter().fold(start, |at, it| size.step_wrapping(at, it.way));
        (last.way, game.trace.verdict() == Some(Verdict::Won), size.step(head, last.way).is_none())
    };
    let endings: Vec<_> = battery(false).into_iter().map(ending).collect();
    for way in Direction::ALL {
        for (wins, crosses) in [(true, true), (false, true), (false, false)] {
            assert!(endings.contains(&(way, wins, crosses)), "{way:?} {wins} {crosses}");
        }
    }
}

#[test]
fn every_known_bug_fails_on_a_short_whole_game_and_is_named() {
    let (suite, mut misses) = (suite(), Vec::new());
    for bug in Bug::all() {
        let report = grade(&suite, |it, _| (bug.output(it.program().unwrap()), End::Exited(0)));
        let text = report.failure.as_ref().map(|it| it.script.text()).unwrap_or_default();
        let is_short_and_whole =
            text.lines().count() < 12 && Script::from_text(text).check().is_empty();
        if !is_short_and_whole || report.mistake() != Some(bug.mistake()) {
            misses.push(format!(
                "{bug:?}: {:?} {text:?}",
                report.failure.as_ref().map(|it| &it.diagnosis)
            ));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn a_bug_that_fits_one_game_by_chance_is_not_named() {
    let report = grade(&suite(), |it, _| {
        let right = output(it);
        let is_hit = it.text().starts_with("MATRIZ 2 2");
        (if is_hit { right.replace("YOU WIN\n", "") } else { right }.into(), End::Exited(0))
    });
    assert_eq!((report.outcome(), report.mistake()), (Outcome::Differs, None));
}

#[test]
fn a_hang_is_placed_and_waited_out_only_once() {
    let (bug, mut full_waits) = (Bug::Mirrored(Direction::Up), 0);
    let report = grade(&suite(), |it, time| {
        let Some(frame) = bug.first_wrong_frame(it.program().unwrap()) else {
            return (output(it).into(), End::Exited(0));
        };
        full_waits += usize::from(time == TestSuite::USUAL_TIMEOUT);
        (
            output(it).split_inclusive("\n\n").take(frame - 1).collect::<String>().into(),
            End::TimedOut,
        )
    });
    assert_eq!((report.outcome(), report.mistake(), full_waits), (Outcome::Timeout, None, 1));
    assert_eq!(report.failure.unwrap().headline(), "At script line 4, it runs out of time.");
}

#[test]
fn proved_loops_are_believed_only_if_the_program_hangs_at_the_same_step() {
    let suite = suite();
    let games = &suite.games[..5];
    let hang = RunResult { output: Vec::new(), end: End::TimedOut, took: Duration::ZERO };
    let endless = games.iter().map(|game| suite.judge(game, hang.clone(), true)).collect();
    let forecast = Forecast { suspect: None, endless };
    let is_foretold = |script: &Script| games.iter().any(|it| it.script.text() == script.text());

    let mut waited = Duration::ZERO;
    let report = grade_with(&suite, &forecast, |it, time| {
        if !is_foretold(it) {
            return (output(it).into(), End::Exited(0));
        }
        waited += time;
        (Vec::new(), End::TimedOut)
    });
    assert_eq!((report.total - report.passed, waited), (5, TestSuite::USUAL_TIMEOUT / 8));

    let report = grade_with(&suite, &forecast, |it, _| (output(it).into(), End::Exited(0)));
    assert_eq!(report.passed, report.total);
}

#[test]
fn a_slow_program_gets_its_whole_time() {
    let report = grade(&suite(), |it, time| {
        if time < Duration::from_secs(1) {
            (vec![], End::TimedOut)
        } else {
            (output(it).into(), End::Exited(0))
        }
    });
    assert_eq!((report.outcome(), report.passed), (Outcome::Pass, report.total));
}

#[test]
fn a_program_that_misses_the_verdict_and_then_hangs_is_judged_by_its_frames() {
    let report = grade(&suite(), |it, _| {
        let printed = Bug::TailIsFree.output(it.program().unwrap());
        let has_verdict = printed.ends_with(b"OVER\n") || printed.ends_with(b"WIN\n");
        (printed, if has_verdict { End::Exited(0) } else { End::TimedOut })
    });
    assert_eq!((report.outcome(), report.mistake()), (Outcome::Differs, Some(Mistake::TailIsFree)));
}

#[test]
fn a_right_program_may_loop_after_a_script_with_no_verdict() {
    let games = vec![Game::of(script("MATRIZ 2 3/COBRA 0 0/FRUTA 1 1/d")).unwrap()];
    let report =
        grade(&TestSuite { games, ..suite() }, |it, _| (output(it).repeat(3).into(), End::Flooded));
    assert_eq!((report.passed, report.total), (1, 1));
}

#[test]
fn a_courses_test_of_one_row_explains_a_failure_only_if_no_other_does() {
    let mut suite = suite();
    suite.games.extend(Game::of(Script::from_text("MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 1\nd\n")));
    let report = grade(&suite, |_, _| (Vec::new(), End::Exited(0)));
    assert!(report.failure.unwrap().script.text().starts_with("MATRIZ 2 2"));
}
