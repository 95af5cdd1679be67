//! How a level's answer is searched for and shown, whatever the game.

mod card;
mod insight;
mod live;
mod spare;
#[cfg(test)]
mod tests;
mod what_if;

use egui::{Context, Key};
use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Effort, Puzzle, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::commands::{commands, key};
use crate::ui::widgets::Tone;
pub use card::{Card, Figure};
pub use live::LiveAnswer;
pub use what_if::{Click, Hand, WhatIfOverlay};

/// A longer win would cover the board, and take too long to lay out between two frames.
const LONGEST_DRAWN: usize = 5_000;

commands! { TABLE:
    tr!("View") => {
        WHAT_IF = tr!("What would this cell do?"), "plus-minus", View, [key(Key::P)];
        SHOW_ROUTE = tr!("Draw the best win on the board"), "path", View, [];
        DIM_SPARE = tr!("Dim the spare pieces"), "circle-dashed", View, [];
        REMOVE_SPARE = tr!("Remove spare pieces"), "broom", Edit, [];
    }
}

const fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Shortest => Tone::Success,
        Verdict::Winnable | Verdict::Unknown => Tone::Info,
        Verdict::Impossible => Tone::Warning,
    }
}

pub fn cannot_be_won(message: Text) -> Diagnostic {
    Diagnostic::warning("cannot-be-won", message)
}

/// The task that solves a puzzle off the UI thread.
#[derive(Serialize, Deserialize)]
struct Solve<P> {
    puzzle: P,
    effort: Effort,
}

impl<P: Puzzle> Task for Solve<P> {
    type Output = Answer<P::Solution>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let progress = &mut |spent| reporter.report(spent);
        let improved = &mut |so_far| _ = reporter.share(so_far);
        self.puzzle.solve(self.effort, progress, improved)
    }
}

/// A search in the background, with the best answer that it has so far.
#[derive(Default)]
pub struct Search<S> {
    job: Option<Job<Answer<S>>>,
    known: Option<Answer<S>>,
    has_checked_a_win: bool,
}

impl<S: Send + 'static> Search<S> {
    /// What an earlier search found stays, until this one knows better.
    pub fn start(&mut self, ctx: &Context, puzzle: &impl Puzzle<Solution = S>, effort: Effort) {
        self.job = Some(Job::start(ctx, Solve { puzzle: puzzle.clone(), effort }));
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

    /// While it runs, returns the share of its budget that is used.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    pub fn known(&self) -> Option<&Answer<S>> {
        self.known.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Starts an exhaustive search, once, if that might prove a player's win of `moves` to be at
    /// par. So any par that the designer has proven earns its star.
    pub fn check_win(&mut self, ctx: &Context, puzzle: &impl Puzzle<Solution = S>, moves: usize) {
        let may_be_par = self.known.as_ref().is_some_and(|known| {
            !known.is_settled() && known.length.is_none_or(|best| moves <= best)
        });
        if may_be_par && !std::mem::replace(&mut self.has_checked_a_win, true) {
            self.start(ctx, puzzle, Effort::Exhaustive);
        }
    }

    pub fn par(&self) -> Option<usize> {
        self.known.as_ref()?.par()
    }
}
