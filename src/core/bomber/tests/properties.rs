use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::core::bomber::testing::{MIXED, all_actions, any_arena, picture};
use crate::core::bomber::*;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::level::GameLevel;
use crate::core::position::{Position, Size};
use crate::core::random::Random;
use crate::core::testing::seeded;

const MINEFIELD: &str = "g g . # g# gs gs# gb gb gb gb";

/// The rule as it is written: bombs go off one by one, in an order that `random` chooses.
fn explode_singly(
    stacks: &Grid<Stack>,
    mut pending: Vec<Position>,
    random: &mut Random,
) -> Grid<Stack> {
    let mut hit: BTreeSet<_> = pending.iter().copied().collect();
    while !pending.is_empty() {
        let origin = pending.swap_remove(random.below(pending.len()));
        for way in Direction::ALL {
            for at in
                stacks.size().ray(origin, way).take(stacks[origin].bomb().unwrap().range as usize)
            {
                if hit.insert(at) && stacks[at].bomb().is_some() {
                    pending.push(at);
                }
                if stacks[at].top() == Some(Symbol::Stone) {
                    break;
                }
            }
        }
    }
    Grid::from_fn(stacks.size(), |at| match stacks[at].items() {
        [rest @ .., top] if hit.contains(&at) && *top != Item::Grass => {
            rest.iter().cloned().collect()
        }
        _ => stacks[at].clone(),
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn stacks_stay_legal_whatever_is_played(arena in any_arena(Size::new(5, 5), 6, MIXED), seed: u64) {
        let (mut game, mut random) = (Game::new(&arena).unwrap(), Random::new(seed));
        prop_assert_eq!(&game.stacks(), arena.stacks());
        for _ in 0..30 {
            let before = game.clone();
            let command = Command::Act(1 + random.below(6) as u8, random.pick(&all_actions()).unwrap());
            if game.apply(command, &mut drop).is_err() {
                prop_assert_eq!(&game, &before);
                continue;
            }
            prop_assert_eq!(game.turn(), before.turn() + 1);
            let now = Arena::new(game.stacks());
            prop_assert!(now.check().iter().all(|problem| !problem.is_error()));
            prop_assert_eq!(&Game::new(&now).unwrap().cells, &game.cells);
            prop_assert_eq!(now.players(), game.players());
            for (at, stack) in arena.stacks().iter() {
                prop_assert_eq!(stack.find(Symbol::Grass), now.stacks()[at].find(Symbol::Grass));
            }
        }
    }

    #[test]
    fn explosions_do_not_depend_on_the_order_of_bombs(arena in any_arena(Size::new(6, 6), 4, MINEFIELD), seed: u64) {
        let (start, mut random) = (Game::new(&arena).unwrap(), Random::new(seed));
        let due = arena.bombs().filter(|(_, bomb)| bomb.fuse.is_some_and(|fuse| fuse <= 1));
        let mut origins: Vec<_> = due.map(|(at, _)| at).collect();
        let mut played = start.clone();
        played.apply(Command::Act(1, Action::Wait), &mut drop).unwrap();
        let expected = picture(&played.stacks());
        for _ in 0..4 {
            random.shuffle(&mut origins);
            let mut game = start.clone();
            game.burn(&start.trace(origins.iter().copied()), &mut drop);
            prop_assert_eq!(&picture(&game.stacks()), &expected);
            prop_assert_eq!(&picture(&explode_singly(arena.stacks(), origins.clone(), &mut random)), &expected);
        }
    }

    #[test]
    fn the_forecast_comes_true(arena in any_arena(Size::new(5, 5), 9, MIXED)) {
        let mut game = Game::new(&arena).unwrap();
        let mut forecast = game.forecast();
        while game.turn() < 6 && game.status() == Status::Running {
            let (id, turn) = (game.players()[0].1.id, game.turn() + 1);
            let mut burnt = Vec::new();
            game.apply(Command::Act(id, Action::Wait), &mut |event| {
                if let Event::Exploded(blast) = event {
                    burnt = blast.cells;
                }
            }).unwrap();
            for at in burnt {
                prop_assert!(forecast.insert(at, 0).is_some_and(|when| when == turn || when == 0));
            }
            prop_assert!(forecast.values().all(|&when| when != turn));
        }
    }
}
