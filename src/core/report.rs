//! What can be said of a level without a person playing it: one row of a pack's report.

use serde::{Deserialize, Serialize};

use super::bomber::{self, Arena, PlayerId};
use super::diagnostic::Diagnostic;
use super::goto::{self, Board, Measure};
use super::level::AnyLevel;
use super::progress::Progress;
use super::snake::autopilot::{Player, Playtest};
use super::snake::circuit::{self, Verdict};
use super::snake::{self, Map, Species, Status, par};
use crate::language::{Text, tr};

/// Less than `bomber solve` takes, since a report waits for every level.
const BOMBER_BUDGET_BYTES: usize = 32 << 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub errors: usize,
    pub warnings: usize,
    pub first_problem: Option<Text>,
    /// `Found` when a win is known, shortest or not.
    pub win: Verdict,
    /// What is proven. Starts in lower case and has no full stop.
    pub proof: Text,
    pub par: Option<usize>,
    /// Of the best win known: ticks, turns, or blanks to fill.
    pub length: Option<usize>,
    /// Only Snake has a model of a player.
    pub playtest: Option<PlaytestSummary>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlaytestSummary {
    pub clear_rate: f32,
    /// A game that ends as most do.
    pub typical_seed: u64,
}

impl Assessment {
    pub fn of(level: &AnyLevel, progress: Progress) -> Self {
        let problems = level.problems();
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let mut assessment = Self {
            errors,
            warnings: problems.len() - errors,
            first_problem: problems.first().map(|problem| problem.message.clone()),
            win: Verdict::Unknown,
            proof: Text::EMPTY,
            par: None,
            length: None,
            playtest: None,
        };
        let proof = match level {
            _ if errors > 0 => Err(problems[0].clone()),
            AnyLevel::Snake(map) => assessment.snake(map, progress),
            AnyLevel::Goto(board) => assessment.goto(board),
            AnyLevel::Bomber(arena) => Ok(assessment.bomber(arena, progress)),
            AnyLevel::Cobra(_) => {
                assessment.win = Verdict::Found;
                Ok(tr!("the script runs"))
            }
        };
        assessment.proof = proof
            .unwrap_or_else(|error| tr!("it cannot be played: {cause}", cause = error.message));
        assessment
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

    fn snake(&mut self, map: &Map, progress: Progress) -> Result<Text, Diagnostic> {
        let results = playtest(map.clone()).run(progress, &mut |_| {})?;
        let is_mostly_won = results.clear_rate() >= 0.5;
        let typical =
            results.ends().iter().position(|end| (end.status == Status::Won) == is_mostly_won);
        self.playtest = Some(PlaytestSummary {
            clear_rate: results.clear_rate() as f32,
            typical_seed: typical.unwrap_or(0) as u64,
        });
        let won = results.ends().iter().filter(|end| end.status == Status::Won);
        self.length = won.map(|end| end.ticks as usize).min();
        if self.length.is_some() {
            self.win = Verdict::Found;
        }
        if map.fruits_to_par().is_ok() {
            let game = snake::Game::new(map, Species::default(), 0)?;
            let par = par::solve(&game, par::Budget::FULL, progress, &mut |_| {});
            (self.par, self.length) =
                (par.ticks(), par.best.as_ref().map(Vec::len).or(self.length));
            self.win = if self.length.is_some() { Verdict::Found } else { par.verdict };
            return Ok(par.summary);
        }
        Ok(match (map.goal, self.length) {
            (None, _) => circuit::prove(map, progress)?.reason,
            (Some(_), Some(ticks)) => tr!("the playtest won in {n} tick; chance leaves it no par"
                | "the playtest won in {n} ticks; chance leaves it no par" % ticks),
            (Some(_), None) => tr!("the playtest never won; it may still be possible"),
        })
    }

    fn goto(&mut self, board: &Board) -> Result<Text, Diagnostic> {
        let solution = goto::solve(board)?;
        let Some(path) = solution.path() else {
            self.win = Verdict::Impossible;
            return Ok(tr!("the board has no path"));
        };
        let blanks = Measure::of(board.grid(), path).blanks;
        (self.win, self.length) = (Verdict::Found, Some(blanks));
        Ok(if solution.is_legal() {
            tr!("one legal path, with {n} blank" | "one legal path, with {n} blanks" % blanks)
        } else {
            tr!("a path that breaks the rules of the viruses")
        })
    }

    fn bomber(&mut self, arena: &Arena, progress: Progress) -> Text {
        let solution = match solve_arena(arena, progress) {
            Ok((_, solution)) => solution,
            Err(reason) => return reason,
        };
        (self.par, self.length) = (solution.par(), solution.best().map(<[_]>::len));
        self.win = match solution {
            bomber::Solution::Impossible(_) => Verdict::Impossible,
            _ if self.length.is_some() => Verdict::Found,
            _ => Verdict::Unknown,
        };
        solution.summary()
    }
}

/// For the puzzle's player, or else the first, who is given too.
pub fn solve_arena(
    arena: &Arena,
    progress: Progress,
) -> Result<(PlayerId, bomber::Solution), Text> {
    let hero = arena.hero.or_else(|| arena.players().first().map(|(_, player)| player.id));
    let (game, hero) = bomber::Game::new(arena).zip(hero).ok_or(tr!("nobody plays"))?;
    Ok((hero, bomber::solve(&game, hero, BOMBER_BUDGET_BYTES, progress)))
}

/// The games behind a clear rate.
pub fn playtest(map: Map) -> Playtest {
    Playtest { map, species: Species::default(), player: Player::Fallible }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::level::Content;
    use crate::core::level::pack::FIRST_STEPS;
    use crate::core::progress::unwatched;

    #[test]
    fn every_level_of_the_shipped_pack_can_be_won_and_has_no_problem() {
        let pack = Content::from_json_to_edit(FIRST_STEPS).unwrap();
        assert_eq!((pack.levels().len(), pack.to_json()), (20, FIRST_STEPS.replace("\r\n", "\n")));
        for level in pack.levels() {
            let found = Assessment::of(level, &mut unwatched);
            assert_eq!(
                (found.win, found.first_problem),
                (Verdict::Found, None),
                "{}",
                level.name()
            );
            assert!(found.length > Some(0), "{}", level.name());
        }
    }

    #[test]
    fn a_level_that_is_broken_or_cannot_be_won_says_so() {
        let of = |json| Assessment::of(&AnyLevel::from_json(json).unwrap(), &mut unwatched);
        let broken = of(r#"{"kind":"goto","version":1,"grid":["."]}"#);
        assert!(broken.errors == 1 && broken.proof.starts_with("it cannot be played"));
        let apart = of(r#"{"kind":"bomber","version":2,"grid":["g1 g w g2"]}"#);
        assert_eq!((apart.win, apart.par), (Verdict::Impossible, None));
    }
}
