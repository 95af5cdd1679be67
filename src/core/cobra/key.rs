//! A COBRA script on paper.

use super::{Script, Trace};
use crate::core::answer::Answer;
use crate::core::key::{AnswerKey, Caption, MOST_WRITTEN, Printable};
use crate::language::{Text, tr};

/// No instruction is this long, but a line with an error may be of any length.
const LONGEST_LINE: usize = 40;

impl Printable for Script {
    /// The whole run, whose last board is the answer.
    type Route = Trace;

    fn task(&self) -> Option<Text> {
        Some(tr!("COBRA: draw the last board of the script, and say how the game ends."))
    }

    fn question(&self) -> Caption {
        let mut lines = self.text().lines().map(str::trim).filter(|line| !line.is_empty());
        let shortened = |line: &str| line.chars().take(LONGEST_LINE).collect::<String>();
        let written: Vec<_> = lines.by_ref().take(MOST_WRITTEN).map(shortened).collect();
        Caption { remark: None, listing: written.join(", "), left_out: lines.count() }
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
