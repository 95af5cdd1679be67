//! From where a program goes wrong to the lines that made it so.
//!
//! Each symptom names the places that its own facts point to, such as a `free`. Three kinds of
//! evidence are added to those:
//!
//! - the statements that the wrong value depends on, the nearer the more;
//! - how much more often a statement runs where games go wrong than where they go right;
//! - whether one small change to a statement, or a `break` after it, makes the games pass, which is
//!   tried in the machine.

mod edits;
mod experiments;
mod faults;
mod list;
mod spectrum;
mod symptoms;
mod trial;

use std::collections::BTreeMap;

use super::runner::judge;
use super::{Clue, FaultCode, Finding, Student};
use crate::c::{Fault, FaultKind, Replay, Trace};
use crate::core::cobra::grade::{Game, TestRun, TestSuite};
use crate::core::cobra::inspect::Inspection;
use crate::language::tr;
use experiments::Repair;
use symptoms::Symptom;
use trial::Trials;

const MOST_CLUES: usize = 3;
/// A line with less than this share of the first one's evidence would only distract.
const LEAST_SHARE: f64 = 0.15;
/// The evidence of a change that mends every game weighs this much, where a direct hint weighs 1.
const REPAIR_WEIGHT: f64 = 3.0;
const SPECTRUM_WEIGHT: f64 = 1.5;
const SLICE_WEIGHT: f64 = 0.6;

/// A place to look at, after its weight. What a symptom points to by itself weighs about 1.
type Hint = (f64, Clue);

/// One game of one program, recorded so that it can be questioned.
pub struct Investigation<'a> {
    student: &'a Student,
    suite: &'a TestSuite,
    game: &'a Game,
    replay: Replay,
    trace: Trace,
    test_run: TestRun,
    list: Inspection,
}

/// What speaks against one statement.
#[derive(Default, Clone, Copy)]
struct Suspicion {
    score: f64,
    /// This is its run that matters most.
    step: Option<usize>,
    is_in_slice: bool,
}

impl<'a> Investigation<'a> {
    pub fn new(student: &'a Student, suite: &'a TestSuite, game: &'a Game) -> Self {
        let replay = student.recorder(game).finish();
        let test_run = judge(suite, game, replay.last());
        let list = student.comparable_list(game, &test_run);
        Self { student, suite, game, trace: Trace::of(&replay), replay, test_run, list }
    }

    /// Returns all that is wrong in the game, the likeliest cause of the rest first. Only that one
    /// is weighed in full, and only if `is_thorough` is set.
    pub fn findings(&self, is_thorough: bool, counts: impl Fn(&Fault) -> bool) -> Vec<Finding> {
        let finding = |(index, symptom): (usize, Symptom)| {
            let needs_no_search = symptom.is_settled
                || symptom.code == Some(FaultCode::Machine(FaultKind::NeverFreed));
            let mut hints = symptom.hints.clone();
            if index == 0 && is_thorough && !needs_no_search {
                hints.extend(self.negative_remainder(&symptom));
                hints.extend(self.weigh(&symptom));
            }
            let mut blame = best(hints);
            if let (Some(first), false) = (blame.first_mut(), needs_no_search) {
                first.message = tr!("Look here first. {reason}", reason = first.message);
            }
            let script = self.game.script.clone();
            Finding { code: symptom.code, script, blame, symptom: symptom.at }
        };
        self.symptoms(counts).into_iter().enumerate().map(finding).collect()
    }

    fn weigh(&self, symptom: &Symptom) -> Vec<Hint> {
        let program = &self.student.program;
        let counts_leaks = symptom.code == Some(FaultCode::Machine(FaultKind::Leak));
        let trials = Trials::new(self.suite, self.game, program, counts_leaks);
        let spectrum = spectrum::suspicions(program, &trials);
        let mut suspicions = vec![Suspicion::default(); program.statements.len()];
        let last_step = symptom.at.step.filter(|_| !counts_leaks).unwrap_or(self.replay.len());
        for step in 0..self.replay.len().min(last_step + 1) {
            suspicions[self.replay.statement_index(step).unwrap_or(0)].step = Some(step);
        }
        for (event, distance) in self.trace.slice(symptom.seeds.iter().copied()) {
            let event = self.trace.events[event];
            let Some(index) =
                program.statement_of(event.op as usize).filter(|&it| !suspicions[it].is_in_slice)
            else {
                continue;
            };
            let score = SLICE_WEIGHT * (0.1 + spectrum[index]) / (1.0 + f64::from(distance) / 4.0);
            suspicions[index] =
                Suspicion { score, step: Some(event.step as usize), is_in_slice: true };
        }
        for (index, it) in suspicions.iter_mut().enumerate().filter(|(_, it)| it.step.is_some()) {
            it.score += SPECTRUM_WEIGHT * spectrum[index];
        }
        let mut order: Vec<_> =
            (0..suspicions.len()).filter(|&it| suspicions[it].step.is_some()).collect();
        order.sort_by(|&one, &other| suspicions[other].score.total_cmp(&suspicions[one].score));
        let repairs = experiments::repairs(program, &order, &trials);
        let hint = |index: usize| {
            let Suspicion { score, step, is_in_slice } = suspicions[index];
            let span = program.statements[index].span;
            let code = program.quote(span);
            let Repair { share, adds_break } = repairs.get(&index).copied().unwrap_or_default();
            let message = match share {
                1.0.. if adds_break => {
                    tr!("A `break` after {code} mends this game and every short test.", code)
                }
                0.001.. if adds_break => {
                    tr!("A `break` after {code} mends this game, though not every test.", code)
                }
                1.0.. => {
                    tr!("One small change to {code} mends this game and every short test.", code)
                }
                0.001.. => {
                    tr!("One small change to {code} mends this game, though not every test.", code)
                }
                _ if is_in_slice => tr!("What went wrong depends on {code}.", code),
                _ => tr!("This line runs this way mostly where the games go wrong."),
            };
            let repair = if share < 1.0 { share / 3.0 } else { 1.0 };
            (score + REPAIR_WEIGHT * repair, Clue { span, step, message })
        };
        let mut hints: Vec<_> = order.into_iter().map(hint).filter(|it| it.0 > 0.0).collect();
        // A line counts once, by its likeliest statement.
        hints.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut seen = std::collections::HashSet::new();
        hints.retain(|it| seen.insert(it.1.span.place()));
        hints
    }
}

/// Adds up the hints for each line. Its first hint of any weight gives the sentence.
fn best(mut hints: Vec<Hint>) -> Vec<Clue> {
    hints.sort_by_key(|it| it.0 < 0.25);
    let mut lines: BTreeMap<_, Hint> = BTreeMap::new();
    for (weight, clue) in hints.into_iter().filter(|it| !it.1.span.is_standard()) {
        lines.entry(clue.span.place()).or_insert((0.0, clue)).0 += weight;
    }
    let mut lines: Vec<_> = lines.into_values().collect();
    lines.sort_by(|one, other| other.0.total_cmp(&one.0));
    let least = lines.first().map_or(0.0, |it| it.0 * LEAST_SHARE);
    lines.into_iter().take(MOST_CLUES).filter(|it| it.0 >= least).map(|it| it.1).collect()
}
