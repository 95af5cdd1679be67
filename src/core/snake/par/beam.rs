//! A beam search for a good win of a course that is too long for A*. It proves nothing.
//!
//! Each tick it keeps the snakes that are nearest to the end of the course, and it lets a snake eat
//! only if it can then still reach its tail or open ground.

use std::collections::HashMap;

use super::CourseSolver;
use super::distances::NEVER;
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::core::random::Random;
use crate::core::snake::Game;
use crate::core::snake::autopilot::lookahead::{Flood, Snake};
use crate::core::snake::moves::Move;

/// Work is counted in cells that are read. This much takes a few tenths of a second.
const BUDGET: usize = 300_000_000;
/// Apart from its body, a snake costs as much work a tick as this many cells.
const WORK_A_SNAKE: usize = 200;
/// A cell that a flood visits costs as much as this many that are only read.
const WORK_A_VISIT: usize = 10;
const NARROWEST: usize = 24;
const WIDEST: usize = 400;
/// Without a limit on each cell, the beam fills with variations of one mistake.
const MOST_ON_A_CELL: usize = 3;

struct State {
    snake: Snake,
    eaten: usize,
    /// The index of its last move in the search's history.
    last_move: Option<u32>,
}

/// Looks for a win of at most `ceiling` ticks. The snake must be too short to fill the board.
pub fn search(
    solver: &CourseSolver,
    game: &Game,
    ceiling: u64,
    progress: Progress,
) -> Option<Vec<Move>> {
    let work_a_snake = WORK_A_SNAKE + solver.longest as usize;
    // The work that is left is shared among twice the ticks that are sure to come.
    let affordable = |work_left: usize, ticks: usize| work_left / (2 * ticks + 1) / work_a_snake;
    if affordable(BUDGET, solver.first_bound(game) as usize) < NARROWEST {
        return None;
    }
    let mut flood = Flood::new(game.terrain().size().area());
    let mut random = Random::new(0);
    let mut history: Vec<(Option<u32>, Move)> = Vec::new();
    let mut layer =
        vec![State { snake: Snake::of(game), eaten: game.eaten() as usize, last_move: None }];
    let mut work = 0;
    for tick in 1..=ceiling {
        let mut steps = Vec::new();
        for state in &layer {
            steps.extend(steps_from(solver, game, state).map(|step| (random.below(1 << 30), step)));
        }
        steps.retain(|(_, step)| step.left != NEVER && tick + u64::from(step.left) <= ceiling);
        steps.sort_by_key(|(tie_break, step)| (step.left, *tie_break));
        let nearest = steps.first()?.1.left as usize;
        let width = affordable(BUDGET.checked_sub(work)?, nearest).clamp(NARROWEST, WIDEST);

        let mut next_layer = Vec::new();
        let mut crowding = HashMap::new();
        for (_, step) in steps {
            let crowd = crowding.entry((step.head, step.eaten)).or_insert(0);
            if *crowd == MOST_ON_A_CELL {
                continue;
            }
            let snake = step.snake(game);
            work += work_a_snake;
            if step.left > 0
                && step.eaten > step.from.eaten
                && is_trapped(&mut flood, game, &snake, &mut work)
            {
                continue;
            }
            *crowd += 1;
            let turn = Some(step.way).filter(|&way| way != step.from.snake.heading);
            history.push((step.from.last_move, turn));
            if step.left == 0 {
                return Some(last_moves(&history));
            }
            next_layer.push(State {
                snake,
                eaten: step.eaten,
                last_move: Some(history.len() as u32 - 1),
            });
            if next_layer.len() == width {
                break;
            }
        }
        layer = next_layer;
        progress(work as f32 / BUDGET as f32).continue_value()?;
    }
    None
}

/// A move that does not kill the snake.
struct Step<'a> {
    from: &'a State,
    way: Direction,
    head: usize,
    eaten: usize,
    /// No win from here takes fewer ticks. It is 0 only for a win.
    left: u32,
}

impl Step<'_> {
    fn snake(&self, game: &Game) -> Snake {
        let due_length = game.map().start_length as usize + self.eaten;
        let old = &self.from.snake.cells;
        let cells = [&old[usize::from(old.len() == due_length)..], &[self.head]].concat();
        Snake { growth: due_length - cells.len(), cells, heading: self.way }
    }
}

fn steps_from<'a>(
    solver: &CourseSolver,
    game: &Game,
    from: &'a State,
) -> impl Iterator<Item = Step<'a>> {
    let snake = &from.snake;
    let staying = &snake.cells[usize::from(snake.growth == 0)..];
    game.terrain().neighbours(snake.head()).filter_map(move |(way, head)| {
        if way == snake.heading.opposite() || staying.contains(&head) {
            return None;
        }
        // A fruit does not appear while the tail is still on its cell.
        let eats = head == solver.fruits[from.eaten] && head != snake.cells[0];
        let eaten = from.eaten + usize::from(eats);
        Some(Step { from, way, head, eaten, left: solver.distances.ticks(eaten, head, way) })
    })
}

fn is_trapped(flood: &mut Flood, game: &Game, snake: &Snake, work: &mut usize) -> bool {
    let plenty = 2 * (snake.cells.len() + snake.growth);
    let mut room = 0;
    let way_out = flood.explore(game, snake, |visit| {
        room += 1;
        visit.is_trail || room > plenty
    });
    *work += room * WORK_A_VISIT;
    way_out.is_none()
}

/// The moves that lead to the last entry. Each entry names the one before it.
fn last_moves(history: &[(Option<u32>, Move)]) -> Vec<Move> {
    let before = |entry: &&(Option<u32>, Move)| history.get(entry.0? as usize);
    let mut moves: Vec<_> = std::iter::successors(history.last(), before).map(|it| it.1).collect();
    moves.reverse();
    moves
}
