//! The moves of a search, played by the game's own rules.
//!
//! A facing matters only to a `bomb` or `throw` that follows at once. So states are stored without
//! it, and a walk or turn with its `bomb` or `throw` is one move of the search, two turns long.

use super::codec::Codec;
use crate::core::answer::Need;
use crate::core::bomber::action::{Action, Command};
use crate::core::bomber::event::Status;
use crate::core::bomber::game::Game;
use crate::core::bomber::item::{Player, PlayerId};
use crate::core::direction::Direction;
use crate::core::position::Position;

/// A move of the search: the low bits index [`LEADS`], and [`FOLLOW`] adds a `bomb` or `throw`.
pub type Step = u8;

const FOLLOW: Step = 0x10;
/// Without [`FOLLOW`], this is the move that leads to the first state.
pub const NO_LEAD: Step = 0x0f;
const LEADS: &[Action] = {
    use Action::{Dash, Face, Move};
    use Direction::{Down, Left, Right, Up};
    [
        [Face(Up), Face(Right), Face(Down), Face(Left)],
        [Move(Up), Move(Right), Move(Down), Move(Left)],
        [Dash(Up), Dash(Right), Dash(Down), Dash(Left)],
    ]
    .as_flattened()
};
/// Tidying a plan takes the square of its length.
const LONGEST_TIDIED: usize = 1_000;

/// Holds one state, and makes the states that follow it.
pub struct Moves {
    start: Game,
    hero: PlayerId,
    codec: Codec,
    from: Game,
    knows_facing: bool,
    /// The state that the last move led to.
    pub game: Game,
    pub key: Vec<u8>,
}

/// A move after which the hero lives.
pub struct Arrival {
    pub hero: (Position, Player),
    pub turns: u32,
    pub is_win: bool,
    /// A `bomb` or `throw` can come next.
    pub may_follow: bool,
}

impl Moves {
    pub fn new(start: &Game, hero: PlayerId) -> Self {
        let [start, from, game] = [start; 3].map(Game::clone);
        let codec = Codec::new(&start, hero);
        Self { start, hero, codec, from, knows_facing: true, game, key: Vec::new() }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn first_key(&self) -> Vec<u8> {
        let mut key = Vec::new();
        let facing = self.start.player(self.hero).map(|(_, hero)| hero.facing);
        self.codec.write(&self.start, facing, &mut key);
        key
    }

    /// Makes `key` the state that moves start from.
    pub fn hold(&mut self, key: &[u8]) {
        self.knows_facing = self.codec.read(key, &mut self.from);
    }

    /// Returns the moves that neither lose at once nor do the same as another. Standing still comes
    /// last.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        // Each bit stands for one step. Without a follow-up, one `face` does for all ways to wait.
        let mut steps = u32::from(self.knows_facing) << (NO_LEAD | FOLLOW) | 0xf << FOLLOW | 1;
        if let Some((at, hero)) = self.from.player(self.hero) {
            let can_dash = hero.skates > 0 && self.start.solver_may_use(Need::Dash);
            for way in Direction::ALL {
                let is_open = |next: &Position| self.from.cell(*next).is_open();
                let room = self.from.size.ray(at, way).take(2).take_while(is_open).count();
                let leads = u32::from(room > 0) << 4 | u32::from(room > 1 && can_dash) << 8;
                steps |= (leads | leads << FOLLOW) << way as u32;
            }
        }
        (0..32).rev().filter(move |step| steps >> step & 1 != 0)
    }

    /// Fills [`Self::game`] and [`Self::key`].
    pub fn take(&mut self, step: Step) -> Option<Arrival> {
        self.game.copy_from(&self.from);
        perform(&mut self.game, self.hero, step, drop)?;
        let hero = self.game.player(self.hero)?;
        let may_follow = step & FOLLOW != 0 && follow_up(&self.game, self.hero).is_some();
        self.codec.write(&self.game, may_follow.then_some(hero.1.facing), &mut self.key);
        let is_win = self.game.status() == Status::Won(self.hero);
        Some(Arrival { hero, turns: self.game.turn as u32, is_win, may_follow })
    }

    /// Returns the actions of winning `steps`, with `wait` for those that only pass the time.
    pub fn plan(&self, steps: &[Step]) -> Vec<Action> {
        let (mut game, mut actions) = (self.start.clone(), Vec::new());
        for &step in steps {
            perform(&mut game, self.hero, step, |action| {
                let is_idle = step & FOLLOW == 0 && matches!(action, Action::Face(_));
                actions.push(if is_idle { Action::Wait } else { action });
            });
        }
        // Some come in twos or threes, such as a bomb that is planted only to be thrown away.
        let tidied = if actions.len() <= LONGEST_TIDIED { actions.len() } else { 0 };
        for first in (0..tidied).rev() {
            for end in first + 1..=actions.len().min(first + 3) {
                if actions[first] != Action::Wait {
                    let mut calmer = actions.clone();
                    calmer[first..end].fill(Action::Wait);
                    if self.start.turns_to_win(&calmer) == Some(calmer.len()) {
                        actions = calmer;
                    }
                }
            }
        }
        actions
    }
}

/// Returns `bomb` or `throw`, whichever is possible. They need different cells, so never both are.
fn follow_up(game: &Game, hero: PlayerId) -> Option<Action> {
    let hero = game.seat(hero)?;
    let plant = game.planting_place(hero).ok().map(|_| Action::Bomb);
    let action = plant.or_else(|| game.flight(hero).ok().map(|_| Action::Throw))?;
    game.solver_may_use(action.need()?).then_some(action)
}

/// Plays a move of the search, and passes each of its actions to `note`.
fn perform(
    game: &mut Game,
    hero: PlayerId,
    step: Step,
    mut note: impl FnMut(Action),
) -> Option<()> {
    let mut act = |game: &mut Game, action| {
        note(action);
        game.apply(Command::Act(hero, action), &mut drop).ok()
    };
    if let Some(&lead) = LEADS.get(usize::from(step & !FOLLOW)) {
        act(game, lead)?;
    }
    if step & FOLLOW != 0 {
        act(game, follow_up(game, hero)?)?;
    }
    Some(())
}
