//! Following a circuit that is reshaped on the way to each fruit.
//!
//! The body always lies along the circuit, with every other cell ahead of it, so the snake cannot
//! die. To leave the circuit for a neighbour, it closes the cells that it would skip into a loop
//! and splices that loop back in further ahead.

use std::cmp::Reverse;

use super::appeal;
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::core::snake::terrain::{Cell, Terrain};
use crate::core::snake::{Fruit, Game, Species, Tile, circuit};

#[derive(Debug, Clone)]
pub struct CircuitFollower {
    /// It leaves out the barriers even for Kitty, because covering them wins nothing.
    terrain: Terrain,
    circuit: Vec<Cell>,
    /// This holds each cell's index in `circuit`.
    places: Vec<usize>,
    head: usize,
    /// The fruit on the board, each with every cell's distance from it.
    fruit_distances: Vec<(Fruit, Vec<u32>)>,
}

/// A new order for the cells ahead. All three numbers count steps from the head.
#[derive(Clone, Copy)]
struct Splice {
    /// The cells up to here are skipped, and form the loop.
    skipped: usize,
    /// The loop is opened after this cell...
    opening: usize,
    /// ...and goes back in after this one.
    after: usize,
}

impl Splice {
    /// Returns where the cell that is `steps` ahead ends up.
    fn moved(self, steps: usize) -> usize {
        let Self { skipped, opening, after } = self;
        if steps <= skipped {
            after - skipped + (steps + skipped - opening - 1) % skipped + 1
        } else if steps <= after {
            steps - skipped
        } else {
            steps
        }
    }
}

/// Finds a circuit that starts at the head, unless harmful fruit could land on it.
pub fn circuit_for(game: &Game, progress: Progress) -> Option<Vec<Cell>> {
    let map = game.map();
    if map.fruit.can_harm() || game.body().iter().any(|it| map.grid[it.at] == Tile::Barrier) {
        return None;
    }
    let terrain = Terrain::new(map, Species::Simple);
    if terrain.cells().len() != game.cells_to_win() {
        return None;
    }
    circuit::along(&terrain, &game.body_cells().collect::<Vec<_>>(), game.heading(), progress)
}

impl CircuitFollower {
    pub fn new(game: &Game, circuit: Vec<Cell>) -> Self {
        let terrain = Terrain::new(game.map(), Species::Simple);
        let mut places = vec![0; terrain.size().area()];
        for (place, &cell) in circuit.iter().enumerate() {
            places[cell] = place;
        }
        Self { terrain, circuit, places, head: 0, fruit_distances: Vec::new() }
    }

    pub fn steer(&mut self, game: &Game) -> Option<Direction> {
        self.measure_fruit(game);
        if let Some(splice) = self.shortcut(game) {
            self.apply(splice);
        }
        let (head, next) = (self.ahead(0), self.ahead(1));
        self.head = self.wrapped(self.head + 1);
        self.choices(game, head).find(|&(_, cell)| cell == next).map(|(way, _)| way)
    }

    fn measure_fruit(&mut self, game: &Game) {
        self.fruit_distances.retain(|(known, _)| game.fruits().any(|fruit| fruit == *known));
        for fruit in game.fruits() {
            if self.fruit_distances.iter().all(|(known, _)| *known != fruit) {
                self.fruit_distances.push((fruit, self.terrain.distances(game.cell(fruit.at))));
            }
        }
    }

    /// Returns the splice that leads nearest to the best fruit, unless going on is as good.
    fn shortcut(&self, game: &Game) -> Option<Splice> {
        let (head, length) = (self.ahead(0), self.circuit.len());
        let (fruit, distances) = (self.fruit_distances.iter())
            .max_by_key(|(fruit, distances)| appeal(game, *fruit, distances[head]))?;
        // Reshaping could go round in circles. One lap of a fixed circuit cannot miss.
        if game.ticks() - fruit.born > length as u64 {
            return None;
        }
        let goal = self.steps_to(game.cell(fruit.at));
        let tail = length + 1 - game.body().len();
        let rank = |steps: usize| {
            (distances[self.ahead(steps)], goal.checked_sub(steps).unwrap_or(length + steps))
        };
        let mut better: Vec<_> = (self.choices(game, head).map(|(_, cell)| self.steps_to(cell)))
            .filter(|&steps| (2..tail).contains(&steps) && rank(steps) < rank(1))
            .collect();
        better.sort_by_key(|&steps| rank(steps));
        better.into_iter().find_map(|steps| self.best_splice(steps - 1, goal, tail))
    }

    /// Finds where to put the skipped cells so that the goal is nearest, and then as far ahead as
    /// possible.
    fn best_splice(&self, skipped: usize, goal: usize, tail: usize) -> Option<Splice> {
        self.terrain.way_between(self.ahead(skipped), self.ahead(1))?;
        let splices = (1..=skipped).flat_map(|opening| {
            let first = self.ahead(if opening == skipped { 1 } else { opening + 1 });
            self.terrain.neighbours(self.ahead(opening)).filter_map(move |(_, rejoin)| {
                let after = self.wrapped(self.steps_to(rejoin) + self.circuit.len() - 1);
                let fits = (skipped + 1..tail).contains(&after)
                    && self.terrain.way_between(self.ahead(after), first).is_some();
                fits.then_some(Splice { skipped, opening, after })
            })
        });
        splices.min_by_key(|splice| (splice.moved(goal), Reverse(splice.after)))
    }

    fn apply(&mut self, Splice { skipped, opening, after }: Splice) {
        let mut cells: Vec<_> = (1..=after).map(|steps| self.ahead(steps)).collect();
        cells[..skipped].rotate_left(opening);
        cells.rotate_left(skipped);
        for (index, cell) in cells.into_iter().enumerate() {
            let place = self.wrapped(self.head + index + 1);
            (self.circuit[place], self.places[cell]) = (cell, place);
        }
    }

    fn choices(&self, game: &Game, head: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        let back = game.heading().opposite();
        self.terrain.neighbours(head).filter(move |&(way, _)| way != back)
    }

    fn ahead(&self, steps: usize) -> Cell {
        self.circuit[self.wrapped(self.head + steps)]
    }

    fn steps_to(&self, cell: Cell) -> usize {
        self.wrapped(self.places[cell] + self.circuit.len() - self.head)
    }

    /// `place` must be below twice the length, which spares the inner loops a division.
    fn wrapped(&self, place: usize) -> usize {
        place.checked_sub(self.circuit.len()).unwrap_or(place)
    }
}
