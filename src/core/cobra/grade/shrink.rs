//! Makes slightly smaller versions of a failing game.

use super::game::{Game, Plan};
use crate::core::position::{Position, Size};

/// A long game has too many stretches of moves to try cutting them all.
const MOST_STRETCHES: usize = 16;

/// Returns games smaller than `game`, which went wrong at `step`, smallest first. No side gets
/// shorter than `least_side`.
pub fn smaller_games(game: &Game, step: usize, least_side: usize) -> Vec<Game> {
    let plan = game.plan(step);
    let mut plans = vec![plan.clone()];
    let count = plan.moves.len();
    let halves = std::iter::successors(Some(count), |&length| (length > 3).then_some(length / 2));
    for length in halves.chain([3, 2, 1]).filter(|&length| (1..=count).contains(&length)) {
        let starts = (0..count + 1 - length).step_by(if length > 3 { length } else { 1 });
        for start in starts.rev().take(MOST_STRETCHES) {
            plans.extend(without(&plan, start, length));
        }
    }
    for meal in (0..count).filter(|&index| plan.moves[index].eats).take(MOST_STRETCHES) {
        let mut hungry = plan.clone();
        hungry.moves[meal].eats = false;
        plans.push(hungry);
    }
    plans.extend(on_smaller_boards(&plan, least_side));
    if plan.size.area() <= MOST_STRETCHES {
        plans.extend(plan.size.positions().map(|start| Plan { start, ..plan.clone() }));
    }
    let mut games: Vec<_> = plans.iter().map(Plan::play).collect();
    games.retain(|smaller| smaller.weight() < game.weight());
    games.sort_by_key(Game::weight);
    games
}

/// Cuts out a stretch of moves. One plan moves the start so that the later moves stay on their
/// cells, and the other keeps the start.
fn without(plan: &Plan, start: usize, length: usize) -> [Plan; 2] {
    let mut cut = plan.clone();
    let removed = cut.moves.drain(start..start + length);
    let start = removed.fold(plan.start, |at, planned| plan.size.step_wrapping(at, planned.way));
    [Plan { start, ..cut.clone() }, cut]
}

/// Returns the plan on boards with rows, columns or both removed from either edge.
fn on_smaller_boards(plan: &Plan, least_side: usize) -> Vec<Plan> {
    let choices = |count: usize, at: usize| {
        let counts = [count, count - 1, count / 2].into_iter().filter(|&it| it >= least_side);
        let placed = |fewer: usize| {
            [at.min(fewer - 1), at.saturating_sub(count - fewer)].map(|at| (fewer, at))
        };
        counts.flat_map(placed).collect::<Vec<_>>()
    };
    let mut plans = Vec::new();
    for (rows, row) in choices(plan.size.rows, plan.start.row) {
        for (cols, col) in choices(plan.size.cols, plan.start.col) {
            let (size, start) = (Size::new(rows, cols), Position::new(row, col));
            let smaller = Plan { size, start, moves: plan.moves.clone() };
            if size.area() > 1 && !plans.contains(&smaller) {
                plans.push(smaller);
            }
        }
    }
    plans
}
