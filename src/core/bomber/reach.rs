//! All that could ever happen on a board, which shows when a changed cell cannot matter.
//!
//! Time is ignored, the hero takes no harm, and every bomb goes off in every place where it could
//! lie. So no real game does more.

use super::cell::Cell;
use super::game::{Game, PlacedBomb};
use super::item::Player;
use crate::core::direction::Direction;
use crate::core::position::Position;

pub struct Reach<'a> {
    game: &'a Game,
    cells: Vec<Possible>,
    can_dash: bool,
}

/// What could happen on one cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Possible {
    is_walked: bool,
    is_blasted: bool,
    is_thrown_at: bool,
    /// This is the longest range of a bomb that could lie here.
    bomb_range: Option<u32>,
}

impl<'a> Reach<'a> {
    pub fn of(game: &'a Game) -> Self {
        let cells = vec![Possible::default(); game.cells.len()];
        let mut reach = Self { game, cells, can_dash: false };
        for bomb in &game.bombs {
            reach.at_mut(bomb.at).bomb_range = Some(bomb.range);
        }
        let Some((start, hero)) = game.player(game.player_to_solve_for()) else { return reach };
        reach.at_mut(start).is_walked = true;
        let mut before = Vec::new();
        while before != reach.cells {
            before.clone_from(&reach.cells);
            reach.spread(hero);
        }
        reach.can_dash = hero.skates > 0 || reach.gifts([Cell::Skates, Cell::StoneOnSkates]) > 0;
        reach
    }

    /// Returns whether every win of this game is sure to have a twin of the same length in `other`.
    /// It compares only games that differ in one cell at most.
    pub fn wins_carry_over_to(&self, other: &Game) -> bool {
        let game = self.game;
        if game.size != other.size {
            return false;
        }
        let Some(at) = game.size.positions().find(|&at| game.cell(at) != other.cell(at)) else {
            return game == other;
        };
        !self.at(at).is_walked
            && without_cell(game, at) == without_cell(other, at)
            && [game, other].iter().all(|it| it.bombs.iter().all(|bomb| self.is_idle(bomb, at)))
            && self.act_alike(at, game.cell(at), other.cell(at))
    }

    /// Compares two cells that the hero never stands on, as they are and as blasts would leave them.
    fn act_alike(&self, at: Position, mut ours: Cell, mut theirs: Cell) -> bool {
        let landing = |cell| matches!(cell, Cell::Grass | Cell::Hole).then_some(cell);
        let stops_blast = |cell: Cell| cell == Cell::Wall || cell.has_stone();
        let stops_step = |cell: Cell| cell != Cell::Hole && !cell.is_open();
        let (may_shield, may_end_dash) = (self.may_shield(at), self.may_end_dash(at));
        // Two blasts clear the tallest stack.
        let blasts = if self.at(at).is_blasted { 2 } else { 0 };
        (0..=blasts).all(|_| {
            let differs = (self.at(at).is_thrown_at && landing(ours) != landing(theirs))
                || (may_shield && stops_blast(ours) != stops_blast(theirs))
                || (may_end_dash && stops_step(ours) && !stops_step(theirs));
            (ours, theirs) = (ours.burnt(), theirs.burnt());
            !differs
        })
    }

    /// Returns false for a bomb on `at` that could go off by itself, or hit anything.
    fn is_idle(&self, bomb: &PlacedBomb, at: Position) -> bool {
        let hits = |way| self.hits_anything(at, way, bomb.range);
        let could_hit = || self.at(at).is_blasted && Direction::ALL.into_iter().any(hits);
        bomb.at != at || (bomb.due == PlacedBomb::DORMANT && !could_hit())
    }

    /// Returns whether a blast that ran on through `at` could hit anything behind it.
    fn may_shield(&self, at: Position) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let behind = (1..).zip(self.up_to_a_wall(at, way.opposite(), u32::MAX));
            let left = behind.filter_map(|(far, from)| self.at(from).bomb_range?.checked_sub(far));
            left.max().is_some_and(|range| self.hits_anything(at, way, range))
        })
    }

    /// A dash that ends after one step is only a move, so it takes three cells to run up to `at`.
    fn may_end_dash(&self, at: Position) -> bool {
        let has_run_up = |way| {
            self.game.size.ray(at, way).take(3).filter(|&it| self.at(it).is_walked).count() == 3
        };
        self.can_dash && Direction::ALL.into_iter().any(has_run_up)
    }

    fn hits_anything(&self, from: Position, way: Direction, range: u32) -> bool {
        self.up_to_a_wall(from, way, range).any(|at| {
            let is_bare = matches!(self.game.cell(at), Cell::Grass | Cell::Hole);
            !is_bare || self.at(at).is_walked || self.at(at).bomb_range.is_some()
        })
    }

    /// Adds what one more walk, throw or blast could do.
    fn spread(&mut self, hero: Player) {
        let size = self.game.size;
        let throw = hero.throw.saturating_add(self.gifts([Cell::Throw, Cell::StoneOnThrow]));
        for at in size.positions() {
            if self.at(at).is_walked {
                self.lay(at, (hero.bomb > 0).then_some(hero.bomb));
                for next in Direction::ALL.into_iter().filter_map(|way| size.step(at, way)) {
                    self.at_mut(next).is_walked |= self.may_be_free(next);
                }
            }
            let Some(range) = self.at(at).bomb_range else { continue };
            for way in Direction::ALL {
                for hit in size.ray(at, way).take(range as usize) {
                    self.at_mut(hit).is_blasted = true;
                    if self.game.cell(hit) == Cell::Wall {
                        break;
                    }
                }
                if size.step(at, way.opposite()).is_some_and(|from| self.at(from).is_walked) {
                    for to in size.ray(at, way).take(throw as usize) {
                        self.at_mut(to).is_thrown_at = true;
                        self.lay(to, self.may_be_free(to).then_some(range));
                    }
                }
            }
        }
    }

    fn lay(&mut self, at: Position, range: Option<u32>) {
        self.at_mut(at).bomb_range = self.at(at).bomb_range.max(range);
    }

    /// A bomb's cell counts as free, since the bomb may be thrown or go off.
    fn may_be_free(&self, at: Position) -> bool {
        let (cell, possible) = (self.game.cell(at), self.at(at));
        let is_cleared = possible.is_walked || (possible.is_blasted && cell.is_land());
        cell.is_open() || cell == Cell::Bomb || is_cleared
    }

    /// Counts the gifts of one kind that the hero could collect.
    fn gifts(&self, kinds: [Cell; 2]) -> u32 {
        let cells = self.game.cells.iter().zip(&self.cells);
        cells.filter(|(cell, possible)| possible.is_walked && kinds.contains(cell)).count() as u32
    }

    fn up_to_a_wall(
        &self,
        from: Position,
        way: Direction,
        most: u32,
    ) -> impl Iterator<Item = Position> {
        let ray = self.game.size.ray(from, way).take(most as usize);
        ray.take_while(|&at| self.game.cell(at) != Cell::Wall)
    }

    fn at(&self, at: Position) -> Possible {
        self.cells[self.game.size.index(at)]
    }

    fn at_mut(&mut self, at: Position) -> &mut Possible {
        &mut self.cells[self.game.size.index(at)]
    }
}

/// Returns the game with a hole at `at`. A player who stood there stays in the list of players.
fn without_cell(game: &Game, at: Position) -> Game {
    let mut rest = game.clone();
    rest.set(at, Cell::Hole);
    rest.bombs.retain(|bomb| bomb.at != at);
    rest
}
