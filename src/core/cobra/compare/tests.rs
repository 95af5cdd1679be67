//! Wrong outputs are written out in full here, so that they owe nothing to the model of a student.

use std::io::{self, Read};

use proptest::prelude::*;

use super::{Difference, Finding, Mistake, OutputPiece, compare};
use crate::core::cobra::tests::{games, output, script, trace};
use crate::core::position::Position;
use crate::core::testing::seeded;

const NECK: &str = "MATRIZ 1 4/COBRA 0 0/FRUTA 0 1/d/d/a";
const NECK_FRAMES: &str = "#*__ ##__ _##_";
const TAIL: &str = "MATRIZ 2 3/COBRA 0 0/FRUTA 0 1/d/FRUTA 0 2/d/d";
const TAIL_FRAMES: &str = "#*_/___ ##_/___ ##*/___ ###/___";
const LOOP: &str = "MATRIZ 2 3/COBRA 0 0/FRUTA 0 1/d/FRUTA 1 1/s/FRUTA 1 0/a/w";
const LOOP_FRAMES: &str = "#*_/___ ##_/___ ##_/_*_ ##_/_#_ ##_/*#_ ##_/##_";

/// `frames` has `/` between rows and a space between frames.
fn finding(text: &str, frames: &str) -> Finding {
    let lines = frames.replace(' ', "\n\n").replace('/', "\n");
    let spaced = ["_", "#", "*", "GAME", "YOU"]
        .iter()
        .fold(lines, |output, word| output.replace(word, &format!("{word} ")));
    finding_in(text, &spaced)
}

