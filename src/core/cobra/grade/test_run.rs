//! One run of a program on one game, and what it shows.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::core::cobra::compare::{Bug, Diagnosis, Difference, Finding, OutputPiece, compare};
use crate::core::cobra::{Script, Verdict};
use crate::core::grading::{End, Outcome, RunResult};
use crate::core::words::printable;
use crate::language::{Text, tr};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TestRun {
    pub script: Script,
    pub outcome: Outcome,
    pub end: End,
    pub took: Duration,
    pub difference: Option<Difference>,
    /// The lines that the program printed for the wrong frame, as they are.
    pub printed: Vec<String>,
    /// The program went wrong at this step.
    pub step: usize,
    /// This is the script's line for that step.
    pub line: usize,
    /// It rests on this output alone, until the grader has weighed the other runs.
    pub diagnosis: Diagnosis,
    /// Frames may have been lost in the program's buffer when it was stopped.
    may_lag: bool,
    is_last_step: bool,
}

/// What one test run says about a suspected bug.
pub enum Evidence {
    /// The bug reproduces the wrong frame, and this many symbols in all.
    For(u64),
    Against,
    Silent,
}

impl TestRun {
    /// `is_line_buffered` says whether a printed line arrives even if the program is killed next.
    pub fn new(game: &Game, result: &RunResult, is_line_buffered: bool) -> Self {
        let difference =
            match compare(&game.program, &result.output[..]).expect("memory can be read") {
                Finding::Differs(difference) => Some(*difference),
                Finding::Identical | Finding::SameButForWhiteSpace => None,
            };
        let step = difference.as_ref().map_or(game.trace.last_step(), |it| it.step);
        let wrong_line = difference.as_ref().and_then(|it| it.output_line);
        let mut test_run = Self {
            printed: wrong_line.map_or(Vec::new(), |line| paragraph(&result.output, line as usize)),
            script: game.script.clone(),
            outcome: Outcome::Pass,
            end: result.end.clone(),
            took: result.took,
            step,
            line: game.program.instructions()[step].line(),
            diagnosis: Diagnosis::default(),
            difference,
            may_lag: !is_line_buffered,
            is_last_step: step == game.trace.last_step(),
        };
        test_run.outcome = test_run.judge(game.trace.verdict());
        if let (Outcome::Differs, Some(difference)) = (test_run.outcome, &test_run.difference) {
            test_run.diagnosis = difference.diagnosis.clone();
        }
        test_run
    }

    /// Returns the last step at which the program's list can be judged. After a wrong frame it plays
    /// another game, and one that has ended the game too early may leave its list in any state.
    pub fn last_comparable_step(&self) -> usize {
        match &self.difference {
            _ if self.plays_right() => usize::MAX,
            Some(Difference { found: OutputPiece::Text(_), .. }) => self.step.saturating_sub(1),
            _ => self.step,
        }
    }

    fn judge(&self, verdict: Option<Verdict>) -> Outcome {
        // A script without a verdict promises nothing about what follows its last frame.
        if verdict.is_none() && self.difference.as_ref().is_none_or(|it| it.line.is_none()) {
            return Outcome::Pass;
        }
        // A program that misses the verdict reads on past the script's end, where it may do anything.
        let is_explained = self.wrong_frame().is_some_and(|it| it.diagnosis.explains_all);
        match self.end {
            End::Exited(_) if self.difference.is_none() => Outcome::Pass,
            End::Exited(_) => Outcome::Differs,
            _ if is_explained => Outcome::Differs,
            End::TimedOut if self.wrong_frame().is_some() => Outcome::Differs,
            End::TimedOut => Outcome::Timeout,
            End::Crashed(_) => Outcome::Crash,
            End::Flooded => Outcome::Flood,
        }
    }

    /// Returns the difference if a whole frame is wrong, and not merely missing.
    fn wrong_frame(&self) -> Option<&Difference> {
        self.difference.as_ref().filter(|difference| match &difference.found {
            _ if difference.are_boards_right || difference.line.is_none() => false,
            OutputPiece::Board(_) => true,
            OutputPiece::Text(text) => ["GAME OVER", "YOU WIN"].contains(&text.as_str()),
            OutputPiece::CutShort(_) | OutputPiece::Nothing => false,
        })
    }

