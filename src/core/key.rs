//! A level on paper: its question for a sheet, and its answer for the key.

use super::answer::{Answer, Effort};
use super::level::GameLevel;
use super::progress::Progress;
use crate::language::Text;

/// The squares, moves or actions of one answer that are written out.
pub const MOST_WRITTEN: usize = 2000;

/// What each game says of its levels on paper.
pub trait Printable: GameLevel {
    /// The part of an answer that is drawn on the board.
    type Route;

    /// Returns the task and the rules that this level needs. A sheet prints each paragraph once.
    fn rules(&self) -> Vec<Text>;

    /// Returns all that the task turns on and the board does not show.
    fn question(&self) -> Caption {
        Caption::default()
    }

    /// Returns what only a sheet adds to the question. Finding it may take a search.
    fn assignment(&self, progress: Progress) -> Assignment;

    /// Returns `None` if the answer has nothing to show but its summary.
    fn explain(&self, answer: Answer<Self::Solution>) -> Option<AnswerKey<Self::Route>>;

    fn answer_key(&self, progress: Progress) -> AnswerKey<Self::Route> {
        let answer = self.solve(Effort::Normal, progress, &mut drop);
        let finding = answer.summary.clone();
        self.explain(answer).unwrap_or(AnswerKey {
            finding,
            route: None,
            caption: Caption::default(),
        })
    }
}

pub struct AnswerKey<Route> {
    /// Says what is proven, and no more. It starts in lower case and has no full stop.
    pub finding: Text,
    pub route: Option<Route>,
    pub caption: Caption,
}

/// The answer that a sheet asks for.
#[derive(Default)]
pub struct Assignment {
    /// A clause on which answer counts, such as the par.
    pub aim: Option<Text>,
    /// About how many letters it has when written by hand, or 0 if it is drawn on the board.
    pub letters: usize,
}

#[derive(Default)]
pub struct Caption {
    /// Clauses without a full stop, such as the goal or how to read the listing.
    pub remarks: Vec<Text>,
    /// The first [`MOST_WRITTEN`] steps of a path or a win.
    pub listing: String,
    /// The first [`MOST_WRITTEN`] instructions of a script, which stand in lines beside the board.
    pub script: Vec<String>,
    /// How many steps the listing or the script leaves out.
    pub left_out: usize,
}

impl Caption {
    /// Lists the first steps with `write`, and marks the text if there are more.
    pub fn listing<T>(steps: &[T], write: impl FnOnce(&[T]) -> String) -> Self {
        let (written, rest) = steps.split_at(steps.len().min(MOST_WRITTEN));
        let mut listing = write(written);
        if !rest.is_empty() {
            listing = format!("{} …", listing.trim_end_matches(']'));
        }
        Self { listing, left_out: rest.len(), ..Self::default() }
    }
}
