use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::level::json;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::random::Random;
use crate::core::snake::testing::{any_map, map};
use crate::core::snake::{Borders, EXAMPLES, Tile};
use crate::core::testing::seeded;

fn neighbours(map: &Map, at: Position) -> impl Iterator<Item = (Direction, Position)> {
    let steps = Direction::ALL.into_iter().filter_map(move |way| Some((way, map.step(at, way)?)));
    steps.filter(|&(_, next)| map.grid[next] == Tile::Free)
}

fn reachable(map: &Map) -> HashSet<Position> {
    let (mut seen, mut open) = (HashSet::from([map.start.at]), vec![map.start.at]);
    while let Some(at) = open.pop() {
        open.extend(neighbours(map, at).map(|(_, next)| next).filter(|&next| seen.insert(next)));
    }
    seen
}

/// Every test goes through here, so every circuit is verified.
fn proof(map: &Map) -> Proof {
    let proof = prove(map, &mut unwatched).unwrap();
    if proof.verdict == Existence::Found {
        let cells = &proof.cells;
        assert_eq!((cells[0], cells.len()), (map.start.at, reachable(map).len()));
        assert_eq!(cells.iter().copied().collect::<HashSet<_>>(), reachable(map));
        for (&at, &next) in cells.iter().zip(cells.iter().cycle().skip(1)) {
            assert!(neighbours(map, at).any(|(_, beside)| beside == next), "{at} to {next}");
        }
    }
    proof
}

/// Tries every path that never turns straight back, on a map of at most 64 cells.
fn brute_force(map: &Map) -> bool {
    fn closes(
        links: &[Vec<(usize, usize)>],
        at: usize,
        back: usize,
        left: u64,
        home: usize,
    ) -> bool {
        for &(way, next) in &links[at] {
            let is_done = left == 0 && next == home;
            let is_new = (left >> next) & 1 == 1;
            if way != back
                && (is_done
                    || is_new && closes(links, next, (way + 2) % 4, left ^ (1 << next), home))
            {
                return true;
            }
        }
        false
    }
    let size = map.size();
    let links =
        |at| neighbours(map, at).map(|(way, next)| (way as usize, size.index(next))).collect();
    let links: Vec<_> = size.positions().map(links).collect();
    let others = reachable(map).into_iter().filter(|&at| at != map.start.at);
    let home = size.index(map.start.at);
    closes(&links, home, 4, others.map(|at| 1 << size.index(at)).sum(), home)
}

fn refutation(rows: &str) -> (String, String) {
    let map = map(rows);
    let proof = proof(&map);
    assert_eq!(proof.verdict, Existence::Impossible);
    (proof.diagram(&map).replace('\n', " "), proof.reason.english())
}

#[test]
fn a_dead_end_and_a_doorway_are_named_with_their_cells() {
    let (cells, reason) = refutation(">.. ..#");
    assert_eq!(cells, "..x ..#");
    assert!(reason.starts_with("row 0, col 2 is a dead end"));
    let (cells, reason) = refutation(">.# ... #..");
    assert_eq!(cells, "..# .x. #..");
    assert!(reason.starts_with("row 1, col 1 is a single doorway"));
}

#[test]
fn unequal_colours_prove_nothing_where_an_odd_side_wraps() {
    let (cells, reason) = refutation(">.. ... ...");
    assert_eq!(cells, "x.x .x. x.x");
    assert!(reason.ends_with("5 cells have one colour and 4 the other"));
    let mut torus = Map::default().cleared(Size::new(21, 33));
    assert_eq!(proof(&torus).verdict, Existence::Found);
    torus.borders = Borders::Solid;
    assert_eq!(proof(&torus).verdict, Existence::Impossible);
}

#[test]
fn narrow_ways_are_refuted_without_a_guess() {
    let (cells, reason) = refutation(">..... .#.... .#.... ...#.. ...#..");
    assert_eq!(cells, "...... .#.... x#.... ...#.. ...#..");
    assert!(reason.starts_with("the narrow ways around row 2, col 0"), "{reason}");
}

#[test]
fn an_exhausted_search_says_so() {
    let mut torus = map(">#... ..#.# ..... #.... ...#.");
    torus.borders = Borders::Wrap;
    assert!(proof(&torus).reason.starts_with("a complete search found none"));
    assert!(!brute_force(&torus));
}

#[test]
fn too_few_neighbours_rule_a_circuit_out_where_an_odd_side_wraps() {
    let mut torus = map(">...... ..##... .#..... .......");
    torus.borders = Borders::Wrap;
    assert!(proof(&torus).reason.contains("have too few neighbours"));
    assert!(!brute_force(&torus));
}

