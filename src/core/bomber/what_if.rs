//! Bomberman's part in [`crate::core::what_if`].

use super::action::Action;
use super::arena::{Arena, Brush};
use super::cell::Cell;
use super::game::Game;
use super::item::{Gift, Symbol};
use super::reach::Reach;
use super::solve::{Solution, search_briefly};
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::core::progress::Progress;
use crate::core::what_if::{Bounds, Changeable, Outcome, Win};

const STATES_BETWEEN_REPORTS: usize = 256;
const TERRAIN_BRUSHES: [Brush; 7] = [
    Brush::Item(Symbol::Grass),
    Brush::Hole,
    Brush::Item(Symbol::Stone),
    Brush::Item(Symbol::Wall),
    Brush::Item(Symbol::Gift(Gift::Skates)),
    Brush::Item(Symbol::Gift(Gift::Throw)),
    Brush::Item(Symbol::Bomb),
];

impl Changeable for Game {
    const LARGEST_AREA: usize = 16 * 16;

    fn changes_at(&self, at: Position) -> Vec<(String, Self)> {
        if self.cell(at) == Cell::Player {
            return Vec::new();
        }
        let arena = Arena { fuse: self.fuse, hero: self.hero(), ..Arena::new(self.stacks()) };
        let painted = TERRAIN_BRUSHES.into_iter().filter_map(|brush| {
            let mut changed = arena.clone();
            changed.paint(at, brush);
            Some((changed.stacks[at].to_string(), Self::new(&changed)?))
        });
        painted.filter(|(_, changed)| changed.cell(at) != self.cell(at)).collect()
    }

    fn shortest_replay(&self, wins: &[Solution]) -> Option<Win<Solution>> {
        let plans = wins.iter().filter_map(|win| win.best.as_deref());
        let plans = plans.filter_map(|plan| Some(&plan[..self.turns_to_win(plan)?]));
        plans.min_by_key(|plan| plan.len()).map(|plan| win_of(plan.to_vec()))
    }

    fn no_harder_test(&self) -> impl Fn(&Self) -> bool {
        let reach = Reach::of(self);
        move |other| reach.wins_carry_over_to(other)
    }

    fn prove(&self, bounds: Bounds<Solution>, progress: Progress) -> Outcome<Solution> {
        let best = bounds.best.and_then(|win| win.solution.best);
        let may_go_on = &mut |states: usize| {
            !states.is_multiple_of(STATES_BETWEEN_REPORTS) || progress(0.0).is_continue()
        };
        let puzzle = self.clone().into_puzzle(self.player_to_solve_for());
        let search = search_briefly(&puzzle, best, bounds.at_least, may_go_on);
        match search.best {
            _ if !search.is_settled => Outcome::Unknown,
            Some(plan) => Outcome::Shortest(win_of(plan)),
            None => Outcome::NoWin,
        }
    }
}

fn win_of(plan: Vec<Action>) -> Win<Solution> {
    Win { length: plan.len(), solution: Solution { best: Some(plan), ..Solution::default() } }
}
