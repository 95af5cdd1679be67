use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::core::bomber;
use crate::core::level::pack::FIRST_STEPS;
use crate::core::level::{AnyLevel, Content, GameLevel};
use crate::core::position::{Position, Size};
use crate::core::progress::unwatched;
use crate::core::random::Random;
use crate::core::report::{Assessment, Extra};
use crate::core::snake::autopilot::{Player, Playtest};
use crate::core::snake::testing::{any_map, course, map};
use crate::core::snake::{self, Aim, Goal, Map, Replay, Species, Status, Tile, circuit};
use crate::core::testing::seeded;

fn read(json: &str) -> AnyLevel {
    Content::from_json_to_edit(json).unwrap().levels()[0].clone()
}

fn assessed(level: impl Into<AnyLevel>) -> Assessment {
    Assessment::of(&level.into(), Extra::Playtest, &mut unwatched, &mut drop)
}

/// Every win that is claimed is replayed.
fn solved(map: &Map, effort: Effort) -> Answer<snake::Solution> {
    let answer = GameLevel::solve(map, effort, &mut unwatched, &mut drop);
    if let Some(snake::Win { seed, moves }) = answer.solution.best.clone() {
        let replay = Replay { map: map.clone(), species: Species::Simple, seed, moves };
        let game = replay.game().unwrap();
        assert_eq!((game.status(), Some(game.ticks() as usize)), (Status::Won, answer.length));
    }
    answer
}

/// The answer, and how often the search has reported progress, which measures its work.
fn with_work(level: &AnyLevel, effort: Effort) -> (Answer, usize) {
    let mut reports = 0;
    let progress = &mut |_| {
        reports += 1;
        ControlFlow::Continue(())
    };
    (level.solve(effort, progress, &mut drop).map(drop), reports)
}

#[test]
fn every_level_of_the_shipped_pack_can_be_won_and_has_no_problem() {
    let pack = Content::from_json_to_edit(FIRST_STEPS).unwrap();
    assert_eq!((pack.levels().len(), pack.to_json()), (20, FIRST_STEPS.replace("\r\n", "\n")));
    for level in pack.levels() {
        let Assessment { answer, first_problem, .. } = assessed(level.clone());
        let found = (answer.verdict.any_win(), first_problem);
        assert_eq!(found, (Existence::Found, None), "{}", level.name());
        assert!(answer.length > Some(0), "{}", level.name());
    }
}