fn finding_in(text: &str, output: &str) -> Finding {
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

/// No mistake is named, and these are listed.
#[track_caller]
fn assert_lists(text: &str, frames: &str, mistakes: &[Mistake]) {
    let found = difference(text, frames);
    assert_eq!((found.mistake(), found.diagnosis.suspects()), (None, mistakes));
}

#[test]
fn the_tail_treated_as_free_is_named() {
    assert_names(LOOP, &format!("{LOOP_FRAMES} ##_/##_"), Mistake::TailIsFree, 7, 9);
    let playing_on = format!("{LOOP_FRAMES} ##_/##_ ##_/##_");
    assert_names(&format!("{LOOP}/d"), &playing_on, Mistake::TailIsFree, 7, 9);
}

#[test]
fn a_program_that_rambles_past_the_scripts_end_is_still_named() {
    let rambling = format!("{LOOP_FRAMES} ##_/##_ ##_/##_ Segmentation");
    assert_names(LOOP, &rambling, Mistake::TailIsFree, 7, 9);
}

#[test]
fn ignored_reversing_is_named_whatever_is_done_instead() {
    let mistake = Mistake::ReversingIgnored;
    assert_names(NECK, &format!("{NECK_FRAMES} __##"), mistake, 4, 6);
    assert_names(&format!("{NECK}/d"), &format!("{NECK_FRAMES} __##"), mistake, 4, 6);
    assert_names("MATRIZ 1 5/COBRA 0 0/d/d/a/d", "_#___ __#__ ___#_", mistake, 3, 5);
}

#[test]
fn at_length_two_the_neck_is_the_tail_so_both_causes_are_listed() {
    let text = "MATRIZ 3 3/COBRA 0 0/FRUTA 0 1/d/FRUTA 2 2/a";
    let frames = "#*_/___/___ ##_/___/___ ##_/___/__* ##_/___/__*";
    assert_lists(text, frames, &[Mistake::ReversingIgnored, Mistake::TailIsFree]);
    let doing = "At this step, `a` moves left and runs into the neck, which is also the tail.";
    assert_eq!(difference(text, frames).facts(), [doing]);
}

#[test]
fn one_frame_that_several_bugs_give_names_none() {
    let fitting = [Mistake::NoWrap, Mistake::OneSideWrap, Mistake::EdgeOffByOne];
    let found = difference("MATRIZ 2 3/COBRA 0 0/FRUTA 0 2/a", "#_*/___ #_*/___");
    assert_eq!((found.mistake(), &found.diagnosis.mistakes[..2]), (None, &fitting[..2]));
    assert_eq!(found.facts(), ["At this step, `a` crosses the left edge and eats the fruit."]);
    assert_lists(
        "MATRIZ 3 3/COBRA 0 0/FRUTA 1 1/w",
        "#__/_*_/___ ___/_*_/___",
        &[fitting[0], fitting[1], Mistake::NegativeModulo, fitting[2]],
    );
}

#[test]
fn each_fault_at_an_edge_is_named_once_the_output_tells_it_from_the_others() {
    let corners = "MATRIZ 2 2/COBRA 0 0/a/w/d/d";
    assert_names(corners, "#_/__ #_/__ _#/__ _#/__", Mistake::NoWrap, 1, 3);
    assert_lists("MATRIZ 3 3/COBRA 0 0/a", "GAMEOVER", &[Mistake::NoWrap, Mistake::OneSideWrap]);
    let one_side = "MATRIZ 3 3/COBRA 0 2/FRUTA 1 1/d/w";
    assert_names(one_side, "__#/_*_/___ #__/_*_/___ GAMEOVER", Mistake::OneSideWrap, 3, 5);
    let leftward = "MATRIZ 1 3/COBRA 0 1/a/a/a/a";
    assert_names(leftward, "#__ ___ ___ #__", Mistake::NegativeModulo, 2, 4);
    assert_names(leftward, "#__ ___ __# _#_", Mistake::EdgeOffByOne, 2, 4);
    let wide = "MATRIZ 3 5/COBRA 0 0/a/s";
    assert_names(wide, "__#__/_____/_____ _____/__#__/_____", Mistake::WrongDimension, 1, 3);
}

#[test]
fn mistakes_of_direction_growth_and_winning_are_named() {
    assert_names("MATRIZ 4 1/COBRA 2 0/w/w", "_/_/_/# #/_/_/_", Mistake::UpDownSwapped, 1, 3);
    assert_names(NECK, "#*__ _#__ __#_ _#__", Mistake::NoGrowth, 2, 4);
    assert_names(NECK, "#*__ #*__ _*#_ GAMEOVER", Mistake::FruitOverHead, 2, 4);
    let win = "MATRIZ 1 3/COBRA 0 0/FRUTA 0 1/d/FRUTA 0 2/d";
    assert_names(win, "#*_ ##_ YOUWIN", Mistake::EarlyWin, 3, 5);
    assert_names(win, "#*_ ##_ ##* YOUWIN", Mistake::NoLastFrame, 4, 6);
}

#[test]
fn faults_of_form_fail_though_the_boards_are_right() {
    for (output, mistake, frame, fact) in [
        ("#*__\n##__\n_##_\nGAME OVER", Mistake::WrongSpacing, 1, "Cells stand together"),
        (
            "# * _ _\n# # _ _\n_ # # _\nGAMEOVER",
            Mistake::WrongSymbols,
            4,
            "`GAMEOVER` for `GAME OVER`",
        ),
        ("# * _ _\n# # _ _\n_ # # _\nGame over!", Mistake::WrongSymbols, 4, "`Game over!` for"),
        (
            "o * . .\no o . .\n. o o .\nGAME OVER",
            Mistake::WrongSymbols,
            1,
            "`.` for `_` and `o` for `#`",
        ),
        (
            "# * _ _\nhead_at: 0 1\n# # _ _\n_ # # _\nGAME OVER",
            Mistake::ExtraText,
            2,
            "`head_at: 0 1`",
        ),
        ("# * _ _\n____\n# # _ _\n******\n_ # # _\nGAME OVER", Mistake::ExtraText, 2, "`******`"),
        ("# * _ _\n##12\n# # _ _\n_ # # _\nGAME OVER", Mistake::ExtraText, 2, "`##12`"),
        ("Key? # * _ _\nKey? # # _ _\n_ # # _\nKey? GAME OVER", Mistake::ExtraText, 1, "3 lines"),
    ] {
        let found = finding_in(NECK, output).difference().unwrap().clone();
        assert_eq!((found.mistake(), found.frame), (Some(mistake), frame), "{output}");
        let facts = found.facts();
        assert!(facts[0].contains(fact) && facts[1].contains("are right"), "{facts:?}");
    }
}

#[test]
fn boards_are_compared_past_debug_lines() {
    let output = "start\n# * _ _\nat 0 1\n_ # _ _\nat 0 2\n_ # # _\nGAME OVER";
    let found = finding_in(NECK, output).difference().unwrap().clone();
    assert_eq!(
        (found.mistake(), found.frame, found.output_line),
        (Some(Mistake::LateGrowth), 2, Some(4))
    );
    assert!(found.facts()[1].ends_with("such as `start`, `at 0 1`, `at 0 2`."));
}

#[test]
fn an_empty_output_and_a_program_are_told_as_such() {
    for (output, mistake) in [
        (" \n", Mistake::EmptyOutput),
        ("\x7fELF\x02\x01\0\0", Mistake::NotAnOutput),
        ("// Snake\n#include <stdio.h>\n", Mistake::NotAnOutput),
    ] {
        let found = finding_in(NECK, output).difference().unwrap().clone();
        assert_eq!((found.mistake(), found.facts()), (Some(mistake), Vec::new()));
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
    assert_lists(NECK, NECK_FRAMES, &[Mistake::MissingVerdict, Mistake::ReversingIgnored]);
    assert_names("MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d", "#* ##", Mistake::MissingVerdict, 3, 4);
}

#[test]
fn other_words_in_the_verdicts_place_are_not_called_missing_for_sure() {
    let found = finding_in("MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d", "# *\n# #\nYOU WON\n");
    let suspects = found.difference().unwrap().diagnosis.suspects();
    assert_eq!(suspects, [Mistake::MissingVerdict, Mistake::WrongSymbols]);
}

#[test]
fn a_mistake_that_explains_only_a_part_is_a_hint_and_no_more() {
    let found = difference(NECK, "#*__ _#__ _##_ YOUWIN");
    assert_eq!((found.mistake(), found.diagnosis.suspects()), (None, &[Mistake::LateGrowth][..]));
}

#[test]
fn an_output_that_no_mistake_explains_gets_its_place_and_cause() {
    let found = difference(TAIL, "#*_/___ ##_/_#* ##*/___");
    assert_eq!(found.cells(), [Position::new(1, 1), Position::new(1, 2)]);
    assert_eq!(
        (found.frame, found.line, found.output_line, found.fits.len()),
        (2, Some(4), Some(5), 0)
    );
    assert_eq!(found.cause(), "row 1, col 1 should be empty, but is snake; 2 cells differ");

    for (frames, cause) in [
        ("#*__", "expected a board, but found the end of the output"),
        ("#*__ ##", "expected a board, but found only 2 cells before the output ends"),
        ("#*__ ##_? _##_", "expected a board, but found `# # _ ?`"),
        ("#*__ ##__ _##_ Aborted", "expected `GAME OVER`, but found `Aborted`"),
    ] {
        let found = difference(NECK, frames);
        assert_eq!((found.cause().english().as_str(), found.mistake()), (cause, None));
    }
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
    assert_eq!((found.frame, found.line, found.found), (5, None, OutputPiece::Text("bye".into())));
}

#[test]
fn a_difference_is_on_a_line_that_the_output_has() {
    for (output, line) in [
        ("# * _ _\n\nSegmentation fault\n", Some(3)),
        ("# * _ _\n# # _ _\n_ # # _\nYou lose\n\n\n", Some(4)),
        ("Rows?\nColumns?\n", Some(1)),
        ("# * _ _\n# # _ _\n_ # # _\nGAME OVER\nbye\n", Some(5)),
        ("# * _ _\n\n", Some(1)),
        ("# * _ _\n\n# #\n", Some(3)),
        ("\n\n", None),
        ("", None),
    ] {
        assert_eq!(finding_in(NECK, output).difference().unwrap().output_line, line, "{output}");
    }
}

#[test]
fn only_an_output_that_ends_early_suggests_a_crash() {
    for (frames, is_suggested) in [("", true), ("#*__ ##", true), ("#*__ _#_#", false)] {
        assert_eq!(difference(NECK, frames).crash_hint().is_some(), is_suggested, "{frames}");
    }
}

#[test]
fn the_frame_of_an_early_fruit_belongs_to_its_line() {
    assert_eq!(difference("MATRIZ 1 2/FRUTA 0 1/COBRA 0 0", "__").line, Some(2));
}

#[test]
fn an_endless_output_is_not_read_to_its_end() {
    for byte in [b'#', b'y'] {
        let finding = compare(script(NECK).program().unwrap(), io::repeat(byte)).unwrap();
        assert_eq!(finding.difference().unwrap().frame, 1);
    }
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
        prop_assert_eq!(found.output_line, Some(memchr::memchr_iter(b'\n', &bytes[..offset]).count() as u64 + 1));
    }
}
