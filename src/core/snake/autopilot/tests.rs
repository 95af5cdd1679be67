use proptest::prelude::*;

use super::*;
use crate::core::position::Position;
use crate::core::progress::unwatched;
use crate::core::snake::circuit::prove;
use crate::core::snake::testing::{any_map, course, map};
use crate::core::snake::{Borders, Cause, Goal, Map, Species, Tile};
use crate::core::testing::seeded;

const FIELD: &str = ">....... ........ ........ ........ ........ ........";

fn play(map: &Map, species: Species, seed: u64) -> PlayedGame {
    let game = Game::new(map, species, seed).unwrap();
    let cap = default_max_ticks(&game);
    Autopilot::new(&game, &mut unwatched).play(game, cap, &mut unwatched)
}

#[test]
fn reshaping_beats_a_fixed_circuit() {
    // On a fixed circuit a fruit is half the empty cells away: 48 * 48 / 4 ticks in all.
    let ticks: usize =
        (0..20).map(|seed| play(&map(FIELD), Species::Simple, seed).moves.len()).sum();
    assert!(ticks / 20 < 400, "{ticks}");
}

#[test]
fn the_cap_stops_a_game_that_is_running() {
    let game = Game::new(&map(FIELD), Species::Simple, 0).unwrap();
    let played = Autopilot::new(&game, &mut unwatched).play(game, 25, &mut unwatched);
    assert_eq!((played.status, played.moves.len()), (Status::Running, 25));
}

#[test]
fn it_takes_over_in_mid_game_and_still_wins() {
    let mut game = Game::new(&map(FIELD), Species::Simple, 3).unwrap();
    while game.is_running() {
        let plan = Plan::of(&game, &mut unwatched);
        assert_eq!(plan.guarantee(&game), Guarantee::Circuit);
        let mut pilot = Autopilot::following(plan, &game);
        for _ in 0..40 {
            let turn = pilot.next_move(&game);
            game.tick(turn);
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn it_steers_round_bombs_and_scores() {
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
        }
    }
}

#[test]
fn without_a_circuit_it_fills_most_of_the_board() {
    let odd = map(">...... ....... ....... ....... .......");
    let score: u64 = (0..10).map(|seed| play(&odd, Species::Simple, seed).score).sum();
    assert!(score / 10 >= 28, "{score}");
}

#[test]
fn a_start_longer_than_the_board_still_goes_for_fruit() {
    let mut field = Map::default();
    field.start_length = u32::MAX;
    let game = Game::new(&field, Species::Simple, 0).unwrap();
    assert!(Autopilot::new(&game, &mut unwatched).play(game, 25, &mut unwatched).score > 0);
}

#[test]
fn kitty_fetches_fruit_from_sealed_rooms() {
    let split = map(">..#... ...#... ...#... ...#...");
    assert!(play(&split, Species::Kitty, 0).score > 12);
}

#[test]
fn lanes_fill_a_board_sooner_than_a_reshaped_circuit() {
    let mut field = map(&format!(">{}", ["............"; 12].join(" ").split_off(1)));
    for barrier in [None, Some(Position::new(3, 3))] {
        for at in barrier.into_iter().flat_map(|at| [at, Position::new(at.row, at.col + 1)]) {
            field.grid.set(at, Tile::Barrier);
        }
        let game = |seed| Game::new(&field, Species::Simple, seed).unwrap();
        let lanes = Plan::of(&game(0), &mut unwatched);
        assert!(matches!(lanes, Plan::Lanes(_)));
        let circuit =
            Plan::Circuit(circuit_follower::circuit_for(&game(0), &mut unwatched).unwrap());
        let [with, without] = [lanes, circuit].map(|plan| {
            let pilot = Autopilot::following(plan, &game(0));
            let games = (0..6).map(|seed| pilot.clone().play(game(seed), 9999, &mut unwatched));
            games
                .inspect(|it| assert_eq!(it.status, Status::Won))
                .map(|it| it.moves.len())
                .sum::<usize>()
        });
        assert!(with < without, "{with} against {without}");
    }
}

fn playtest(map: &Map, player: Player) -> PlaytestResults {
    let playtest = Playtest { map: map.clone(), species: Species::Simple, player };
    playtest.run(&mut unwatched, &mut |_| ()).unwrap()
}

#[test]
fn it_stays_short_by_eating_decrease_and_so_outscores_the_board() {
    let mut field = map(FIELD);
    (field.fruit.special_interval, field.fruit.weights.bomb) = (Some(5), 0);
    field.goal = Some(Goal { aim: Aim::Score, count: 150, within: None });
    let wins = (0..10).filter(|&seed| play(&field, Species::Simple, seed).status == Status::Won);
    assert!(wins.count() >= 8);
}

#[test]
fn it_wins_a_course_in_par_and_a_hint_gives_its_first_move() {
    let race = course(">... ..##", &[(1, 1), (1, 0), (0, 3)]);
    assert_eq!(play(&race, Species::Simple, 0).moves.len(), 7);
    let mut game = Game::new(&race, Species::Simple, 0).unwrap();
    game.tick(None);
    assert_eq!(hint(&game, &mut unwatched), Ok(Direction::Down));
    game.tick(None);
    assert_eq!(hint(&game, &mut unwatched).unwrap_err(), "No moves win from here.");
}

#[test]
fn to_survive_it_leaves_the_fruit_alone() {
    let mut odd = map(">.... ..... .....");
    odd.goal = Some(Goal { aim: Aim::Survive, count: 12_000, within: None });
    let played = play(&odd, Species::Simple, 0);
    assert_eq!((played.status, played.moves.len()), (Status::Won, 12_000));
}

#[test]
fn the_fallible_player_clears_less_at_a_faster_tick() {
    let mut ring = course(">..... .####. ......", &[(0, 5), (2, 0), (0, 4), (2, 1), (0, 3)]);
    let wins = [400, 130, 60].map(|tick_ms| {
        ring.tick_ms = tick_ms;
        playtest(&ring, Player::Fallible).wins()
    });
    assert!(wins[0] > 95 && (50..90).contains(&wins[1]) && wins[2] < 20, "{wins:?}");
    assert_eq!(playtest(&ring, Player::Careful).wins(), 100);
}

#[test]
fn a_game_of_a_playtest_replays_to_the_same_end() {
    let mut field = map(FIELD);
    (field.tick_ms, field.goal) = (70, Some(Goal { aim: Aim::Eat, count: 6, within: Some(40) }));
    let results = playtest(&field, Player::Fallible);
    assert!(results.deaths().any(|death| death.cause == Cause::Time) && results.wins() > 0);
    for (seed, end) in (0..20).zip(results.ends()) {
        let playtest =
            Playtest { map: field.clone(), species: Species::Simple, player: Player::Fallible };
        let replay = playtest.replay(seed, &mut unwatched).unwrap();
        let game = replay.game().unwrap();
        assert_eq!((game.status(), game.score()), (end.status, end.score));
    }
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
        let is_sure = proof.is_sure_to_win(&map) && proof.cells.len() == game.cells_to_win();
        let cap = if is_sure { default_max_ticks(&game) } else { 150 };
        let played = Autopilot::new(&game, &mut unwatched).play(game.clone(), cap, &mut unwatched);
        played.moves.iter().for_each(|&turn| game.tick(turn));
        prop_assert_eq!((game.status(), game.score()), (played.status, played.score));
        prop_assert!(!is_sure || played.status == Status::Won);
    }
}