#[test]
fn a_level_that_is_broken_or_cannot_be_won_says_so() {
    let broken = assessed(read(r#"{"kind":"goto","version":1,"grid":["."]}"#));
    assert!(broken.errors == 1 && broken.answer.summary.starts_with("it cannot be played"));
    for json in [
        r#"{"kind":"bomber","version":2,"grid":["g1 g w g2"]}"#,
        r#"{"kind":"goto","version":1,"grid":["<F","<<"]}"#,
    ] {
        assert_eq!(assessed(read(json)).answer.verdict, Verdict::Impossible, "{json}");
    }
}

#[test]
fn a_long_course_is_won_at_once_and_not_far_above_its_bound() {
    let map = read(include_str!("../../../tests/levels/course-20x20-100.json")).try_into().unwrap();
    let answer = solved(&map, Effort::Quick);
    assert_eq!((answer.verdict, answer.at_least), (Verdict::Winnable, Some(1225)));
    assert!(answer.length < Some(2000), "{}", answer.summary);
}

#[test]
fn a_course_that_cannot_be_won_names_the_fruit() {
    let map = read(include_str!("../../../tests/levels/unwinnable-course.json"));
    let answer = solved(&map.try_into().unwrap(), Effort::Normal);
    assert_eq!((answer.verdict, answer.solution.failing_fruit), (Verdict::Impossible, Some(3)));
    let trap = course(">... ..##", &[(1, 1), (0, 3), (1, 0), (0, 0)]);
    assert_eq!(solved(&trap, Effort::Normal).solution.failing_fruit, Some(2));
}

#[test]
fn a_win_that_only_fills_a_pocket_says_that_the_goal_cannot_be_met() {
    let map = read(include_str!("../../../tests/levels/sealed-fruit.json")).try_into().unwrap();
    assert_eq!(
        solved(&map, Effort::Normal).summary,
        "the goal cannot be met, but a win in 6 ticks fills every cell that the snake can reach"
    );
}

#[test]
fn a_circuit_is_a_win_only_where_nothing_hinders_it() {
    let rows = format!(">{}", vec![".".repeat(60); 60].join(" ").split_off(1));
    let verdicts = |map: &Map| {
        let proof = circuit::prove(map, &mut unwatched).unwrap();
        assert_eq!(proof.verdict, Existence::Found);
        (proof.is_sure_to_win(map), assessed(map.clone()).answer.verdict)
    };
    let mut field = map(&rows);
    assert_eq!(verdicts(&field), (true, Verdict::Winnable));
    field.fruit.special_interval = Some(9);
    assert_eq!(verdicts(&field), (false, Verdict::Winnable));
    field.fruit.weights.big = 0;
    assert_eq!(verdicts(&field), (false, Verdict::Unknown));

    let mut pocket = map(">.#. ..#.");
    pocket.goal = Some(Goal { aim: Aim::Eat, count: 3, within: Some(2) });
    assert_eq!(verdicts(&pocket), (false, Verdict::Impossible));
    (pocket.goal, pocket.course) = (None, [Position::new(0, 3)].into_iter().collect());
    assert_eq!(verdicts(&pocket), (false, Verdict::Impossible));
}

#[test]
fn a_map_too_large_to_fill_in_a_playtest_has_no_clear_rate() {
    let row = assessed(Map::blank(Size::new(160, 160)));
    assert_eq!((row.answer.verdict, row.playtest), (Verdict::Winnable, None));
    assert!(row.answer.summary.starts_with("a circuit passes through the 25,600"));
}

#[test]
fn a_turn_based_map_has_its_par_and_no_clear_rate() {
    let mut course = crate::core::snake::testing::course(">... ....", &[(1, 2)]);
    for turn_based in [false, true] {
        course.turn_based = turn_based;
        let row = assessed(course.clone());
        assert_eq!((row.answer.par(), row.playtest.is_none()), (Some(3), turn_based));
    }
}

#[test]
fn a_proof_that_is_out_of_reach_is_not_begun() {
    let large = read(include_str!("../../../tests/levels/arena-21.json"));
    let normal = with_work(&large, Effort::Normal);
    assert_eq!((normal.0.verdict, &normal), (Verdict::Winnable, &with_work(&large, Effort::Quick)));
}

#[test]
fn the_effort_of_play_and_the_report_proves_a_par_that_takes_many_megabytes() {
    let small = read(include_str!("../../../tests/levels/par-22.json"));
    assert_eq!(with_work(&small, Effort::Normal).0.par(), Some(22));
}

/// Checks the answers of each effort, and those that come on the way to them.
fn assert_effort_only_adds(level: &AnyLevel) -> Answer {
    let mut answers = [Effort::Quick, Effort::Normal, Effort::Exhaustive]
        .map(|effort| {
            let mut told = Vec::new();
            let last =
                level.solve(effort, &mut unwatched, &mut |so_far| told.push(so_far.map(drop)));
            told.push(last.map(drop));
            assert!(told.is_sorted_by(|earlier, later| later.includes(earlier)), "{told:?}");
            told.pop().unwrap()
        })
        .to_vec();
    assert!(answers.is_sorted_by(|less, more| more.includes(less)), "{answers:?}");
    answers.swap_remove(1)
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn more_effort_only_adds_to_the_answer_for_a_map_and_knows_every_playtest_win(
        mut map in any_map(5), seed: u64, length in 1..9_u32, fruits in 0..6_usize,
        count in 1..6_u32, within in prop::option::weighted(0.3, 1..20_u32),
    ) {
        let mut random = Random::new(seed);
        let free: Vec<_> = map.grid.iter().filter(|it| *it.1 == Tile::Free).map(|it| it.0).collect();
        map.course = (0..fruits).filter_map(|_| random.pick(&free)).collect();
        (map.start_length, map.goal) = (length, Some(Goal { aim: Aim::Eat, count, within }));
        let answer = assert_effort_only_adds(&map.clone().into());
        prop_assert_eq!(&solved(&map, Effort::Normal).map(drop), &answer);
        for player in Player::ALL {
            let playtest = Playtest { map: map.clone(), species: Species::Simple, player };
            if let Some(win) = playtest.first_win(2_000, &mut unwatched) {
                prop_assert_eq!(answer.verdict.any_win(), Existence::Found);
                prop_assert!(answer.at_least <= Some(win.moves.len()));
            }
        }
    }
}

#[test]
fn more_effort_only_adds_to_the_answer_for_an_arena() {
    for seed in 0..12 {
        assert_effort_only_adds(&bomber::generate(Size::new(4, 5), 2, seed).into());
    }
    let needs_a_proof = read(
        r#"{"kind": "bomber", "version": 2, "grid": [
        "g1 g g g g g g3",
        "g w g w g w g",
        "g g# g g g# g# g",
        "g# w g w g w g",
        "g# g g# g# g g g",
        "g w g w g w g",
        "g4 g g g g g g2"]}"#,
    );
    assert_eq!(with_work(&needs_a_proof, Effort::Quick).0.verdict, Verdict::Winnable);
    assert_eq!(assert_effort_only_adds(&needs_a_proof).par(), Some(26));
}
