//! A shortest win for one player while the others stand still, by breadth-first search.
//!
//! A facing matters only to a `bomb` or `throw` that follows at once. So states are stored without
//! it, and a walk or turn with its `bomb` or `throw` is one move of the search, two turns long.

mod key;
mod seen;
#[cfg(test)]
mod tests;

use std::ops::{ControlFlow, Range};

use super::action::{Action, Command};
use super::event::Status;
use super::game::Game;
use super::item::PlayerId;
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::language::{Argument, Text, display_as_text, tr};
use key::Codec;
use seen::{Node, Seen};

/// The memory that a search may hold unless its caller says otherwise.
pub const DEFAULT_BUDGET_MEGABYTES: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Solution {
    /// No shorter list wins.
    Win(Vec<Action>),
    Impossible(Obstacle),
    /// The budget ended, or the caller cancelled. No win has fewer than `at_least` actions.
    Unknown {
        at_least: usize,
    },
}

/// Why a player cannot win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Obstacle {
    NotPlaying(PlayerId),
    NoOpponent,
    OutOfReach(PlayerId),
    Exhausted { states: usize },
}

impl Argument for Obstacle {
    fn to_text(&self) -> Text {
        match *self {
            Self::NotPlaying(id) => tr!("player {id} is not on the board", id),
            Self::NoOpponent => tr!("there is no other player to outlast"),
            Self::OutOfReach(id) => tr!("no blast can ever reach player {id}", id),
            Self::Exhausted { states } => tr!("no win lies among the {n} position that can arise"
                | "no win lies among the {n} positions that can arise" % states),
        }
    }
}

display_as_text!(Obstacle);

/// The search holds at most `budget_bytes` of states.
pub fn solve(start: &Game, hero: PlayerId, budget_bytes: usize, progress: Progress) -> Solution {
    let Some(&placed) = start.players.iter().find(|(_, player)| player.id == hero) else {
        return Solution::Impossible(Obstacle::NotPlaying(hero));
    };
    if start.players.len() == 1 {
        return Solution::Impossible(Obstacle::NoOpponent);
    }
    if let Some(safe) = start.safe_from(placed) {
        return Solution::Impossible(Obstacle::OutOfReach(safe));
    }
    let mut search = Search {
        hero,
        codec: Codec::new(start, hero),
        seen: Seen::new(budget_bytes),
        from: start.clone(),
        game: start.clone(),
        key: Vec::new(),
        turns: 0,
        progress,
    };
    match search.run() {
        ControlFlow::Break(Stop::Won(steps)) => Solution::Win(plan(start, hero, &steps)),
        ControlFlow::Break(Stop::GaveUp) => Solution::Unknown { at_least: search.turns.max(1) },
        ControlFlow::Continue(()) => {
            Solution::Impossible(Obstacle::Exhausted { states: search.seen.count() })
        }
    }
}

/// A move of the search: the low bits index [`LEADS`], and [`FOLLOW`] adds a `bomb` or `throw`.
type Step = u8;

const FOLLOW: Step = 0x10;
const NO_LEAD: Step = 0x0f;
/// Standing still comes first, so that a plan waits rather than paces.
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

enum Stop {
    Won(Vec<Step>),
    GaveUp,
}

struct Search<'a> {
    hero: PlayerId,
    codec: Codec,
    seen: Seen,
    /// The state that is being expanded.
    from: Game,
    /// Scratch space for its successors.
    game: Game,
    key: Vec<u8>,
    /// The length of the plans that are being tried.
    turns: usize,
    progress: Progress<'a>,
}

