use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::core::snake::testing::{any_map, map};
use crate::core::snake::{Borders, moves};
use crate::core::testing::seeded;

/// Returns a game whose simple fruit lies out of the way, in the last cell.
fn start(map: &Map, species: Species) -> Game {
    let mut game = Game::new(map, species, 0).unwrap();
    let size = map.grid.size();
    place(&mut game, FruitKind::Simple, (size.rows - 1, size.cols - 1));
    game
}

fn long(rows: &str, start_length: u32) -> Game {
    let mut map = map(rows);
    map.start_length = start_length;
    start(&map, Species::Simple)
}

fn place(game: &mut Game, kind: FruitKind, (row, col): (usize, usize)) {
    let at = Position::new(row, col);
    let slot = if kind == FruitKind::Simple { &mut game.simple } else { &mut game.special };
    if let Some(old) = slot.replace(Fruit { kind, at, born: game.ticks, lifetime: None }) {
        game.empty.insert(game.cell(old.at));
    }
    game.empty.remove(game.cell(at));
}

fn play(game: &mut Game, text: &str) {
    moves::read(text).unwrap().into_iter().for_each(|turn| game.tick(turn));
}

fn body(game: &Game) -> Vec<(usize, usize)> {
    game.body().iter().map(|segment| (segment.at.row, segment.at.col)).collect()
}

fn cause(game: &Game) -> Option<Cause> {
    game.status().death().map(|death| death.cause)
}

#[test]
fn the_snake_unrolls_from_one_cell_and_ignores_a_turn_straight_back() {
    let mut game = long(">.... .....", 3);
    assert_eq!(body(&game), [(0, 0)]);
    play(&mut game, "a.");
    assert_eq!(body(&game), [(0, 2), (0, 1), (0, 0)]);
    play(&mut game, "s");
    assert_eq!(body(&game), [(1, 2), (0, 2), (0, 1)]);
}

#[test]
fn the_head_may_follow_the_tail_only_as_it_leaves() {
    let [mut fits, mut unrolling] = [4, 5].map(|length| long(">.. ...", length));
    play(&mut fits, "dsawdsaw");
    play(&mut unrolling, "dsaw");
    assert_eq!([cause(&fits), cause(&unrolling)], [None, Some(Cause::Body)]);
}

#[test]
fn the_fatal_tick_counts_and_leaves_the_body() {
    let mut game = long(">.# ...", 2);
    play(&mut game, "....");
    let death = Death { cause: Cause::Barrier, at: Position::new(0, 2) };
    assert_eq!((game.status(), game.ticks()), (Status::Dead(death), 2));
    assert_eq!(body(&game), [(0, 1), (0, 0)]);
}

#[test]
fn the_map_decides_the_border_for_every_species() {
    for species in Species::ALL {
        let mut field = map("<.. ...");
        let mut solid = start(&field, species);
        field.borders = Borders::Wrap;
        let mut wrapping = start(&field, species);
        solid.tick(None);
        wrapping.tick(None);
        assert_eq!((cause(&solid), body(&wrapping)), (Some(Cause::Border), vec![(0, 2)]));
    }
}

#[test]
fn kitty_passes_barriers_but_not_itself() {
    let mut walled = map(">#.. ##..");
    walled.start_length = 5;
    let mut game = start(&walled, Species::Kitty);
    play(&mut game, "dsa");
    assert_eq!((cause(&game), game.cells_left()), (None, 4));
    play(&mut game, "w");
    assert_eq!(cause(&game), Some(Cause::Body));
}

#[test]
fn fruit_scores_and_grows_on_the_tick_that_it_is_eaten() {
    for (species, kind, score) in [
        (Species::Simple, FruitKind::Simple, 1),
        (Species::Kitty, FruitKind::Big, 2),
        (Species::Star, FruitKind::Simple, 2),
        (Species::Star, FruitKind::Big, 4),
    ] {
        let mut game = start(&map(">... ...."), species);
        place(&mut game, kind, (0, 1));
        game.tick(None);
        assert_eq!((game.score(), body(&game)), (score, vec![(0, 1), (0, 0)]));
        assert_eq!(game.fruits().map(|fruit| fruit.kind).collect::<Vec<_>>(), [FruitKind::Simple]);
    }
}

