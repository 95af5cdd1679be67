//! Works out which parts of a script an edit replaced, and carries a place in the text across it.
//!
//! Two texts alone do not tell which of several equal lines was deleted. So an edit in the tab says
//! where it happened, and only a change from outside is found by comparing lines.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use crate::core::cobra::parse::Keyword;
use crate::ui::platform::Instant;
use crate::ui::tabs::cobra::run::{MOST_EDITED_BYTES, common_ends};

/// The window waits for a comparison of lines, which settles for a rougher answer after this long.
const LONGEST_COMPARISON: Duration = Duration::from_millis(100);

/// How a script came from the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// It was typed, pasted or deleted in the text field, which left the cursor at this byte.
    Typed { cursor: usize },
    /// Everything from this byte on was written anew. From byte 0, that makes it another script.
    Rewritten { from: usize },
    /// Only the two texts are known, as after a reload from disk.
    Unknown,
}

/// Where a byte of one text lies in another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub offset: usize,
    /// If this is false, the instruction is gone, and `offset` is where it stood.
    pub has_survived: bool,
}

/// One stretch of the old text, and the stretch of the new text that took its place.
#[derive(Debug, Clone)]
pub struct Change {
    old: Stretch,
    new: Stretch,
}

#[derive(Debug, Clone)]
struct Stretch {
    bytes: Range<usize>,
    /// The instruction of this text that stands for those in the other text's stretch, if any does.
    counterpart: Option<usize>,
}

impl Change {
    /// Returns the changes in the order of the text.
    pub fn between(old: &str, new: &str, edit: Edit) -> Vec<Self> {
        match edit {
            Edit::Rewritten { from } => vec![Self::unrelated(from..old.len(), from..new.len())],
            _ if old == new => Vec::new(),
            Edit::Typed { cursor } => typed(old, new, cursor),
            Edit::Unknown if are_other_games(old, new) => {
                Self::between(old, new, Edit::Rewritten { from: 0 })
            }
            Edit::Unknown => by_lines(old, new, common_ends(old, new)),
        }
    }

    fn unrelated(old: Range<usize>, new: Range<usize>) -> Self {
        Self {
            old: Stretch { bytes: old, counterpart: None },
            new: Stretch { bytes: new, counterpart: None },
        }
    }
}

impl Place {
    pub fn after(self, changes: &[Change]) -> Self {
        self.across(changes.iter().map(|change| (&change.old, &change.new)))
    }

    pub fn before(self, changes: &[Change]) -> Self {
        self.across(changes.iter().map(|change| (&change.new, &change.old)))
    }

    fn across<'a>(self, stretches: impl Iterator<Item = (&'a Stretch, &'a Stretch)>) -> Self {
        match stretches.take_while(|(from, _)| from.bytes.start <= self.offset).last() {
            None => self,
            Some((from, to)) if self.offset >= from.bytes.end => {
                Self { offset: self.offset - from.bytes.end + to.bytes.end, ..self }
            }
            Some((_, to)) => match to.counterpart {
                Some(offset) => Self { offset, ..self },
                None => Self { offset: to.bytes.start, has_survived: false },
            },
        }
    }
}

/// The cursor stands at the end of what was typed, so the text after it is untouched.
fn typed(old: &str, new: &str, cursor: usize) -> Vec<Change> {
    let Some(old_before) = new.get(cursor..).and_then(|after| old.strip_suffix(after)) else {
        // The cursor has moved on within the same frame.
        return Change::between(old, new, Edit::Unknown);
    };
    let (start, _) = common_ends(old_before, &new[..cursor]);
    let (removed, added) = (start..old_before.len(), start..cursor);
    let spans_lines = old.as_bytes()[removed.clone()].contains(&b'\n')
        || new.as_bytes()[added.clone()].contains(&b'\n');
    if !spans_lines {
        // An instruction that is spelt anew is still the same one.
        let stretch = |text: &str, bytes| {
            let is_word = text.as_bytes().get(start).is_some_and(|it| !it.is_ascii_whitespace());
            Stretch { bytes, counterpart: is_word.then_some(start) }
        };
        vec![Change { old: stretch(old, removed), new: stretch(new, added) }]
    } else if removed.is_empty() || added.is_empty() {
        vec![Change::unrelated(removed, added)]
    } else if cursor + 1 == new.len() {
        // A whole script may have been pasted over this one.
        Change::between(old, new, Edit::Unknown)
    } else {
        by_lines(old, new, (start, new.len() - cursor))
    }
}

