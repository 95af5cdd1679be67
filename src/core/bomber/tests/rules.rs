use crate::core::bomber::event::Refusal;
use crate::core::bomber::testing::{commands, game, picture, played};
use crate::core::bomber::*;
use crate::core::direction::Direction;
use crate::core::position::Position;

const EAST: &str = r#""players": [{"id": 1, "facing": "L"}]"#;

fn after(rows: &str, keys: &str, list: &str) -> Game {
    played(game(rows, keys), list).game().clone()
}

fn board_after(rows: &str, keys: &str, list: &str) -> String {
    picture(&after(rows, keys, list).stacks())
}

/// Returns the reason, once it is seen that the refusal changes nothing.
fn refusal(start: &Game, command: &str) -> String {
    let mut game = start.clone();
    let refusal = game.apply(commands(command)[0], &mut |event| panic!("{event}")).unwrap_err();
    assert_eq!(&game, start);
    refusal.to_string()
}

fn thrower(capacity: u32) -> String {
    format!(r#""players": [{{"id": 1, "facing": "L", "throw": {capacity}}}]"#)
}

#[test]
fn a_move_faces_and_steps() {
    let game = after("g1 g", "", "1 move L");
    assert_eq!(picture(&game.stacks()), "g g1");
    assert_eq!(game.players()[0].1.facing, Direction::Right);
}

#[test]
fn a_blocked_move_turns_the_player_and_takes_a_turn() {
    for row in ["g1", "g1 #", "g1 gs#", "g1 gb", "g1 g2"] {
        let game = after(row, "", "1 move L");
        assert_eq!(picture(&game.stacks()), row);
        assert_eq!((game.turn(), game.players()[0].1.facing), (1, Direction::Right));
    }
}

#[test]
fn a_hole_eliminates_and_stays_a_hole() {
    let game = after("g1 .", "", "1 move L");
    assert_eq!((picture(&game.stacks()).as_str(), game.status()), ("g .", Status::Lost));
}

#[test]
fn gifts_add_to_their_capacity() {
    let game = after("g1 gs gt gt", "", "1 move L, 1 dash L");
    let player = game.players()[0].1;
    assert_eq!((player.skates, player.bomb, player.throw), (1, 1, 2));
    assert_eq!(picture(&game.stacks()), "g g g g1");
}

#[test]
fn a_dash_is_counted_before_it_starts_and_stops_when_blocked() {
    let skater = r#""players": [{"id": 1, "skates": 2}]"#;
    assert_eq!(board_after("g1 gs gs g g", skater, "1 dash L"), "g g g g1 g");
    assert_eq!(board_after("g1 gs g", "", "1 dash L"), "g g1 g");
    assert_eq!(board_after("g1 g # g", skater, "1 dash L"), "g g1 # g");
    assert_eq!(board_after("g1 gt . gs", skater, "1 dash L"), "g g . gs");
}

#[test]
fn face_only_turns_and_wait_does_nothing() {
    let game = after("g1 g", "", "1 face L, 1 wait");
    assert_eq!(picture(&game.stacks()), "g1 g");
    assert_eq!((game.turn(), game.players()[0].1.facing), (2, Direction::Right));
}

#[test]
fn a_planted_bomb_has_the_players_range_and_the_levels_whole_fuse() {
    let keys = r#""fuse": 3, "players": [{"id": 1, "facing": "L", "bomb": 2}]"#;
    let bomb = |fuse| [(Position::new(0, 1), Bomb { fuse: Some(fuse), range: 2 })];
    assert_eq!(after("g1 g", keys, "1 bomb").bombs(), bomb(3));
    assert_eq!(after("g1 g", keys, "1 bomb, 1 wait, 1 wait").bombs(), bomb(1));
    assert_eq!(after("g1 g", keys, "1 bomb, 1 wait, 1 wait, 1 wait").status(), Status::Lost);
}

#[test]
fn a_bomb_needs_bare_grass_and_a_capacity() {
    for (row, ahead) in [
        ("g1", "the edge"),
        ("g1 .", "a hole"),
        ("g1 gs", "a skates gift"),
        ("g1 g#", "a stone"),
        ("g1 gb", "a bomb"),
        ("g1 g2", "player 2"),
    ] {
        let expected = format!("a bomb needs bare grass, and player 1 faces {ahead}");
        assert_eq!(refusal(&game(row, EAST), "1 bomb"), expected);
    }
    let unarmed = game("g1 / g", r#""players": [{"id": 1, "bomb": 0}]"#);
    assert_eq!(refusal(&unarmed, "1 bomb"), "player 1 has a bomb capacity of 0");
}

#[test]
fn a_throw_flies_over_anything_and_falls_short_where_it_must() {
    let throw = |row, capacity| board_after(row, &thrower(capacity), "1 throw");
    assert_eq!(throw("g1 gb # . g2 g g", 4), "g1 g # . g2 gb g");
    assert_eq!(throw("g1 gb g g gs g", 3), "g1 g g gb gs g");
    assert_eq!(throw("g1 gb g g", u32::MAX), "g1 g g gb");
    assert_eq!(throw("g1 gb g . #", 3), "g1 g g . #");
}

#[test]
fn a_throw_needs_a_capacity_a_bomb_and_a_landing() {
    let reason = |row, capacity| refusal(&game(row, &thrower(capacity)), "1 throw");
    assert_eq!(reason("g1 gb g", 0), "player 1 has a throw capacity of 0");
    assert_eq!(reason("g1 g gb", 1), "a throw needs a bomb, and player 1 faces grass");
    assert_eq!(
        reason("g1 gb # gs g", 2),
        "the bomb has no bare grass or hole to land on within 2 cells"
    );
}

#[test]
fn a_thrown_bomb_burns_on_and_can_explode_where_it_lands() {
    let keys = format!(r#"{}, "bombs": [{{"row": 0, "col": 1, "fuse": 1}}]"#, thrower(2));
    assert_eq!(after("g1 gb . g g2", &keys, "1 throw").status(), Status::Won(1));
}

#[test]
fn every_players_action_burns_fuses_but_a_dormant_bomb_waits() {
    let keys = r#""bombs": [{"row": 0, "col": 3, "fuse": 5}]"#;
    let game = after("g1 g2 g gb g g gb", keys, "1 wait, 2 wait, 2 move O");
    let fuses: Vec<_> = game.bombs().iter().map(|(_, bomb)| bomb.fuse).collect();
    assert_eq!(fuses, [Some(2), None]);
}

#[test]
fn a_fuse_of_zero_ends_with_the_turn() {
    assert_eq!(after("g1 / g", r#""fuse": 0"#, "1 bomb").status(), Status::Lost);
    let keys = r#""bombs": [{"row": 0, "col": 2, "fuse": 0}]"#;
    assert_eq!(board_after("g1 g gb g#", keys, "1 wait"), "g1 g g g");
}

#[test]
fn a_blast_runs_four_ways_as_far_as_its_range() {
    let keys = r#""bombs": [{"row": 1, "col": 2, "fuse": 1}]"#;
    assert_eq!(
        board_after("g1 gs gs gs gs / gs gs gb gs gs / gs gs gs gs gs", keys, "1 wait"),
        "g1 gs g gs gs / gs g g g gs / gs gs g gs gs"
    );
}

#[test]
fn a_blast_stops_at_the_first_stone_and_at_nothing_else() {
    let keys = r#""bombs": [{"row": 0, "col": 0, "fuse": 1, "range": 99}]"#;
    assert_eq!(board_after("gb gs . g2 gb gt g# g# g1", keys, "1 wait"), "g g . g g g g g# g1");
}

#[test]
fn a_chain_takes_one_item_from_each_cell_of_the_board_as_it_was() {
    let keys = r#""bombs": [{"row": 0, "col": 3, "fuse": 1, "range": 9}, {"row": 0, "col": 4, "range": 9}]"#;
    assert_eq!(board_after("g1 gt gs# gb gb # g#", keys, "1 wait"), "g1 gt gs g g . g#");
}

#[test]
fn the_end_is_judged_after_the_explosions() {
    let keys = r#""bombs": [{"row": 0, "col": 2, "fuse": 1}]"#;
    assert_eq!(after(". g1 gb g2", keys, "1 move O").status(), Status::Draw);
    assert_eq!(after(". g1 gb g g2", keys, "1 move O").status(), Status::Won(2));
    assert_eq!(after(". g1 gb g g2 g3", keys, "1 move O").status(), Status::Running);
    assert_eq!(after("g1 g", "", "1 wait").status(), Status::Running);
}

#[test]
fn nobody_acts_when_eliminated_absent_or_after_the_end() {
    let game = after(". g1 g2 g3 . gb", "", "1 move O");
    assert_eq!(refusal(&game, "1 wait"), "player 1 is eliminated");
    assert_eq!(refusal(&game, "4 wait"), "the level has no player 4");
    let over = played(game, "3 move L").game().clone();
    assert_eq!(refusal(&over, "2 wait"), "the game is over");
    assert_eq!(refusal(&over, "detonate 0 5"), "the game is over");
}

#[test]
fn detonating_takes_no_turn() {
    let game = after("g1 g gb gb g2", "", "detonate 0 2");
    assert_eq!((game.turn(), game.status()), (0, Status::Won(1)));
    assert_eq!(refusal(&after("g1", "", ""), "detonate 7 7"), "there is no bomb at row 7, col 7");
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let keys =
        r#""fuse": 4294967295, "players": [{"id": 1, "skates": 4294967295, "bomb": 4294967295}]"#;
    let game = after("g1 gs g", keys, "1 dash L, 1 face O, 1 bomb");
    assert_eq!(game.players()[0].1.skates, u32::MAX);
    assert_eq!(game.bombs()[0].1, Bomb { fuse: Some(u32::MAX), range: u32::MAX });
    assert_eq!(game.forecast()[&Position::new(0, 0)], u64::from(u32::MAX));
}

#[test]
fn the_forecast_follows_chains_and_stones_that_go_first() {
    let keys = r#""bombs": [{"row": 0, "col": 0, "fuse": 5, "range": 4},
        {"row": 0, "col": 3, "fuse": 2}, {"row": 0, "col": 4, "fuse": 9}]"#;
    let forecast = game("gb g g# gb gb g g gb g1", keys).forecast();
    assert_eq!(forecast.into_values().collect::<Vec<_>>(), [5, 5, 2, 2, 2, 2]);
}

#[test]
fn a_wall_stops_steps_and_blasts_but_not_a_throw() {
    let keys = r#""fuse": 2, "players": [{"id": 1, "facing": "L", "bomb": 4, "throw": 2}]"#;
    let end = |list| picture(&played(game("g1 g w g g2 / g . . . .", keys), list).game().stacks());
    assert_eq!(end("1 move L, 1 move L"), "g g1 w g g2 / g . . . .");
    assert_eq!(end("1 bomb, 1 move S, 1 wait"), "g g w g g2 / g1 . . . .");
    assert_eq!(end("1 bomb, 1 throw, 1 wait"), "g1 g w g g / g . . . .");
    for illegal in ["gw", "w#", "ww", "wg", "w1"] {
        assert!(!illegal.parse::<Stack>().unwrap().is_legal(), "{illegal}");
    }
}

#[test]
fn a_puzzle_is_lost_with_its_player_and_the_others_stand_still() {
    for rows in ["g1 . g2", "g1 . g2 g3"] {
        let mut timeline = Timeline::new(game(rows, "").into_puzzle(1));
        assert_eq!(timeline.play(commands("2 wait")[0]), Err(Refusal::StandsStill(2)));
        timeline.play(commands("1 wait")[0]).unwrap();
        assert_eq!(timeline.next_player(), Some(1));
        timeline.play(commands("1 move L")[0]).unwrap();
        assert_eq!((timeline.game().status(), timeline.next_player()), (Status::Lost, None));
    }
    let both = game("g1 gb g2", r#""bombs": [{"row": 0, "col": 1, "fuse": 1}]"#);
    assert_eq!(played(both.into_puzzle(1), "1 wait").game().status(), Status::Lost);
}