impl Search<'_> {
    fn run(&mut self) -> ControlFlow<Stop> {
        self.visit(0, NO_LEAD, true)?;
        let (mut older, mut last) = (0..0, 0..self.seen.end());
        while !(older.is_empty() && last.is_empty()) {
            self.turns += 1;
            self.expand(last.clone(), false)?;
            self.expand(older, true)?;
            (older, last) = (last.clone(), last.end..self.seen.end());
        }
        ControlFlow::Continue(())
    }

    /// Takes every move of one turn, or every move of two, from the states of one layer.
    fn expand(&mut self, layer: Range<Node>, two_turns: bool) -> ControlFlow<Stop> {
        let between_reports = 1 + (1 << 15) / self.from.cells.len();
        let (mut node, mut expanded) = (layer.start, 0_usize);
        while node < layer.end {
            if expanded.is_multiple_of(between_reports) {
                (self.progress)(self.seen.share_spent()).map_break(|()| Stop::GaveUp)?;
            }
            let knows_facing = self.codec.read(self.seen.key(node), &mut self.from);
            if knows_facing && !two_turns {
                self.take(node, NO_LEAD | FOLLOW)?;
            }
            for (step, &lead) in (0..).zip(LEADS) {
                if self.is_worth_trying(lead, two_turns) {
                    self.take(node, if two_turns { step | FOLLOW } else { step })?;
                }
            }
            (node, expanded) = (self.seen.after(node), expanded + 1);
        }
        ControlFlow::Continue(())
    }

    /// Leaves out the actions that lose at once, or do the same as another.
    fn is_worth_trying(&self, lead: Action, two_turns: bool) -> bool {
        let game = &self.from;
        let Some((at, hero)) = seat(game, self.hero).map(|it| game.players[it]) else {
            return false;
        };
        let open = |way| game.size.ray(at, way).take_while(|&next| game.cell(next).is_open());
        match lead {
            Action::Move(way) => open(way).next().is_some(),
            Action::Dash(way) => hero.skates > 0 && open(way).nth(1).is_some(),
            _ => two_turns || lead == Action::Face(Direction::Up),
        }
    }

    fn take(&mut self, node: Node, step: Step) -> ControlFlow<Stop> {
        self.game.cells.copy_from_slice(&self.from.cells);
        self.game.players.clone_from(&self.from.players);
        self.game.bombs.clone_from(&self.from.bombs);
        self.game.turn = self.from.turn;
        match perform(&mut self.game, self.hero, step, drop) {
            Some(()) => self.visit(node, step, step & FOLLOW != 0),
            None => ControlFlow::Continue(()),
        }
    }

    fn visit(&mut self, parent: Node, step: Step, keeps_facing: bool) -> ControlFlow<Stop> {
        let Some(hero) = seat(&self.game, self.hero) else { return ControlFlow::Continue(()) };
        if self.game.status() == Status::Won(self.hero) {
            let mut steps = self.seen.steps_to(parent);
            steps.push(step);
            return ControlFlow::Break(Stop::Won(steps));
        }
        let matters = keeps_facing && follow_up(&self.game, self.hero).is_some();
        let facing = matters.then_some(self.game.players[hero].1.facing);
        self.codec.write(&self.game, facing, &mut self.key);
        match self.seen.add(&self.key, parent, step) {
            Ok(()) => ControlFlow::Continue(()),
            Err(seen::Full) => ControlFlow::Break(Stop::GaveUp),
        }
    }
}

/// The hero's place in the list of living players.
fn seat(game: &Game, hero: PlayerId) -> Option<usize> {
    game.players.iter().position(|(_, player)| player.id == hero)
}

/// `bomb` or `throw`, whichever can be done. They need different cells, so never both.
fn follow_up(game: &Game, hero: PlayerId) -> Option<Action> {
    let hero = seat(game, hero)?;
    let plant = game.planting_place(hero).ok().map(|_| Action::Bomb);
    plant.or_else(|| game.flight(hero).ok().map(|_| Action::Throw))
}

/// Plays a move of the search by the game's own rules, and names its actions to `note`.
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

/// The actions of `steps`, with `wait` for those that only pass the time.
fn plan(start: &Game, hero: PlayerId, steps: &[Step]) -> Vec<Action> {
    let (mut game, mut actions) = (start.clone(), Vec::new());
    for &step in steps {
        perform(&mut game, hero, step, |action| {
            let is_idle = step & FOLLOW == 0 && matches!(action, Action::Face(_));
            actions.push(if is_idle { Action::Wait } else { action });
        });
    }
    let wins = |actions: &[Action]| {
        let mut game = start.clone();
        let played =
            actions.iter().try_for_each(|&it| game.apply(Command::Act(hero, it), &mut drop));
        played.is_ok() && game.status() == Status::Won(hero)
    };
    // Some come in twos or threes, such as a bomb that is planted only to be thrown away.
    for first in (0..actions.len()).rev() {
        for end in first + 1..=actions.len().min(first + 3) {
            if actions[first] != Action::Wait {
                let mut calmer = actions.clone();
                calmer[first..end].fill(Action::Wait);
                if wins(&calmer) {
                    actions = calmer;
                }
            }
        }
    }
    actions
}
