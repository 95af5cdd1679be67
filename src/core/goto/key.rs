//! A goto board on paper.

use super::{Board, Solution};
use crate::core::answer::Answer;
use crate::core::editing::Editable;
use crate::core::key::{AnswerKey, Assignment, Caption, Printable};
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::{Text, tr};

impl Printable for Board {
    type Route = Vec<Position>;

    /// A legal board has exactly one path that obeys these rules.
    fn rules(&self) -> Vec<Text> {
        vec![tr!(
            "Goto: draw the missing arrows, so that a path leads from the ring to the flag. The path never has two blanks in a row, and none of its blanks has more than two neighbours on it. No arrow off the path leads to the path or to a blank."
        )]
    }

    fn assignment(&self, _progress: Progress) -> Assignment {
        let breaks_rules = super::solve(self).is_ok_and(|it| it.path().is_some() && !it.is_legal());
        let aim =
            breaks_rules.then_some(tr!("on this board, any path from the ring to the flag counts"));
        Assignment { aim, letters: 0 }
    }

    fn explain(&self, answer: Answer<Option<Solution>>) -> Option<AnswerKey<Vec<Position>>> {
        let solution = answer.solution?;
        let path = solution.path()?;
        let finding = match (solution.is_legal(), solution.is_unique()) {
            (true, _) => tr!("the one legal path has {n} square"
                | "the one legal path has {n} squares" % path.len()),
            (false, true) => tr!("this is the only path, but it breaks a rule of the viruses"),
            (false, false) => {
                tr!("this is one of several paths, and all break a rule of the viruses")
            }
        };
        let caption = written_path(path, self.size());
        Some(AnswerKey { finding, route: Some(path.to_vec()), caption })
    }
}

/// Writes the path as Prolog prints it.
pub fn written_path(path: &[Position], size: Size) -> Caption {
    Caption::listing(path, |squares| super::answer::write(squares, size))
}