#[test]
fn sealed_cells_do_not_count_and_the_circuit_leaves_the_start_forwards() {
    let sealed = map("<.#. ..#.");
    assert_eq!(proof(&sealed).diagram(&sealed), "v<#.\n>^#.");
}

#[test]
fn every_example_is_decided() {
    for text in EXAMPLES {
        assert_ne!(proof(&json::read(text).unwrap()).verdict, Existence::Unknown, "{text}");
    }
}

#[test]
fn a_spent_budget_or_a_cancel_gives_unknown() {
    let field = Map::default();
    let terrain = Terrain::new(&field, Species::Simple);
    let spent = prove_along(terrain, &[0], Direction::Right, 0, &mut unwatched);
    let cancelled = prove(&field, &mut |_| ControlFlow::Break(())).unwrap();
    assert_eq!([spent.verdict, cancelled.verdict], [Existence::Unknown; 2]);
}

/// A map whose free cells are those of a ring round the first row, bent outward again and again.
fn with_planted_circuit(size: Size, bends: usize, random: &mut Random) -> Map {
    let mut ring: Vec<_> = size.positions().take(size.cols).collect();
    let mut map = Map::default().cleared(size);
    map.start.at = ring[0];
    map.grid = Grid::from_fn(size, |at| if at.row == 0 { Tile::Free } else { Tile::Barrier });
    for _ in 0..bends {
        let (index, way) = (random.below(ring.len() - 1), Direction::ALL[random.below(4)]);
        let pair = [ring[index], ring[index + 1]].map(|at| size.step_wrapping(at, way));
        if pair.iter().all(|&at| map.grid[at] == Tile::Barrier) {
            for at in pair.into_iter().rev() {
                map.grid.set(at, Tile::Free);
                ring.insert(index + 1, at);
            }
        }
    }
    map
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn a_planted_circuit_is_found(rows in 3..16_usize, cols in 3..16_usize, bends in 0..2000_usize) {
        let map = with_planted_circuit(Size::new(rows, cols), bends, &mut Random::new(bends as u64));
        prop_assert_eq!(proof(&map).verdict, Existence::Found);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn the_verdict_is_that_of_brute_force(map in any_map(6)) {
        let count = reachable(&map).len();
        let verdict = proof(&map).verdict;
        prop_assert_ne!(verdict, Existence::Unknown);
        // A circuit that was found is verified already, and a large refutation takes too long.
        if count <= 12 || (count <= 22 && verdict == Existence::Impossible) {
            let exists = brute_force(&map);
            prop_assert_eq!(verdict == Existence::Found, exists);
        }
    }
}

fn has_circuit_unsealed(before: &Map, after: &Map) -> bool {
    let kept = |at: &Position| after.grid[*at] == Tile::Barrier || reachable(after).contains(at);
    after.grid[after.start.at] == Tile::Free
        && proof(after).verdict == Existence::Found
        && reachable(before).iter().all(kept)
}

/// Returns whether some edits, at most `count` and none before the cell `from`, give a circuit.
fn can_mend(before: &Map, draft: &Map, count: usize, from: usize) -> bool {
    has_circuit_unsealed(before, draft)
        || count > 0
            && (from..draft.size().area()).any(|cell| {
                let mut edited = draft.clone();
                Mending { edits: Some(vec![draft.size().position(cell)]), at_least: 0 }
                    .apply(&mut edited);
                can_mend(before, &edited, count - 1, cell + 1)
            })
}

#[test]
fn a_doorway_is_widened_and_the_course_stays_free() {
    let mut rooms = map(">...#.... ....#.... ......... ....#....");
    rooms.course = [Position::new(2, 4)].into_iter().collect();
    let mending = mend(&rooms, &mut unwatched).unwrap();
    assert_eq!(mending.edits.as_ref().map(Vec::len), Some(1));
    mending.apply(&mut rooms);
    assert_eq!(proof(&rooms).verdict, Existence::Found);
}

proptest! {
    #![proptest_config(seeded(1000))]
    #[test]
    fn a_mended_map_has_a_circuit_and_fewer_edits_than_the_bound_give_none(map in any_map(5)) {
        let (mending, mut mended) = (mend(&map, &mut unwatched).unwrap(), map.clone());
        mending.apply(&mut mended);
        if let Some(edits) = &mending.edits {
            prop_assert!(edits.len() >= mending.at_least && has_circuit_unsealed(&map, &mended));
        }
        if let Some(fewer) = mending.at_least.checked_sub(1) {
            prop_assert!(!can_mend(&map, &map, fewer.min(2), 0));
        }
    }
}
