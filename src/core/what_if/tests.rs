//! Shared work must never change an answer, so every answer is compared with a plain search.

use super::*;
use crate::core::bomber::testing::{game, small_game};
use crate::core::bomber::{Arena, Bomb, Game, Player, Stack};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::random::Random;
use crate::core::snake::testing::{course, map};
use crate::core::snake::{Borders, Map, Species, Tile};

fn plain<P: Changeable>(puzzle: &P) -> Outcome<P::Solution> {
    Outcome::of(&puzzle.solve(Effort::Normal, &mut unwatched, &mut drop))
}

/// Counts the changes that were compared, so that a test can show that it met every kind.
#[derive(Debug, Default)]
struct Tally {
    all: usize,
    deduced: usize,
    new_par: usize,
    no_win: usize,
}

impl Tally {
    fn compare_every_change<P: Changeable>(&mut self, puzzle: &P, seed: u64) {
        let before = plain(puzzle);
        let mut what_if = WhatIf::new(puzzle, &before);
        for at in puzzle.board_size().positions() {
            for (to, changed) in puzzle.changes_at(at) {
                self.deduced += usize::from(what_if.deduce(&changed).is_proven());
                let (shared, expected) = (what_if.prove(&changed, &mut unwatched), plain(&changed));
                let place = format!("seed {seed}, {to} at {at:?}");
                assert!(expected.is_proven(), "{place}");
                assert_eq!(
                    (shared.win(), shared.par()),
                    (expected.win(), expected.par()),
                    "{place}"
                );
                if let Outcome::Shortest(win) = &shared {
                    let replay = changed.shortest_replay(std::slice::from_ref(&win.solution));
                    assert_eq!(replay.map(|it| it.length), Some(win.length), "{place}");
                    self.new_par += usize::from(shared.par() != before.par());
                }
                self.no_win += usize::from(shared == Outcome::NoWin);
                self.all += 1;
            }
        }
    }

    fn assert_varied(&self) {
        let least = self.deduced.min(self.new_par).min(self.no_win);
        assert!(self.all > 3_000 && least > 100, "{self:?}");
    }
}

/// Most cells are holes, so that many changes lie out of the hero's reach, but not of a bomb's.
fn islands(seed: u64) -> Game {
    let stacks = [".", ".", ".", ".", ".", ".", "g", "g", "w", "#", "gt#", "gb"];
    let mut random = Random::new(seed);
    let size = Size::new(3, 5);
    let mut arena = Arena::new(Grid::from_fn(size, |at| match random.pick(&stacks).unwrap() {
        _ if at.row == 0 && at.col < 3 => Stack::default(),
        "gb" => Stack::on_grass(Bomb { fuse: None, range: 1 + random.below(3) as u32 }),
        text => text.parse().unwrap(),
    }));
    let mut below = |bound| random.below(bound) as u32;
    arena.fuse = 1 + below(3);
    let hero = Player { skates: below(3), bomb: 1 + below(2), throw: below(4), ..Player::new(1) };
    arena.put(Position::new(0, 0), Stack::on_grass(hero));
    arena.put(size.position(3 + below(12) as usize), Stack::on_grass(Player::new(2)));
    Game::new(&arena).unwrap().into_puzzle(1)
}

/// The boards are so small that a snake can often fill one.
fn small_course(seed: u64) -> Map {
    let (mut random, mut map) = (Random::new(seed), map(">"));
    let size = Size::new(2 + random.below(3), 2 + random.below(4));
    let mut places: Vec<_> = size.positions().collect();
    random.shuffle(&mut places);
    let used = &places[..2 + random.below(3)];
    map.grid = Grid::from_fn(size, |at| {
        if !used.contains(&at) && random.chance(25) { Tile::Barrier } else { Tile::Free }
    });
    (map.start.at, map.start.heading) = (used[0], Direction::ALL[random.below(4)]);
    map.course = used[1..].iter().copied().collect();
    (map.borders, map.start_length) = (Borders::ALL[random.below(2)], 1 + random.below(7) as u32);
    map.make_course_the_goal();
    if let Some(goal) = map.goal.as_mut().filter(|_| random.chance(25)) {
        goal.within = Some(3 + random.below(8) as u32);
    }
    map.species = if random.chance(20) { Species::Kitty } else { Species::Simple };
    map
}

