//! Drafts of Snake courses: a long snake, a few fruits, and a trap for whoever rushes at each.

use super::moves::Move;
use super::par::CourseSolver;
use super::{Borders, Game, Map, Species, Start, Tile};
use crate::core::answer::{Need, Puzzle};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::invent::{Draft, Order, Scope, Trial, penalty, points};
use crate::core::level::GameLevel;
use crate::core::position::{Position, Size};
use crate::core::progress::unwatched;
use crate::core::random::Random;

/// A draft whose proof takes more steps is dropped.
const MOST_STEPS: usize = 4_000;
const STEPS_A_UNIT_OF_WORK: usize = 5;
/// The cells times fruits of the table of distances that take one unit of work.
const DISTANCES_A_UNIT_OF_WORK: usize = 8;
const WORK_A_TRIAL: usize = 14;
/// The pace at which the best win is shown.
const TICK_MS: u32 = 400;
const SHORTEST_SNAKE: usize = 4;
const LONGEST_SNAKE: usize = 9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CourseDraft {
    size: Size,
    borders: Borders,
    least_par: usize,
    fruits: usize,
    /// The start, then the fruits in their order, then the barriers. No cell occurs twice.
    cells: Vec<Position>,
    heading: Direction,
    length: usize,
}

impl Draft for CourseDraft {
    type Level = Map;

    const SCOPE: Scope = Scope { sides: 4..=12, highest_par: 60, needs: Map::NEEDS };

    fn new(order: &Order, random: &mut Random) -> Self {
        let Order { size, least_par, .. } = *order;
        let wraps = order.needs.contains(&Need::Wrap) || random.chance(25);
        let fruits_for_par = (least_par * 3 / 2 / (size.rows + size.cols)).min(size.area() / 4);
        Self {
            size,
            borders: if wraps { Borders::Wrap } else { Borders::Solid },
            least_par,
            fruits: (3 + random.below(2)).max(fruits_for_par),
            cells: Vec::new(),
            heading: Direction::Right,
            length: SHORTEST_SNAKE,
        }
    }

    fn aims(&self) -> &[Need] {
        if self.borders == Borders::Wrap { &[Need::Wrap] } else { &[] }
    }

    fn scramble(&mut self, random: &mut Random) {
        self.cells = self.size.positions().collect();
        random.shuffle(&mut self.cells);
        self.cells.truncate(1 + self.fruits + 2 + random.below(self.size.area() / 6));
        self.choose_snake(random);
    }

    fn mutate(&mut self, random: &mut Random) {
        let chosen = random.below(self.cells.len());
        let beside: Vec<_> = self.size.neighbours(self.cells[chosen]).collect();
        let anywhere = self.size.position(random.below(self.size.area()));
        let to =
            if random.chance(60) { random.pick(&beside).unwrap_or(anywhere) } else { anywhere };
        match (random.below(10), self.cells.iter().position(|&at| at == to)) {
            (0, _) => self.choose_snake(random),
            (1..=2, _) if chosen > self.fruits => _ = self.cells.remove(chosen),
            (_, Some(other)) => self.cells.swap(chosen, other),
            (3..=5, None) => self.cells.push(to),
            (_, None) => self.cells[chosen] = to,
        }
    }

    fn try_out(&self, without: &[Need], work: &mut usize) -> Trial {
        *work += WORK_A_TRIAL;
        let mut map = self.level();
        // A snake that starts by facing its death would give a player no time to think.
        if map.step(map.start.at, self.heading).is_none_or(|at| map.grid[at] == Tile::Barrier) {
            return Trial::Undecided;
        }
        // A dead end, for one, would give the new level a warning.
        if !map.check().is_empty() {
            return Trial::Undecided;
        }
        if without.contains(&Need::Wrap) {
            map.borders = Borders::Solid;
        }
        let Ok(game) = Game::new(&map, Species::Simple, 0) else { return Trial::Undecided };
        match search(&game, self.fruits, work) {
            Ok((win, plain_distance)) => {
                let appeal = self.appeal(&game, &win, plain_distance, work);
                Trial::Won { par: win.len(), appeal }
            }
            Err(trial) => trial,
        }
    }

