//! Grades a class in the background. One task finds the hand-ins, and they are then dealt out to
//! several tasks, because a web worker can use only one core.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::time::Duration;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::{ClassGrader, Setup};
use crate::core::grading::GradeError;
use crate::core::words::printable;
use crate::files::class::Row;
use crate::files::hand_in::HandIn;
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::platform::Instant;

const BETWEEN_NEWS: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub struct Results<R> {
    /// Every hand-in has a row from the start, as one that was not run.
    pub rows: Vec<Row<R>>,
    pub remarks: Vec<Text>,
    /// Why the class could not be graded.
    pub refusal: Option<Text>,
}

impl<R> Default for Results<R> {
    fn default() -> Self {
        Self { rows: Vec::new(), remarks: Vec::new(), refusal: None }
    }
}

/// The reports on a batch's first hand-ins, or why it could not be graded.
type Reports<R> = Result<Vec<Result<R, GradeError>>, Text>;

/// Dropping it stops the grading.
pub struct ClassJob<G: ClassGrader> {
    setup: Setup,
    most_batches: usize,
    finding: Option<Job<Results<G::Report>>>,
    /// Of `n` batches, each has every `n`th row, so that the table fills from the top.
    batches: Vec<Option<Job<Reports<G::Report>>>>,
}

impl<G: ClassGrader> ClassJob<G> {
    pub fn start(ctx: &Context, setup: Setup, most_batches: usize) -> Self {
        let finding = Job::start(ctx, FindHandIns::<G> { setup: setup.clone(), game: PhantomData });
        Self { setup, most_batches, finding: Some(finding), batches: Vec::new() }
    }

    /// Brings `results` up to date. Call this every frame.
    pub fn follow(&mut self, ctx: &Context, results: &mut Results<G::Report>) {
        if let Some(found) = Job::finish(&mut self.finding) {
            *results = found;
            self.deal(ctx, &results.rows);
        }
        let count = self.batches.len();
        for (first, batch) in self.batches.iter_mut().enumerate() {
            match Job::latest(batch) {
                None => {}
                Some(Err(cause)) => results.refusal = Some(cause),
                Some(Ok(reports)) => {
                    let rows = results.rows.iter_mut().skip(first).step_by(count);
                    // A student who was graded again meanwhile keeps that newer grade.
                    for (row, report) in rows.zip(reports).filter(|(row, _)| row.is_waiting()) {
                        row.report = report;
                    }
                }
            }
        }
    }

    fn deal(&mut self, ctx: &Context, rows: &[Row<G::Report>]) {
        let count = self.most_batches.min(rows.len());
        for first in 0..count {
            let hand_ins = rows[first..].iter().step_by(count).map(|it| it.hand_in.clone());
            let (setup, hand_ins) = (self.setup.clone(), hand_ins.collect());
            let batch = GradeBatch::<G> { setup, hand_ins, game: PhantomData };
            self.batches.push(Some(Job::start(ctx, batch)));
        }
    }

    pub fn has_ended(&self) -> bool {
        self.finding.is_none() && self.batches.iter().all(Option::is_none)
    }

