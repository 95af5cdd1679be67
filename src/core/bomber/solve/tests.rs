use std::collections::HashSet;

use super::*;
use crate::core::answer::{Need, Puzzle, Verdict};
use crate::core::bomber::testing::{all_actions, game, small_game};
use crate::core::bomber::{Arena, Command, EXAMPLES, Stack, Status, generate};
use crate::core::editing::{Area, Spot, clip};
use crate::core::grid::Grid;
use crate::core::level::json;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::random::Random;

const AMPLE: usize = 50_000_000;

fn solved_within(start: &Game, budget_bytes: usize) -> Answer<Solution> {
    let options = SearchOptions { effort: Effort::Exhaustive, budget_bytes };
    solve(&start.clone().into_puzzle(1), options, &mut unwatched, &mut drop)
}

fn solved(start: &Game) -> Answer<Solution> {
    solved_within(start, AMPLE)
}

fn status_after(start: &Game, plan: &[Action]) -> Status {
    let mut game = start.clone();
    for &action in plan {
        game.apply(Command::Act(1, action), &mut drop).unwrap();
    }
    game.status()
}

/// The length of a shortest win, by trying every action in every state.
fn plain_search(start: &Game) -> Option<usize> {
    let identity = |game: &Game| {
        let cells: Vec<_> = game.cells.iter().map(|&cell| cell as u8).collect();
        (cells, game.players.clone(), game.bombs())
    };
    let (mut store, mut layer) = (HashSet::from([identity(start)]), vec![start.clone()]);
    let (mut turns, mut actions) = (0, all_actions());
    actions.retain(|action| action.need().is_none_or(|need| start.solver_may_use(need)));
    while !layer.is_empty() {
        turns += 1;
        for from in std::mem::take(&mut layer) {
            for &action in &actions {
                let mut game = from.clone();
                if game.apply(Command::Act(1, action), &mut drop).is_err() {
                    continue;
                }
                if game.status() == Status::Won(1) {
                    return Some(turns);
                }
                if game.player(1).is_some() && store.insert(identity(&game)) {
                    layer.push(game);
                }
            }
        }
    }
    None
}

/// A* by itself, where no beam can cover a mistake of its bound.
fn proven_length(start: &Game) -> Option<usize> {
    let mut moves = Moves::new(start, 1);
    let mut proof = AStar::new(&moves, first_bound(start, 1).ok()?, AMPLE).unwrap();
    let mut best = None;
    loop {
        match proof.advance(&mut moves, best.map_or(u64::MAX, |it| it as u64)).unwrap() {
            Advance::Going => {}
            Advance::Found(steps) => best = Some(moves.plan(&steps).len()),
            Advance::Finished => return best,
        }
    }
}

#[test]
fn every_answer_is_that_of_a_plain_search() {
    let mut wins = 0;
    for seed in 0..3_000 {
        let start = small_game(seed);
        let par = plain_search(&start);
        assert_eq!(proven_length(&start), par, "seed {seed}");
        wins += usize::from(par.is_some());
        if seed % 10 == 0 {
            let answer = solved(&start);
            assert_eq!(answer.at_least, par, "seed {seed}");
            assert!(
                answer
                    .solution
                    .best
                    .is_none_or(|plan| status_after(&start, &plan) == Status::Won(1))
            );
        }
    }
    assert!((1_000..2_500).contains(&wins), "both answers must be common: {wins} wins");
}

#[test]
fn every_answer_without_some_actions_is_that_of_a_plain_search() {
    let mut changes = [0; 3];
    for seed in 0..1_500 {
        let start = small_game(seed).into_puzzle(1);
        let Some(par) = proven_length(&start) else { continue };
        let choices =
            [&[Need::Bomb][..], &[Need::Dash], &[Need::Throw], &[Need::Dash, Need::Throw]];
        for (index, without) in choices.into_iter().enumerate() {
            let limited = start.clone().solved_without(without);
            let expected = plain_search(&limited);
            assert_eq!(proven_length(&limited), expected, "seed {seed} without {without:?}");
            if expected != Some(par) {
                changes[index.min(2)] += 1;
                let answer = solved(&limited);
                assert_eq!(answer.at_least, expected, "seed {seed} without {without:?}");
                assert!(without.iter().all(|&need| !start.uses(&answer.solution, need)));
            }
        }
    }
    assert!(changes.iter().all(|&count| count > 5), "each action must matter: {changes:?}");
}

