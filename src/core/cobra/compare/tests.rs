//! Wrong outputs are written out in full here, so that they owe nothing to the model of a student.

use std::io::{self, Read};

use proptest::prelude::*;

use super::{Difference, Finding, Mistake, Piece, compare};
use crate::core::cobra::tests::{games, output, script, trace};
use crate::core::position::Position;
use crate::core::testing::seeded;

const NECK: &str = "MATRIZ 1 4/COBRA 0 0/FRUTA 0 1/d/d/a";
const NECK_FRAMES: &str = "#*__ ##__ _##_";
const TAIL: &str = "MATRIZ 2 3/COBRA 0 0/FRUTA 0 1/d/FRUTA 0 2/d/d";
const TAIL_FRAMES: &str = "#*_/___ ##_/___ ##*/___ ###/___";

/// `frames` has `/` between rows and a space between frames.
fn finding(text: &str, frames: &str) -> Finding {
    let output = frames.replace(' ', "\n\n").replace('/', "\n");
    compare(script(text).program().unwrap(), output.as_bytes()).unwrap()
}

fn difference(text: &str, frames: &str) -> Difference {
    finding(text, frames).difference().unwrap().clone()
}

#[track_caller]
fn assert_names(text: &str, frames: &str, mistake: Mistake, frame: usize, line: usize) {
    let found = difference(text, frames);
    assert_eq!((found.mistake(), found.frame, found.line), (Some(mistake), frame, Some(line)));
}

#[test]
fn the_tail_treated_as_free_is_named() {
    assert_names(TAIL, &format!("{TAIL_FRAMES} ###/___"), Mistake::TailIsFree, 5, 7);
    let playing_on = format!("{TAIL_FRAMES} ###/___ #_#/#__");
    assert_names(&format!("{TAIL}/s"), &playing_on, Mistake::TailIsFree, 5, 7);
}

#[test]
fn a_program_that_rambles_past_the_scripts_end_is_still_named() {
    let rambling = format!("{TAIL_FRAMES} ###/___ ###/___ Segmentation");
    assert_names(TAIL, &rambling, Mistake::TailIsFree, 5, 7);
}

#[test]
fn ignored_reversing_is_named_whatever_is_done_instead() {
    let mistake = Mistake::ReversingIgnored;
    assert_names(NECK, &format!("{NECK_FRAMES} _##_"), mistake, 4, 6);
    assert_names(NECK, &format!("{NECK_FRAMES} __##"), mistake, 4, 6);
    assert_names(&format!("{NECK}/d"), &format!("{NECK_FRAMES} __##"), mistake, 4, 6);
    assert_names("MATRIZ 1 4/COBRA 0 0/d/a/d", "_#__ __#_", mistake, 2, 4);
}

#[test]
fn edges_that_do_not_wrap_are_named() {
    let text = "MATRIZ 1 3/COBRA 0 1/a/a/d";
    for frames in ["#__ GAMEOVER", "#__ #__ _#_", "#__ _#_"] {
        assert_names(text, frames, Mistake::NoWrap, 2, 4);
    }
}

#[test]
fn growth_a_move_late_is_named() {
    assert_names(NECK, "#*__ _#__ _##_ GAMEOVER", Mistake::LateGrowth, 2, 4);
}

#[test]
fn swapped_rows_and_columns_are_named() {
    let text = "MATRIZ 2 3/COBRA 0 1/d/s";
    assert_names(text, "__/__/#_ __/__/_#", Mistake::Swapped, 1, 3);
    assert_names(text, "___/_#_ _#_/___", Mistake::Swapped, 1, 3);
}

#[test]
fn a_frame_too_many_or_too_few_is_named() {
    assert_names(TAIL, &format!("{TAIL_FRAMES} ###/___ GAMEOVER"), Mistake::CollisionFrame, 5, 7);
    assert_names(NECK, &format!("#___ {NECK_FRAMES} GAMEOVER"), Mistake::CobraFrame, 1, 3);
    assert_names(NECK, "##__ _##_ GAMEOVER", Mistake::NoFruitFrame, 1, 3);
}

#[test]
fn a_missing_verdict_is_named() {
    assert_names(NECK, NECK_FRAMES, Mistake::MissingVerdict, 4, 6);
    assert_names("MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d", "#* ##", Mistake::MissingVerdict, 3, 4);
}

