//! The course's own tests, which `--tests` adds.

use std::path::Path;

use crate::cli::input::refuse_errors;
use crate::cli::outcome::file_name;
use crate::cli::{Failure, report};
use crate::core::cobra::Script;
use crate::core::cobra::compare::compare;
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::diagnostic::Diagnostic;
use crate::files::decode;
use crate::files::hand_in::{Allowance, Entry};
use crate::language::{Text, tr};

/// Reads every `.in` file under `folder`, and warns of each `.res` beside one that the rules of
/// `suite` would fail.
pub fn read(folder: &Path, suite: &TestSuite) -> Result<Vec<Game>, Failure> {
    let unreadable = |error: Text| {
        Failure::Usage(tr!("cannot read {folder}: {error}", folder = file_name(folder), error))
    };
    let allowance = Allowance::for_class();
    let listing = Entry::on_disk(folder).map_err(unreadable)?.list(&allowance);
    for cause in listing.unread {
        report(folder, &Diagnostic::warning("cannot-read", cause));
    }
    let mut games = Vec::new();
    for (name, input) in &listing.files {
        let name = name.to_lowercase();
        let Some(stem) = name.strip_suffix(".in") else { continue };
        let script = Script::from_text(&decode(&input.bytes(&allowance).map_err(unreadable)?).0);
        refuse_errors(&input.path, &script)?;
        let game = Game::of(script).ok_or(Failure::BrokenRule)?;
        let result = format!("{stem}.res");
        if let Some((_, file)) = listing.files.iter().find(|it| it.0.to_lowercase() == result) {
            let output = file.bytes(&allowance).map_err(unreadable)?.to_vec();
            let finding = compare(&game.program, &suite.graded_part(&game, output)[..])?;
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
    if games.is_empty() {
        return Err(Failure::Usage(tr!(
            "{folder} holds no `.in` file",
            folder = file_name(folder)
        )));
    }
    Ok(games)
}
