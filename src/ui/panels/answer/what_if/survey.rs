//! Solves, in the background, the puzzle that a click on each cell would leave.

use std::time::Duration;

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::answer::{Effort, Walk};
use crate::core::position::Position;
use crate::core::what_if::{Changeable, Outcome, WhatIf};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::panels::answer::LONGEST_DRAWN;
use crate::ui::platform::{IS_BROWSER, Instant};

/// The puzzles of one batch are made between two frames, so there must not be many. A page takes
/// more, because starting a job costs it a tenth of a second.
const CELLS_A_BATCH: usize = if IS_BROWSER { 256 } else { 64 };
/// A batch that has run this long starts again from the pointer, if that cell still waits.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Survey<P: Changeable> {
    puzzle: P,
    unchanged: Outcome<P::Solution>,
    /// The cells are in reading order.
    cells: Vec<Stage<P>>,
    batch: Option<Batch<P>>,
}

enum Stage<P: Changeable> {
    Waiting,
    /// A proof was not enough. The whole search comes once no other cell waits.
    Hard,
    Done(P, Outcome<P::Solution>),
    /// The click would leave a level that has no par.
    NoPar,
}

/// The cells that one job works on, each with its changed puzzle.
struct Batch<P: Changeable> {
    changes: Vec<(Position, P)>,
    job: Option<Job<Results<P::Solution>>>,
    is_hard: bool,
    /// The pointer was here when the batch started.
    origin: Option<Position>,
    started: Instant,
}

/// There is an entry for each change of a batch, which is `None` until that has been tried.
type Results<S> = Vec<Option<Outcome<S>>>;

impl<P: Changeable> Survey<P> {
    pub fn new(puzzle: P, unchanged: Outcome<P::Solution>) -> Self {
        let cells = puzzle.board_size().positions().map(|_| Stage::Waiting).collect();
        Self { puzzle, unchanged, cells, batch: None }
    }

    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    pub fn unchanged(&self) -> &Outcome<P::Solution> {
        &self.unchanged
    }

    /// Returns what a click on a cell leads to, once its searches have ended.
    pub fn outcome(&self, at: Position) -> Option<&Outcome<P::Solution>> {
        if let Stage::Done(_, outcome) = self.stage(at)? { Some(outcome) } else { None }
    }

    pub fn leaves_no_par(&self, at: Position) -> bool {
        matches!(self.stage(at), Some(Stage::NoPar))
    }

    /// Returns the shortest win after a click on a cell. It is empty if none is proven.
    pub fn walk(&self, at: Position) -> Walk {
        match self.stage(at) {
            Some(Stage::Done(changed, Outcome::Shortest(win))) if win.length <= LONGEST_DRAWN => {
                changed.walk(&win.solution)
            }
            _ => Walk::default(),
        }
    }

    /// Takes in new results, and keeps a job going on the cells that are nearest to the pointer.
    pub fn advance(
        &mut self,
        ctx: &Context,
        pointed: Option<Position>,
        after_click: &dyn Fn(Position) -> Option<P>,
    ) {
        self.take_results();
        let is_waiting = matches!(pointed.and_then(|at| self.stage(at)), Some(Stage::Waiting));
        self.batch.take_if(|batch| {
            is_waiting && batch.origin != pointed && batch.started.elapsed() > PATIENCE
        });
        if self.batch.is_none() {
            self.start_batch(ctx, pointed, after_click);
        }
    }

    fn take_results(&mut self) {
        let Some(batch) = &mut self.batch else { return };
        let mut results = Job::latest(&mut batch.job).unwrap_or_default().into_iter();
        let has_ended = batch.job.is_none();
        for (at, changed) in &batch.changes {
            self.cells[self.puzzle.board_size().index(*at)] = match results.next().flatten() {
                Some(Outcome::Unknown) if !batch.is_hard => Stage::Hard,
                Some(outcome) => Stage::Done(changed.clone(), outcome),
                // The job has failed, and would only fail again.
                None if has_ended => Stage::Done(changed.clone(), Outcome::Unknown),
                None => continue,
            };
        }
        self.batch.take_if(|_| has_ended);
    }

    fn start_batch(
        &mut self,
        ctx: &Context,
        origin: Option<Position>,
        after_click: &dyn Fn(Position) -> Option<P>,
    ) {
        let size = self.puzzle.board_size();
        let is_hard = !self.cells.iter().any(|stage| matches!(stage, Stage::Waiting));
        let is_due = |at: &Position| match self.stage(*at) {
            Some(Stage::Hard) => is_hard,
            stage => matches!(stage, Some(Stage::Waiting)),
        };
        let mut due: Vec<_> = size.positions().filter(is_due).collect();
        if due.is_empty() {
            return;
        }
        let near = origin.unwrap_or(Position::new(size.rows / 2, size.cols / 2));
        due.sort_by_key(|at| at.row.abs_diff(near.row).pow(2) + at.col.abs_diff(near.col).pow(2));
        let mut changes = Vec::new();
        for at in due.into_iter().take(CELLS_A_BATCH) {
            match after_click(at) {
                Some(puzzle) => changes.push((at, puzzle)),
                None => self.cells[size.index(at)] = Stage::NoPar,
            }
        }
        let task = SolveChanges {
            puzzle: self.puzzle.clone(),
            unchanged: self.unchanged.clone(),
            changes: changes.iter().map(|(_, changed)| changed.clone()).collect(),
            is_hard,
        };
        let job = Some(Job::start(ctx, task));
        self.batch = Some(Batch { changes, job, is_hard, origin, started: Instant::now() });
    }

    fn stage(&self, at: Position) -> Option<&Stage<P>> {
        let size = self.puzzle.board_size();
        size.contains(at).then(|| &self.cells[size.index(at)])
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct SolveChanges<P: Changeable> {
    puzzle: P,
    unchanged: Outcome<P::Solution>,
    changes: Vec<P>,
    is_hard: bool,
}

impl<P: Changeable> Task for SolveChanges<P> {
    type Output = Results<P::Solution>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let mut what_if = WhatIf::new(&self.puzzle, &self.unchanged);
        let deduced = self.changes.iter().map(|changed| what_if.deduce(changed));
        let mut results: Vec<_> = deduced.map(|it| it.is_proven().then_some(it)).collect();
        let progress = &mut |spent| reporter.report(spent);
        for (index, changed) in self.changes.iter().enumerate() {
            if results[index].is_some() {
                continue;
            }
            if reporter.share(results.clone()).is_break() {
                break;
            }
            results[index] = Some(if self.is_hard {
                what_if.search(changed, Effort::Normal, progress)
            } else {
                what_if.prove(changed, progress)
            });
        }
        results
    }
}