#[test]
fn a_bomb_kills() {
    let mut game = long(">... ....", 1);
    place(&mut game, FruitKind::Bomb, (0, 1));
    game.tick(None);
    assert_eq!((cause(&game), game.score(), body(&game)), (Some(Cause::Bomb), 0, vec![(0, 0)]));
}

#[test]
fn decrease_cuts_back_to_the_starting_length_and_keeps_the_score() {
    let mut game = long(">..... ......", 2);
    for (col, kind) in [(1, FruitKind::Big), (2, FruitKind::Big), (3, FruitKind::Decrease)] {
        place(&mut game, kind, (0, col));
        game.tick(None);
    }
    assert_eq!((game.score(), body(&game)), (4, vec![(0, 3), (0, 2)]));
}

#[test]
fn fruit_can_be_eaten_on_its_last_tick_and_is_replaced_on_it() {
    for (lifetime, score) in [(3, 1), (2, 0)] {
        let mut game = long(&format!(">{0} .{0}", ".".repeat(40)), 1);
        place(&mut game, FruitKind::Simple, (0, 3));
        game.simple.as_mut().unwrap().lifetime = Some(lifetime);
        play(&mut game, "...");
        assert_eq!((game.score(), game.simple.unwrap().born), (score, lifetime.into()));
    }
}

#[test]
fn special_fruit_comes_an_interval_after_the_start_and_after_the_last() {
    let mut field = map(&format!(">{0} .{0}", ".".repeat(300)));
    (field.fruit.special_interval, field.fruit.special_lifetime) = (Some(3), 2);
    let mut game = start(&field, Species::Simple);
    let present = (0..10).map(|_| {
        game.tick(None);
        if game.special.is_some() { '*' } else { '.' }
    });
    assert_eq!(present.collect::<String>(), "..**...**.");
}

#[test]
fn special_fruit_follows_its_weights() {
    let (weights, mut random) = (Map::default().fruit.weights, Random::new(1));
    let mut counts = [0_usize; 4];
    (0..11_000).for_each(|_| counts[weights.draw(&mut random) as usize] += 1);
    assert_eq!(counts.map(|count| (count + 500) / 1000), [0, 5, 4, 2]);
}

#[test]
fn fruit_lands_evenly_on_the_cells_that_the_species_can_reach() {
    for (species, expected) in
        [(Species::Simple, [0, 3, 3, 0, 0]), (Species::Kitty, [0, 2, 2, 0, 2])]
    {
        let (field, mut counts) = (map(">..#."), [0_usize; 5]);
        for seed in 0..600 {
            counts[Game::new(&field, species, seed).unwrap().simple.unwrap().at.col] += 1;
        }
        assert_eq!(counts.map(|count| (count + 50) / 100), expected);
        assert_eq!(counts[0] + counts[3], 0);
    }
}

#[test]
fn simple_fruit_waits_for_a_free_cell() {
    let mut field = map(">. ..");
    field.start_length = 2;
    let mut game = start(&field, Species::Simple);
    place(&mut game, FruitKind::Bomb, (1, 0));
    game.special.as_mut().unwrap().lifetime = Some(2);
    place(&mut game, FruitKind::Simple, (0, 1));
    game.tick(None);
    assert_eq!(game.simple.map(|fruit| fruit.at), Some(Position::new(1, 1)));
    game.special.as_mut().unwrap().lifetime = None;
    play(&mut game, "s");
    assert_eq!((game.simple, game.status()), (None, Status::Running));
}

#[test]
fn covering_every_reachable_cell_wins() {
    let mut field = map(">.#. ..#.");
    field.start_length = 4;
    let mut game = Game::new(&field, Species::Simple, 0).unwrap();
    play(&mut game, "dsaw");
    assert_eq!((game.status(), game.ticks()), (Status::Won, 3));
    assert_eq!(Game::new(&map(">"), Species::Simple, 0).unwrap().status(), Status::Won);
}

/// Users keep seeds and moves. The cell follows from the numbers that `Random` pins for seed 7:
/// 5.536 % of the way through the 99 empty cells.
#[test]
fn a_seed_always_puts_the_first_fruit_on_the_same_cell() {
    let game = Game::new(&map(&format!("{}>", ".".repeat(99))), Species::Simple, 7).unwrap();
    assert_eq!(game.simple.unwrap().at, Position::new(0, 5));
}

