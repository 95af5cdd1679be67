//! What `benches/snake.rs` measures.

use crate::core::answer::{Effort, Existence};
use crate::core::editing::Editable;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::progress::unwatched;
use crate::core::random::Random;
use crate::core::snake::autopilot::{Autopilot, Plan, circuit_for};
use crate::core::snake::circuit::{mend, prove};
use crate::core::snake::generate::{Style, generate};
use crate::core::snake::{self, Borders, Game, Reachability, Species, Status, Tile};

pub struct Map(snake::Map);

/// An autopilot that has made its plan.
pub struct Pilot(Autopilot);

/// A game under way.
pub struct Run(Autopilot, Game);

impl Map {
    pub fn read(text: &str) -> Self {
        Self(json::read(text).expect("the map is readable"))
    }

    /// Makes a map of one of five families, chosen by the seed: three generator styles, walls, or
    /// blocks.
    pub fn drawn(rows: usize, cols: usize, wraps: bool, seed: u64) -> Self {
        let (size, mut random) = (Size::new(rows, cols), Random::new(seed));
        let mut map = snake::Map::default().cleared(size);
        map.borders = if wraps { Borders::Wrap } else { Borders::Solid };
        if let Some(&style) = Style::ALL.get(seed as usize % 5) {
            return Self(generate(&map, style, seed));
        }
        for _ in 0..size.area() / 60 {
            let mut extent = [1 + random.below(3), 1 + random.below(3)];
            if seed % 5 == 3 {
                extent = [1, 3 + random.below(8)];
                random.shuffle(&mut extent);
            }
            let (top, left) = (random.below(rows), random.below(cols));
            for offset in Size::new(extent[0], extent[1]).positions() {
                let at = Position::new(top + offset.row, left + offset.col);
                if size.contains(at) && at != map.start.at {
                    map.grid.set(at, Tile::Barrier);
                }
            }
        }
        Self(map)
    }

    /// Adds a course of fruit on random cells that are neither sealed off nor in a dead end.
    pub fn with_course(mut self, fruits: usize, seed: u64) -> Option<Self> {
        let (survey, mut random) = (Reachability::of(&self.0)?, Random::new(seed));
        let is_lost =
            |at: &Position| survey.unreachable.contains(at) || survey.dead_ends.contains(at);
        let mut cells: Vec<_> = self.0.size().positions().collect();
        cells.retain(|at| self.0.grid[*at] == Tile::Free && !is_lost(at));
        self.0.course = (0..fruits).filter_map(|_| random.pick(&cells)).collect();
        self.0.make_course_the_goal();
        (!cells.is_empty()).then_some(self)
    }

    /// Sets a start length of 1 and one fruit that never expires.
    pub fn plain(mut self) -> Self {
        self.0.start_length = 1;
        self.0.fruit.make_plain();
        self
    }

    pub fn count_problems(&self) -> usize {
        self.0.problems().len()
    }

    /// Returns whether the prover found a circuit or showed that there is none.
    pub fn decide_circuit(&self) -> bool {
        prove(&self.0, &mut unwatched).is_ok_and(|proof| proof.verdict != Existence::Unknown)
    }

    /// Mends the map if it can, and returns the number of edits and their lower bound.
    pub fn mend(&mut self) -> Option<(usize, usize)> {
        let mending = mend(&self.0, &mut unwatched).ok()?;
        mending.apply(&mut self.0);
        Some((mending.edits?.len(), mending.at_least))
    }

    /// Returns whether the search proved a par or that there is no win.
    pub fn decide_par(&self) -> bool {
        self.0.solve(Effort::Normal, &mut unwatched, &mut drop).is_settled()
    }

    pub fn to_json(&self) -> String {
        json::write(&self.0)
    }

    pub fn pilot(&self) -> Pilot {
        Pilot(Autopilot::new(&self.game(0), &mut unwatched))
    }

    /// The autopilot as it plays where it lays no lanes.
    pub fn pilot_without_lanes(&self) -> Pilot {
        let circuit = circuit_for(&self.game(0), &mut unwatched).expect("the map has a circuit");
        Pilot(Autopilot::following(Plan::Circuit(circuit), &self.game(0)))
    }

    pub fn run(&self, pilot: &Pilot, seed: u64) -> Run {
        Run(pilot.0.clone(), self.game(seed))
    }

    fn game(&self, seed: u64) -> Game {
        Game::new(&self.0, Species::Simple, seed).expect("the map is playable")
    }
}

impl Run {
    /// Returns false once the game is over.
    pub fn tick(&mut self) -> bool {
        let turn = self.0.next_move(&self.1);
        self.1.tick(turn);
        self.1.is_running()
    }

    pub fn is_won(&self) -> bool {
        self.1.status() == Status::Won
    }

    pub fn ticks(&self) -> u64 {
        self.1.ticks()
    }

    pub fn score(&self) -> u64 {
        self.1.score()
    }
}
