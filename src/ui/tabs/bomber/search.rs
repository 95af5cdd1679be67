//! The task that solves a puzzle off the UI thread.

use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Effort};
use crate::core::bomber::{self, Game, Solution};
use crate::ui::background::{Reporter, Task};

#[derive(Serialize, Deserialize)]
pub struct Solve {
    puzzle: Game,
    effort: Effort,
}

impl Task for Solve {
    type Output = Answer<Solution>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let progress = &mut |spent| reporter.report(spent);
        let improved = &mut |so_far| _ = reporter.share(so_far);
        bomber::solve(&self.puzzle, self.effort.into(), progress, improved)
    }
}

impl Solve {
    pub fn new(puzzle: &Game, effort: Effort) -> Self {
        Self { puzzle: puzzle.clone(), effort }
    }
}
