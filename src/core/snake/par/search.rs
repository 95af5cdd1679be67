//! One A* search that tells snakes apart only by the front of their bodies.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use super::distances::NEVER;
use super::{CourseSolver, Work};
use crate::core::direction::Direction;
use crate::core::snake::moves::Move;
use crate::core::snake::terrain::Cell;
use crate::core::snake::{Game, Tile};

/// This many states take about 200 MB with their keys.
const MOST_STATES: usize = 1_750_000;
/// Reading this many cells of a body costs as much as the rest of a step.
const CELLS_A_STEP: usize = 32;

/// What becomes of the body behind the front.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rear {
    /// It is in the way, so a win is a real one. A shorter one may be passed over.
    Solid,
    /// It is not there, so no real win is shorter than the one found.
    Forgotten,
}

pub enum Ending {
    Win(Vec<Move>),
    /// It found no win up to the ceiling.
    Exhausted,
    /// It was stopped, having tried all that is shorter than this.
    Stopped(u64),
}

/// A snake, whose body is the chain of its parents.
#[derive(Clone, Copy)]
struct State {
    parent: u32,
    head: u32,
    ticks: u32,
    eaten: u32,
    length: u32,
    /// The last 64 moves, two bits each, the latest lowest.
    ways: u128,
}

impl State {
    fn heading(self) -> Direction {
        Direction::ALL[self.ways as usize % 4]
    }
}

pub struct Search<'a> {
    solver: &'a CourseSolver,
    game: &'a Game,
    /// This many cells of the body count as the front, from 2 to 64.
    front: u32,
    rear: Rear,
    /// The most ticks that a win may take.
    ceiling: u64,
    states: Vec<State>,
    /// The fewest ticks in which each kind of state was reached.
    seen: HashMap<(u128, [u32; 4]), u32>,
    /// The least ticks that a win through a state can take. Among equals the deepest goes first.
    open: BinaryHeap<(Reverse<u64>, u32, u32)>,
    /// The body of the state that is being expanded, head first.
    body: Vec<Cell>,
}

impl<'a> Search<'a> {
    pub fn new(
        solver: &'a CourseSolver,
        game: &'a Game,
        front: u32,
        rear: Rear,
        ceiling: u64,
    ) -> Self {
        let (seen, open) = (HashMap::new(), BinaryHeap::new());
        Self { solver, game, front, rear, ceiling, states: vec![], seen, open, body: vec![] }
    }

    pub fn run(mut self, work: &mut Work) -> Ending {
        let (eaten, length) = (self.game.eaten() as u32, self.game.body().len() as u32);
        let mut ways = 0;
        for (index, segment) in self.game.body().iter().rev().enumerate() {
            let (parent, head) =
                (index.saturating_sub(1) as u32, self.game.cell(segment.at) as u32);
            ways = ways << 2 | segment.entered as u128;
            self.states.push(State { parent, head, ticks: 0, eaten, length, ways });
        }
        self.open.push((Reverse(0), 0, length - 1));
        while let Some((Reverse(least), ticks, index)) = self.open.pop() {
            if ticks > 0 && least == u64::from(ticks) {
                return Ending::Win(self.moves_to(index));
            }
            if self.states.len() > MOST_STATES || !work.spend(1 + self.body.len() / CELLS_A_STEP) {
                return Ending::Stopped(least);
            }
            self.expand(index);
        }
        Ending::Exhausted
    }

    fn expand(&mut self, parent: u32) {
        let state = self.states[parent as usize];
        let most = if self.rear == Rear::Solid { u32::MAX } else { self.front };
        let mut link = state;
        self.body.clear();
        for _ in 0..state.length.min(most) {
            self.body.push(link.head as Cell);
            link = self.states[link.parent as usize];
        }
        let due = self.game.map().start_length.saturating_add(state.eaten);
        let staying = self.body.len().min(due.min(most) as usize - 1);
        let fruit = self.solver.fruits[state.eaten as usize];
        let is_served = !self.body.contains(&fruit);
        let on = state.heading();
        // Straight on is tried first, which gives wins with few turns.
        for way in [on.clockwise(), on.clockwise().opposite(), on] {
            if let Some(head) = self.game.terrain().step(state.head as Cell, way)
                && !self.body[..staying].contains(&head)
            {
                let meal = u32::from(is_served && head == fruit);
                self.offer(State {
                    parent,
                    head: head as u32,
                    ticks: state.ticks + 1,
                    eaten: state.eaten + meal,
                    length: (state.length + 1).min(due.saturating_add(meal)),
                    ways: state.ways << 2 | way as u128,
                });
            }
        }
    }

    /// Queues a child of the state that is being expanded, unless it is hopeless or known.
    fn offer(&mut self, state: State) {
        let left = self.ticks_left(state);
        let least = u64::from(state.ticks) + u64::from(left);
        if left == NEVER || least > self.ceiling {
            return;
        }
        let front = state.length.min(self.front);
        let ways = state.ways & ((1 << (2 * (front - 1).max(1))) - 1);
        match self.seen.entry((ways, [state.head, state.eaten, front, self.wait(state)])) {
            Entry::Occupied(known) if left > 0 && *known.get() <= state.ticks => return,
            entry => entry.insert_entry(state.ticks),
        };
        self.open.push((Reverse(least), state.ticks, self.states.len() as u32));
        self.states.push(state);
    }

    /// Returns a lower bound on the ticks from `state` to a win. It is 0 only for a win.
    fn ticks_left(&self, state: State) -> u32 {
        let head = state.head as Cell;
        let eating = self.solver.distances.ticks(state.eaten as usize, head, state.heading());
        if !self.solver.can_fill {
            return eating;
        }
        let (map, size) = (self.game.map(), self.game.terrain().size());
        let body = self.body[..state.length as usize - 1].iter().chain([&head]);
        let covered = body.filter(|&&cell| map.grid[size.position(cell)] == Tile::Free).count();
        eating.min((self.game.cells_to_win() - covered) as u32)
    }

    /// Returns how long the body still covers the next fruit's cell. Telling these apart lets a
    /// snake come back to where it was, to pass the time.
    fn wait(&self, state: State) -> u32 {
        let fruit =
            self.solver.fruits.get(state.eaten as usize).filter(|_| self.rear == Rear::Solid);
        let index = fruit.and_then(|fruit| self.body.iter().position(|cell| cell == fruit));
        index.map_or(0, |index| state.length - 1 - index as u32)
    }

    fn moves_to(&self, index: u32) -> Vec<Move> {
        let mut state = self.states[index as usize];
        let mut moves = Vec::new();
        while state.ticks > 0 {
            let parent = self.states[state.parent as usize];
            moves.push(Some(state.heading()).filter(|&way| way != parent.heading()));
            state = parent;
        }
        moves.reverse();
        moves
    }
}