#[test]
fn every_change_of_a_crowded_arena_has_the_answer_of_a_plain_search() {
    let mut tally = Tally::default();
    for seed in 0..100 {
        tally.compare_every_change(&small_game(seed).into_puzzle(1), seed);
    }
    tally.assert_varied();
}

#[test]
fn every_change_of_an_arena_of_islands_has_the_answer_of_a_plain_search() {
    let mut tally = Tally::default();
    for seed in 0..120 {
        tally.compare_every_change(&islands(seed), seed);
    }
    tally.assert_varied();
}

#[test]
fn every_change_of_a_course_has_the_answer_of_a_plain_search() {
    let mut tally = Tally::default();
    for seed in 0..600 {
        tally.compare_every_change(&small_course(seed), seed);
    }
    tally.assert_varied();
}

/// Returns the par before and after one change, and whether the second needed a search.
fn change<P: Changeable>(puzzle: &P, at: (usize, usize), to: &str) -> ([Option<usize>; 2], bool) {
    let mut choices = puzzle.changes_at(Position::new(at.0, at.1)).into_iter();
    let (_, changed) = choices.find(|(cell, _)| cell == to).unwrap();
    let before = plain(puzzle);
    let mut what_if = WhatIf::new(puzzle, &before);
    let needs_search = !what_if.deduce(&changed).is_proven();
    ([before.par(), what_if.prove(&changed, &mut unwatched).par()], needs_search)
}

#[test]
fn a_wall_that_only_a_blast_meets_can_still_decide_the_puzzle() {
    let keys = r#""fuse": 2, "players": [{"id": 1, "facing": "L", "bomb": 2}]"#;
    let puzzle = game("g g1 g . g2/g g . . .", keys).into_puzzle(1);
    assert_eq!(change(&puzzle, (0, 3), "w"), ([Some(3), None], true));
    assert_eq!(change(&puzzle, (1, 4), "w"), ([Some(3), Some(3)], false));
}

#[test]
fn a_barrier_off_the_route_needs_a_search_only_if_the_snake_could_fill_the_board() {
    let mut map = course(">.... ..###", &[(0, 4)]);
    assert_eq!(change(&map, (1, 0), "#"), ([Some(4), Some(4)], false));
    map.start_length = 4;
    assert_eq!(change(&map, (0, 2), "#"), ([Some(4), Some(3)], true));
}

#[test]
fn a_pocket_that_is_too_small_for_the_snake_needs_no_search() {
    let rows = "........#... ............ ..........## >........... ............";
    let mut map = course(rows, &[(0, 9), (1, 7)]);
    let mut without_a_search = |length| {
        map.start_length = length;
        let cancelled = &mut |_| std::ops::ControlFlow::Break(());
        map.prove(Bounds { best: None, at_least: 0 }, cancelled)
    };
    assert_eq!([5, 6].map(&mut without_a_search), [Outcome::Unknown, Outcome::NoWin]);
    assert_eq!(plain(&map), Outcome::NoWin);
    map.start_length = 5;
    assert!(plain(&map).par().is_some());
}

#[test]
fn players_the_start_and_the_course_are_left_alone() {
    let cells = |changes: Vec<(String, Game)>| changes.into_iter().map(|(to, _)| to).collect();
    let arena = game("g1 gt g2", "");
    let changes: [Vec<_>; 3] = [0, 1, 2].map(|col| cells(arena.changes_at(Position::new(0, col))));
    assert_eq!(changes, [&[][..], &["g", ".", "gt#", "w", "gs", "gb"], &[]]);
    let puzzle = course(">.#.", &[(0, 3)]);
    assert_eq!(
        [0, 1, 2, 3].map(|col| puzzle.changes_at(Position::new(0, col)).len()),
        [0, 1, 1, 0]
    );
}
