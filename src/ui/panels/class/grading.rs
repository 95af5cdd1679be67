//! What a game gives to the screen of a class.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Options, Setup};
use crate::core::level::Kind;
use crate::core::progress::Progress;
use crate::files::class::Row;
use crate::files::hand_in::HandIn;
use crate::language::Text;
use crate::programs::{Grader, RunMonitor, in_parallel};
use crate::ui::commands::Command;

pub trait ClassGrader: Grader<Report: Serialize + DeserializeOwned> + Sized + 'static {
    const KIND: Kind;
    /// The options for C apply to it, and not those for Prolog.
    const IS_COMPILED: bool;
    /// These are for the tests, the list and the memory, as far as the game has those.
    const USUAL_POINTS: &'static [&'static str];

    /// Returns the tab's commands that grade the class again and that close it.
    fn commands() -> [&'static Command; 2];

    /// It adds to `remarks`, as sentences, what the teacher should hear of the options.
    fn with_options(options: &Options, remarks: &mut Vec<Text>) -> Result<Self, Text>;

    /// Passes the rows to `take` in order.
    fn grade_all(
        &self,
        setup: &Setup,
        hand_ins: &[HandIn],
        progress: Progress,
        mut take: impl FnMut(Row<Self::Report>),
    ) {
        let work =
            |hand_in: &HandIn, monitor: &RunMonitor| self.grade(setup.program(hand_in)?, monitor);
        let take = |hand_in: &HandIn, report| {
            take(Row { hand_in: hand_in.clone(), total: self.total(), report });
        };
        let _ = in_parallel(hand_ins, setup.confinement, work, progress, take);
    }
}