    pub fn progress(&self) -> f32 {
        let each = self.batches.iter().map(|it| it.as_ref().map_or(1.0, Job::progress));
        each.sum::<f32>() / self.batches.len().max(1) as f32
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct FindHandIns<G> {
    setup: Setup,
    game: PhantomData<fn() -> G>,
}

impl<G: ClassGrader> FindHandIns<G> {
    fn rows(&self, remarks: &mut Vec<Text>) -> Result<Vec<Row<G::Report>>, Text> {
        let grader = G::with_options(&self.setup.options, remarks)?;
        let found = self.setup.find(grader.game())?;
        if !found.left_out.is_empty() {
            let files = printable(&found.left_out.join(", "));
            remarks.push(tr!("These files are nobody's program: {files}.", files));
        }
        let total = grader.total();
        let waiting = |hand_in| Row { hand_in, total, report: Err(GradeError::Cancelled) };
        Ok(found.hand_ins.into_iter().map(waiting).collect())
    }
}

impl<G: ClassGrader> Task for FindHandIns<G> {
    type Output = Results<G::Report>;

    fn files(&self) -> Vec<PathBuf> {
        self.setup.files()
    }

    fn run(self, _reporter: &Reporter<Self::Output>) -> Self::Output {
        let mut results = Results::default();
        match self.rows(&mut results.remarks) {
            Ok(rows) => results.rows = rows,
            Err(cause) => results.refusal = Some(cause),
        }
        results
    }
}

/// It carries its programs, so that only one task has to unpack the class.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct GradeBatch<G> {
    setup: Setup,
    hand_ins: Vec<HandIn>,
    game: PhantomData<fn() -> G>,
}

impl<G: ClassGrader> Task for GradeBatch<G> {
    type Output = Reports<G::Report>;

    fn files(&self) -> Vec<PathBuf> {
        self.setup.options.tests.iter().cloned().collect()
    }

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let grader = G::with_options(&self.setup.options, &mut Vec::new())?;
        let reports = RefCell::new(Vec::new());
        let (mut told, mut next_news) = (0, Instant::now());
        let mut progress = |share| {
            let (start, reports) = (Instant::now(), reports.borrow());
            if next_news <= start && told < reports.len() {
                told = reports.len();
                let _ = reporter.share(Ok(reports.clone()));
                // A worker sends all its reports as text, which must not take much of its time.
                next_news = start + BETWEEN_NEWS.max(start.elapsed() * 20);
            }
            reporter.report(share)
        };
        let take = |row: Row<G::Report>| reports.borrow_mut().push(row.report);
        grader.grade_all(&self.setup, &self.hand_ins, &mut progress, take);
        Ok(reports.into_inner())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::core::cobra::grade::GradeReport;
    use crate::core::grading::Outcome;
    use crate::programs::CobraGrader;
    use crate::ui::testing::wait;

    const PROGRAM: &str = include_str!("../../../../tests/programs/plain.c");
    const FAULTS: [&str; 5] = ["RIGHT", "ONE_SIDE", "ONE_SIDE", "RIGHT", "RIGHT"];

    /// Grades a class of [`FAULTS`], and lets `meddle` change the rows as soon as they are found.
    fn outcomes(most_batches: usize, meddle: fn(&mut [Row<GradeReport>])) -> Vec<Outcome> {
        let class = tempfile::tempdir().unwrap();
        for (student, fault) in FAULTS.iter().enumerate() {
            let file = class.path().join(format!("student{student}.c"));
            fs::write(file, format!("#define {fault}\n{PROGRAM}")).unwrap();
        }
        let (ctx, mut results) = (Context::default(), Results::default());
        let setup = Setup { paths: vec![class.path().into()], ..Setup::default() };
        let mut job = ClassJob::<CobraGrader>::start(&ctx, setup, most_batches);
        wait(|| {
            job.follow(&ctx, &mut results);
            !results.rows.is_empty()
        });
        meddle(&mut results.rows);
        wait(|| {
            job.follow(&ctx, &mut results);
            job.has_ended()
        });
        results.rows.iter().map(Row::outcome).collect()
    }

    #[test]
    fn each_student_gets_their_own_grade_from_any_number_of_batches() {
        for most_batches in [1, 2, 3, 8] {
            let passes = outcomes(most_batches, |_| {}).into_iter().map(|it| it == Outcome::Pass);
            assert_eq!(passes.collect::<Vec<_>>(), FAULTS.map(|it| it == "RIGHT"));
        }
    }

    #[test]
    fn a_grade_that_was_given_meanwhile_stays() {
        let outcomes = outcomes(2, |rows| rows[4].report = Err(GradeError::NoProgram));
        assert_eq!(outcomes[3..], [Outcome::Pass, Outcome::NoProgram]);
    }
}
