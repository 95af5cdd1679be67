//! Replays one of the games behind a Snake map's clear rate.

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::level::AnyLevel;
use crate::core::report::{Assessment, playtest};
use crate::core::snake::{Map, Replay};
use crate::ui::background::{Job, Reporter, Task};

/// It gives `None` for a map with an error.
pub type ReplayJob = Job<Option<Replay>>;

#[derive(Serialize, Deserialize)]
struct PlayAgain {
    map: Map,
    seed: u64,
}

impl Task for PlayAgain {
    type Output = Option<Replay>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        playtest(self.map).replay(self.seed, &mut |spent| reporter.report(spent)).ok()
    }
}

/// Returns `None` for a level that has no clear rate.
pub fn start(ctx: &Context, level: AnyLevel, assessment: &Assessment) -> Option<ReplayJob> {
    let seed = assessment.playtest?.typical_seed;
    Some(Job::start(ctx, PlayAgain { map: level.try_into().ok()?, seed }))
}
