//! The actions that there is no win without.
//!
//! An action that some known win does not use is not needed, which takes no search. For each other
//! one, the solver searches without it, and stops at the first win.

use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Effort, Existence, Need, Puzzle};
use crate::core::progress::Progress;
use crate::core::words::all_of;
use crate::language::{Text, tr};

/// Both lists are in alphabetical order. Some win does without each action that is in neither.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Needs {
    /// It is proven that there is no win without each of these.
    pub proven: Vec<Need>,
    /// Every win that was found uses these, but another may not.
    pub unknown: Vec<Need>,
}

impl Needs {
    /// Returns the whole list, if nothing about it is unknown.
    pub fn all(&self) -> Option<&[Need]> {
        self.unknown.is_empty().then_some(&self.proven)
    }

    /// Says what the puzzle is about, as in `Needs a throw and a dash`. It has no full stop.
    pub fn sentence(&self) -> Text {
        // Nearly every Bomberman puzzle needs a planted bomb, so that is news only by itself.
        let is_news = |need: &&Need| **need != Need::Bomb || self.proven.len() == 1;
        let proven =
            all_of(self.proven.iter().rev().filter(is_news).map(|it| it.with_article()).collect());
        let unknown = all_of(self.unknown.iter().rev().map(|it| it.with_article()).collect());
        match (self.proven.is_empty(), self.unknown.is_empty()) {
            (true, true) => tr!("Needs no special move"),
            (false, true) => tr!("Needs {proven}", proven),
            (true, false) => tr!("May need {unknown}", unknown),
            (false, false) => tr!("Needs {proven}, and perhaps {unknown}", proven, unknown),
        }
    }
}

/// `answer` is the puzzle's own. Returns `None` if it has no win to start from.
pub fn needs<P: Puzzle>(
    puzzle: &P,
    answer: &Answer<P::Solution>,
    effort: Effort,
    progress: Progress,
) -> Option<Needs> {
    answer.length?;
    Some(needs_and_shortcuts(puzzle, &answer.solution, effort, progress).0)
}

/// `best` must hold a win. Also returns the other wins that were found, each of which does without
/// an action that `best` uses.
pub fn needs_and_shortcuts<P: Puzzle>(
    puzzle: &P,
    best: &P::Solution,
    effort: Effort,
    progress: Progress,
) -> (Needs, Vec<P::Solution>) {
    let (mut needs, mut shortcuts) = (Needs::default(), Vec::new());
    for (index, &need) in P::NEEDS.iter().enumerate() {
        if !shortcuts.iter().chain([best]).all(|win| puzzle.uses(win, need)) {
            continue;
        }
        let progress = &mut |spent| progress((index as f32 + spent) / P::NEEDS.len() as f32);
        let answer = super::any_win(puzzle, &[need], effort, progress);
        match answer.verdict.any_win() {
            Existence::Found => shortcuts.push(answer.solution),
            Existence::Impossible => needs.proven.push(need),
            Existence::Unknown => needs.unknown.push(need),
        }
    }
    // A later search may have found the win that an earlier one missed.
    needs.unknown.retain(|&need| shortcuts.iter().all(|win| puzzle.uses(win, need)));
    (needs, shortcuts)
}
