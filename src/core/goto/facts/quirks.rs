//! Warns of what gridsmith accepts and SWI-Prolog does not, since students load the file there.

use crate::core::diagnostic::{Diagnostic, Span};
use crate::language::{Text, tr};

/// Only this many get a warning of their own.
const MOST_NAMED: usize = 10;

#[derive(Clone, Copy)]
pub enum Quirk {
    Name,
    Space,
    Direction,
    FullStop,
    Condition,
}

impl Quirk {
    fn sentence(self) -> Text {
        match self {
            Self::Name => tr!(
                "Prolog would not load this fact; write its name in small letters, without quotes"
            ),
            Self::Space => tr!("Prolog would not load this fact; remove the space before its `(`"),
            Self::Direction => {
                tr!(
                    "Prolog would not take this word as a direction; write it in small letters, without quotes"
                )
            }
            Self::FullStop => tr!(
                "Prolog would not load this fact; put a space or a new line after its full stop"
            ),
            Self::Condition => {
                tr!("this condition is not evaluated; the file is read as if it held")
            }
        }
    }
}

#[derive(Default)]
pub struct Quirks {
    /// Each is stored with the byte at which its clause starts.
    first: Vec<(Quirk, usize)>,
    count: usize,
}

impl Quirks {
    pub fn add(&mut self, quirk: Quirk, start: usize) {
        self.first.extend((self.count < MOST_NAMED).then_some((quirk, start)));
        self.count += 1;
    }

    pub fn warnings(&self, text: &str) -> Vec<Diagnostic> {
        let named = self.first.iter().map(|&(quirk, start)| {
            warning(quirk.sentence()).at_line(Span::of(text, start..start).line)
        });
        let rest = self.count - self.first.len();
        let rest = (rest > 0).then(|| {
            warning(tr!("Prolog may read {n} more clause differently"
                | "Prolog may read {n} more clauses differently" % rest))
        });
        named.chain(rest).collect()
    }
}

/// Warns of a `%` comment that ends in CR alone, since Prolog ends it only at an LF. `text` must
/// have its original line ends.
pub fn endless_comment(text: &str) -> Option<Diagnostic> {
    memchr::memchr(b'\r', text.as_bytes())?;
    let runs_on =
        |line: &str| line.split_once('%').is_some_and(|(_, rest)| rest.trim_end().contains('\r'));
    text.split('\n').any(runs_on).then(|| {
        warning(tr!(
            "a line ends in CR alone, so for Prolog its `%` comment goes on over the next lines"
        ))
    })
}

fn warning(message: Text) -> Diagnostic {
    Diagnostic::warning("not-prolog", message)
}
