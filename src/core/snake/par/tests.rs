use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::{Bounds, Budget, CourseSolver, has_trap};
use crate::core::answer::{Answer, Effort, Verdict};
use crate::core::direction::Direction;
use crate::core::progress::unwatched;
use crate::core::random::Random;
use crate::core::snake::solve::solve_from;
use crate::core::snake::testing::{any_map, course};
use crate::core::snake::{Aim, Borders, Game, Goal, Map, Solution, Species, Status, Tile};
use crate::core::testing::seeded;

/// Every test goes through here, so every win is replayed.
fn par_of(game: &Game, effort: Effort) -> Answer<Solution> {
    let par = solve_from(game, effort, &mut unwatched, &mut drop);
    if let Some(moves) = par.solution.best.as_ref().map(|win| &win.moves) {
        let mut played = game.clone();
        for &turn in moves {
            played.tick(turn);
        }
        assert_eq!(played.status(), Status::Won);
        assert_eq!(played.ticks() - game.ticks(), moves.len() as u64);
    }
    par
}

fn par(map: &Map) -> Answer<Solution> {
    par_of(&Game::new(map, Species::Simple, 0).unwrap(), Effort::Normal)
}

/// Plays every move of the real game, breadth first.
fn brute_force(game: &Game) -> Option<usize> {
    let (mut games, mut seen) = (vec![game.clone()], HashSet::new());
    for ticks in 0.. {
        if games.is_empty() || games.iter().any(|game| game.status() == Status::Won) {
            return (!games.is_empty()).then_some(ticks);
        }
        for game in std::mem::take(&mut games) {
            for way in Direction::ALL.into_iter().filter(|&way| game.destination(way).is_ok()) {
                let mut next = game.clone();
                next.tick(Some(way));
                let state = (next.body_cells().collect::<Vec<_>>(), next.heading(), next.eaten());
                if next.status().death().is_none() && seen.insert(state) {
                    games.push(next);
                }
            }
        }
    }
    None
}

#[test]
fn a_fruit_under_the_body_must_be_waited_for() {
    let mut map = course(">.... ##... ##...", &[(0, 3), (0, 2)]);
    assert_eq!(par(&map).summary, "par is 6 ticks");
    map.start_length = 5;
    assert_eq!(par(&map).par(), Some(10));
}

#[test]
fn a_fruit_in_a_dead_end_must_be_the_last() {
    assert_eq!(par(&course(">... ..##", &[(1, 0), (0, 3)])).verdict, Verdict::Shortest);
    let trap = par(&course(">... ..##", &[(0, 3), (1, 0)]));
    assert_eq!(trap.summary, "it cannot be won: no moves lead through the whole course");
}

#[test]
fn a_limit_below_par_cannot_be_met() {
    let mut map = course(">...", &[(0, 3)]);
    map.goal = Some(Goal { aim: Aim::Eat, count: 1, within: Some(3) });
    assert_eq!(par(&map).par(), Some(3));
    map.goal = Some(Goal { aim: Aim::Eat, count: 1, within: Some(2) });
    assert_eq!(par(&map).summary, "it cannot be won within 2 ticks");
}

#[test]
fn a_map_with_chance_has_no_par() {
    let mut map = course(">...", &[(0, 3)]);
    map.fruit.special_interval = Some(9);
    let quick = par_of(&Game::new(&map, Species::Simple, 0).unwrap(), Effort::Quick);
    assert_eq!((quick.verdict, quick.length), (Verdict::Unknown, None));
    assert!(quick.summary.contains("special fruit"));
}

#[test]
fn a_search_that_is_cut_short_keeps_its_best_win_and_a_true_bound() {
    let mut map = course(">..... ...... ...... ......", &[(0, 4), (0, 3), (1, 3), (0, 4), (2, 2)]);
    map.start_length = 9;
    let game = Game::new(&map, Species::Simple, 0).unwrap();
    let (mut early, solver) = (Bounds::NOTHING_KNOWN, CourseSolver::new(&game, 5, &mut unwatched));
    solver.unwrap().narrow(&mut early, &game, Budget::GLANCE, &mut unwatched, &mut |_| ());
    assert!(!early.is_settled());
    let shortest = par(&map).par().unwrap();
    assert!((early.at_least as usize..=early.best.unwrap().len()).contains(&shortest));
    let cancelled = solve_from(&game, Effort::Normal, &mut |_| ControlFlow::Break(()), &mut |_| ());
    assert_eq!(cancelled.verdict, Verdict::Unknown);
}

proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn par_is_that_of_brute_force(
        mut map in any_map(4), seed: u64, length in 1..7_u32, count in 1..5_u32,
        within in prop::option::weighted(0.2, 1..16_u32), kitty in prop::bool::weighted(0.2),
    ) {
        let mut random = Random::new(seed);
        let free: Vec<_> = map.grid.iter().filter(|it| *it.1 == Tile::Free).map(|it| it.0).collect();
        map.course = (0..count).filter_map(|_| random.pick(&free)).collect();
        (map.start_length, map.goal) = (length, Some(Goal { aim: Aim::Eat, count, within }));
        let mut game = Game::new(&map, if kitty { Species::Kitty } else { Species::Simple }, 0).unwrap();
        // A hint searches from the middle of a game.
        for _ in 0..random.below(6).saturating_sub(2) {
            game.tick(random.pick(&Direction::ALL));
        }
        let par = par_of(&game, Effort::Normal);
        prop_assert!(par.is_settled());
        prop_assert_eq!(par.par(), brute_force(&game));
        if game.is_running() && let Some(ticks) = par.par() {
            // The beam is given a win to beat, so that it ends soon if it finds none.
            let longer = Some(vec![None; ticks + 1]);
            let mut bounds = Bounds { best: longer.clone(), at_least: 0 };
            let solver = CourseSolver::new(&game, count as usize, &mut unwatched).unwrap();
            solver.improve_by_beam(&mut bounds, &game, &mut unwatched);
            if bounds.best != longer {
                bounds.best.unwrap().into_iter().for_each(|turn| game.tick(turn));
                prop_assert_eq!(game.status(), Status::Won);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_par_without_wrapping_is_that_of_a_plain_search(
        mut map in any_map(4), length in 1..9_u32, stride in 1..6_usize, fruits in 1..4_usize,
    ) {
        let free = map.grid.iter().filter(|(_, tile)| **tile == Tile::Free).map(|(at, _)| at);
        map.course = free.step_by(stride).take(fruits).collect();
        (map.borders, map.start_length) = (Borders::Wrap, length);
        map.make_course_the_goal();
        let game = Game::new(&map, Species::Simple, 0).unwrap().without_wrapping();
        let answer = par_of(&game, Effort::Normal);
        prop_assert!(answer.is_settled(), "{}", answer.summary);
        prop_assert_eq!(answer.par(), brute_force(&game));
    }
}

#[test]
fn without_wrapping_a_full_board_still_takes_the_cells_beyond_the_border() {
    let mut map = course(">.#.", &[(0, 3)]);
    map.start_length = 2;
    assert_eq!(par(&map).par(), Some(1));
    map.borders = Borders::Wrap;
    let game = Game::new(&map, Species::Simple, 0).unwrap().without_wrapping();
    assert_eq!(par_of(&game, Effort::Normal).verdict, Verdict::Impossible);
}

#[test]
fn a_trap_is_claimed_only_where_the_search_finds_no_win() {
    let mut traps = 0;
    for seed in 0..1_500 {
        let mut random = Random::new(seed);
        let mut map = course(">.... ..... ..... .....", &[]);
        for at in map.grid.size().positions().skip(1).filter(|_| random.chance(20)) {
            map.grid.set(at, Tile::Barrier);
        }
        let free: Vec<_> =
            map.grid.iter().filter(|it| *it.1 == Tile::Free).map(|it| it.0).collect();
        map.course = (0..3).filter_map(|_| random.pick(&free)).collect();
        map.borders = if random.chance(20) { Borders::Wrap } else { Borders::Solid };
        map.start_length = 1 + random.below(7) as u32;
        map.make_course_the_goal();
        let game = Game::new(&map, Species::Simple, 0).unwrap();
        if game.length() + 3 <= game.cells_to_win() && has_trap(&game, 3) {
            assert_eq!(brute_force(&game), None, "seed {seed}");
            traps += 1;
        }
    }
    assert!(traps > 100, "{traps}");
}
