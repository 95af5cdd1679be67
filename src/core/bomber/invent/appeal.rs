//! How good a puzzle is likely to be: a tidy board, and a short win in which much happens.

use super::{ArenaDraft, HERO, HOLE, is_removable};
use crate::core::bomber::action::{Action, Command};
use crate::core::bomber::event::Event;
use crate::core::bomber::game::Game;
use crate::core::invent::{penalty, points};
use crate::core::position::Position;

/// A shorter win is seen at a glance, and a longer one is a chore.
const SHORTEST_GOOD_PAR: usize = 10;
const LONGEST_GOOD_PAR: usize = 16;

/// What happens in a win.
#[derive(Default)]
struct Story {
    plants: usize,
    /// These are throws of a bomb that was not planted just before, in another direction than the
    /// last throw. Pushing a bomb on and on takes no thought.
    new_throws: usize,
    repeated_throws: usize,
    /// These are throws that something in the way cuts short.
    short_throws: usize,
    /// These are bombs that another bomb sets off.
    chained_bombs: usize,
    /// These are blasts that take two opponents.
    double_hits: usize,
    gifts: usize,
    steps: usize,
    /// These are waits with something still to do, which show that time is not short.
    idle_turns: usize,
}

impl Story {
    fn of(mut game: Game, win: &[Action]) -> Self {
        let mut story = Self::default();
        let mut previous = Action::Wait;
        let mut last_throw = None;
        let last_deed = win.iter().rposition(|&action| action != Action::Wait).unwrap_or(0);
        story.idle_turns = win[..last_deed].iter().filter(|&&it| it == Action::Wait).count();
        for &action in win {
            let players = game.players().len();
            let Some((_, hero)) = game.player(HERO) else { break };
            let played = game.apply(Command::Act(HERO, action), &mut |event| match event {
                Event::Planted { .. } => story.plants += 1,
                Event::Threw { from, to, .. } => {
                    let flight = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
                    if last_throw.replace(hero.facing) == Some(hero.facing) {
                        story.repeated_throws += 1;
                    } else if previous != Action::Bomb {
                        story.new_throws += 1;
                    }
                    story.short_throws += usize::from(flight < hero.throw as usize);
                }
                Event::Exploded(blast) => story.chained_bombs += blast.bursts.len() - 1,
                Event::Collected { .. } => story.gifts += 1,
                Event::Moved { .. } => story.steps += 1,
                _ => {}
            });
            debug_assert!(played.is_ok());
            story.double_hits += usize::from(players - game.players().len() > 1);
            previous = action;
        }
        story
    }
}

impl ArenaDraft {
    /// `states` is what the proof took. It grows with the ways that look promising and fail.
    pub(super) fn appeal(&self, game: Game, win: &[Action], states: usize) -> i32 {
        let story = Story::of(game, win);
        let ideas = points(story.new_throws, 3, 14)
            + points(story.short_throws, 1, 10)
            + points(story.chained_bombs, 2, 18)
            + points(story.double_hits, 1, 16)
            + points(story.gifts, 2, 5)
            + points(states.pow(2).ilog2() as usize, 16, 4);
        let chores = penalty(story.plants, 2, 20)
            + penalty(story.steps, 7.max(self.least_par / 2), 3)
            + penalty(story.idle_turns, 0, 6)
            + penalty(story.repeated_throws, 1, 6)
            + penalty(win.len(), LONGEST_GOOD_PAR.max(self.least_par), 5)
            + penalty(SHORTEST_GOOD_PAR, win.len(), 10);
        let clutter = penalty(self.cells(is_removable).len(), 1, 6) + penalty(self.coast(), 6, 1);
        ideas - chores - clutter
    }

    /// Counts the sides of land that face a hole. Islands with a short coast look designed.
    fn coast(&self) -> usize {
        let is_hole = |at: &Position| self.squares[self.size.index(*at)] == HOLE;
        let land = self.size.positions().filter(|at| !is_hole(at));
        land.map(|at| self.size.neighbours(at).filter(is_hole).count()).sum()
    }
}
