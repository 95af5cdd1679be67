use proptest::prelude::*;

use super::spare::without;
use super::*;
use crate::core::bomber::testing::game;
use crate::core::level::Content;
use crate::core::position::Position;
use crate::core::progress::unwatched;
use crate::core::snake::testing::{any_map, course};
use crate::core::snake::{Borders, Tile};
use crate::core::testing::seeded;

pub const OVER_THE_WALL: &str = "g1 g g gt w g g / g w g g w g g / g g g g# w g g2 / \
                             g w g g w g g / g g . g w . g / gt# g g g# w . g";

fn studied(puzzle: &impl Puzzle) -> Study {
    study(puzzle, Effort::Normal, &mut unwatched)
}

#[test]
fn pieces_that_are_each_spare_may_not_go_together() {
    let puzzle = game(OVER_THE_WALL, "");
    let Study { answer, needs: Some(needs), spare: Some(spare), spare_holes: Some(holes) } =
        studied(&puzzle)
    else {
        panic!("the puzzle has a par");
    };
    assert_eq!((answer.par(), needs.all()), (Some(25), Some(&[Need::Bomb, Need::Throw][..])));
    assert_eq!((spare.proven.len(), holes.proven.len()), (4, 3));
    let spare = &[spare.all().unwrap(), holes.all().unwrap()].concat();
    let collapsed = studied(&without(&puzzle, spare));
    assert_eq!(
        (collapsed.answer.par(), collapsed.needs.unwrap().proven),
        (Some(14), vec![Need::Bomb])
    );

    let removed = removable_together(&puzzle, 25, &needs, spare, &mut unwatched);
    assert!((1..7).contains(&removed.len()), "{removed:?}");
    let tidied = studied(&without(&puzzle, &removed));
    assert_eq!((tidied.answer.par(), tidied.needs), (Some(25), Some(needs)));
}

#[test]
fn the_holes_round_an_island_are_never_spare() {
    let island = game(". . . g . / g1 g g g . / g . g g g2", "");
    let pits = [(0, 4), (1, 4), (2, 1)].map(|(row, col)| Position::new(row, col));
    assert_eq!(island.holes(), pits);
}

#[test]
fn a_piece_stays_if_only_the_needs_would_change_without_it() {
    let mut map = course(">.#.", &[(0, 3)]);
    (map.borders, map.start.heading) = (Borders::Wrap, crate::core::direction::Direction::Left);
    map.grid = course(">.#. ..#.", &[]).grid;
    let Study { needs: Some(needs), spare: Some(spare), .. } = studied(&map) else {
        panic!("the course has a par");
    };
    assert_eq!((needs.all(), spare.proven.len()), (Some(&[Need::Wrap][..]), 2));
    assert_eq!(removable_together(&map, 1, &needs, &spare.proven, &mut unwatched), []);
}

#[test]
fn a_piece_is_spare_exactly_if_a_plain_solve_without_it_has_the_same_par() {
    let (mut spares, mut others) = (0, 0);
    for seed in 0..150 {
        let puzzle = bomber::testing::small_game(seed);
        let par_of = |it: &bomber::Game| it.solve(Effort::Normal, &mut unwatched, &mut drop).par();
        let Some(par) = par_of(&puzzle) else { continue };
        let (same, changed): (Vec<_>, Vec<_>) = puzzle
            .pieces()
            .into_iter()
            .partition(|&at| par_of(&puzzle.without_piece(at)) == Some(par));
        assert_eq!(studied(&puzzle).spare.unwrap().all(), Some(&same[..]), "seed {seed}");
        (spares, others) = (spares + same.len(), others + changed.len());
    }
    assert!(spares > 20 && others > 20, "both answers must be common: {spares}, {others}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn barriers_that_are_tested_in_groups_get_the_answers_that_each_gets_alone(mut map in any_map(7)) {
        let free = map.grid.iter().filter(|(_, tile)| **tile == Tile::Free).map(|(at, _)| at);
        map.course = free.step_by(7).take(3).collect();
        map.make_course_the_goal();
        let par_of = |it: &Map| it.solve(Effort::Normal, &mut unwatched, &mut drop).par();
        if let Study { answer, needs: Some(needs), spare: Some(spare), .. } = studied(&map) {
            let mut same = map.pieces();
            same.retain(|&at| par_of(&map.without_piece(at)) == answer.par());
            prop_assert_eq!(spare.all(), Some(&same[..]));
            let removed = removable_together(&map, answer.par().unwrap(), &needs, &same, &mut unwatched);
            let tidied = studied(&without(&map, &removed));
            prop_assert_eq!((tidied.answer.par(), tidied.needs), (answer.par(), Some(needs)));
        }
    }
}

#[test]
fn a_search_that_is_cancelled_proves_nothing_that_is_false() {
    let puzzle = game(OVER_THE_WALL, "");
    let cancelled =
        spare(&puzzle, 25, &puzzle.pieces(), Effort::Normal, &mut |_| ControlFlow::Break(()));
    assert_eq!(cancelled, Spare { proven: Vec::new(), unknown: puzzle.pieces() });
}

#[test]
fn a_level_has_needs_only_if_it_is_a_puzzle_with_a_win() {
    let needs = |json: &str| {
        let level = Content::from_json_to_edit(json).unwrap().levels()[0].clone();
        let needs = needs_of_level(&level, &mut unwatched);
        let whole = study_level(&level, Effort::Normal, &mut unwatched);
        assert_eq!(whole.and_then(|study| study.needs), needs);
        needs.map(|needs| needs.sentence().to_string())
    };
    let moat = include_str!("../../../levels/bomber/moat.json");
    assert_eq!(needs(moat).unwrap(), "Needs a throw");
    assert_eq!(needs(r#"{"kind":"bomber","version":2,"grid":["g1 g w g2"]}"#), None);
    assert_eq!(needs(include_str!("../../../levels/snake/open-field.json")), None);
}

#[test]
fn the_sentence_says_no_more_than_is_proven() {
    use Need::{Bomb, Dash, Throw};
    let said = |proven: &[Need], unknown: &[Need]| {
        Needs { proven: proven.into(), unknown: unknown.into() }.sentence()
    };
    assert_eq!(said(&[Bomb, Dash, Throw], &[]), "Needs a throw and a dash");
    assert_eq!(said(&[Bomb], &[Dash]), "Needs a planted bomb, and perhaps a dash");
    assert_eq!(said(&[], &[Throw]), "May need a throw");
    assert_eq!(said(&[], &[]), "Needs no special move");
}
