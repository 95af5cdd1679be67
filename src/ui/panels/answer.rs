//! How a level's answer is shown, whatever the game.

use crate::core::answer::{Answer, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::language::Text;
use crate::ui::widgets::Tone;

pub const fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Shortest => Tone::Success,
        Verdict::Winnable | Verdict::Unknown => Tone::Info,
        Verdict::Impossible => Tone::Warning,
    }
}

/// A level's checks do not search. So an editor adds this to their list, which would otherwise say
/// "No problems" of a level that cannot be won.
pub fn problem<S>(answer: &Answer<S>) -> Option<Diagnostic> {
    (answer.verdict == Verdict::Impossible).then(|| cannot_be_won(answer.summary.clone()))
}

pub fn cannot_be_won(message: Text) -> Diagnostic {
    Diagnostic::warning("cannot-be-won", message)
}
