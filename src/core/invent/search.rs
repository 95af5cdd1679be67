//! Hill climbing: a draft is changed a little at a time, and the changes that score well are kept.
//!
//! The seed picks a theme. Each climb's result loses whatever can go with its par unchanged, and
//! the best one that `study` confirms is the puzzle.

use std::ops::ControlFlow;

use super::{Draft, Invention, Order, Trial, penalty, points};
use crate::core::answer::Effort;
use crate::core::level::GameLevel;
use crate::core::progress::Progress;
use crate::core::random::Random;
use crate::core::study::{at_most_reports, study_level};
use crate::language::{Text, tr};

/// The work of one climb, in the units of [`Draft::try_out`]. Unit tests are not optimised, so they
/// climb less, and get plainer puzzles. The tests of the command line search in full.
const WORK_A_CLIMB: usize = if cfg!(test) { 4_000 } else { 120_000 };
/// This many climbs start from a random board. The others go on from the best draft.
const FRESH_CLIMBS: usize = 4;
/// The search ends after this many climbs if it has a puzzle, or else begins another round.
const CLIMBS_A_ROUND: usize = 9;
const WORK_A_ROUND: usize = WORK_A_CLIMB * CLIMBS_A_ROUND;
/// After this much work it gives up.
const MOST_WORK: usize = 4_000_000;
/// A change may lose up to this many points and still be kept, which leads out of small dips.
const TOLERANCE: usize = 6;
/// The points that are lost for an aim that is not needed, and for each move that par falls short.
const MISSED_AIM: i32 = 200;
const MISSED_MOVE: i32 = 25;
/// `study` is stopped after this many reports of progress. So it ends before it consults its
/// forecast of memory, which may differ between machines.
const REPORTS_A_STUDY: usize = 100;

/// Fails with a reason that starts in lower case, also when it is cancelled.
pub fn invent<D: Draft>(order: &Order, progress: Progress) -> Result<Invention, Text> {
    order.check(&D::SCOPE)?;
    let mut search = Search { order, random: Random::new(order.seed), work: 0, progress };
    let theme = D::new(order, &mut search.random);
    while search.work < MOST_WORK {
        match search.round(&theme) {
            ControlFlow::Continue(Some(invention)) => return Ok(invention),
            ControlFlow::Continue(None) => {}
            ControlFlow::Break(()) => break,
        }
    }
    Err(tr!(
        "no puzzle was found with seed {seed}; try another seed or size, a lower par or fewer needs",
        seed = Text::verbatim(order.seed)
    ))
}

#[derive(Clone)]
struct Rated<D> {
    draft: D,
    par: usize,
    score: i32,
}

struct Search<'a> {
    order: &'a Order,
    random: Random,
    work: usize,
    progress: Progress<'a>,
}

impl Search<'_> {
    fn round<D: Draft>(&mut self, theme: &D) -> ControlFlow<(), Option<Invention>> {
        // The best draft is the last.
        let mut peaks: Vec<Rated<D>> = Vec::new();
        for climb in 0..CLIMBS_A_ROUND {
            let start = if climb < FRESH_CLIMBS { None } else { peaks.last().cloned() };
            if let Some(peak) = self.climb(theme, start)? {
                let peak = self.strip(peak);
                if peaks.iter().all(|known| known.draft != peak.draft) {
                    peaks.push(peak);
                    peaks.sort_by_key(|peak| peak.score);
                }
            }
        }
        for peak in peaks.iter().rev().filter(|peak| peak.par >= self.order.least_par) {
            self.report()?;
            if let Some(invention) = self.finish(&peak.draft) {
                return ControlFlow::Continue(Some(invention));
            }
        }
        ControlFlow::Continue(None)
    }

    /// Returns the best draft on the way. Without a start, it first picks one among random boards.
    fn climb<D: Draft>(
        &mut self,
        theme: &D,
        start: Option<Rated<D>>,
    ) -> ControlFlow<(), Option<Rated<D>>> {
        let end = self.work + WORK_A_CLIMB;
        let end_of_picking = if start.is_some() { 0 } else { self.work + WORK_A_CLIMB / 4 };
        let mut best = start.clone();
        let mut current = start;
        while self.work < end {
            self.report()?;
            let (draft, least_score) = match &current {
                Some(current) if self.work >= end_of_picking => {
                    let slack = self.random.below(TOLERANCE + 1) as i32;
                    (self.changed(&current.draft), current.score - slack)
                }
                _ => {
                    let mut draft = theme.clone();
                    draft.scramble(&mut self.random);
                    (draft, current.as_ref().map_or(i32::MIN, |current| current.score))
                }
            };
            if let Some(rated) = self.rate(draft, least_score) {
                if best.as_ref().is_none_or(|best| rated.score >= best.score) {
                    best = Some(rated.clone());
                }
                current = Some(rated);
            }
        }
        ControlFlow::Continue(best)
    }

    /// Some improvements take two changes at once.
    fn changed<D: Draft>(&mut self, draft: &D) -> D {
        let mut changed = draft.clone();
        while changed == *draft || self.random.chance(30) {
            changed.mutate(&mut self.random);
        }
        changed
    }

    /// Returns `None` unless it has a proven par and scores at least `least_score`.
    fn rate<D: Draft>(&mut self, draft: D, least_score: i32) -> Option<Rated<D>> {
        let Trial::Won { par, appeal } = draft.try_out(&[], &mut self.work) else { return None };
        let mut score = appeal - penalty(self.order.least_par, par, MISSED_MOVE);
        for &aim in draft.aims() {
            if score < least_score {
                return None;
            }
            score -= match draft.try_out(&[aim], &mut self.work) {
                Trial::Lost => 0,
                // An action that at least shortens the win is a step towards needing it.
                Trial::Won { par: other, .. } => {
                    MISSED_AIM - points(other.saturating_sub(par), 6, 12)
                }
                Trial::Undecided => MISSED_AIM * 3 / 4,
            };
        }
        (score >= least_score).then_some(Rated { draft, par, score })
    }

    /// Takes things away, one at a time, for as long as the par stays the same.
    fn strip<D: Draft>(&mut self, mut rated: Rated<D>) -> Rated<D> {
        loop {
            let mut drafts = rated.draft.simplified().into_iter();
            let keeps_par = |simpler: &Rated<D>| simpler.par == rated.par;
            match drafts.find_map(|draft| self.rate(draft, i32::MIN).filter(keeps_par)) {
                Some(simpler) => rated = simpler,
                None => return rated,
            }
        }
    }

    /// Returns the named level, if `study` agrees that it is what was ordered.
    fn finish<D: Draft>(&self, draft: &D) -> Option<Invention> {
        let mut level = draft.level();
        level.header_mut().name = format!("{} #{}", D::Level::TITLE, self.order.seed).into();
        let level = level.into();
        let study = study_level(&level, Effort::Normal, &mut at_most_reports(REPORTS_A_STUDY))?;
        let par = study.answer.par()?;
        let needs = study.needs?;
        let proven = needs.all()?;
        let is_as_ordered =
            par >= self.order.least_par && self.order.needs.iter().all(|it| proven.contains(it));
        let is_lean = study.spare?.all()?.is_empty();
        (is_as_ordered && is_lean).then_some(Invention { level, par, needs })
    }

    /// Most searches end after one round, so that fills most of the bar.
    fn report(&mut self) -> ControlFlow<()> {
        let share = |whole: usize| (self.work as f32 / whole as f32).min(1.0);
        (self.progress)(0.8 * share(WORK_A_ROUND) + 0.2 * share(MOST_WORK))
    }
}
