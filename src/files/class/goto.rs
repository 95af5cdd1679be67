//! A goto solver in the class's table, and on its student's page.

use super::html::{element, prose, sides};
use super::{Report, share};
use crate::core::goto::grade::GradeReport;
use crate::core::grading::Outcome;
use crate::files::hand_in::HandIn;
use crate::language::{Text, tr};

impl Report for GradeReport {
    fn passed(&self) -> usize {
        self.boards.passed
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn standing(&self) -> Text {
        self.standing()
    }

    fn headings() -> Vec<Text> {
        vec![tr!("Tests"), tr!("Result"), tr!("Traps")]
    }

    fn cells(&self) -> Vec<Text> {
        let [tests, traps] = [&self.boards, &self.traps].map(|it| share(it.passed, it.total));
        vec![tests, self.outcome().label(), traps]
    }

    fn explanation(&self, _hand_in: &HandIn) -> String {
        if let Some(log) = &self.load_log {
            return if log.is_empty() { String::new() } else { element("pre", log) };
        }
        let mut parts = vec![element("p", self.standing_on_traps())];
        if let Some((title, failure)) = self.shown_failure() {
            parts.extend([
                element("h2", title),
                prose("p", format!("{}.", failure.cause.capitalised())),
                sides([
                    (tr!("Board"), element("pre", failure.grid().join("\n"))),
                    (tr!("The board as facts"), element("pre", failure.facts.join("\n"))),
                ]),
                element("p", failure.right_answer()),
            ]);
        }
        parts.concat()
    }
}
