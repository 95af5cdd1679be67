//! The solver's three answers, and the fixes for a board that is not legal.

use super::Board;
use super::fate::{Fate, Lead};
use super::flat_grid::FlatGrid;
use super::legality::{broken_rules, legal_path};
use super::search::{cheapest_path, first_detour};
use super::slips::{Change, Correction, Slips};
use super::square::{Square, Xy, listed};
use super::swap::Swap;
use crate::core::answer::{self, Answer};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// This is `None` if the board is not legal and is too large to try.
    pub slips: Option<Slips>,
    /// A legal board has no swaps and no problems.
    pub swaps: Vec<Swap>,
    pub problems: Vec<Diagnostic>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// This is the one path that obeys the viruses' rules.
    Legal { path: Vec<Position> },
    /// The board is not legal, and this is a shortest path.
    BreaksRules { path: Vec<Position>, unique: bool },
    /// No path exists, and `lead` shows where the start leads instead. The `repair` turns the
    /// fewest arrows. If turning one arrow can make the board legal, it is such a turn.
    NoPath { lead: Lead, repair: Correction },
}

impl Solution {
    pub fn path(&self) -> Option<&[Position]> {
        match &self.verdict {
            Verdict::Legal { path } | Verdict::BreaksRules { path, .. } => Some(path),
            Verdict::NoPath { .. } => None,
        }
    }

    /// Returns the path or, where there is none, the squares that the start leads through.
    pub fn route(&self) -> &[Position] {
        match &self.verdict {
            Verdict::Legal { path } | Verdict::BreaksRules { path, .. } => path,
            Verdict::NoPath { lead, .. } => &lead.squares,
        }
    }

    /// Returns the corrections of the squares that were probably copied wrongly.
    pub fn corrections(&self) -> &[Correction] {
        self.slips.as_ref().map_or(&[], |slips| &slips.corrections)
    }

    pub fn repair(&self) -> Option<&Correction> {
        match &self.verdict {
            Verdict::NoPath { repair, .. } => Some(repair),
            _ => None,
        }
    }

    /// Returns the warning that names the squares which were probably copied wrongly.
    pub fn slip_hint(&self, size: Size) -> Option<Diagnostic> {
        self.slips.as_ref()?.hint(size)
    }

    pub fn is_legal(&self) -> bool {
        matches!(self.verdict, Verdict::Legal { .. })
    }

    pub fn is_unique(&self) -> bool {
        matches!(self.verdict, Verdict::Legal { .. } | Verdict::BreaksRules { unique: true, .. })
    }
}

/// Solves the board. It fails only if the board is not square or has not exactly one finish.
pub fn solve(board: &Board) -> Result<Solution, Diagnostic> {
    let finish = board.finish()?;
    let squares = FlatGrid::of(board.grid());
    if let Some(path) = legal_path(&squares) {
        let verdict = Verdict::Legal { path };
        let slips = Some(Slips::default());
        return Ok(Solution { verdict, slips, swaps: Vec::new(), problems: Vec::new() });
    }

    let swaps = Swap::find(board, finish);
    let mut slips = Slips::of_one_square(&squares, finish);
    // A swap is one mistake, and so it is likelier than two slips.
    if swaps.is_empty() && slips.as_ref().is_some_and(|slips| slips.corrections.is_empty()) {
        slips = Slips::of_two_squares(&squares, finish).or(slips);
    }

    let path = cheapest_path(&squares, finish);
    let against = arrows_along(&path).filter(|(at, way)| !squares[*at].ways().contains(way));
    let changes: Vec<_> =
        against.map(|(at, way)| Change { at, square: Square::Arrow(way) }).collect();
    let (verdict, mut problems) = if changes.is_empty() {
        let unique = first_detour(&squares, &path).is_none();
        let mut problems = broken_rules(&squares, &path);
        problems.push(uniqueness(unique));
        (Verdict::BreaksRules { path, unique }, problems)
    } else {
        let lead = Lead::follow(board.start(), board.size(), |at| squares[at]);
        let mut corrections = slips.iter().flat_map(|slips| &slips.corrections);
        let one_turn = corrections.find(|it| it.changes.len() == 1 && it.turns().count() == 1);
        let repair = one_turn.cloned().unwrap_or(Correction { changes, path });
        let problem = no_path(board, &lead, &repair.changes);
        (Verdict::NoPath { lead, repair }, vec![problem])
    };
    // A slip comes before the broken rules, which only follow from it.
    let errors = problems.iter().filter(|it| it.is_error()).count();
    problems.splice(errors..errors, slips.as_ref().and_then(|slips| slips.hint(board.size())));
    problems.extend(swaps.iter().map(Swap::hint));
    Ok(Solution { verdict, slips, swaps, problems })
}

/// The solution in the form that all games share. The length of a win is the blanks to fill.
pub fn answer(board: &Board) -> Answer<Option<Solution>> {
    let solution = match solve(board) {
        Ok(solution) => solution,
        Err(error) => return Answer::unplayable(&error),
    };
    let Some(path) = solution.path() else {
        return Answer::new(answer::Verdict::Impossible, tr!("the board has no path"));
    };
    let blanks = path.iter().filter(|&&at| board.piece(at) == Square::Blank).count();
    let summary = if solution.is_legal() {
        tr!("one legal path, with {n} blank" | "one legal path, with {n} blanks" % blanks)
    } else if solution.is_unique() {
        tr!("a path that breaks the rules of the viruses")
    } else {
        tr!("several paths and no legal one, so it has no single answer")
    };
    let found = Answer::new(answer::Verdict::Winnable, summary);
    Answer { length: Some(blanks), solution: Some(solution), ..found }
}

/// Pairs each square of a path, except the last, with the direction to the next.
pub fn arrows_along(path: &[Position]) -> impl Iterator<Item = (Position, Direction)> {
    path.windows(2).filter_map(|step| Some((step[0], step[0].direction_to(step[1])?)))
}

/// Says where the arrows from the start end.
pub fn ending(lead: &Lead, last: Xy) -> Text {
    match lead.fate {
        Fate::Circles => tr!("the arrows from (1,1) close a circle at {last}", last),
        Fate::Exits => tr!("the arrows from (1,1) leave the board at {last}", last),
        Fate::ReachesBlank => tr!("the arrows from (1,1) stop at the blank {last}", last),
        Fate::OnPath | Fate::JoinsPath => {
            tr!("the arrows from (1,1) reach the finish at {last}", last)
        }
    }
}

fn uniqueness(unique: bool) -> Diagnostic {
    if unique {
        let message =
            tr!("the board is not legal, but its path is unique: no other reaches the finish");
        Diagnostic::warning("not-legal", message)
    } else {
        let message = tr!(
            "the board is not legal, and its shortest path is not unique: others reach the finish too"
        );
        Diagnostic::warning("several-paths", message)
    }
}

fn no_path(board: &Board, lead: &Lead, turns: &[Change]) -> Diagnostic {
    let last = board.xy(lead.last());
    let cause = if lead.fate == Fate::ReachesBlank {
        tr!(
            "the arrows from (1,1) stop at the blank {last}, where no choice leads to the finish",
            last
        )
    } else {
        ending(lead, last)
    };
    let squares = listed(turns.iter().map(|turn| board.xy(turn.at)), turns.len());
    let message = tr!(
        "there is no path: {cause}; turning {n} arrow would open one, at {squares}"
            | "there is no path: {cause}; turning {n} arrows would open one, at {squares}"
                % turns.len(),
        cause,
        squares
    );
    Diagnostic::error("no-path", message).at_cells([lead.last()])
}