/// All games have the same four moves, so only their other lines can show that two are related.
fn are_other_games(old: &str, new: &str) -> bool {
    if old.lines().next() == new.lines().next() {
        return false;
    }
    let tells_games_apart = |line: &&str| {
        !line.split_whitespace().all(|word| matches!(Keyword::of(word), Some(Keyword::Move(_))))
    };
    let known: HashSet<_> = old.lines().map(str::trim).filter(tells_games_apart).collect();
    !new.lines().any(|line| known.contains(line.trim()))
}

/// Compares the lines that are not wholly within the texts' common `start` and `end`.
fn by_lines(old: &str, new: &str, (start, end): (usize, usize)) -> Vec<Change> {
    let start = memchr::memrchr(b'\n', &old.as_bytes()[..start]).map_or(0, |at| at + 1);
    let starts_line =
        |text: &str| text.as_bytes()[..text.len() - end].last().is_none_or(|&it| it == b'\n');
    let end = if starts_line(old) && starts_line(new) {
        end
    } else {
        memchr::memchr(b'\n', &old.as_bytes()[old.len() - end..]).map_or(0, |at| end - at - 1)
    };
    let (removed, added) = (start..old.len() - end, start..new.len() - end);
    if removed.len().max(added.len()) > MOST_EDITED_BYTES {
        return vec![Change::unrelated(removed, added)];
    }
    let (old, new) = (Passage::of(old, removed), Passage::of(new, added));
    let deadline = Some(Instant::now() + LONGEST_COMPARISON);
    let mut changes = Vec::new();
    for difference in
        capture_diff_slices_deadline(Algorithm::Myers, &old.lines, &new.lines, deadline)
    {
        if difference.tag() != DiffTag::Equal {
            changes.extend(pair_up(&old, difference.old_range(), &new, difference.new_range()));
        }
    }
    changes
}

/// Pairs the lines at each end of a difference that are one instruction, before and after an edit.
fn pair_up(
    old: &Passage,
    mut gone: Range<usize>,
    new: &Passage,
    mut come: Range<usize>,
) -> Vec<Change> {
    let is_line_for_line = gone.len() == come.len();
    let are_one =
        |&(from, to): &(usize, usize)| is_line_for_line || old.keyword(from) == new.keyword(to);
    let pair = |(from, to)| Change { old: old.edited(from), new: new.edited(to) };

    let mut changes: Vec<_> =
        gone.clone().zip(come.clone()).take_while(are_one).map(pair).collect();
    gone.start += changes.len();
    come.start += changes.len();
    let from_the_end = gone.clone().rev().zip(come.clone().rev());
    let last: Vec<_> = from_the_end.take_while(are_one).map(pair).collect();
    gone.end -= last.len();
    come.end -= last.len();
    if !gone.is_empty() || !come.is_empty() {
        changes.push(Change {
            old: old.replacing(gone.clone(), &new.lines[come.clone()]),
            new: new.replacing(come, &old.lines[gone]),
        });
    }
    changes.extend(last.into_iter().rev());
    changes
}

/// Some whole lines of a text.
struct Passage<'a> {
    text: &'a str,
    lines: Vec<&'a str>,
    /// The byte at which each line starts, and one more for the end of the last.
    starts: Vec<usize>,
}

impl<'a> Passage<'a> {
    fn of(text: &'a str, bytes: Range<usize>) -> Self {
        let mut starts = vec![bytes.start];
        let lines: Vec<_> = text[bytes].split_inclusive('\n').collect();
        for (index, line) in lines.iter().enumerate() {
            starts.push(starts[index] + line.len());
        }
        Self { text, lines, starts }
    }

    fn keyword(&self, index: usize) -> Option<&str> {
        self.lines[index].split_whitespace().next()
    }

    fn edited(&self, index: usize) -> Stretch {
        let (start, line) = (self.starts[index], self.lines[index]);
        Stretch { bytes: start..start + line.len(), counterpart: first_word(start, line) }
    }

    /// When a run of equal lines gets shorter, nothing tells which of them are gone. So the line
    /// of that run that is next to the gap stands for them.
    fn replacing(&self, indices: Range<usize>, others: &[&str]) -> Stretch {
        let bytes = self.starts[indices.start]..self.starts[indices.end];
        let above = self.text[..bytes.start].split_inclusive('\n').next_back();
        let below = self.text[bytes.end..].split_inclusive('\n').next();
        let mut neighbours = (above.map(|line| (bytes.start - line.len(), line)).into_iter())
            .chain(below.map(|line| (bytes.end, line)));
        let equal = neighbours.find(|(_, line)| others.iter().all(|other| other == line));
        Stretch { bytes, counterpart: equal.and_then(|(start, line)| first_word(start, line)) }
    }
}

fn first_word(line_start: usize, line: &str) -> Option<usize> {
    line.find(|letter: char| !letter.is_whitespace()).map(|indent| line_start + indent)
}
