//! A COBRA script on paper.

use super::{Action, Script, Trace};
use crate::core::answer::Answer;
use crate::core::key::{AnswerKey, Assignment, Caption, MOST_WRITTEN, Printable};
use crate::core::progress::Progress;
use crate::language::{Text, tr};

/// A node such as `(2,3)`, with the arrows after it.
const LETTERS_A_NODE: usize = 8;

impl Printable for Script {
    /// The whole run, whose last board and list are the answer.
    type Route = Trace;

    fn rules(&self) -> Vec<Text> {
        vec![tr!(
            "COBRA: draw the script's last board, write the snake's list from head to tail, and say how the game ends. COBRA and FRUTA put the snake and a fruit on a row and a column. The head moves with w (up), a (left), s (down) and d (right), and every edge wraps. A fruit makes the snake one longer. A move onto any of its cells is GAME OVER, and filling the board is YOU WIN."
        )]
    }

    /// Lists the instructions that the key runs, so the two agree even if the text has an error.
    fn question(&self) -> Caption {
        let all = self.runnable_part().map_or(&[][..], |program| program.instructions());
        let (written, rest) = all.split_at(all.len().min(MOST_WRITTEN));
        let script = written.iter().map(|it| it.action().to_string()).collect();
        Caption { script, left_out: rest.len(), ..Caption::default() }
    }

    /// The room follows from the number of fruits, which gives away nothing that the script hides.
    fn assignment(&self, _progress: Progress) -> Assignment {
        let all = self.runnable_part().map_or(&[][..], |program| program.instructions());
        let fruits = all.iter().filter(|it| matches!(it.action(), Action::Fruit(_))).count();
        Assignment { aim: None, letters: (fruits + 8) * LETTERS_A_NODE }
    }

    fn explain(&self, _answer: Answer) -> Option<AnswerKey<Trace>> {
        let trace = Trace::new(self.runnable_part()?);
        let finding = match trace.verdict() {
            Some(verdict) => tr!("the script ends with {verdict}", verdict = verdict.text()),
            None => tr!("the script ends with no verdict"),
        };
        Some(AnswerKey { finding, route: Some(trace), caption: Caption::default() })
    }
}
