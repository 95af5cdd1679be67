//! A quick proof that a course cannot be won, because a fruit lies in a pocket that is too small for
//! the snake. A whole search sees that only once it has tried every shape of the snake on every cell.
//!
//! The head's way through a fruit may not use a cell twice within the snake's length. So the proof
//! tries to lay such a way, from the fruit outwards in both directions by turns.

use crate::core::snake::Game;
use crate::core::snake::terrain::{Cell, Terrain};

/// A longer snake is taken to have this length, which can only make the way easier to lay.
const LONGEST: usize = 32;
/// After this many steps at one fruit, it is taken to be no trap.
const MOST_STEPS: usize = 5_000;

/// Returns true only if no moves eat the first `count` fruits. The game must not have begun.
pub fn has_trap(game: &Game, count: usize) -> bool {
    let map = game.map();
    let fruits: Vec<_> = map.course.cells().take(count).map(|at| game.cell(at)).collect();
    fruits.iter().enumerate().any(|(index, &fruit)| {
        // This is the length once the fruit is eaten. On a course, a snake never gets shorter.
        let length = game.length().saturating_add(index + 1).min(LONGEST);
        let backwards = End { cells_left: length - 1, stop: game.cell(map.start.at) };
        let onwards = End { stop: fruits[count - 1], ..backwards };
        let mut search = Search { terrain: game.terrain(), length, steps_left: MOST_STEPS };
        !search.can_extend(&[fruit], backwards, onwards)
    })
}

/// One end of a way, which must grow by some cells unless it gets to `stop` first.
#[derive(Clone, Copy)]
struct End {
    cells_left: usize,
    /// The game may have begun or ended on this cell.
    stop: Cell,
}

struct Search<'a> {
    terrain: &'a Terrain,
    length: usize,
    steps_left: usize,
}

impl Search<'_> {
    /// Returns false if it is proven that the ends cannot both grow as they must. The way is turned
    /// round after each step, so that only its front ever grows.
    fn can_extend(&mut self, way: &[Cell], front: End, back: End) -> bool {
        let is_done = |end: End, tip: Cell| end.cells_left == 0 || tip == end.stop;
        let is_front_done = is_done(front, way[0]);
        if self.steps_left == 0 || (is_front_done && is_done(back, way[way.len() - 1])) {
            return true;
        }
        self.steps_left -= 1;
        let turned: Vec<_> = way.iter().rev().copied().collect();
        if is_front_done {
            return self.can_extend(&turned, back, front);
        }
        let grown = End { cells_left: front.cells_left - 1, ..front };
        let covered = &way[..way.len().min(self.length - 1)];
        let mut free = self.terrain.neighbours(way[0]).filter(|(_, next)| !covered.contains(next));
        free.any(|(_, next)| self.can_extend(&[&turned[..], &[next]].concat(), back, grown))
    }
}
