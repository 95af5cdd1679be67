use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::core::bomber::EXAMPLES;
use crate::core::bomber::testing::{all_actions, any_arena, game};
use crate::core::level::json;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::testing::seeded;

const AMPLE: usize = 50_000_000;

fn solved(start: &Game) -> Solution {
    solve(start, 1, AMPLE, &mut unwatched)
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
    let (mut seen, mut layer) = (HashSet::from([identity(start)]), vec![start.clone()]);
    let (mut turns, actions) = (0, all_actions());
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
                if seen.insert(identity(&game)) {
                    layer.push(game);
                }
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn plans_win_and_are_as_short_as_a_plain_search_finds(
        arena in any_arena(Size::new(3, 4), 3, "g g g g g g . . # g# gs gt gs# gt# gb")
    ) {
        let start = Game::new(&arena).unwrap();
        let length = match solved(&start) {
            Solution::Win(plan) => {
                prop_assert_eq!(status_after(&start, &plan), Status::Won(1));
                Some(plan.len())
            }
            Solution::Impossible(_) => None,
            Solution::Unknown { .. } => panic!("the budget is ample"),
        };
        prop_assert_eq!(length, plain_search(&start));
    }
}

#[test]
fn idle_turns_are_waits() {
    let start = game("g1 g gb g2", r#""bombs": [{"row": 0, "col": 2, "fuse": 2}]"#);
    assert_eq!(solved(&start), Solution::Win(vec![Action::Wait; 2]));
}

#[test]
fn a_level_that_cannot_be_won_says_why() {
    assert_eq!(solved(&game("g1 g", "")), Solution::Impossible(Obstacle::NoOpponent));
    assert_eq!(solved(&game("g2 g3", "")), Solution::Impossible(Obstacle::NotPlaying(1)));
    assert_eq!(solved(&game("g1 g # g2", "")), Solution::Impossible(Obstacle::OutOfReach(2)));
    let no_cover = solved(&game("g1 g g2", ""));
    assert!(matches!(no_cover, Solution::Impossible(Obstacle::Exhausted { .. })), "{no_cover:?}");
}

#[test]
fn a_spent_budget_or_a_cancel_is_unknown_and_never_impossible() {
    let start = game("g1 g g g g g / g g g g g g2", "");
    let Solution::Win(plan) = solved(&start) else { panic!("the level can be won") };
    for budget in [0, 100, 1000] {
        let solution = solve(&start, 1, budget, &mut unwatched);
        assert!(matches!(solution, Solution::Unknown { at_least } if at_least <= plan.len()));
    }
    let cancelled = solve(&start, 1, AMPLE, &mut |_| ControlFlow::Break(()));
    assert_eq!(cancelled, Solution::Unknown { at_least: 1 });
}

#[test]
fn the_store_keeps_within_its_budget_and_finds_what_it_holds() {
    let mut seen = Seen::new(10_000);
    let held =
        (0..10_000_u32).take_while(|number| seen.add(&number.to_le_bytes(), 0, 0).is_ok()).count();
    assert!(seen.share_spent() <= 1.0 && held > 400, "{held}");
    assert!((0..held as u32).all(|number| seen.add(&number.to_le_bytes(), 0, 0).is_ok()));
    assert_eq!(seen.count(), held);
}

#[test]
fn every_puzzle_has_its_par() {
    let par = |text: &&str| {
        let start = Game::new(&json::read(text).unwrap()).unwrap();
        let Solution::Win(plan) = solved(&start) else { panic!("{text}") };
        assert_eq!(status_after(&start, &plan), Status::Won(1));
        plan.len()
    };
    assert_eq!(EXAMPLES[1..].iter().map(par).collect::<Vec<_>>(), [20, 14, 17, 23, 23, 16]);
}
