use proptest::prelude::*;

use super::paint::{self, Ink, Mirror};
use super::resize::{self, Anchor, Side};
use super::{Area, Editable, Piece, Spot, Transform, clip, shapes};
use crate::core::bomber;
use crate::core::direction::Direction;
use crate::core::goto;
use crate::core::grid::Grid;
use crate::core::level::GameLevel;
use crate::core::position::{Position, Size};
use crate::core::snake::{Brush, Map, Square};
use crate::core::testing::seeded;

fn map(rows: &str) -> Map {
    let pieces = Square::from_text(rows).unwrap();
    let mut map = Map::default().cleared(pieces.size());
    clip::paste(&mut map, &pieces, Spot::default());
    map
}

fn rows(map: &Map) -> Vec<String> {
    map.grid.to_rows(|tile| tile.symbol())
}

fn spot() -> impl Strategy<Value = Spot> {
    (-30isize..30, -30isize..30).prop_map(|(row, col)| Spot::new(row, col))
}

fn check_put_all<L: Editable + std::fmt::Debug>(level: &L, pieces: Vec<(Position, L::Piece)>) {
    let (mut each, mut all) = (level.clone(), level.clone());
    all.put_all(pieces.iter().cloned());
    for (at, piece) in pieces {
        each.put(at, piece);
    }
    assert_eq!(all, each);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn putting_many_pieces_at_once_equals_putting_each(
        before in "[.#>F]{35}",
        pieces in proptest::collection::btree_map(0usize..35, "[.#>Fc]", 0..35),
    ) {
        let size = Size::new(5, 7);
        let pieces: Vec<_> = pieces.iter().map(|(&index, it)| (size.position(index), &**it)).collect();
        let square = |symbol: &str| match symbol {
            "c" | "F" => Square::from_text(".\ncourse: 0,0").unwrap()[Position::default()].clone(),
            _ => Square::from_text(symbol).unwrap()[Position::default()].clone(),
        };
        let mut map = Map::default().cleared(size);
        size.positions().zip(0..).for_each(|(at, it)| map.put(at, square(&before[it..=it])));
        check_put_all(&map, pieces.iter().map(|&(at, it)| (at, square(it))).collect());

        let square = |symbol: &str| match symbol {
            "F" => goto::Square::Finish,
            "." => goto::Square::Blank,
            _ => goto::Square::Arrow(Direction::Up),
        };
        let cells = Grid::from_fn(size, |at| square(&before[size.index(at)..][..1]));
        check_put_all(&goto::Board::new(cells), pieces.iter().map(|&(at, it)| (at, square(it))).collect());
    }

    #[test]
    fn a_flood_takes_just_the_cells_that_can_be_walked_to(cells in "[.#]{48}", start in 0usize..48) {
        let (size, symbol) = (Size::new(6, 8), |index: usize| cells.as_bytes()[index]);
        let rows: Vec<_> = (0..6).map(|row| &cells[row * 8..][..8]).collect();
        let mut walked = vec![size.position(start)];
        for next in 0..48 {
            for near in walked.get(next).copied().into_iter().flat_map(|at| size.neighbours(at)) {
                if symbol(size.index(near)) == symbol(start) && !walked.contains(&near) {
                    walked.push(near);
                }
            }
        }
        let board = goto::Board::new(goto::Square::from_text(&rows.join("\n").replace('#', ">")).unwrap());
        let mut region = shapes::flood(&board, walked[0], Area::whole(size));
        prop_assert_eq!(region[0], walked[0]);
        region.sort();
        walked.sort();
        prop_assert_eq!(region, walked);
    }

    #[test]
    fn a_line_joins_its_ends_without_a_gap(from in spot(), to in spot()) {
        let cells: Vec<_> = shapes::line(from, to).collect();
        prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        prop_assert!(cells.windows(2).map(|pair| pair[1] - pair[0]).all(|step| step.row.abs().max(step.col.abs()) == 1));
    }

    #[test]
    fn a_walk_never_cuts_a_corner(from in spot(), to in spot()) {
        let cells: Vec<_> = [from].into_iter().chain(shapes::walk(from, to)).collect();
        prop_assert_eq!(cells[cells.len() - 1], to);
        prop_assert!(cells.windows(2).map(|pair| pair[1] - pair[0]).all(|step| step.row.abs() + step.col.abs() == 1));
    }

    #[test]
    fn an_area_gives_exactly_its_cells_on_the_board(a in spot(), b in spot()) {
        let (area, board) = (Area::between(a, b), Size::new(7, 11));
        let expected: Vec<_> = board.positions().filter(|&at| area.contains(at.into())).collect();
        prop_assert_eq!(area.cells_on(board).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_flood_stops_at_other_pieces_and_at_corners() {
    let map = map("..#.\n.#..\n#..@");
    let mut region = shapes::flood(&map, Position::new(0, 0), Area::whole(map.size()));
    region.sort();
    assert_eq!(region, [Position::new(0, 0), Position::new(0, 1), Position::new(1, 0)]);
}

#[test]
fn a_mirror_paints_every_image_but_only_one_start() {
    let mut map = map("....\n.@..\n....");
    let mirror = Mirror { left_right: true, top_bottom: true };
    let board = Area::whole(map.size());
    paint::apply(&mut map, &[Position::new(0, 0)], Ink::Brush(Brush::Barrier), mirror, board);
    paint::apply(&mut map, &[Position::new(0, 1)], Ink::Brush(Brush::Start), mirror, board);
    assert_eq!(rows(&map), ["#..#", "....", "#..#"]);
    assert_eq!(map.start.at, Position::new(0, 1));
}

#[test]
fn a_quarter_turn_moves_cells_and_headings_alike() {
    let original = map("#@.\n...");
    let turned = clip::transformed(
        &clip::copy(&original, Area::whole(original.size())),
        Transform::RotateClockwise,
    );
    assert_eq!(turned.to_rows(|square| square.tile.symbol()), [".#", "..", ".."]);
    assert_eq!(turned[Position::new(1, 1)].start, Some(original.start.heading.clockwise()));
}

#[test]
fn a_resize_keeps_the_anchored_side_and_counts_what_it_cuts() {
    let (original, smaller) = (map("#..\n.@.\n#.#"), Size::new(2, 2));
    let anchor = Anchor { rows: Side::End, cols: Side::End };
    let resized = resize::resized(&original, smaller, anchor);
    assert_eq!(
        (rows(&resized), resized.start.at),
        (vec!["..".into(), ".#".into()], Position::new(0, 0))
    );
    assert_eq!(resize::cut_off(&original, smaller, anchor), 2);

    let centred = resize::resized(
        &original,
        Size::new(3, 5),
        Anchor { rows: Side::Middle, cols: Side::Middle },
    );
    assert_eq!(rows(&centred), [".#...", ".....", ".#.#."]);
}

#[test]
fn a_start_that_is_cut_off_avoids_barriers_and_fruit_and_faces_a_free_cell() {
    let original = map("....\n..#>\n....\ncourse: 0,2 1,1");
    let resized = resize::resized(&original, Size::new(3, 3), Anchor::default());
    assert_eq!((resized.start.at, &resized.course), (Position::new(2, 2), &original.course));
    assert_eq!(resized.check(), []);

    let walled = resize::resized(&map("##>"), Size::new(1, 2), Anchor::default());
    assert_eq!((rows(&walled), walled.start.at), (vec!["#.".into()], Position::new(0, 1)));

    let mut astray = map(">.\n.#");
    astray.start.at = Position::new(usize::MAX / 2, usize::MAX / 2);
    let anchor = Anchor { rows: Side::End, cols: Side::End };
    assert_eq!(resize::resized(&astray, Size::new(3, 3), anchor).start.at, Position::new(1, 2));
}

#[test]
fn a_finish_or_a_player_that_is_cut_off_moves_to_the_nearest_free_cell() {
    let board = goto::Board::new(goto::Square::from_text(">>F\n^^.\n^..").unwrap());
    let resized =
        resize::resized(&board, Size::new(2, 2), Anchor { rows: Side::End, cols: Side::Start });
    assert_eq!(goto::Square::to_text(resized.grid()), "^^\n^F");

    let details = r#""players": [{"id": 2, "throw": 3}]"#;
    let arena = bomber::testing::arena("g1 g g# g2", details);
    let resized = resize::resized(&arena, Size::new(1, 3), Anchor::default());
    assert_eq!(resized, bomber::testing::arena("g1 g2 g#", details));
}

#[test]
fn a_map_made_of_copied_cells_starts_on_a_free_one() {
    let made: Map = clip::level_of(&Square::from_text("..\n.#\ncourse: 0,1").unwrap());
    assert_eq!((rows(&made), made.start.at), (vec!["..".into(), ".#".into()], Position::new(1, 0)));
}
