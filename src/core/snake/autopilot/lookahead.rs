//! Where a snake can go, given that its tail moves on meanwhile.

use super::is_shunned;
use crate::core::direction::Direction;
use crate::core::snake::terrain::Cell;
use crate::core::snake::{FruitKind, Game};

/// A snake as it is, or as it would be after some moves.
pub struct Snake {
    /// The tail comes first.
    pub cells: Vec<Cell>,
    pub heading: Direction,
    pub growth: usize,
}

impl Snake {
    pub fn of(game: &Game) -> Self {
        Self {
            cells: game.body_cells().rev().collect(),
            heading: game.heading(),
            growth: game.growth(),
        }
    }

    pub fn head(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// `route` is last move first.
    pub fn after(&self, game: &Game, route: &[Direction]) -> Self {
        let mut snake = Self { cells: self.cells.clone(), ..*self };
        let mut tail = 0;
        for &way in route.iter().rev() {
            let next = game.terrain().beside(snake.head(), way);
            snake.cells.push(next);
            snake.heading = way;
            match game.fruits().find(|it| game.cell(it.at) == next).map(|it| it.kind) {
                Some(FruitKind::Decrease) => {
                    let length = game.map().start_length as usize;
                    tail = tail.max(snake.cells.len().saturating_sub(length));
                    snake.growth = length - (snake.cells.len() - tail);
                }
                Some(_) => {}
                None => {
                    tail += usize::from(snake.growth == 0);
                    snake.growth = snake.growth.saturating_sub(1);
                }
            }
        }
        snake.cells.drain(..tail);
        snake
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub cell: Cell,
    pub moves: u32,
    /// The snake is on the cell now, but will have left it by then.
    pub is_trail: bool,
    entered: Direction,
    /// The index of the visit before.
    previous: usize,
}

/// A breadth-first search whose memory is kept, so that its cost does not depend on the map's size.
#[derive(Debug, Clone)]
pub struct Flood {
    /// The first move on which each cell may be entered. All 0 between searches.
    opens: Vec<u32>,
    visits: Vec<Visit>,
}

impl Flood {
    const NEVER: u32 = u32::MAX;

    pub fn new(area: usize) -> Self {
        Self { opens: vec![0; area], visits: Vec::new() }
    }

    /// Visits cells, nearest first and round harmful fruit, until `is_end` accepts one.
    pub fn explore(
        &mut self,
        game: &Game,
        snake: &Snake,
        is_end: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let harmful =
            || game.fruits().filter(|it| is_shunned(game, *it)).map(|it| game.cell(it.at));
        self.mark(harmful(), Self::NEVER);
        for (index, &cell) in snake.cells.iter().enumerate() {
            self.opens[cell] =
                snake.growth.saturating_add(index + 1).try_into().unwrap_or(Self::NEVER);
        }
        let end = self.search(game, snake, is_end);
        let visited = self.visits.iter().map(|visit| visit.cell);
        for cell in visited.chain(snake.cells.iter().copied()).chain(harmful()) {
            self.opens[cell] = 0;
        }
        end
    }

    fn search(
        &mut self,
        game: &Game,
        snake: &Snake,
        mut is_end: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let (cell, entered) = (snake.head(), snake.heading);
        self.visits.clear();
        self.visits.push(Visit { cell, moves: 0, is_trail: false, entered, previous: 0 });
        let mut previous = 0;
        while let Some(&from) = self.visits.get(previous) {
            let moves = from.moves + 1;
            for (entered, cell) in game.terrain().neighbours(from.cell) {
                if self.opens[cell] <= moves && entered != from.entered.opposite() {
                    let is_trail = std::mem::replace(&mut self.opens[cell], Self::NEVER) > 0;
                    let visit = Visit { cell, moves, is_trail, entered, previous };
                    self.visits.push(visit);
                    if is_end(visit) {
                        return Some(visit);
                    }
                }
            }
            previous += 1;
        }
        None
    }

    /// Returns the moves to a visit of the last search, last first.
    pub fn route(&self, end: Visit) -> Vec<Direction> {
        self.visits_back_from(end).map(|visit| visit.entered).collect()
    }

    /// Returns the first `moves` moves, last first, of a route to the trail at `end` and along it.
    /// It swerves into every pair of empty cells beside it, which only leaves the tail more time.
    /// Returns `None` if it would eat, since growing could close the way.
    pub fn winding_route(
        &mut self,
        game: &Game,
        snake: &Snake,
        end: Visit,
        moves: usize,
    ) -> Option<Vec<Direction>> {
        let terrain = game.terrain();
        let trail = snake.cells.iter().skip_while(|&&cell| cell != end.cell).skip(1).take(moves);
        let mut ahead: Vec<_> = trail.copied().collect();
        ahead.reverse();
        ahead.extend(self.visits_back_from(end).map(|visit| visit.cell));
        let fruits: Vec<_> = game.fruits().map(|fruit| game.cell(fruit.at)).collect();
        if fruits.iter().any(|fruit| ahead.contains(fruit)) {
            return None;
        }
        let mut taken = [&snake.cells[..], &ahead, &fruits].concat();
        self.mark(taken.iter().copied(), Self::NEVER);
        let (mut route, mut from) = (Vec::new(), snake.head());
        while route.len() < moves
            && let Some(&to) = ahead.last()
            && let Some(way) = terrain.way_between(from, to)
        {
            let swerve =
                [way.clockwise(), way.clockwise().opposite()].into_iter().find_map(|side| {
                    let pair = [terrain.step(to, side)?, terrain.step(from, side)?];
                    pair.iter().all(|&cell| self.opens[cell] == 0).then_some(pair)
                });
            if let Some(pair) = swerve {
                self.mark(pair, Self::NEVER);
                taken.extend(pair);
                ahead.extend(pair);
            } else {
                route.push(way);
                from = to;
                ahead.pop();
            }
        }
        self.mark(taken, 0);
        route.reverse();
        Some(route)
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, opens: u32) {
        for cell in cells {
            self.opens[cell] = opens;
        }
    }

    fn visits_back_from(&self, end: Visit) -> impl Iterator<Item = Visit> {
        let back = std::iter::successors(Some(end), |visit| Some(self.visits[visit.previous]));
        back.take(end.moves as usize)
    }
}
