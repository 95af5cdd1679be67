//! Explosions. A chain is traced on the untouched board, and only then burns it.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::event::Event;
use super::game::{Game, PlacedBomb};
use super::item::Symbol;
use crate::core::direction::Direction;
use crate::core::limits::MAX_ARENA_SIDE;
use crate::core::position::Position;

/// A whole chain of bombs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blast {
    /// The bombs are in the order in which the chain reaches them.
    pub bursts: Vec<Explosion>,
    /// Every cell that is hit is listed once, in reading order.
    pub cells: Vec<Position>,
}

/// The cross-shaped explosion of one bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Explosion {
    pub at: Position,
    /// The cells hit in each direction, in the order of [`Direction::ALL`].
    pub arms: [u8; 4],
    /// This counts the bombs before it in the chain, so it is 0 for one that goes off by itself.
    pub wave: u16,
}

impl Game {
    /// Returns what would burn if the bomb at `at` went off now.
    pub fn blast_of(&self, at: Position) -> Option<Blast> {
        (self.size.contains(at) && self.cell(at) == Cell::Bomb).then(|| self.trace([at]))
    }

    /// Returns the cells that the lit bombs will burn if nobody interferes, each with the turns
    /// until then.
    pub fn forecast(&self) -> BTreeMap<Position, u64> {
        let (mut future, mut burns) = (self.clone(), BTreeMap::new());
        let mut cells = Vec::new();
        while future.explode_next(&mut |event| {
            if let Event::Exploded(blast) = event {
                cells = blast.cells;
            }
        }) {
            for at in cells.drain(..) {
                burns.entry(at).or_insert(future.turn - self.turn);
            }
        }
        burns
    }

    /// Lets the turns pass until the next lit bomb has exploded. Returns whether there was one.
    pub(super) fn explode_next(&mut self, tell: &mut impl FnMut(Event)) -> bool {
        let Some(next) = self.bombs.last().filter(|bomb| bomb.due != PlacedBomb::DORMANT) else {
            return false;
        };
        self.turn = next.due.max(self.turn + 1);
        self.explode_due(tell);
        true
    }

    pub(super) fn explode_due(&mut self, tell: &mut impl FnMut(Event)) {
        if self.bombs.last().is_some_and(|next| next.due <= self.turn) {
            let due = self.bombs.iter().rev().take_while(|bomb| bomb.due <= self.turn);
            self.burn(&self.trace(due.map(|bomb| bomb.at)), tell);
        }
    }

    pub(super) fn trace(&self, origins: impl IntoIterator<Item = Position>) -> Blast {
        let unlit = |at, wave| Explosion { at, arms: [0; 4], wave };
        // Each row is a `u64`, with a bit for each column.
        let mut hit = [0_u64; MAX_ARENA_SIDE];
        let mut bursts: Vec<_> = origins.into_iter().map(|at| unlit(at, 0)).collect();
        for burst in &bursts {
            hit[burst.at.row] |= 1 << burst.at.col;
        }
        let mut traced = 0;
        while let Some(&Explosion { at: origin, wave, .. }) = bursts.get(traced) {
            let range = self.bombs[self.bomb_index(origin)].range;
            for way in Direction::ALL {
                let arm = self.size.ray(origin, way).take(range as usize);
                for at in arm.take_while(|&at| self.cell(at) != Cell::Wall) {
                    if self.cell(at) == Cell::Bomb && hit[at.row] & 1 << at.col == 0 {
                        bursts.push(unlit(at, wave + 1));
                    }
                    hit[at.row] |= 1 << at.col;
                    bursts[traced].arms[way as usize] += 1;
                    if self.cell(at).has_stone() {
                        break;
                    }
                }
            }
            traced += 1;
        }

        let mut cells = Vec::with_capacity(16);
        for (row, columns) in hit[..self.size.rows].iter_mut().enumerate() {
            while *columns != 0 {
                cells.push(Position::new(row, columns.trailing_zeros() as usize));
                *columns &= *columns - 1;
            }
        }
        Blast { bursts, cells }
    }

    pub(super) fn burn(&mut self, blast: &Blast, tell: &mut impl FnMut(Event)) {
        tell(Event::Exploded(blast.clone()));
        for &at in &blast.cells {
            let top = self.top(at);
            self.set(at, self.cell(at).burnt());
            match top {
                None | Some(Symbol::Grass | Symbol::Bomb) => {}
                Some(Symbol::Player(id)) => tell(Event::Caught { id, at }),
                Some(item) => tell(Event::Destroyed { item, at, leaves: self.top(at) }),
            }
        }
        let (cells, size) = (&self.cells, self.size);
        self.players.retain(|(at, _)| cells[size.index(*at)] == Cell::Player);
        // Bombs that are due lie last in the list, so the quiet ones are seldom visited.
        let first = blast.bursts.iter().map(|burst| self.bomb_index(burst.at)).min().unwrap_or(0);
        let is_gone = |bomb: &mut PlacedBomb| cells[size.index(bomb.at)] != Cell::Bomb;
        self.bombs.extract_if(first.., is_gone).for_each(drop);
    }
}
