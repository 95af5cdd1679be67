//! The cells that each drawing tool covers.

use super::{Area, Editable, Spot};
use crate::core::position::{Position, Size};

/// Returns a straight line, both ends included, whose cells touch at least at a corner.
pub fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let span = to - from;
    let steps = span.row.abs().max(span.col.abs());
    let along = move |length: isize, step: isize| {
        (2 * length * step + steps).div_euclid((2 * steps).max(1))
    };
    (0..=steps).map(move |step| from + Spot::new(along(span.row, step), along(span.col, step)))
}

/// Returns the cells after `from` on the way to `to`, each sharing a side with the one before.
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

/// The cells that hold the same piece as `start` and are joined to it side by side, without leaving
/// `bounds`. `start` comes first. If it lies outside `bounds`, there are none.
pub fn flood<L: Editable>(level: &L, start: Position, bounds: Area) -> Vec<Position> {
    let (size, piece) = (level.size(), level.piece(start));
    let mut is_open = Vec::with_capacity(size.area());
    size.positions()
        .for_each(|at| is_open.push(bounds.contains(at.into()) && level.piece(at) == piece));
    let (mut region, mut seeds) = (Vec::new(), vec![start]);
    // A whole stretch of a row is taken at once.
    while let Some(Position { row, col }) = seeds.pop() {
        let line = &mut is_open[row * size.cols..][..size.cols];
        if !line[col] {
            continue;
        }
        let left = line[..col].iter().rposition(|it| !it).map_or(0, |wall| wall + 1);
        let right = line[col..].iter().position(|it| !it).map_or(size.cols, |wall| col + wall);
        line[left..right].fill(false);
        region.extend((col..right).chain((left..col).rev()).map(|col| Position::new(row, col)));
        for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&it| it < size.rows) {
            let line = &is_open[row * size.cols..];
            let starts = (left..right).filter(|&it| line[it] && (it == left || !line[it - 1]));
            seeds.extend(starts.map(|col| Position::new(row, col)));
        }
    }
    region
}