    fn simplified(&self) -> Vec<Self> {
        let without_barrier = |index| {
            let mut draft = self.clone();
            draft.cells.remove(index);
            draft
        };
        (1 + self.fruits..self.cells.len()).map(without_barrier).collect()
    }

    fn level(&self) -> Map {
        let mut grid = Grid::filled(self.size, &Tile::Free);
        for &at in self.barriers() {
            grid.set(at, Tile::Barrier);
        }
        let mut map = Map::new(grid, Start { at: self.cells[0], heading: self.heading });
        map.borders = self.borders;
        map.start_length = self.length as u32;
        map.tick_ms = TICK_MS;
        map.turn_based = true;
        map.course = self.cells[1..=self.fruits].iter().copied().collect();
        map.make_course_the_goal();
        map
    }
}

impl CourseDraft {
    fn barriers(&self) -> &[Position] {
        &self.cells[1 + self.fruits..]
    }

    fn choose_snake(&mut self, random: &mut Random) {
        let longest = (self.size.area() / 4).clamp(SHORTEST_SNAKE + 1, LONGEST_SNAKE);
        self.length = SHORTEST_SNAKE + random.below(longest - SHORTEST_SNAKE + 1);
        self.heading = Direction::ALL[random.below(4)];
    }

    /// A good course is short and tidy, and its best win goes the long way to some fruit.
    fn appeal(&self, start: &Game, win: &[Move], plain_distance: usize, work: &mut usize) -> i32 {
        let mut game = start.clone();
        let mut hurried = Some(start.clone());
        let mut patience = 0;
        let mut hidden_fruits = 0;
        for &turn in win {
            let eaten = game.eaten();
            game.tick(turn);
            if game.eaten() > eaten {
                hurried = hurried.and_then(|hurried| rush_to_next_fruit(&hurried, work));
                let earliest = hurried.as_ref().map_or(game.ticks(), Game::ticks);
                patience = patience.max(game.ticks().saturating_sub(earliest) as usize);
                // A fruit that must wait for the body to leave its cell only confuses.
                hidden_fruits += usize::from(game.is_running() && game.fruits().next().is_none());
            }
        }
        // A trap teaches more than a few lost ticks, which a player may never notice.
        let cost_of_haste =
            hurried.map_or(50, |it| points((it.ticks() as usize).saturating_sub(win.len()), 6, 4));
        let detour = win.len().saturating_sub(plain_distance);
        let ideas = points(patience, 6, 10) + cost_of_haste + points(detour, 8, 6);
        let across = self.size.rows + self.size.cols;
        let chores = penalty(win.len(), (across * 3 / 2).max(self.least_par), 5)
            + penalty(plain_distance, across * 3 / 4, 3)
            + penalty(hidden_fruits, 0, 60);
        let clutter = penalty(self.barriers().len(), 3, 4) + penalty(self.length, 6, 3);
        ideas - chores - clutter
    }
}

/// Returns a shortest way to eat the first `fruits` of the course, and their plain distance.
fn search(game: &Game, fruits: usize, work: &mut usize) -> Result<(Vec<Move>, usize), Trial> {
    let solver = CourseSolver::new(game, fruits, &mut unwatched).ok_or(Trial::Undecided)?;
    let (bounds, steps) = solver.search_briefly(game, MOST_STEPS);
    *work += steps / STEPS_A_UNIT_OF_WORK;
    *work += fruits * game.map().grid.size().area() / DISTANCES_A_UNIT_OF_WORK;
    let failure = if bounds.is_impossible() { Trial::Lost } else { Trial::Undecided };
    Ok((bounds.best.ok_or(failure)?, solver.plain_distance(game)))
}

/// Plays as someone who does not look beyond the next fruit. Returns `None` if they are trapped.
fn rush_to_next_fruit(game: &Game, work: &mut usize) -> Option<Game> {
    let (moves, _) = search(game, game.eaten() as usize + 1, work).ok()?;
    Some(game.after(&moves))
}
