//! Searches that ignore the viruses' rules: they follow arrows and choose freely at blanks.

use std::collections::VecDeque;

use super::flat_grid::FlatGrid;
use super::square::{Square, start};
use crate::core::direction::Direction;
use crate::core::position::Position;

/// Finds a path to `finish` that goes against the fewest arrows. If it goes against none, it is a
/// shortest such path.
///
/// Each round searches breadth-first as far as the arrows allow, and then crosses one more arrow
/// from every square that it reached.
pub fn cheapest_path(squares: &FlatGrid<Square>, finish: Position) -> Vec<Position> {
    let size = squares.size();
    let start = start(size);
    let mut way_back = FlatGrid::<Option<Direction>>::filled(size, None);
    let mut spread = |from: Position, ways: &[Direction], reached: &mut Vec<Position>| {
        for &direction in ways {
            let Some(next) = size.step(from, direction) else { continue };
            if way_back[next].is_none() && next != start {
                way_back[next] = Some(direction.opposite());
                reached.push(next);
            }
        }
    };

    let (mut round, mut last_round) = (vec![start], Vec::new());
    'rounds: loop {
        let mut searched = 0;
        while let Some(&at) = round.get(searched) {
            if at == finish {
                break 'rounds;
            }
            spread(at, squares[at].ways(), &mut round);
            searched += 1;
        }
        std::mem::swap(&mut round, &mut last_round);
        for at in last_round.drain(..) {
            spread(at, &Direction::ALL, &mut round);
        }
    }
    trace_back(finish, &way_back)
}

/// Returns the fewest blanks on any path to the finish, which need not be a shortest path.
pub fn fewest_blanks(squares: &FlatGrid<Square>) -> Option<usize> {
    let size = squares.size();
    let mut seen = FlatGrid::filled(size, false);
    // An arrow costs nothing, so what it leads to goes to the front.
    let mut open = VecDeque::from([(start(size), 0)]);
    while let Some((at, blanks)) = open.pop_front() {
        if std::mem::replace(&mut seen[at], true) {
            continue;
        }
        match squares[at] {
            Square::Finish => return Some(blanks),
            Square::Blank => open.extend(size.neighbours(at).map(|next| (next, blanks + 1))),
            Square::Arrow(way) => {
                if let Some(next) = size.step(at, way) {
                    open.push_front((next, blanks));
                }
            }
        }
    }
    None
}

/// Follows `way_back` from `end` to the start, and returns that path in forward order.
pub fn trace_back(end: Position, way_back: &FlatGrid<Option<Direction>>) -> Vec<Position> {
    let backwards = std::iter::successors(Some(end), |&at| way_back.size().step(at, way_back[at]?));
    let mut path: Vec<_> = backwards.collect();
    path.reverse();
    path
}

/// Finds where another path to the finish, which repeats no square, first leaves this one and where
/// it rejoins it.
///
/// A square that was searched from an earlier point of the path led no further than that point, so
/// no square is searched twice.
pub fn first_detour(squares: &FlatGrid<Square>, path: &[Position]) -> Option<[Position; 2]> {
    let size = squares.size();
    let on_path = FlatGrid::marking(size, path);
    let mut spent = FlatGrid::filled(size, false);
    let mut open = Vec::new();
    for step in path.windows(2) {
        spent[step[0]] = true;
        open.push(step[0]);
        while let Some(at) = open.pop() {
            for next in squares[at].ways().iter().filter_map(|&way| size.step(at, way)) {
                if spent[next] || [at, next] == step {
                    continue;
                }
                if on_path[next] {
                    return Some([step[0], next]);
                }
                spent[next] = true;
                open.push(next);
            }
        }
    }
    None
}
