//! The rules of one game. A tick takes constant time, whatever the size of the map.

mod empty;
mod status;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::VecDeque;
use std::sync::Arc;

use super::checks;
use super::fruit::{Fruit, FruitKind};
use super::goal::Aim;
use super::map::{Map, Tile};
use super::moves::Move;
use super::species::Species;
use super::terrain::{Cell, Terrain};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::random::Random;
use empty::EmptyCells;
pub use status::{Cause, Death, Status};
pub use turns::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Segment {
    pub at: Position,
    /// The head moved this way to get here. On a narrow wrapping board the cells alone do not tell.
    pub entered: Direction,
}

/// What the last tick changed besides the head, for drawing the time between two ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Motion {
    pub moved: bool,
    /// The cell just behind the tail, if the tail left it.
    pub vacated: Option<Segment>,
    pub eaten: Option<Fruit>,
}

#[derive(Debug, Clone)]
pub struct Game {
    map: Map,
    species: Species,
    terrain: Arc<Terrain>,
    seed: u64,
    random: Random,
    status: Status,
    ticks: u64,
    score: u64,
    /// Only simple and big fruits count.
    eaten: u64,
    course: Arc<[Position]>,
    /// How many fruits of the course have appeared.
    served: usize,
    heading: Direction,
    /// The head comes first.
    body: VecDeque<Segment>,
    due_length: usize,
    covered: Vec<bool>,
    empty: EmptyCells,
    cells_to_win: usize,
    simple: Option<Fruit>,
    special: Option<Fruit>,
    /// The tick on which the last special fruit went; at first, the start.
    special_gone: u64,
    motion: Motion,
}

impl Game {
    /// Fails with the map's first error.
    pub fn new(map: &Map, species: Species, seed: u64) -> Result<Self, Diagnostic> {
        checks::playable(map)?;
        let (terrain, tiles) = (Terrain::new(map, species), map.grid.to_vec());
        let floor = terrain.cells().iter().copied().filter(|&cell| tiles[cell] == Tile::Free);
        let empty = EmptyCells::new(tiles.len(), floor);
        let mut game = Self {
            map: map.clone(),
            species,
            terrain: Arc::new(terrain),
            seed,
            random: Random::new(seed),
            status: Status::Running,
            ticks: 0,
            score: 0,
            eaten: 0,
            course: map.course.cells().collect(),
            served: 0,
            heading: map.start.heading,
            body: VecDeque::new(),
            due_length: map.start_length as usize,
            covered: vec![false; tiles.len()],
            cells_to_win: empty.len(),
            empty,
            simple: None,
            special: None,
            special_gone: 0,
            motion: Motion::default(),
        };
        game.push_head(map.start.at);
        game.finish_tick();
        Ok(game)
    }

    /// Returns the same game, in which crossing a border is fatal. Unlike on a map with solid
    /// borders, a full board still takes the cells that only a crossing leads to.
    pub(super) fn without_wrapping(mut self) -> Self {
        self.map.borders = super::Borders::Solid;
        self.terrain = Arc::new(Terrain::new(&self.map, self.species));
        self
    }

    /// Turns, moves, eats, expires and spawns. After the end it does nothing.
    pub fn tick(&mut self, turn: Move) {
        if !self.is_running() {
            return;
        }
        self.ticks += 1;
        self.motion = Motion::default();
        self.heading = turn.filter(|&way| way != self.heading.opposite()).unwrap_or(self.heading);
        match self.destination(self.heading) {
            Ok(at) => {
                self.advance(at);
                self.finish_tick();
            }
            Err(death) => self.status = Status::Dead(death),
        }
    }