#[test]
fn a_mistake_that_explains_only_a_part_is_a_hint_and_no_more() {
    let found = difference(NECK, "#*__ _#__ _##_ YOUWIN");
    assert_eq!((found.mistake(), found.suspect.unwrap().mistake), (None, Mistake::LateGrowth));
}

#[test]
fn an_output_that_no_mistake_explains_gets_its_place_and_cause() {
    let found = difference(TAIL, "#*_/___ ##_/_#* ##*/___");
    assert_eq!(found.cells(), [Position::new(1, 1), Position::new(1, 2)]);
    assert_eq!((found.frame, found.line, found.output_line, found.suspect), (2, Some(4), 5, None));
    assert_eq!(found.cause(), "row 1, col 1 should be empty, but is snake; 2 cells differ");

    for (frames, cause) in [
        ("", "expected a board, but found the end of the output"),
        ("#*__ ##", "expected a board, but found only 2 cells before the output ends"),
        ("#*.. ##..", "expected a board, but found `#*..`"),
        ("#*__ ##__ _##_ Game-over!", "expected `GAME OVER`, but found `Game-over!`"),
    ] {
        let found = difference(NECK, frames);
        assert_eq!((found.cause().english().as_str(), found.suspect), (cause, None));
    }
    assert_eq!(difference("MATRIZ 1 4/COBRA 0 2/d/d", "").suspect, None);
}

#[test]
fn frames_of_another_size_are_told_from_other_white_space() {
    for (frames, size) in [
        ("#*__/____ ##__/____", "2 rows and 4 columns"),
        ("#_/*_/__ #_/#_/__", "3 rows and 2 columns"),
        ("#*_/___/___/___ ##_/___/___/___", "4 rows and 3 columns"),
        ("# YOUWIN", "1 row and 1 column"),
    ] {
        let found = difference(TAIL, frames);
        let cause =
            format!("the output's frames have {size}, but the board has 2 rows and 3 columns");
        assert_eq!((found.cause().english(), found.cells()), (cause, Vec::new()));
    }
    for frames in ["#*____ ##___#", "#*_/___/##_/__# GAMEOVER", "#*_/__", "#*_ ___ ##_ ___ ___ ___"]
    {
        assert_eq!(difference(TAIL, frames).misfit, None, "{frames}");
    }
}

#[test]
fn text_after_the_verdict_belongs_to_no_line() {
    let found = difference(NECK, &format!("{NECK_FRAMES} GAMEOVER bye"));
    assert_eq!((found.frame, found.line, found.found), (5, None, Piece::Text("bye".into())));
}

#[test]
fn the_frame_of_an_early_fruit_belongs_to_its_line() {
    assert_eq!(difference("MATRIZ 1 2/FRUTA 0 1/COBRA 0 0", "__").line, Some(2));
}

#[test]
fn an_endless_output_is_not_read_to_its_end() {
    let finding = compare(script(NECK).program().unwrap(), io::repeat(b'#')).unwrap();
    assert_eq!(finding.difference().unwrap().frame, 1);
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_right_output_is_the_same_in_any_spacing_and_encoding(game in games(), step in 1..40_usize) {
        let right = output(&game);
        let judge = |bytes: &[u8]| compare(game.program().unwrap(), Trickle(bytes, step)).unwrap();
        prop_assert_eq!(judge(right.as_bytes()), Finding::Identical);
        let windows = format!("\u{feff}{}\r\n", right.replace(" \n", "\r\n"));
        let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(judge(windows.as_bytes()), Finding::SameButForWhiteSpace);
        prop_assert_eq!(judge(&utf16), Finding::SameButForWhiteSpace);
    }

    #[test]
    fn a_mangled_byte_is_found_in_its_frame(
        game in games(), at: prop::sample::Index, byte in 0x21..=0xff_u8, step in 1..40_usize,
    ) {
        let mut bytes = output(&game).into_bytes();
        let cells: Vec<_> = (0..bytes.len()).filter(|&index| b"_#*".contains(&bytes[index])).collect();
        prop_assume!(!cells.is_empty() && bytes[*at.get(&cells)] != byte);
        let (cell, offset) = (at.index(cells.len()), *at.get(&cells));
        bytes[offset] = byte;
        let finding = compare(game.program().unwrap(), Trickle(&bytes, step)).unwrap();
        let found = finding.difference().unwrap();
        prop_assert_eq!(found.frame, cell / trace(&game).size().area() + 1);
        prop_assert_eq!(found.output_line, memchr::memchr_iter(b'\n', &bytes[..offset]).count() as u64 + 1);
    }
}
