//! The preview as a terminal shows it: why the file is asked about, and the flags that answer.

use super::reading::{Doubt, Reading};
use super::{Crop, Drawing, Symbol};
use crate::core::diagnostic::Diagnostic;
use crate::core::words::{is_unprintable, quoted};
use crate::files::Choices;
use crate::files::choices::{first_few, listed};
use crate::language::{Text, tr};

/// Longer flags than this are not spelt out.
const LONGEST_SUGGESTION: usize = 200;

impl Reading {
    /// Returns `None` if nothing is left to ask.
    pub fn question(&self, drawing: &Drawing, choices: &Choices) -> Option<Diagnostic> {
        let (_, first) = self.doubts.first()?;
        if choices.accepts {
            return None;
        }
        let parts = self.doubts.iter().map(|(doubt, reason)| {
            let reason = &reason.message;
            match doubt {
                Doubt::Layers => tr!(
                    "{reason}: give `--layer NAME` for one or more of {layers}",
                    reason,
                    layers = listed(&drawing.layers.paths, 30)
                ),
                Doubt::Board => {
                    tr!(
                        "{reason}: give `--crop LEFT,TOP,WIDTH,HEIGHT` and `--size COLSxROWS`",
                        reason
                    )
                }
                Doubt::Walls => tr!(
                    "{reason}: give `--walls LIST` from {symbols}",
                    reason,
                    symbols = self.listed(drawing)
                ),
                Doubt::Start => tr!("{reason}: give `--start SYMBOL`", reason),
            }
        });
        let cut = &self.boards[0].cut;
        let message = tr!(
            "{questions}; the suggestion for `check` and `convert` is `{flags}`, which gives a board of {size}"
                | "{questions}; the suggestion for `check` and `convert` is `{flags}`, which gives {n} boards, the first of {size}"
                    % self.boards.len(),
            questions = Text::join(parts, "; "),
            flags = flags(&self.answers(drawing, choices), choices),
            size = cut.size().in_words()
        );
        Some(Diagnostic { message, ..first.clone() })
    }

    /// Lists the symbols with their counts, for a message.
    pub(super) fn listed(&self, drawing: &Drawing) -> Text {
        let in_words = |id: usize| drawing.symbols[id].in_words(self.counts[id]);
        first_few(self.used().into_iter().map(in_words), 12)
    }
}

/// Spells the flags that `answers` has beyond those `given`, so that a shell takes them as they are.
fn flags(answers: &Choices, given: &Choices) -> String {
    let mut flags = Vec::new();
    if answers.layers != given.layers {
        flags.extend(answers.layers.iter().map(|layer| ("layer", layer.clone())));
    }
    if let Some(Crop { left, top, width, height }) =
        answers.crop.filter(|it| Some(*it) != given.crop)
    {
        flags.push(("crop", format!("{left},{top},{width},{height}")));
    }
    if let Some(size) = answers.size.filter(|it| Some(*it) != given.size) {
        flags.push(("size", format!("{}x{}", size.cols, size.rows)));
    }
    if answers.walls != given.walls {
        flags.extend(answers.walls.iter().map(|walls| ("walls", walls.join(","))));
    }
    if answers.starts != given.starts {
        flags.push(("start", answers.starts.join(",")));
    }
    let is_plain = |it: char| it.is_ascii_alphanumeric() || ",-_./".contains(it);
    let spelt = flags.into_iter().map(|(name, value)| {
        if !value.is_empty() && value.chars().all(is_plain) {
            format!("--{name} {value}")
        } else {
            format!("--{name} '{}'", value.replace('\'', r"'\''"))
        }
    });
    let spelt = spelt.collect::<Vec<_>>().join(" ");
    let is_unfit =
        spelt.len() > LONGEST_SUGGESTION || spelt.contains(|it| it == '`' || is_unprintable(it));
    if answers.accepts || is_unfit { "--accept".into() } else { spelt }
}

impl Symbol {
    /// Returns words such as `` `2` (14 cells) ``.
    pub(super) fn in_words(&self, count: usize) -> Text {
        let cells = tr!("{n} cell" | "{n} cells" % count);
        let label = (!self.label.is_empty()).then(|| Text::verbatim(quoted(&self.label)));
        let details = Text::join(label.into_iter().chain([cells]), ", ");
        Text::join([Text::verbatim(quoted(&self.name) + " ("), details, Text::verbatim(")")], "")
    }
}
