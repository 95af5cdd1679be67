//! Estimates how many steps it takes to get somewhere. It guides searches, and proves nothing.

use std::collections::VecDeque;

use super::game::Game;
use crate::core::position::Position;

/// Getting through a stone means planting a bomb, hiding and coming back.
pub const STONE: u32 = 7;
/// A player cannot cross a hole or a wall, but a thrown bomb can.
const GAP: u32 = 40;

/// Returns the least cost between each cell and any of `goals`, each of which adds a cost of
/// its own.
pub fn travel_costs(game: &Game, goals: impl IntoIterator<Item = (Position, u32)>) -> Vec<u32> {
    let size = game.size;
    let mut costs = vec![u32::MAX; size.area()];
    // Steps have only three costs, so a queue for each stays sorted. The fourth holds the goals.
    let mut queues = [const { VecDeque::new() }; 4];
    queues[3].extend(goals.into_iter().map(|(at, cost)| (cost, size.index(at))));
    queues[3].make_contiguous().sort_unstable();
    let next = |queues: &mut [VecDeque<(u32, usize)>; 4]| {
        queues.iter_mut().min_by_key(|it| it.front().map_or(u32::MAX, |it| it.0))?.pop_front()
    };
    while let Some((cost, index)) = next(&mut queues) {
        if cost > costs[index] {
            continue;
        }
        costs[index] = cost;
        for at in size.neighbours(size.position(index)) {
            let (queue, extra) = match game.cell(at) {
                cell if !cell.is_land() => (2, GAP),
                cell if cell.hides_grass() => (1, STONE),
                _ => (0, 0),
            };
            let (cost, index) = (cost + 1 + extra, size.index(at));
            if cost < costs[index] {
                costs[index] = cost;
                queues[queue].push_back((cost, index));
            }
        }
    }
    costs
}
