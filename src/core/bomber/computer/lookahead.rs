//! A minimax search over the next few turns, which assumes that everybody else does their worst.

use super::escape::{can_escape, stops};
use crate::core::bomber::action::{Action, Command};
use crate::core::bomber::cell::Cell;
use crate::core::bomber::event::Status;
use crate::core::bomber::game::Game;
use crate::core::bomber::item::PlayerId;
use crate::core::direction::Direction;

/// One move may look at this many positions, on a small board with few bombs.
const POSITIONS: usize = 9_000;
/// Farther off than this, a player is taken to stand still.
const NEAR: usize = 7;

const FALLEN: i32 = -1_000;
const TRAPPED: i32 = -500;
const OTHER_FALLEN: i32 = 100;
const OTHER_TRAPPED: i32 = 50;

/// Returns the actions that turn out best after `depth` turns, or after as many as there is time
/// for.
pub fn best_actions(game: &Game, id: PlayerId, depth: u32) -> Vec<Action> {
    let weight = 1 + game.cells.len() / 512 + game.bombs.len().pow(2) / 150;
    let mut minimax = Minimax { id, players: game.players.len(), left: POSITIONS / weight };
    let mut best: Vec<_> = actions(game, id).collect();
    // A bomb is planted only with an escape, even where it would take an opponent along.
    best.retain(|&action| {
        let can_flee = |next: Game| minimax.value(&next, id) > TRAPPED / 2;
        action != Action::Bomb || after(game, id, action).is_some_and(can_flee)
    });
    for depth in 0..depth {
        let (mut top, mut equals) = (i32::MIN + 1, Vec::new());
        for &action in &best {
            let Some(next) = after(game, id, action) else { continue };
            let Some(value) = minimax.search(&next, id, depth, top - 1, i32::MAX) else {
                return best;
            };
            if value > top {
                (top, equals) = (value, Vec::new());
            }
            equals.extend((value == top).then_some(action));
        }
        // If the best play beats every move, keep the shallower result, since the opponent may err.
        if top < TRAPPED / 2 && depth > 0 {
            break;
        }
        best = equals;
    }
    best
}

struct Minimax {
    id: PlayerId,
    /// This many players are alive now.
    players: usize,
    left: usize,
}

impl Minimax {
    /// Runs alpha-beta after a turn of player `last`. Returns `None` once the budget is spent.
    fn search(
        &mut self,
        game: &Game,
        last: PlayerId,
        depth: u32,
        mut floor: i32,
        mut ceiling: i32,
    ) -> Option<i32> {
        let own = game.player(self.id).filter(|_| depth > 0 && game.status() == Status::Running);
        let Some((own_place, _)) = own else { return Some(self.value(game, last)) };
        let (place, actor) = game.players[next_seat(game, last)];
        let distance = place.row.abs_diff(own_place.row) + place.col.abs_diff(own_place.col);
        for action in actions(game, actor.id).take(if distance > NEAR { 1 } else { usize::MAX }) {
            self.left = self.left.checked_sub(1)?;
            let Some(next) = after(game, actor.id, action) else { continue };
            let value = self.search(&next, actor.id, depth - 1, floor, ceiling)?;
            if actor.id == self.id {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        Some(if actor.id == self.id { floor } else { ceiling })
    }

    fn value(&self, game: &Game, last: PlayerId) -> i32 {
        let Some(own) = game.seat(self.id) else { return FALLEN };
        let count = game.players.len();
        let fallen = (self.players - count) as i32 * OTHER_FALLEN;
        if count == 1 {
            return fallen;
        }
        let (burns, next) = (game.forecast(), next_seat(game, last));
        let delay = |seat: usize| 1 + ((seat + count - next) % count) as u64;
        let trapped = (0..count).filter(|&seat| !can_escape(game, &burns, seat, delay(seat)));
        fallen + trapped.map(|seat| if seat == own { TRAPPED } else { OTHER_TRAPPED }).sum::<i32>()
    }
}

fn next_seat(game: &Game, last: PlayerId) -> usize {
    game.players.iter().position(|(_, player)| player.id > last).unwrap_or(0)
}

fn after(game: &Game, id: PlayerId, action: Action) -> Option<Game> {
    let mut next = game.clone();
    next.apply(Command::Act(id, action), &mut drop).ok().map(|()| next)
}

/// Lists waiting, and then every legal action except falling and turning for no reason.
fn actions(game: &Game, id: PlayerId) -> impl Iterator<Item = Action> {
    let own = game.seat(id).into_iter().flat_map(move |seat| {
        let (at, player) = game.players[seat];
        let aimed = Direction::ALL.into_iter().flat_map(move |way| {
            let ahead = game.size.step(at, way).map(|next| game.cell(next));
            let is_worth_facing =
                ahead == Some(Cell::Grass) || (ahead == Some(Cell::Bomb) && player.throw > 0);
            let walks =
                stops(game, at, way, player.skates).zip([Action::Move(way), Action::Dash(way)]);
            let turn = (is_worth_facing && way != player.facing).then_some(Action::Face(way));
            walks.map(|(_, action)| action).chain(turn)
        });
        let throw = game.flight(seat).ok().map(|_| Action::Throw);
        let bomb = game.planting_place(seat).ok().map(|_| Action::Bomb);
        throw.into_iter().chain(bomb).chain(aimed)
    });
    std::iter::once(Action::Wait).chain(own)
}
