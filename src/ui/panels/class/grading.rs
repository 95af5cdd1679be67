//! The job that grades a class, and what a game gives to it.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Options, Setup};
use crate::core::grading::GradeError;
use crate::core::level::Kind;
use crate::core::progress::Progress;
use crate::core::words::printable;
use crate::files::class::Row;
use crate::files::hand_in::HandIn;
use crate::language::{Text, tr};
use crate::programs::{Grader, RunMonitor, in_parallel};
use crate::ui::background::{Reporter, Task};
use crate::ui::commands::Command;
use crate::ui::platform::Instant;

const BETWEEN_NEWS: Duration = Duration::from_millis(200);

/// What a game gives to the screen of a class.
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

#[derive(Clone, Serialize, Deserialize)]
pub struct Results<R> {
    /// Every hand-in has a row from the start, as one that was not run.
    pub rows: Vec<Row<R>>,
    pub remarks: Vec<Text>,
    /// Why nothing could be graded.
    pub refusal: Option<Text>,
}

impl<R> Default for Results<R> {
    fn default() -> Self {
        Self { rows: Vec::new(), remarks: Vec::new(), refusal: None }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ClassRequest<G> {
    setup: Setup,
    #[serde(skip)]
    grader: PhantomData<fn() -> G>,
}

impl<G: ClassGrader> ClassRequest<G> {
    pub fn new(setup: Setup) -> Self {
        Self { setup, grader: PhantomData }
    }

    fn grade(
        &self,
        results: &mut Results<G::Report>,
        reporter: &Reporter<Results<G::Report>>,
    ) -> Result<(), Text> {
        let grader = G::with_options(&self.setup.options, &mut results.remarks)?;
        let found = self.setup.find(grader.game())?;
        if !found.left_out.is_empty() {
            let files = printable(&found.left_out.join(", "));
            results.remarks.push(tr!("These files are nobody's program: {files}.", files));
        }
        let total = grader.total();
        let waiting =
            |it: &HandIn| Row { hand_in: it.clone(), total, report: Err(GradeError::Cancelled) };
        results.rows = found.hand_ins.iter().map(waiting).collect();
        let _ = reporter.share(results.clone());

        let (sender, fresh_rows) = channel();
        let mut next_news = Instant::now();
        let mut done = 0;
        let mut take_graded = |results: &mut Results<G::Report>| {
            let before = done;
            for row in fresh_rows.try_iter() {
                results.rows[done] = row;
                done += 1;
            }
            done > before
        };
        let mut progress = |share| {
            let start = Instant::now();
            if next_news <= start && take_graded(results) {
                let _ = reporter.share(results.clone());
                // A worker sends all the rows as text, which must not take much of its time.
                next_news = start + BETWEEN_NEWS.max(start.elapsed() * 20);
            }
            reporter.report(share)
        };
        grader.grade_all(&self.setup, &found.hand_ins, &mut progress, |row| _ = sender.send(row));
        take_graded(results);
        Ok(())
    }
}

impl<G: ClassGrader> Task for ClassRequest<G> {
    type Output = Results<G::Report>;

    fn files(&self) -> Vec<PathBuf> {
        self.setup.files()
    }

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let mut results = Results::default();
        results.refusal = self.grade(&mut results, reporter).err();
        results
    }
}
