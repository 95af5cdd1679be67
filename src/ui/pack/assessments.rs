//! Assesses a pack's levels in the background, a few at a time.

use std::collections::HashMap;

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::level::AnyLevel;
use crate::core::report::{Assessment, Extra};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::desk::OpenLevel;

/// One job takes this many levels, because starting a job costs a page a tenth of a second.
const BATCH: usize = 32;

/// Holds each level with its revision.
#[derive(Serialize, Deserialize)]
struct Assess(Vec<(u64, AnyLevel)>, Extra);

/// Both are kept by the levels' revisions, so that only an edited level is assessed again.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Results {
    finished: HashMap<u64, Assessment>,
    so_far: HashMap<u64, Assessment>,
}

impl Task for Assess {
    type Output = Results;

    fn run(self, reporter: &Reporter<Results>) -> Results {
        let mut results = Results::default();
        for (revision, level) in self.0 {
            let so_far = &mut |assessment| {
                results.so_far.insert(revision, assessment);
                _ = reporter.share(results.clone());
            };
            let assessment =
                Assessment::of(&level, self.1, &mut |spent| reporter.report(spent), so_far);
            results.finished.insert(revision, assessment);
            if reporter.share(results.clone()).is_break() {
                break;
            }
        }
        results
    }
}

#[derive(Default)]
pub struct Assessments {
    results: Results,
    job: Option<Job<Results>>,
    is_stopped: bool,
}

impl Assessments {
    /// The level's assessment, which may still improve.
    pub fn of(&self, level: &OpenLevel) -> Option<&Assessment> {
        let revision = level.tab.document().revision();
        self.results.finished.get(&revision).or(self.results.so_far.get(&revision))
    }

    pub fn is_finished(&self, level: &OpenLevel) -> bool {
        self.results.finished.contains_key(&level.tab.document().revision())
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&mut self) {
        self.job = None;
        self.is_stopped = true;
    }

    pub fn resume(&mut self) {
        self.is_stopped = false;
    }

    /// Takes in the job's results, and starts the next job. Call it every frame.
    pub fn advance(&mut self, levels: &[OpenLevel], extra: Extra, ctx: &Context) {
        let was_running = self.is_running();
        let so_far = self.job.as_ref().and_then(Job::take_so_far);
        let end = Job::finish(&mut self.job);
        // A job that failed would fail again.
        self.is_stopped |= was_running && !self.is_running() && end.is_none();
        if let Some(news) = end.or(so_far) {
            self.results.finished.extend(news.finished);
            self.results.so_far = news.so_far;
        }
        if !self.is_running() && !self.is_stopped {
            let waiting = levels.iter().filter(|level| !self.is_finished(level)).take(BATCH);
            let batch: Vec<_> = waiting
                .map(|it| (it.tab.document().revision(), it.tab.document().snapshot()))
                .collect();
            self.job = (!batch.is_empty()).then(|| Job::start(ctx, Assess(batch, extra)));
        }
    }
}
