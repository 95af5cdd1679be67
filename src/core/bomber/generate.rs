//! Arenas that are fair to all four corners.

use std::collections::BTreeSet;

use super::arena::Arena;
use super::cell::Cell;
use super::game::Game;
use super::item::Player;
use super::stack::Stack;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::core::random::Random;

/// The shortest side that leaves each corner room to hide from its first bomb.
pub const MIN_GENERATED_SIDE: usize = 4;

/// Each share is out of 100 cells.
const SHARES: [(Cell, usize); 7] = [
    (Cell::Grass, 40),
    (Cell::StoneOnGrass, 27),
    (Cell::StoneAtBase, 10),
    (Cell::Hole, 8),
    (Cell::StoneOnSkates, 6),
    (Cell::StoneOnThrow, 6),
    (Cell::Bomb, 3),
];

/// Generates an arena that mirrors left to right and top to bottom, with up to four players in its
/// corners, who can blast their way to each other. Sides below [`MIN_GENERATED_SIDE`] grow to it.
pub fn generate(size: Size, players: u8, seed: u64) -> Arena {
    let size = Size::new(size.rows.max(MIN_GENERATED_SIDE), size.cols.max(MIN_GENERATED_SIDE));
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    let corners = [(0, 0), (bottom, right), (0, right), (bottom, 0)];
    let corners = corners.map(|(row, col)| Position::new(row, col));
    let mut random = Random::new(seed);
    loop {
        let quarter = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2));
        let cells: Vec<_> = quarter.positions().map(|at| draw(at, &mut random)).collect();
        let mut stacks = Grid::from_fn(size, |at| {
            let folded = Position::new(at.row.min(bottom - at.row), at.col.min(right - at.col));
            match cells[quarter.index(folded)] {
                Cell::Bomb => Stack::on_grass(super::Bomb { fuse: None, range: 2 }),
                cell => cell.bare_stack(),
            }
        });
        for (id, at) in (1..=players).zip(corners) {
            let facing = if at.row == 0 { Direction::Down } else { Direction::Up };
            stacks.set(at, Stack::on_grass(Player { facing, ..Player::new(id) }));
        }
        let arena = Arena::new(stacks);
        let land =
            land_around(&Game::new(&arena).expect("only legal stacks are drawn"), corners[0]);
        if corners.iter().all(|corner| land.contains(corner)) {
            return arena;
        }
    }
}

impl Arena {
    /// Returns whether [`generate`] can make an arena of just this size.
    pub fn is_large_enough_to_generate(&self) -> bool {
        let Size { rows, cols } = self.stacks.size();
        rows.min(cols) >= MIN_GENERATED_SIDE
    }
}

/// Returns the cells with grass at their base that are joined to `start`.
fn land_around(game: &Game, start: Position) -> BTreeSet<Position> {
    let (mut land, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(at) = waiting.pop() {
        let neighbours = game.size.neighbours(at);
        waiting.extend(neighbours.filter(|&next| game.cell(next).is_land() && land.insert(next)));
    }
    land
}

/// Picks a random cell for the top left quarter. The corner and its neighbours stay clear, and no
/// bomb is so near that a player's first blast could set it off.
fn draw(at: Position, random: &mut Random) -> Cell {
    let mut roll = random.below(100);
    let drawn = SHARES.into_iter().find(|&(_, share)| {
        let is_drawn = roll < share;
        roll = roll.saturating_sub(share);
        is_drawn
    });
    match (at.row + at.col, drawn) {
        (0 | 1, _) | (2, Some((Cell::Bomb, _))) | (_, None) => Cell::Grass,
        (_, Some((cell, _))) => cell,
    }
}
