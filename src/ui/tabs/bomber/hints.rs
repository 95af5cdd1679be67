//! The next move of a win from where a puzzle stands.

use egui::Context;

use super::steering;
use crate::core::answer::{Effort, Verdict};
use crate::core::bomber::{Action, Game, Solution};
use crate::language::{Text, tr};
use crate::ui::panels::answer::{Search, Solve};

/// The hints for one turn of a game.
#[derive(Default)]
pub struct Hints {
    search: Search<Solution>,
    /// This many hints from the search's plan have been followed.
    followed: usize,
    is_asked_for: bool,
}

impl Hints {
    pub fn ask(&mut self, ctx: &Context, puzzle: &Game) {
        self.is_asked_for = true;
        if self.search.known().is_none() && self.search.progress().is_none() {
            self.search.start(ctx, Solve::new(puzzle, Effort::Quick));
        }
    }

    pub fn poll(&mut self) {
        self.search.poll();
    }

    /// A player who follows the hints stays on one plan, and so cannot be led round in circles.
    pub fn note(&mut self, action: Action) {
        if self.next() == Some(action) {
            (self.followed, self.is_asked_for) = (self.followed + 1, false);
        } else {
            *self = Self::default();
        }
    }

    pub fn shown(&self) -> Option<Action> {
        self.next().filter(|_| self.is_asked_for)
    }

    pub fn sentence(&self) -> Option<Text> {
        self.is_asked_for.then(|| match (self.next(), self.search.known().map(|it| it.verdict)) {
            _ if self.search.progress().is_some() => tr!("Looking for a hint…"),
            (Some(action), _) => tr!("Hint: {action}", action = steering::name_of(action)),
            (_, Some(Verdict::Impossible)) => tr!("No win is left from here"),
            _ => tr!("No hint was found"),
        })
    }

    fn next(&self) -> Option<Action> {
        if self.search.progress().is_some() {
            return None;
        }
        self.search.known()?.solution.best.as_ref()?.get(self.followed).copied()
    }
}
