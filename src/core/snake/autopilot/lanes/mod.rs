//! Filling a board by one-way lanes.
//!
//! Whenever the snake eats, its body lies on a circuit of the lanes. So it always has one safe way
//! to the next fruit, and takes a shorter one only if that ends on a circuit too.
//!
//! The rows run right and left by turns, and the columns up and down, so a cell has at most two
//! exits. Among barriers, the lanes are found by bending a circuit towards that pattern.

mod beam;
mod estimate;
mod forest;
mod layout;
mod paving;

use std::sync::Arc;

use super::{Autopilot, Plan};
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::core::snake::terrain::{Cell, Terrain};
use crate::core::snake::{Game, Species, circuit};
use beam::Beam;
pub use layout::Layout;

/// On a larger board one plan could take longer than a tick.
const LARGEST_AREA: usize = 50 * 50;
/// A game's ticks grow with the square of its cells, so a trial plays this many games divided by that.
const TRIAL_SIZE: usize = 400_000;
const MOST_TRIAL_GAMES: usize = 16;

#[derive(Debug, Clone)]
pub struct LaneFollower {
    layout: Arc<Layout>,
    phases: Arc<[Vec<Cell>]>,
    /// The cells still to enter, last first.
    way: Vec<Cell>,
}

/// Finds lanes on which this game can go on safely. Returns `None` if the way to one fruit might
/// meet another, which the plans do not allow for.
pub fn layout_for(game: &Game, progress: Progress) -> Option<Layout> {
    let (map, size) = (game.map(), game.map().grid.size());
    if !map.fruit.is_plain() || size.area() > LARGEST_AREA || size.rows.min(size.cols) <= 2 {
        return None;
    }
    let terrain = Terrain::new(map, Species::Simple);
    if terrain.cells().len() != game.cells_to_win() {
        return None;
    }
    // The lanes depend on the map alone, so that a game that is rewound still keeps to them.
    let (start, heading) = (game.cell(map.start.at), map.start.heading);
    let circuit = circuit::along(&terrain, &[start], heading, progress)?;
    let behind = terrain.step(start, heading.opposite());
    let fits = |layout: &Layout| layout.circuit(&[start]).is_some_and(|it| Some(it[0]) != behind);
    let layout = paving::straight(&terrain, fits).or_else(|| {
        paving::bent(&terrain, &circuit, fits, progress)
            .filter(|it| beats_circuit(game, it, circuit, progress))
    })?;
    let is_on_lanes = game.body_cells().all(|cell| terrain.reaches(cell));
    (is_on_lanes && LaneFollower::new(layout.clone()).plan(game).is_some()).then_some(layout)
}

/// Bent lanes can be slower than the circuit, so both play a few games with seeds of their own.
fn beats_circuit(game: &Game, layout: &Layout, circuit: Vec<Cell>, progress: Progress) -> bool {
    let games = (TRIAL_SIZE / circuit.len().pow(2)).clamp(1, MOST_TRIAL_GAMES);
    let fresh = |index| Game::new(game.map(), game.species(), u64::MAX - index).ok();
    let games: Vec<_> = (0..games as u64).filter_map(fresh).collect();
    let [lanes, circuit] = [Plan::Lanes(layout.clone()), Plan::Circuit(circuit)].map(|plan| {
        let pilot = Autopilot::following(plan, game);
        let play = |it: &Game| pilot.clone().play(it.clone(), u64::MAX, progress).moves.len();
        games.iter().map(play).sum::<usize>()
    });
    // The margin is for luck.
    lanes + lanes / 25 < circuit
}

impl LaneFollower {
    pub fn new(layout: Layout) -> Self {
        Self { phases: layout.phases().into(), layout: Arc::new(layout), way: Vec::new() }
    }

    pub fn steer(&mut self, game: &Game) -> Option<Direction> {
        if self.way.is_empty() {
            self.way = self.plan(game)?;
        }
        game.terrain().way_between(game.cell(game.body()[0].at), self.way.pop()?)
    }

    fn plan(&self, game: &Game) -> Option<Vec<Cell>> {
        let body: Vec<_> = game.body_cells().rev().collect();
        let behind = game.terrain().beside(*body.last()?, game.heading().opposite());
        let circuit = self.layout.circuit(&body).filter(|circuit| circuit[0] != behind);
        let Some(fruit) =
            game.fruits().next().map(|it| game.cell(it.at)).filter(|_| game.growth() == 0)
        else {
            return Some(vec![circuit?[0]]);
        };
        let free = game.cells_left();
        let way = Beam::way(&self.layout, &self.phases, &body, behind, fruit, circuit.is_some());
        let ends_on_circuit = |way: &[Cell]| {
            let trail: Vec<_> = body.iter().chain(way.iter().rev()).copied().collect();
            self.layout.circuit(&trail[way.len() - 1..]).is_some()
        };
        // The circuit is never longer than the free cells are many.
        let way = way.filter(|way| {
            (way.len() <= free || circuit.is_none()) && (free == 1 || ends_on_circuit(way))
        });
        way.or_else(|| Some(circuit?.into_iter().rev().skip_while(|&cell| cell != fruit).collect()))
    }
}
