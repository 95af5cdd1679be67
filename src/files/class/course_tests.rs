//! The course's own tests for COBRA.

use std::path::Path;

use crate::core::cobra::Script;
use crate::core::cobra::compare::compare;
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::GameLevel;
use crate::files::decode;
use crate::files::hand_in::{Allowance, Entry};
use crate::language::{Argument, Text, tr};

pub enum Refusal {
    Unreadable(Text),
    /// A script has an error, which has been reported.
    BrokenScript,
    Empty,
}

/// Reads every `.in` file under `folder`. It reports their problems, and each `.res` beside one
/// that the rules of `suite` would fail.
pub fn read(
    folder: &Entry,
    suite: &TestSuite,
    mut report: impl FnMut(&Path, &Diagnostic),
) -> Result<Vec<Game>, Refusal> {
    let allowance = Allowance::for_class();
    let bytes = |file: &Entry| file.bytes(&allowance).map_err(Refusal::Unreadable);
    let listing = folder.list(&allowance);
    for cause in listing.unread {
        report(&folder.path, &Diagnostic::warning("cannot-read", cause));
    }
    let mut games = Vec::new();
    for (name, input) in &listing.files {
        let name = name.to_lowercase();
        let Some(stem) = name.strip_suffix(".in") else { continue };
        let script = Script::from_text(&decode(&bytes(input)?).0);
        let problems = script.problems();
        for problem in &problems {
            report(&input.path, problem);
        }
        if problems.iter().any(Diagnostic::is_error) {
            return Err(Refusal::BrokenScript);
        }
        let game = Game::of(script).ok_or(Refusal::BrokenScript)?;
        let result = format!("{stem}.res");
        if let Some((_, file)) = listing.files.iter().find(|it| it.0.to_lowercase() == result) {
            let output = suite.graded_part(&game, bytes(file)?.to_vec());
            let finding = compare(&game.program, &output[..])
                .map_err(|error| Refusal::Unreadable(error.to_text()))?;
            if let Some(difference) = finding.difference() {
                let message = tr!(
                    "it disagrees with the rules, by which programs are graded, at {place}: {cause}",
                    place = difference.place(),
                    cause = difference.cause()
                );
                report(&file.path, &Diagnostic::warning("wrong-result", message));
            }
        }
        games.push(game);
    }
    if games.is_empty() { Err(Refusal::Empty) } else { Ok(games) }
}

impl Refusal {
    pub fn cause(self, folder: &Text) -> Text {
        match self {
            Self::Unreadable(error) => tr!("cannot read {folder}: {error}", folder, error),
            Self::BrokenScript => tr!("a test in {folder} has an error", folder),
            Self::Empty => tr!("{folder} holds no `.in` file", folder),
        }
    }
}
