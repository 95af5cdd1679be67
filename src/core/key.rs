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

    /// Returns the task for the top of a sheet, unless the level states its own.
    fn task(&self) -> Option<Text>;

    /// Returns what stands under the board in a question.
    fn question(&self) -> Caption {
        Caption::default()
    }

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

#[derive(Default)]
pub struct Caption {
    /// A clause without a full stop, such as the goal or how to read the listing.
    pub remark: Option<Text>,
    /// Text for a program to read: the first [`MOST_WRITTEN`] steps of a path, a win or a script.
    pub listing: String,
    /// How many steps the listing leaves out.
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
        Self { remark: None, listing, left_out: rest.len() }
    }
}
