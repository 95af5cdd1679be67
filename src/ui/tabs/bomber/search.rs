//! A search for a puzzle's shortest win, off the UI thread, with the best that it knows so far.

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::bomber::{Aim, Game, Quest, Solution};
use crate::ui::background::{Job, Reporter, Task};

/// Enough for a par or a hint that nobody waits long for.
pub const SMALL_BUDGET_MEGABYTES: usize = 8;

#[derive(Serialize, Deserialize)]
struct Solve {
    puzzle: Game,
    megabytes: usize,
}

impl Task for Solve {
    type Output = Solution;

    fn run(self, reporter: &Reporter<Solution>) -> Solution {
        let (hero, budget_bytes) = (self.puzzle.hero().unwrap_or(1), self.megabytes * 1_000_000);
        Quest { hero, aim: Aim::Shortest, budget_bytes }.pursue(
            &self.puzzle,
            &mut |spent| reporter.report(spent),
            // A cancel is heard with the next report.
            &mut |so_far| _ = reporter.share(so_far),
        )
    }
}

#[derive(Default)]
pub struct Search {
    job: Option<Job<Solution>>,
    known: Option<Solution>,
}

impl Search {
    /// What an earlier search found stays, until this one knows better.
    pub fn start(&mut self, ctx: &Context, puzzle: &Game, megabytes: usize) {
        self.job = Some(Job::start(ctx, Solve { puzzle: puzzle.clone(), megabytes }));
    }

    pub fn stop(&mut self) {
        self.poll();
        self.job = None;
    }

    /// Takes in the news, and says whether the search has just ended.
    pub fn poll(&mut self) -> bool {
        let so_far = self.job.as_ref().and_then(Job::take_so_far);
        let end = Job::finish(&mut self.job);
        let has_ended = end.is_some();
        if let Some(news) = end.or(so_far) {
            self.known = Some(match self.known.take() {
                Some(old) => old.joined(news),
                None => news,
            });
        }
        has_ended
    }

    /// The share of its memory that it holds, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    pub fn known(&self) -> Option<&Solution> {
        self.known.as_ref()
    }

    pub fn par(&self) -> Option<usize> {
        self.known.as_ref()?.par()
    }
}
