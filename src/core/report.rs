//! What can be said of a level without a person playing it: one row of a pack's report.

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Effort, Verdict};
use super::diagnostic::Diagnostic;
use super::level::{AnyLevel, GameLevel};
use super::progress::Progress;
use super::snake::autopilot::{Player, Playtest};
use super::snake::{self, Game, Map, Status, Win};
use super::study::{self, Needs};
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub errors: usize,
    pub warnings: usize,
    pub first_problem: Option<Text>,
    pub answer: Answer,
    /// Only Snake against a clock has a model of a player.
    pub playtest: Option<PlaytestSummary>,
    pub needs: Option<Needs>,
}

/// What to find out besides a level's problems and its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extra {
    Playtest,
    Needs,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlaytestSummary {
    pub clear_rate: f32,
    /// The game with this seed ends as most do.
    pub typical_seed: u64,
}

impl Assessment {
    /// `so_far` is given the row whenever it has improved.
    pub fn of(
        level: &AnyLevel,
        extra: Extra,
        progress: Progress,
        so_far: &mut dyn FnMut(Self),
    ) -> Self {
        let problems = level.problems();
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let row = |answer, playtest| Self {
            errors,
            warnings: problems.len() - errors,
            first_problem: problems.first().map(|problem| problem.message.clone()),
            answer,
            playtest,
            needs: None,
        };
        let (AnyLevel::Snake(map), Extra::Playtest) = (level, extra) else {
            let improved = &mut |answer| so_far(row(answer, None));
            let mut solved = row(level.solve(Effort::Normal, progress, improved), None);
            // A level whose par cannot be proven is too large for a proof of its needs.
            if extra == Extra::Needs && solved.answer.par().is_some() {
                so_far(solved.clone());
                solved.needs = study::needs_of_level(level, progress);
            }
            return solved;
        };
        let improved = &mut |answer: Answer<_>| so_far(row(answer.map(drop), None));
        let answer = map.solve(Effort::Normal, &mut |spent| progress(spent / 2.0), improved);
        improved(answer.clone());
        let played = with_playtest(map, answer.clone(), &mut |spent| progress(0.5 + spent / 2.0));
        let (answer, playtest) = played.unwrap_or((answer, None));
        // The model's slips all come from the clock. With none, its wins say nothing of a person's.
        row(answer.map(drop), if map.turn_based { None } else { playtest })
    }

    pub fn problem_counts(&self) -> Text {
        let errors = (self.errors > 0).then(|| tr!("{n} error" | "{n} errors" % self.errors));
        let warnings =
            (self.warnings > 0).then(|| tr!("{n} warning" | "{n} warnings" % self.warnings));
        match errors.into_iter().chain(warnings).collect::<Vec<_>>() {
            counts if counts.is_empty() => tr!("problems" => "none"),
            counts => Text::join(counts, ", "),
        }
    }
}

/// Returns what keeps a level from being played in a pack.
pub fn why_unplayable(level: &AnyLevel) -> Option<Diagnostic> {
    level.problems().into_iter().find(Diagnostic::is_error).or_else(|| {
        matches!(level, AnyLevel::Goto(board) if board.finish() == Ok(board.start()))
            .then(|| Diagnostic::error("no-path", tr!("the board starts on its finish")))
    })
}

/// Plays the games of the clear rate where they can tell something, and adds their best win.
fn with_playtest(
    map: &Map,
    mut answer: Answer<snake::Solution>,
    progress: Progress,
) -> Result<(Answer<snake::Solution>, Option<PlaytestSummary>), Diagnostic> {
    let game = Game::new(map, map.species, 0)?;
    if answer.verdict == Verdict::Impossible {
        return Ok((answer, Some(PlaytestSummary { clear_rate: 0.0, typical_seed: 0 })));
    }
    if !Playtest::can_finish(&game) || (map.turn_based && answer.is_settled()) {
        return Ok((answer, None));
    }
    let results = playtest(map.clone()).run(progress, &mut |_| {})?;
    let games = || (0..).zip(results.ends());
    let is_mostly_won = results.clear_rate() >= 0.5;
    let typical = games().find(|(_, end)| (end.status == Status::Won) == is_mostly_won);
    let typical_seed = typical.map_or(0, |(seed, _)| seed);
    let wins = games().filter(|(_, end)| end.status == Status::Won);
    if let Some((seed, _)) = wins.min_by_key(|(_, end)| end.ticks).filter(|_| !answer.is_settled())
    {
        let replay = playtest(map.clone()).replay(seed, &mut |_| progress(1.0))?;
        // A replay that was cancelled stops short of its win.
        if replay.game()?.status() == Status::Won {
            answer = snake::add_win(&game, answer, Win { seed, moves: replay.moves });
        }
    }
    Ok((answer, Some(PlaytestSummary { clear_rate: results.clear_rate() as f32, typical_seed })))
}

/// The games behind a clear rate.
pub fn playtest(map: Map) -> Playtest {
    Playtest { species: map.species, map, player: Player::Fallible }
}