    /// Returns whether the step at which it went wrong is known.
    pub fn is_placed(&self) -> bool {
        !self.may_lag || matches!(self.end, End::Exited(_)) || self.wrong_frame().is_some()
    }

    /// Returns whether every board and the verdict are right, however they are formatted.
    pub fn plays_right(&self) -> bool {
        self.difference.as_ref().is_none_or(|it| it.are_boards_right || it.line.is_none())
    }

    /// A bug is ruled out by a frame that it would have printed differently. A run that went wrong
    /// before the bug would show is no evidence either way.
    pub fn evidence(&self, bug: Bug) -> Evidence {
        let Some(due) = self.script.program().and_then(|it| bug.first_wrong_frame(it)) else {
            return Evidence::Silent;
        };
        let Some(difference) = self.difference.as_ref().filter(|it| !it.are_boards_right) else {
            return Evidence::Against;
        };
        match difference.fits.iter().find(|fit| fit.bug == bug) {
            _ if due < difference.frame => Evidence::Against,
            _ if due > difference.frame || self.outcome != Outcome::Differs => Evidence::Silent,
            Some(fit) => Evidence::For(fit.agreed),
            None => Evidence::Against,
        }
    }

    /// Says how the program was stopped, unless it ended by itself.
    fn stop(&self) -> Option<Text> {
        match &self.end {
            End::Crashed(cause) => Some(tr!("crashes with {cause}", cause)),
            End::TimedOut => Some(tr!("runs out of time")),
            End::Flooded => Some(tr!("prints without end")),
            End::Exited(_) => None,
        }
    }

    /// Says what went wrong first and where, in one sentence.
    pub fn headline(&self) -> Text {
        let Some(does) = self.stop().filter(|_| self.wrong_frame().is_none()) else {
            return self.difference.as_ref().map_or(tr!("The output is right."), |difference| {
                let (place, cause) = (difference.place(), difference.cause());
                tr!("It first differs at {place}: {cause}.", place, cause)
            });
        };
        let line = Text::verbatim(self.line);
        match &self.difference {
            _ if self.plays_right() => tr!("After the verdict, it {does}.", does),
            _ if !self.is_placed() && self.outcome != Outcome::Flood => tr!(
                "It {does} at script line {line} or later: its last frames may have stayed in its buffer.",
                does,
                line
            ),
            Some(Difference { frame: 1, .. }) => tr!("Before its first frame, it {does}.", does),
            _ => tr!("At script line {line}, it {does}.", line, does),
        }
    }

    /// Returns what is certain besides the headline.
    pub fn facts(&self) -> Vec<Text> {
        let Some(difference) = &self.difference else { return Vec::new() };
        if self.outcome == Outcome::Differs || self.wrong_frame().is_some() {
            let later = self.stop().map(|does| tr!("Later it {does}.", does));
            return difference.facts().into_iter().chain(later).collect();
        }
        let is_placed = self.is_placed() && difference.frame > 1 && !self.plays_right();
        let may_read_on = self.is_last_step && self.outcome != Outcome::Crash;
        let advice =
            tr!("The script ends here. Stop at the verdict, and also when the input ends.");
        let doing = if is_placed { difference.doing.clone() } else { None };
        doing.into_iter().chain(may_read_on.then_some(advice)).collect()
    }
}

/// Returns the lines between the empty ones around line `number`, as far as a page has room.
fn paragraph(output: &[u8], number: usize) -> Vec<String> {
    const MOST_ON_EACH_SIDE: usize = 40;
    const LONGEST: usize = 200;
    let lines: Vec<_> =
        output.split(|&byte| byte == b'\n').take(number + MOST_ON_EACH_SIDE).collect();
    let (before, after) = lines.split_at(number.min(lines.len()));
    let is_filled = |line: &&&[u8]| !line.trim_ascii().is_empty();
    let above = before.iter().rev().take(MOST_ON_EACH_SIDE).take_while(is_filled).count();
    let shown = |line: &&[u8]| {
        printable(String::from_utf8_lossy(&line[..line.len().min(LONGEST)]).trim_end())
    };
    let below = after.iter().take_while(is_filled);
    before[before.len() - above..].iter().chain(below).map(shown).collect()
}
