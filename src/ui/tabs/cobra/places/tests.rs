use proptest::prelude::*;

use super::{Bookmark, Edit, Revisions};
use crate::core::testing::seeded;

const START: &str = "MATRIZ 3 9/COBRA 0 0/FRUTA 2 8/d/d/d/d/s/d/d/s";

fn text_of(lines: &str) -> String {
    lines.replace('/', "\n") + "\n"
}

/// Returns the line of `new` on which each line of `old` ends up, or 0 if it is gone.
fn lines_after(old: &str, new: &str, edit: Edit) -> Vec<usize> {
    let (old, new) = (text_of(old), text_of(new));
    let mut revisions = Revisions::default();
    revisions.note((1, &old), (2, &new), edit);
    let starts = (0..old.len()).filter(|&at| at == 0 || old.as_bytes()[at - 1] == b'\n');
    let found = starts.map(|offset| revisions.find(Bookmark { revision: 1, offset }, 2));
    found.map(|offset| offset.map_or(0, |at| new[..at].matches('\n').count() + 1)).collect()
}

#[test]
fn a_reload_is_followed_through_changes_in_several_places() {
    let new = "MATRIZ 4 9/COBRA 0 0/w/FRUTA 2 7/d/d/d/d/s/a/d/d";
    assert_eq!(lines_after(START, new, Edit::Unknown), [1, 2, 4, 5, 6, 7, 8, 9, 11, 12, 0]);
}

#[test]
fn a_reload_that_shortens_a_run_of_equal_lines_loses_no_bookmark() {
    let new = START.replacen("d/", "", 1);
    assert_eq!(lines_after(START, &new, Edit::Unknown), [1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10]);
}

#[test]
fn another_game_inherits_nothing_though_it_has_the_same_moves() {
    let other = "MATRIZ 5 5/COBRA 1 1/FRUTA 0 3/d/d/d/d/s/d/d/s";
    let pasted_over = Edit::Typed { cursor: other.len() };
    for edit in [Edit::Unknown, pasted_over, Edit::Rewritten { from: 0 }] {
        assert_eq!(lines_after(START, other, edit), [0; 11], "{edit:?}");
    }
}

#[test]
fn an_instruction_that_is_spelt_anew_keeps_its_bookmark() {
    assert_eq!(lines_after("w/d/s", "w/a/s", Edit::Typed { cursor: 3 }), [1, 2, 3]);
    assert_eq!(lines_after("w/FRUTA 1 1", "w/RUTA 1 1", Edit::Typed { cursor: 2 }), [1, 2]);
    assert_eq!(lines_after("w/d/s", "w//s", Edit::Typed { cursor: 2 }), [1, 0, 3]);
}

/// A revision in the test's own model, in which every instruction has a name of its own.
#[derive(Clone)]
struct Named {
    revision: u64,
    moves: Vec<(usize, char)>,
}

impl Named {
    /// Each line takes two bytes.
    fn text(&self) -> String {
        self.moves.iter().flat_map(|&(_, key)| [key, '\n']).collect()
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_bookmark_stays_with_its_instruction_through_edits_undo_and_redo(
        actions in prop::collection::vec((0..6_u8, any::<prop::sample::Index>(), "[ds]{1,3}"), 1..30),
    ) {
        let mut history = vec![Named { revision: 0, moves: "ddddsdds".chars().enumerate().collect() }];
        let (mut position, mut names) = (0, 100..);
        let (mut revisions, mut bookmarks) = (Revisions::default(), Vec::new());
        for ((action, index, keys), revision) in actions.into_iter().zip(1..) {
            let old = history[position].clone();
            for (line, &(name, _)) in old.moves.iter().enumerate().skip(keys.len()).step_by(3) {
                bookmarks.push((name, Bookmark { revision: old.revision, offset: 2 * line }));
            }

            let mut moves = old.moves.clone();
            let line = index.index(moves.len() + 1);
            let written = names.by_ref().zip(keys.chars());
            let edit = match action {
                0 | 1 => {
                    moves.splice(line..line, written);
                    Edit::Typed { cursor: 2 * (line + keys.len()) }
                }
                2 => {
                    moves.drain(line..(line + keys.len()).min(moves.len()));
                    Edit::Typed { cursor: 2 * line }
                }
                3 => {
                    moves.splice(line.., written);
                    Edit::Rewritten { from: 2 * line }
                }
                _ => Edit::Unknown,
            };
            if edit == Edit::Unknown {
                position = index.index(history.len());
            } else {
                position += 1;
                history.truncate(position);
                history.push(Named { revision, moves });
            }

            let new = &history[position];
            revisions.note((old.revision, &old.text()), (new.revision, &new.text()), edit);
            for &(name, bookmark) in &bookmarks {
                let line = new.moves.iter().position(|&(other, _)| other == name);
                prop_assert_eq!(revisions.find(bookmark, new.revision), line.map(|line| 2 * line));
            }
        }
    }

    #[test]
    fn no_pair_of_texts_puts_a_bookmark_anywhere_but_on_a_word(
        old in "([dé ]{0,3}\n){0,8}", new in "([dè ]{0,3}\n){0,8}", cursor in 0..40_usize,
    ) {
        for edit in [Edit::Unknown, Edit::Typed { cursor }] {
            let mut revisions = Revisions::default();
            revisions.note((1, &old), (2, &new), edit);
            for (offset, _) in old.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
                let found = revisions.find(Bookmark { revision: 1, offset }, 2);
                prop_assert!(found.is_none_or(|at| !new.as_bytes()[at].is_ascii_whitespace()));
            }
        }
    }
}
