//! The cells that each drawing tool covers.

use super::{Area, Editable, Spot};
use crate::core::position::{Position, Size};

/// A straight line, both ends included, whose cells touch at least at a corner.
pub fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let span = to - from;
    let steps = span.row.abs().max(span.col.abs());
    let along = move |length: isize, step: isize| {
        (2 * length * step + steps).div_euclid((2 * steps).max(1))
    };
    (0..=steps).map(move |step| from + Spot::new(along(span.row, step), along(span.col, step)))
}

/// The cells after `from` on the way to `to`, each sharing a side with the one before.
pub fn walk(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    line(from, to).zip(line(from, to).skip(1)).flat_map(|(before, after)| {
        let is_diagonal = before.row != after.row && before.col != after.col;
        is_diagonal.then_some(Spot::new(before.row, after.col)).into_iter().chain([after])
    })
}

pub fn outline(area: Area, board: Size) -> impl Iterator<Item = Position> {
    let (near, far) = (area.corner, area.far_corner());
    let (top_right, bottom_left) = (Spot::new(near.row, far.col), Spot::new(far.row, near.col));
    let sides = [(near, top_right), (near, bottom_left), (top_right, far), (bottom_left, far)];
    sides.into_iter().flat_map(move |(a, b)| Area::between(a, b).cells_on(board))
}

/// The cells that hold the same piece as `start` and are joined to it side by side.
pub fn flood<L: Editable>(level: &L, start: Position) -> Vec<Position> {
    let (size, piece) = (level.size(), level.piece(start));
    let mut seen = vec![false; size.area()];
    seen[size.index(start)] = true;
    let mut region = vec![start];
    let mut next = 0;
    while let Some(&at) = region.get(next) {
        next += 1;
        for neighbour in size.neighbours(at) {
            if !std::mem::replace(&mut seen[size.index(neighbour)], true)
                && level.piece(neighbour) == piece
            {
                region.push(neighbour);
            }
        }
    }
    region
}