/// Holes around a board change nothing, but move its cells across the words of every size of set.
#[test]
fn the_bound_is_the_same_anywhere_on_a_board_of_any_size() {
    for seed in 0..200 {
        let (small, mut random) = (small_game(seed), Random::new(seed));
        let width = random.pick(&[8, 12, 16, 30, 62, 63, 64]).unwrap();
        let (size, pieces) = (Size::new(width, width), small.stacks());
        let mut large = Arena::new(Grid::filled(size, &Stack::HOLE));
        large.fuse = small.fuse;
        let corner = Spot::new(random.below(width) as isize, random.below(2 * width) as isize);
        let area = Area { corner, size: small.size }.pushed_onto(size);
        clip::paste(&mut large, &pieces, area.corner);
        assert_eq!(first_bound(&Game::new(&large).unwrap(), 1), first_bound(&small, 1), "{seed}");
    }
}

#[test]
fn a_long_fuse_is_waited_for() {
    let keys =
        r#""players": [{"id": 1, "bomb": 0}], "bombs": [{"row": 0, "col": 2, "fuse": 3000}]"#;
    let start = game("g1 g gb g2", keys);
    assert_eq!(solved(&start), solution::answer(Some(vec![Action::Wait; 3_000]), 3_000));
}

#[test]
fn any_win_is_found_in_a_field_of_stones_and_told_as_it_improves() {
    let start = Game::new(&generate(Size::new(12, 12), 4, 1)).unwrap();
    let mut told = Vec::new();
    let answer = solve(&start, Effort::Quick.into(), &mut unwatched, &mut |it| told.push(it));
    assert_eq!(status_after(&start, answer.solution.best.as_ref().unwrap()), Status::Won(1));
    assert_eq!((answer.par(), told.last()), (None, Some(&answer)));
    assert!(told.is_sorted_by(|earlier, later| later.includes(earlier)));
}

#[test]
fn idle_turns_are_waits() {
    let start = game("g1 g gb g2", r#""bombs": [{"row": 0, "col": 2, "fuse": 2}]"#);
    assert_eq!(solved(&start), solution::answer(Some(vec![Action::Wait; 2]), 2));
}

#[test]
fn a_level_that_cannot_be_won_says_why() {
    assert_eq!(solved(&game("g1 g", "")), Obstacle::NoOpponent.answer());
    assert_eq!(solved(&game("g2 g3", "")), Obstacle::NotPlaying(1).answer());
    assert_eq!(solved(&game("g1 g # g2", "")), Obstacle::OutOfReach(2).answer());
    let no_cover = solved(&game("g1 g g2", ""));
    assert_eq!(no_cover, Obstacle::Exhausted.answer());
    let walled = game("g1 g w g2", r#""players": [{"id": 1, "bomb": 9}]"#);
    assert_eq!(obstacle(&walled, 1), Some(Obstacle::OutOfReach(2)));
}

#[test]
fn a_spent_budget_or_a_cancel_is_unknown_and_never_impossible() {
    let start = game("g1 g g g g g / g g g g g g2", "");
    let par = solved(&start).par();
    for budget in [0, 100, 200] {
        let answer = solved_within(&start, budget);
        assert!(!answer.is_settled() && answer.at_least <= par);
    }
    let cancelled =
        solve(&start, Effort::Normal.into(), &mut |_| ControlFlow::Break(()), &mut drop);
    assert_eq!(cancelled.verdict, Verdict::Unknown);
}

#[test]
fn the_store_keeps_within_its_budget_and_finds_what_it_holds() {
    let (mut store, link) =
        (store::StateStore::new(10_000), store::Backlink { parent: 0, step: 0, turns: 0 });
    let held = (0..10_000_u32).take_while(|it| store.add(&it.to_le_bytes(), link).is_ok()).count();
    assert!(store.bytes() <= 10_000 && held > 200, "{held}");
    let is_found = |number: u32| store.find(&number.to_le_bytes()).is_some();
    assert!((0..held as u32).all(is_found) && !is_found(held as u32));
}

#[test]
fn every_puzzle_has_its_par() {
    let par = |text: &&str| {
        let start = Game::new(&json::read(text).unwrap()).unwrap();
        let answer = solved(&start);
        assert_eq!(status_after(&start, answer.solution.best.as_ref().unwrap()), Status::Won(1));
        answer.par().unwrap()
    };
    assert_eq!(EXAMPLES[..7].iter().map(par).collect::<Vec<_>>(), [7, 20, 14, 17, 23, 23, 16]);
}
