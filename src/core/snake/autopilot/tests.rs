use proptest::prelude::*;

use super::*;
use crate::core::progress::unwatched;
use crate::core::snake::circuit::{Verdict, prove};
use crate::core::snake::testing::{any_map, map};
use crate::core::snake::{Borders, Map, Species};
use crate::core::testing::seeded;

const FIELD: &str = ">....... ........ ........ ........ ........ ........";

fn fly(map: &Map, species: Species, seed: u64) -> Flight {
    let game = Game::new(map, species, seed).unwrap();
    let cap = default_max_ticks(&game);
    Autopilot::new(&game, &mut unwatched).fly(game, cap, &mut unwatched)
}

#[test]
fn reshaping_beats_a_fixed_circuit() {
    // On a fixed circuit a fruit is half the empty cells away: 48 * 48 / 4 ticks in all.
    let ticks: usize =
        (0..20).map(|seed| fly(&map(FIELD), Species::Simple, seed).moves.len()).sum();
    assert!(ticks / 20 < 400, "{ticks}");
}

#[test]
fn the_cap_stops_a_game_that_is_running() {
    let game = Game::new(&map(FIELD), Species::Simple, 0).unwrap();
    let flight = Autopilot::new(&game, &mut unwatched).fly(game, 25, &mut unwatched);
    assert_eq!((flight.status, flight.moves.len()), (Status::Running, 25));
}

#[test]
fn it_takes_over_in_mid_game_and_still_wins() {
    let mut game = Game::new(&map(FIELD), Species::Simple, 3).unwrap();
    while game.is_running() {
        let mut pilot = Autopilot::new(&game, &mut unwatched);
        assert!(pilot.has_circuit());
        for _ in 0..40 {
            let turn = pilot.next_move(&game);
            game.tick(turn);
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn it_steers_round_harmful_fruit_and_scores() {
    let mut field = map(FIELD);
    field.borders = Borders::Wrap;
    (field.fruit.special_interval, field.fruit.weights.big) = (Some(1), 0);
    for seed in 0..20 {
        let mut game = Game::new(&field, Species::Simple, seed).unwrap();
        let mut pilot = Autopilot::new(&game, &mut unwatched);
        while game.score() < 10 {
            let turn = pilot.next_move(&game);
            game.tick(turn);
            assert!(game.is_running() && game.ticks() < 200, "seed {seed}");
            assert!(game.motion().eaten.is_none_or(|fruit| !fruit.kind.is_harmful()));
        }
    }
}

#[test]
fn without_a_circuit_it_fills_most_of_the_board() {
    let odd = map(">...... ....... ....... ....... .......");
    let score: u64 = (0..10).map(|seed| fly(&odd, Species::Simple, seed).score).sum();
    assert!(score / 10 >= 28, "{score}");
}

#[test]
fn a_start_longer_than_the_board_still_goes_for_fruit() {
    let mut field = Map::default();
    field.start_length = u32::MAX;
    let game = Game::new(&field, Species::Simple, 0).unwrap();
    assert!(Autopilot::new(&game, &mut unwatched).fly(game, 25, &mut unwatched).score > 0);
}

#[test]
fn kitty_fetches_fruit_from_sealed_rooms() {
    let split = map(">..#... ...#... ...#... ...#...");
    assert!(fly(&split, Species::Kitty, 0).score > 12);
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn it_fills_every_map_with_a_circuit_by_moves_that_replay(
        mut map in any_map(6), seed: u64, length in 1..6_u32, species in 0..3_usize,
    ) {
        map.start_length = length;
        let species = Species::ALL[species];
        let proof = prove(&map, &mut unwatched).unwrap();
        let mut game = Game::new(&map, species, seed).unwrap();
        let is_sure = proof.verdict == Verdict::Found && proof.cells.len() == game.cells_to_win();
        let cap = if is_sure { default_max_ticks(&game) } else { 150 };
        let flight = Autopilot::new(&game, &mut unwatched).fly(game.clone(), cap, &mut unwatched);
        flight.moves.iter().for_each(|&turn| game.tick(turn));
        prop_assert_eq!((game.status(), game.score()), (flight.status, flight.score));
        prop_assert!(!is_sure || flight.status == Status::Won);
    }
}
