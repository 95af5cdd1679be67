//! Works out from the fuses which players can still get out of the way.

use std::collections::{BTreeMap, VecDeque};

use crate::core::bomber::game::Game;
use crate::core::direction::Direction;
use crate::core::position::Position;

/// The turns until each cell burns.
pub type Forecast = BTreeMap<Position, u64>;

/// Returns whether the player in `seat`, who next acts `delay` turns from now, can reach a cell
/// that will not burn while the others stand still.
pub fn can_escape(game: &Game, burns: &Forecast, seat: usize, delay: u64) -> bool {
    let (start, player) = game.players[seat];
    if !burns.contains_key(&start) {
        return true;
    }
    let (mut met, mut waiting) = (vec![start], VecDeque::from([(start, delay)]));
    while let Some((at, turn)) = waiting.pop_front() {
        match burns.get(&at) {
            None => return true,
            Some(&due) if due < turn => continue,
            Some(_) => {}
        }
        for next in Direction::ALL.into_iter().flat_map(|way| stops(game, at, way, player.skates)) {
            if !met.contains(&next) {
                met.push(next);
                waiting.push_back((next, turn + game.players.len() as u64));
            }
        }
    }
    false
}

/// Returns where a move ends, and then where a dash ends if that is farther and not a hole.
pub fn stops(
    game: &Game,
    from: Position,
    way: Direction,
    skates: u32,
) -> impl Iterator<Item = Position> {
    let (mut first, mut last) = (None, None);
    for at in game.size.ray(from, way).take((skates as usize).saturating_add(1)) {
        if !game.cell(at).is_open() {
            last = last.filter(|_| game.top(at).is_some());
            break;
        }
        *(if first.is_none() { &mut first } else { &mut last }) = Some(at);
    }
    first.into_iter().chain(last)
}