/// Later fruit also depends on the order in which the game keeps its empty cells.
#[test]
fn saved_moves_go_on_giving_the_game_that_they_gave() {
    let mut field = map(&format!(">........{}", " .........".repeat(8)));
    field.borders = Borders::Wrap;
    (field.fruit.simple_lifetime, field.fruit.special_interval) = (Some(7), Some(3));
    let mut game = Game::new(&field, Species::Simple, 7).unwrap();
    play(&mut game, &".".repeat(30));
    let fruits: Vec<_> = game.fruits().map(|it| (it.kind, it.at.row, it.at.col)).collect();
    assert_eq!(fruits, [(FruitKind::Simple, 6, 2), (FruitKind::Bomb, 1, 4)]);
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn every_floor_cell_is_snake_fruit_or_empty(mut field in any_map(5), seed: u64, length in 1..5_u32) {
        field.start_length = length;
        field.fruit.simple_lifetime = Some(5);
        (field.fruit.special_interval, field.fruit.special_lifetime) = (Some(1), 4);
        let mut random = Random::new(seed);
        let mut game = Game::new(&field, Species::ALL[random.below(3)], seed).unwrap();
        for _ in 0..60 {
            let safe: Vec<_> = Direction::ALL.into_iter().filter(|&way| game.destination(way).is_ok()).collect();
            game.tick(random.pick(&safe));
            let taken: Vec<_> = game.body().iter().map(|it| it.at).chain(game.fruits().map(|it| it.at)).collect();
            prop_assert_eq!(taken.iter().collect::<HashSet<_>>().len(), taken.len());
            let on_floor = taken.iter().filter(|&&at| field.grid[at] == Tile::Free).count();
            prop_assert_eq!(on_floor + game.empty.len(), game.cells_to_win());
            prop_assert!(game.fruits().all(|fruit| field.grid[fruit.at] == Tile::Free));
        }
    }
}

mod goals {
    use crate::core::direction::Direction::{Down, Left, Up};
    use crate::core::position::Position;
    use crate::core::snake::testing::course;
    use crate::core::snake::{Aim, Cause, Game, Goal, Species, Status};

    /// Straight on along a row, with a fruit on its third and fourth cells.
    fn end(species: Species, aim: Aim, count: u32, within: Option<u32>) -> (Option<Cause>, u64) {
        let mut map = course(">.... .....", &[(0, 2), (0, 3), (1, 0)]);
        map.goal = Some(Goal { aim, count, within });
        let mut game = Game::new(&map, species, 0).unwrap();
        (0..9).for_each(|_| game.tick(None));
        (game.status().death().map(|death| death.cause), game.ticks())
    }

    #[test]
    fn a_goal_wins_on_the_tick_that_meets_it() {
        assert_eq!(end(Species::Star, Aim::Eat, 2, None), (None, 3));
        assert_eq!(end(Species::Star, Aim::Score, 2, None), (None, 2));
        assert_eq!(end(Species::Simple, Aim::Survive, 4, None), (None, 4));
    }

    #[test]
    fn death_comes_before_the_goal_and_the_goal_before_the_time() {
        assert_eq!(end(Species::Simple, Aim::Survive, 5, None), (Some(Cause::Border), 5));
        assert_eq!(end(Species::Simple, Aim::Eat, 2, Some(3)), (None, 3));
        assert_eq!(end(Species::Simple, Aim::Eat, 2, Some(2)), (Some(Cause::Time), 2));
    }

    #[test]
    fn a_fruit_of_the_course_waits_for_its_cell_and_never_expires() {
        let mut map = course(">.. ...", &[(0, 1), (0, 0)]);
        (map.goal, map.fruit.simple_lifetime) = (None, Some(1));
        let mut game = Game::new(&map, Species::Simple, 0).unwrap();
        let mut fruit_after = |turn| {
            game.tick(turn);
            assert_eq!(game.status(), Status::Running);
            game.fruits().next().map(|fruit| (fruit.at, fruit.lifetime))
        };
        assert_eq!(fruit_after(None), None);
        for turn in [Some(Down), Some(Left)] {
            assert_eq!(fruit_after(turn), Some((Position::new(0, 0), None)));
        }
        assert_eq!(fruit_after(Some(Up)).unwrap().1, Some(1));
    }
}