    /// Returns the game after these moves, or at its end if that comes sooner.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut game = self.clone();
        for &turn in moves {
            game.tick(turn);
        }
        game
    }

    /// Returns where a step leads, or how it kills.
    pub fn destination(&self, way: Direction) -> Result<Position, Death> {
        let head = self.body[0].at;
        let at = self.map.step(head, way).ok_or(Death { cause: Cause::Border, at: head })?;
        let tail_leaves = self.growth() == 0 && self.body.back().is_some_and(|tail| tail.at == at);
        let cause = if !self.terrain.reaches(self.cell(at)) {
            Cause::Barrier
        } else if self.covered[self.cell(at)] && !tail_leaves {
            Cause::Body
        } else if self.special.is_some_and(|fruit| fruit.at == at && fruit.kind == FruitKind::Bomb)
        {
            Cause::Bomb
        } else {
            return Ok(at);
        };
        Err(Death { cause, at })
    }

    fn advance(&mut self, at: Position) {
        self.motion.moved = true;
        self.motion.eaten = self.remove_fruit(|fruit| fruit.at == at);
        if let Some(fruit) = self.motion.eaten {
            self.score += fruit.kind.points() * self.species.score_factor();
            self.eaten += u64::from(!fruit.kind.is_harmful());
            self.due_length = match fruit.kind {
                FruitKind::Decrease => self.map.start_length as usize,
                _ => self.due_length.saturating_add(1),
            };
        }
        while self.body.len() >= self.due_length
            && let Some(tail) = self.body.pop_back()
        {
            let cell = self.cell(tail.at);
            self.covered[cell] = false;
            if self.map.grid[tail.at] == Tile::Free {
                self.empty.insert(cell);
            }
            self.motion.vacated = Some(tail);
        }
        self.push_head(at);
    }

    fn push_head(&mut self, at: Position) {
        let cell = self.cell(at);
        self.covered[cell] = true;
        self.empty.remove(cell);
        self.body.push_front(Segment { at, entered: self.heading });
    }

    fn finish_tick(&mut self) {
        let tick = self.ticks;
        while let Some(stale) = self.remove_fruit(|fruit| !fruit.lasts(tick, 1)) {
            self.empty.insert(self.cell(stale.at));
        }
        if let Some(ending) = self.ending() {
            self.status = ending;
            return;
        }
        if self.simple.is_none() {
            self.simple = self.next_simple();
        }
        let is_due = |pause| tick >= self.special_gone + u64::from(pause);
        if self.special.is_none()
            && self.map.fruit.special_pause().is_some_and(is_due)
            && let Some(at) = self.take_empty()
        {
            let kind = self.map.fruit.weights.draw(&mut self.random);
            let lifetime = Some(self.map.fruit.special_lifetime);
            self.special = Some(Fruit { kind, at, born: tick, lifetime });
        }
    }

    fn ending(&self) -> Option<Status> {
        let goal = self.map.goal;
        if self.cells_left() == 0 || goal.is_some_and(|it| self.achieved() >= Some(it.count.into()))
        {
            return Some(Status::Won);
        }
        let is_late = self.ticks >= self.map.time_limit()?.into();
        is_late.then(|| Status::Dead(Death { cause: Cause::Time, at: self.body[0].at }))
    }

    /// Returns the course's next fruit if its cell is free, or a random one after the course.
    fn next_simple(&mut self) -> Option<Fruit> {
        let (at, lifetime) = match self.course.get(self.served) {
            Some(&at) if self.empty.contains(self.cell(at)) => {
                self.empty.remove(self.cell(at));
                self.served += 1;
                (at, None)
            }
            Some(_) => return None,
            None => (self.take_empty()?, self.map.fruit.simple_lifetime),
        };
        Some(Fruit { kind: FruitKind::Simple, at, born: self.ticks, lifetime })
    }

    fn take_empty(&mut self) -> Option<Position> {
        self.empty.take(&mut self.random).map(|cell| self.terrain.size().position(cell))
    }

    fn remove_fruit(&mut self, goes: impl Fn(Fruit) -> bool) -> Option<Fruit> {
        self.simple.take_if(|fruit| goes(*fruit)).or_else(|| {
            self.special.take_if(|fruit| goes(*fruit)).inspect(|_| self.special_gone = self.ticks)
        })
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn species(&self) -> Species {
        self.species
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// Only simple and big fruits count.
    pub fn eaten(&self) -> u64 {
        self.eaten
    }

    /// Returns how much the game has of what the map's goal counts.
    pub fn achieved(&self) -> Option<u64> {
        self.map.goal.map(|goal| match goal.aim {
            Aim::Eat => self.eaten,
            Aim::Score => self.score,
            Aim::Survive => self.ticks,
        })
    }

    /// Returns how many fruits of the course have appeared.
    pub fn served(&self) -> usize {
        self.served
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The head comes first.
    pub fn body(&self) -> &VecDeque<Segment> {
        &self.body
    }

    /// The simple fruit comes first.
    pub fn fruits(&self) -> impl Iterator<Item = Fruit> + use<> {
        self.simple.into_iter().chain(self.special)
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    /// Returns the reachable cells that are no barrier.
    pub fn cells_to_win(&self) -> usize {
        self.cells_to_win
    }

    /// Returns how many of the cells to win the snake does not cover yet.
    pub fn cells_left(&self) -> usize {
        self.empty.len() + self.fruits().count()
    }

    /// Returns the share of the cells to win that the snake covers.
    pub fn filled(&self) -> f32 {
        1.0 - self.cells_left() as f32 / self.cells_to_win as f32
    }

    /// Returns the length that the snake has once it has unrolled.
    pub fn length(&self) -> usize {
        self.due_length
    }

    /// Returns the number of ticks for which the tail will stay in place.
    pub(super) fn growth(&self) -> usize {
        self.due_length - self.body.len()
    }

    pub(super) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(super) fn cell(&self, at: Position) -> Cell {
        self.terrain.size().index(at)
    }

    /// The head comes first.
    pub(super) fn body_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.body.iter().map(|segment| self.cell(segment.at))
    }
}
