//! Small maps for tests.

use proptest::prelude::{Strategy, any};

use super::{Borders, Map, Start, Tile};
use crate::core::direction::Direction;
use crate::core::editing::Piece;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::core::random::Random;
use crate::core::snake::editing::Square;

/// Makes a map from rows separated by spaces, with an arrow for the start. Borders are solid, the
/// snake starts at length 1, and the only fruit is simple and never expires.
pub fn map(rows: &str) -> Map {
    let squares = Square::from_text(&rows.replace(' ', "\n")).unwrap();
    let start = squares.iter().find_map(|(at, square)| Some(Start { at, heading: square.start? }));
    let mut map = Map::new(squares.map(|square| square.tile), start.unwrap());
    (map.borders, map.start_length) = (Borders::Solid, 1);
    (map.fruit.simple_lifetime, map.fruit.special_interval) = (None, None);
    map
}

/// Like [`map`], with a course on these cells and the goal to eat it.
pub fn course(rows: &str, cells: &[(usize, usize)]) -> Map {
    let mut map = map(rows);
    map.course = cells.iter().map(|&(row, col)| Position::new(row, col)).collect();
    map.make_course_the_goal();
    map
}

/// Generates maps of up to `most` by `most` cells, with either kind of border and any start.
pub fn any_map(most: usize) -> impl Strategy<Value = Map> {
    (1..=most, 1..=most, 0..25_usize, any::<u64>()).prop_map(|(rows, cols, percent, seed)| {
        let (size, mut random, mut map) = (Size::new(rows, cols), Random::new(seed), map(">"));
        let at = size.position(random.below(size.area()));
        map.start = Start { at, heading: Direction::ALL[random.below(4)] };
        map.borders = Borders::ALL[random.below(2)];
        map.grid = Grid::from_fn(size, |cell| {
            if cell != at && random.chance(percent) { Tile::Barrier } else { Tile::Free }
        });
        map
    })
}
