//! A search for a puzzle's shortest win, off the UI thread, with the best that it knows so far.

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Effort};
use crate::core::bomber::{self, Action, Game, Solution};
use crate::ui::background::{Job, Reporter, Task};

#[derive(Serialize, Deserialize)]
struct Solve {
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

#[derive(Default)]
pub struct Search {
    job: Option<Job<Answer<Solution>>>,
    known: Option<Answer<Solution>>,
}

impl Search {
    /// What an earlier search found stays, until this one knows better.
    pub fn start(&mut self, ctx: &Context, puzzle: &Game, effort: Effort) {
        self.job = Some(Job::start(ctx, Solve { puzzle: puzzle.clone(), effort }));
    }

    pub fn stop(&mut self) {
        self.poll();
        self.job = None;
    }

    /// Picks up new results, and returns whether the search has just ended.
    pub fn poll(&mut self) -> bool {
        let so_far = self.job.as_ref().and_then(Job::take_so_far);
        let end = Job::finish(&mut self.job);
        let has_ended = end.is_some();
        if let Some(news) = end.or(so_far)
            && self.known.as_ref().is_none_or(|old| news.includes(old))
        {
            self.known = Some(news);
        }
        has_ended
    }

    /// While it runs, returns the share of its memory budget that is used.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    pub fn known(&self) -> Option<&Answer<Solution>> {
        self.known.as_ref()
    }

    pub fn best(&self) -> Option<&[Action]> {
        self.known.as_ref()?.solution.best.as_deref()
    }

    pub fn par(&self) -> Option<usize> {
        self.known.as_ref()?.par()
    }
}
