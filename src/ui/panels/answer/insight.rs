//! What the editor's puzzle is about: its needs, and on request its spare pieces.

use egui::Context;
use serde::{Deserialize, Serialize};

use super::spare::{FindSpare, SpareCells};
use crate::art::route::NumberedRoute;
use crate::core::answer::{Answer, Effort, Need, Puzzle};
use crate::core::study::{self, Needs};
use crate::core::words::all_of;
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};

/// What is known about one puzzle, beyond its answer.
pub struct Insight<P: Puzzle> {
    needs: OneOffJob<(Needs, Vec<P::Solution>)>,
    spare: OneOffJob<SpareCells>,
    pub shortcut: Option<Shortcut>,
}

/// A win that does without actions that the puzzle needed before the last edit.
pub struct Shortcut {
    avoided: Vec<Need>,
    pub route: NumberedRoute,
}

impl<P: Puzzle> Default for Insight<P> {
    fn default() -> Self {
        Self { needs: OneOffJob::default(), spare: OneOffJob::default(), shortcut: None }
    }
}

impl<P: Puzzle> Insight<P> {
    /// Call this every frame once the puzzle's own search has ended. Returns whether the needs have
    /// just become known.
    pub fn advance(
        &mut self,
        ctx: &Context,
        puzzle: &P,
        answer: &Answer<P::Solution>,
        wants_spare: bool,
    ) -> bool {
        if answer.length.is_some() {
            self.needs
                .ask(ctx, || FindNeeds { puzzle: puzzle.clone(), best: answer.solution.clone() });
        }
        let has_news = self.needs.poll();
        if wants_spare && let Some((par, (needs, _))) = answer.par().zip(self.needs.answer.as_ref())
        {
            self.spare.ask(ctx, || FindSpare { puzzle: puzzle.clone(), par, needs: needs.clone() });
            self.spare.poll();
        } else {
            self.spare.cancel();
        }
        has_news
    }

    /// A search that is cut short starts again when it is next wanted.
    pub fn cancel(&mut self) {
        self.needs.cancel();
        self.spare.cancel();
    }

    /// Looks among the known wins for one that does without something of `needed_before`.
    pub fn find_shortcut(
        &mut self,
        puzzle: &P,
        answer: &Answer<P::Solution>,
        needed_before: &[Need],
    ) {
        let best = answer.length.map(|_| &answer.solution);
        let others = self.needs.answer.iter().flat_map(|(_, wins)| wins);
        self.shortcut = best.into_iter().chain(others).find_map(|win| {
            let mut avoided = needed_before.to_vec();
            avoided.retain(|&need| !puzzle.uses(win, need));
            (!avoided.is_empty()).then(|| {
                let mut walk = puzzle.walk(win);
                walk.strides.truncate(super::LONGEST_DRAWN);
                walk.bombs.truncate(super::LONGEST_DRAWN);
                Shortcut { avoided, route: NumberedRoute::of(&walk) }
            })
        });
    }

    pub fn needs(&self) -> Option<&Needs> {
        self.needs.answer.as_ref().map(|(needs, _)| needs)
    }

    pub fn spare(&self) -> Option<&SpareCells> {
        self.spare.answer.as_ref()
    }

    /// While a search runs, returns the share of it that is done.
    pub fn progress(&self) -> Option<f32> {
        self.needs.job.as_ref().map(Job::progress).or(self.spare.job.as_ref().map(Job::progress))
    }
}

impl Shortcut {
    pub fn sentence(&self) -> Text {
        let actions = all_of(self.avoided.iter().rev().map(|need| need.with_article()).collect());
        tr!("No longer needs {actions}. The board shows the shortcut.", actions)
    }
}

/// A task that is run once, with its latest result.
struct OneOffJob<T> {
    job: Option<Job<T>>,
    answer: Option<T>,
    is_asked: bool,
}

impl<T> Default for OneOffJob<T> {
    fn default() -> Self {
        Self { job: None, answer: None, is_asked: false }
    }
}

impl<T: Send + 'static> OneOffJob<T> {
    fn ask<K: Task<Output = T>>(&mut self, ctx: &Context, task: impl FnOnce() -> K) {
        if !std::mem::replace(&mut self.is_asked, true) {
            self.job = Some(Job::start(ctx, task()));
        }
    }

    /// Returns whether there is a new result.
    fn poll(&mut self) -> bool {
        let news = Job::latest(&mut self.job);
        news.map(|answer| self.answer = Some(answer)).is_some()
    }

    fn cancel(&mut self) {
        if self.job.is_some() {
            *self = Self::default();
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct FindNeeds<P: Puzzle> {
    puzzle: P,
    best: P::Solution,
}

impl<P: Puzzle> Task for FindNeeds<P> {
    type Output = (Needs, Vec<P::Solution>);

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let progress = &mut |spent| reporter.report(spent);
        study::needs_and_shortcuts(&self.puzzle, &self.best, Effort::Normal, progress)
    }
}
