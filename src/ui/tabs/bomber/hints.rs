//! The next move of a win from where a puzzle stands.

use egui::Context;
use serde::{Deserialize, Serialize};

use super::steering;
use crate::core::answer::{Effort, Verdict};
use crate::core::bomber::{Action, Game, Solution, Timeline};
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::panels::answer::Search;

/// The hints for one turn of a game.
#[derive(Default)]
pub struct Hints {
    search: Search<Solution>,
    /// This many hints from the search's plan have been followed.
    followed: usize,
    is_asked_for: bool,
    way_back: Option<Job<usize>>,
}

impl Hints {
    pub fn ask(&mut self, ctx: &Context, puzzle: &Game) {
        self.is_asked_for = true;
        if self.search.known().is_none() && !self.search.is_busy() {
            self.search.start(ctx, puzzle, Effort::Quick);
        }
    }

    pub fn ask_for_way_back(&mut self, ctx: &Context, timeline: &Timeline) {
        let start = timeline.game_after(0).clone();
        let task = FindWayBack { start, moves: timeline.written_moves() };
        self.way_back.get_or_insert_with(|| Job::start(ctx, task));
    }

    /// Returns the last winnable step, when it has just been found.
    pub fn poll(&mut self) -> Option<usize> {
        self.search.poll();
        Job::finish(&mut self.way_back)
    }

    pub fn is_seeking_way_back(&self) -> bool {
        self.way_back.is_some()
    }

    /// Returns whether a hint was asked for, and no win was found.
    pub fn has_failed(&self) -> bool {
        self.is_asked_for && !self.search.is_busy() && self.next().is_none()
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
        if self.is_seeking_way_back() {
            return Some(tr!("Looking for the last winnable turn…"));
        }
        self.is_asked_for.then(|| match (self.next(), self.search.known().map(|it| it.verdict)) {
            _ if self.search.is_busy() => tr!("Looking for a hint…"),
            (Some(action), _) => tr!("Hint: {action}", action = steering::name_of(action)),
            (_, Some(Verdict::Impossible)) => tr!("No win is left from here"),
            _ => tr!("No hint was found"),
        })
    }

    fn next(&self) -> Option<Action> {
        if self.search.is_busy() {
            return None;
        }
        self.search.known()?.solution.best.as_ref()?.get(self.followed).copied()
    }
}

#[derive(Serialize, Deserialize)]
struct FindWayBack {
    start: Game,
    moves: String,
}

impl Task for FindWayBack {
    type Output = usize;

    fn run(self, reporter: &Reporter<usize>) -> usize {
        let mut timeline = Timeline::new(self.start);
        timeline.replay(&self.moves);
        timeline.last_winnable(&mut |spent| reporter.report(spent))
    }
}
