//! Playing without a circuit: take the shortest way to a fruit, if there is a way on from it.

use super::appeal;
use super::lookahead::{Flood, Snake, Visit};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::snake::{Borders, Fruit, Game};

/// A snake this short fits round any loop of cells.
const HARMLESS_LENGTH: usize = 3;
const CELLS_A_BLIND_MOVE: usize = 16;

#[derive(Debug, Clone)]
pub struct FruitSeeker {
    dead_ends: Vec<bool>,
    flood: Flood,
    /// The moves still to make, last first, and the fruit that lay on the board when they were
    /// chosen.
    plan: Vec<Direction>,
    planned_for: Vec<Fruit>,
    last_meal: u64,
}

/// What awaits a snake, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    /// It is shut in with this many cells.
    Trapped(usize),
    /// It has much more room than it needs.
    Roomy,
    /// In this many moves it can be on its own trail, which it can then follow for ever.
    Trailing(u32),
}

impl FruitSeeker {
    pub fn new(game: &Game) -> Self {
        Self {
            dead_ends: game.terrain().dead_ends(),
            flood: Flood::new(game.terrain().size().area()),
            plan: Vec::new(),
            planned_for: Vec::new(),
            last_meal: game.ticks(),
        }
    }

    pub fn steer(&mut self, game: &Game) -> Option<Direction> {
        if game.motion().eaten.is_some() {
            self.last_meal = game.ticks();
        }
        if self.plan.is_empty() || !game.fruits().eq(self.planned_for.iter().copied()) {
            let snake = Snake::of(game);
            self.planned_for = game.fruits().collect();
            self.plan = (self.way_to_fruit(game, &snake))
                .or_else(|| self.detour(game, &snake))
                .unwrap_or_else(|| self.safest_move(game, &snake).into_iter().collect());
        }
        self.plan.pop()
    }

    pub fn forget_plan(&mut self) {
        self.plan.clear();
    }

    /// Returns whether a step that way neither kills nor shuts the snake in.
    pub fn is_safe(&mut self, game: &Game, way: Direction) -> bool {
        game.destination(way).is_ok()
            && self.outlook(game, &Snake::of(game).after(game, &[way])) >= Outlook::Roomy
    }

    fn way_to_fruit(&mut self, game: &Game, snake: &Snake) -> Option<Vec<Direction>> {
        let mut routes = Vec::new();
        for fruit in game.fruits() {
            let goal = game.cell(fruit.at);
            if appeal(game, fruit, beeline(game, fruit.at)).is_none() {
                continue;
            }
            let is_decided =
                |visit: Visit| visit.cell == goal || !fruit.lasts(game.ticks(), visit.moves.into());
            if let Some(end) = self.flood.explore(game, snake, is_decided)
                && let Some(appeal) = appeal(game, fruit, end.moves)
            {
                routes.push((appeal, self.flood.route(end)));
            }
        }
        routes.sort_by_key(|&(appeal, _)| std::cmp::Reverse(appeal));
        // A snake that has circled for long takes the risk: more circling would score nothing.
        let patience = 4 * game.cells_to_win() as u64 + 1000;
        let is_bold = game.ticks() - self.last_meal > patience;
        routes.into_iter().map(|(_, route)| route).find(|route| {
            is_bold
                || game.cells_left() == 1
                || self.outlook(game, &snake.after(game, route)) >= Outlook::Roomy
        })
    }

    /// Returns winding moves that follow the snake's tail. A search costs more the longer the snake
    /// is, so a long snake makes more such moves before it looks for fruit again.
    fn detour(&mut self, game: &Game, snake: &Snake) -> Option<Vec<Direction>> {
        let moves = snake.cells.len() / CELLS_A_BLIND_MOVE;
        if moves < 3 {
            return None;
        }
        let end = self.flood.explore(game, snake, |visit| visit.is_trail)?;
        self.flood.winding_route(game, snake, end, moves)
    }

    /// Returns the safest move. Among safe ones it takes the long way round, which uses up slack
    /// and changes the snake's shape.
    fn safest_move(&mut self, game: &Game, snake: &Snake) -> Option<Direction> {
        let mut ways = Direction::ALL;
        // A fixed order would break ties alike on every lap.
        ways.rotate_left((game.ticks() / 7 % 4) as usize);
        let options = ways.into_iter().filter(|&way| way != snake.heading.opposite());
        let rated = options.filter_map(|way| {
            let at = game.destination(way).ok()?;
            let outlook = self.outlook(game, &snake.after(game, &[way]));
            let is_clear = game.fruits().all(|it| it.at != at || appeal(game, it, 1).is_some());
            Some(((outlook >= Outlook::Roomy, is_clear, outlook), way))
        });
        rated.max_by_key(|&(rating, _)| rating).map(|(_, way)| way)
    }

    fn outlook(&mut self, game: &Game, snake: &Snake) -> Outlook {
        let length = snake.cells.len().saturating_add(snake.growth);
        // Growth that is far off does not count, or a very long start would find no room anywhere.
        let plenty = 4 * length.min(2 * snake.cells.len() + HARMLESS_LENGTH);
        let mut room = 0;
        let end = self.flood.explore(game, snake, |visit| {
            room += usize::from(!self.dead_ends[visit.cell]);
            visit.is_trail || room > plenty || (room > 0 && length <= HARMLESS_LENGTH)
        });
        match end {
            Some(visit) if visit.is_trail => Outlook::Trailing(visit.moves),
            Some(_) => Outlook::Roomy,
            None => Outlook::Trapped(room),
        }
    }
}

/// Returns the moves from the head to `goal` if nothing were in the way. It spares a large map the
/// search for a fruit that will be gone.
fn beeline(game: &Game, goal: Position) -> u32 {
    let (head, size) = (game.body()[0].at, game.map().grid.size());
    let along = |from: usize, to: usize, side: usize| match game.map().borders {
        Borders::Wrap => from.abs_diff(to).min(side - from.abs_diff(to)),
        Borders::Solid => from.abs_diff(to),
    };
    (along(head.row, goal.row, size.rows) + along(head.col, goal.col, size.cols)) as u32
}
