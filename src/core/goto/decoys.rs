//! The second virus, which lays decoys: chains of arrows that lead nowhere.

use super::Square;
use super::flat_grid::FlatGrid;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum SquareUse {
    Path,
    Free,
    /// The square is part of the lead that is being laid.
    Growing,
    Decoy,
}

/// Fills every square off the path. The path must not wall in any of them.
pub fn lay_decoys(
    squares: &mut FlatGrid<Square>,
    path: &[Position],
    strength: usize,
    random: &mut Random,
) {
    let size = squares.size();
    let mut ground = FlatGrid::filled(size, SquareUse::Free);
    for &at in path {
        ground[at] = SquareUse::Path;
    }
    // The leads beside blanks come first, while there is room for them.
    let blanks = path.iter().filter(|&&at| squares[at] == Square::Blank);
    let mut baits: Vec<_> = blanks.flat_map(|&at| size.neighbours(at)).collect();
    random.shuffle(&mut baits);

    let mut virus = DecoyBuilder { squares, ground, random, lead: Vec::new() };
    for at in baits.into_iter().chain(size.positions()) {
        if virus.ground[at] == SquareUse::Free {
            virus.lay_lead(at, 3 + strength * strength / 500);
        }
    }
}

struct DecoyBuilder<'a> {
    squares: &'a mut FlatGrid<Square>,
    ground: FlatGrid<SquareUse>,
    random: &'a mut Random,
    lead: Vec<Position>,
}

impl DecoyBuilder<'_> {
    /// Wanders over free squares for `length` of them if it can, and then ends the lead off the
    /// board, on itself or on an older decoy.
    fn lay_lead(&mut self, from: Position, length: usize) {
        let size = self.squares.size();
        let mut next = Some(from);
        while let Some(at) = next {
            let behind = self.lead.last().copied();
            self.lead.push(at);
            self.ground[at] = SquareUse::Growing;
            let is_long_enough = self.lead.len() >= length;
            // The lowest rank wins. Two arrows that face each other fool nobody, so they rank high.
            let rank = |direction: &Direction| {
                let to = size.step(at, *direction);
                match to.map(|to| self.ground[to]) {
                    Some(SquareUse::Free) if is_long_enough => 3,
                    Some(SquareUse::Free) => 0,
                    Some(SquareUse::Growing) if to == behind => 4,
                    Some(SquareUse::Decoy) if is_long_enough => 2,
                    Some(SquareUse::Decoy) => 1,
                    Some(SquareUse::Growing) | None if is_long_enough => 1,
                    Some(SquareUse::Growing) | None => 2,
                    Some(SquareUse::Path) => 5,
                }
            };
            let mut directions = Direction::ALL;
            self.random.shuffle(&mut directions);
            let direction = directions.into_iter().min_by_key(rank).unwrap_or(directions[0]);
            self.squares[at] = Square::Arrow(direction);
            next = size.step(at, direction).filter(|&to| self.ground[to] == SquareUse::Free);
        }
        for at in self.lead.drain(..) {
            self.ground[at] = SquareUse::Decoy;
        }
    }
}
