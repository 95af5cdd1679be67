//! What a player is after: the nearest gift or opponent, and first whatever stands in the way.

use std::collections::VecDeque;

use super::escape::{can_escape, stops};
use crate::core::bomber::action::{Action, Command};
use crate::core::bomber::cell::Cell;
use crate::core::bomber::game::Game;
use crate::core::bomber::item::PlayerId;
use crate::core::bomber::travel_cost::travel_costs;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::random::Random;

/// A player goes this many steps out of its way for a gift.
const DETOUR: u32 = 25;
/// A bomb is planted at most this far from its target.
const FARTHEST_AIM: usize = 3;
/// The player gives up its objective after this many obstacles offer no cover.
const ATTEMPTS: usize = 4;
/// This percentage of moves is aimless, so that two players do not circle each other for ever.
const WHIMS: usize = 8;

pub fn next_action(game: &Game, id: PlayerId, random: &mut Random) -> Option<Action> {
    let seat = game.seat(id).filter(|_| !random.chance(WHIMS))?;
    let (walks, burns) = (Walks::from(game, seat), game.forecast());
    let mut map = game.clone();
    for _ in 0..ATTEMPTS {
        let route = route(&map, seat, random);
        let Some(&mark) = route.iter().find(|&&at| !game.cell(at).is_open()) else {
            return walks.first_action(*route.last()?);
        };
        if burns.contains_key(&mark) && game.cell(mark) != Cell::Player {
            return Some(Action::Wait);
        }
        if let Some(action) = attack(game, seat, mark, &walks) {
            return Some(action);
        }
        if game.cell(mark) == Cell::Player || !game.cell(mark).is_land() {
            let nearest = route.iter().take_while(|&&at| at != mark).last()?;
            return walks.first_action(*nearest);
        }
        map.set(mark, Cell::Wall);
    }
    None
}

/// Returns the cells of the cheapest way to a gift or an opponent, without the player's own.
fn route(game: &Game, seat: usize, random: &mut Random) -> Vec<Position> {
    let (size, start) = (game.size, game.players[seat].0);
    let from_here = travel_costs(game, [(start, 0)]);
    let cost = |at: &Position| from_here[size.index(*at)];
    let goals = size.positions().filter_map(|at| match game.cell(at) {
        Cell::Skates | Cell::Throw | Cell::StoneOnSkates | Cell::StoneOnThrow
            if cost(&at) <= DETOUR =>
        {
            Some((cost(&at), at))
        }
        Cell::Player if at != start => Some((cost(&at) + DETOUR / 2, at)),
        _ => None,
    });
    let mut ways = Direction::ALL;
    if goals.clone().min().is_some_and(|(_, at)| game.cell(at) == Cell::Player) {
        // Coming from another side now and then is what corners an opponent.
        ways.rotate_left(usize::from(random.chance(20)));
    }
    let back = |&at: &Position| {
        let neighbours = ways.into_iter().filter_map(|way| size.step(at, way));
        neighbours.min_by_key(cost).filter(|&next| next != start)
    };
    let mut route: Vec<_> = std::iter::successors(goals.min().map(|(_, at)| at), back).collect();
    route.reverse();
    route
}

/// Returns the next action towards the nearest bomb that hits `mark` and can be escaped.
fn attack(game: &Game, seat: usize, mark: Position, walks: &Walks) -> Option<Action> {
    let (here, player) = game.players[seat];
    let reach = FARTHEST_AIM.min(player.bomb as usize);
    let mut stands = Vec::new();
    for spot in Direction::ALL.into_iter().flat_map(|way| game.size.ray(mark, way).take(reach)) {
        for way in Direction::ALL {
            let stand = game.size.step(spot, way.opposite());
            let turns = stand.and_then(|at| walks.turns(at));
            let turning = u32::from(stand != Some(here) || player.facing != way);
            stands.extend(turns.zip(stand).map(|(turns, at)| (turns + turning, at, way)));
        }
    }
    stands.sort_by_key(|&(turns, ..)| turns);
    let &(turns, at, way) = stands.iter().find(|&&(_, at, way)| {
        let mut trial = game.clone();
        trial.set(here, Cell::Grass);
        trial.set(at, Cell::Player);
        (trial.players[seat].0, trial.players[seat].1.facing) = (at, way);
        let is_planted = trial.apply(Command::Act(player.id, Action::Bomb), &mut drop).is_ok();
        let (burns, delay) = (trial.forecast(), trial.players.len() as u64);
        is_planted
            && burns.contains_key(&mark)
            && trial.seat(player.id).is_some_and(|seat| can_escape(&trial, &burns, seat, delay))
    })?;
    match turns {
        0 => Some(Action::Bomb),
        _ if at == here => Some(Action::Face(way)),
        _ => walks.first_action(at),
    }
}

/// The turns that a walk to each cell takes, and its first action.
struct Walks<'a> {
    game: &'a Game,
    cells: Vec<Option<(u32, Action)>>,
}

impl<'a> Walks<'a> {
    fn from(game: &'a Game, seat: usize) -> Self {
        let (size, (start, player)) = (game.size, game.players[seat]);
        let mut cells = vec![None; size.area()];
        cells[size.index(start)] = Some((0, Action::Wait));
        let mut waiting = VecDeque::from([(start, 0, None)]);
        while let Some((at, turns, first)) = waiting.pop_front() {
            for way in Direction::ALL {
                let actions = [Action::Move(way), Action::Dash(way)];
                for (next, action) in stops(game, at, way, player.skates).zip(actions) {
                    let first = first.unwrap_or(action);
                    if cells[size.index(next)].is_none() {
                        cells[size.index(next)] = Some((turns + 1, first));
                        waiting.push_back((next, turns + 1, Some(first)));
                    }
                }
            }
        }
        Self { game, cells }
    }

    fn turns(&self, to: Position) -> Option<u32> {
        self.cells[self.game.size.index(to)].map(|(turns, _)| turns)
    }

    fn first_action(&self, to: Position) -> Option<Action> {
        self.cells[self.game.size.index(to)].map(|(_, action)| action)
    }
}
