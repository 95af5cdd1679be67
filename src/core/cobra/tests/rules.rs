//! Each rule of the game and of its output.

use super::{output, problems, script, trace};
use crate::core::cobra::{EXAMPLES, Part, Script, Verdict};
use crate::core::level::{GameLevel, json};

/// Returns the output with a frame as `row/row`, and a space after it.
fn frames(text: &str) -> String {
    let output = output(&script(text)).replace(" \n\n", "|").replace(" \n", "/");
    output.trim_end().replace(' ', "").replace('|', " ")
}

fn bitten(text: &str) -> Option<(Part, usize)> {
    match trace(&script(text)).verdict()? {
        Verdict::Lost(collision) => Some((collision.part, collision.node.number())),
        Verdict::Won => None,
    }
}

const FOUR_LONG: &str = "MATRIZ 3 5/COBRA 0 0/FRUTA 0 1/d/FRUTA 0 2/d/FRUTA 0 3/d";

#[test]
fn the_assignments_example_gives_its_frames() {
    assert_eq!(
        frames("MATRIZ 2 2/COBRA 1 1/FRUTA 0 0/w/a/FRUTA 1 1/s/d/FRUTA 0 1/w"),
        "*_/_# *#/__ ##/__ ##/_* #_/#* #_/## #*/## ##/## YOUWIN"
    );
}

#[test]
fn rows_end_in_a_space_and_frames_in_an_empty_line() {
    let output = output(&script("MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d"));
    assert_eq!(output, "# * \n\n# # \n\nYOU WIN\n");
}

#[test]
fn every_edge_wraps() {
    assert_eq!(
        frames("MATRIZ 3 3/COBRA 0 0/w/a/s/d"),
        "___/___/#__ ___/___/__# __#/___/___ #__/___/___ "
    );
}

#[test]
fn the_colliding_move_prints_no_frame() {
    assert_eq!(frames("MATRIZ 1 3/COBRA 0 0/FRUTA 0 1/d/a"), "#*_ ##_ GAMEOVER");
}

#[test]
fn a_collision_names_the_part_and_its_node() {
    assert_eq!(bitten(&format!("{FOUR_LONG}/a")), Some((Part::Neck, 3)));
    assert_eq!(bitten(&format!("{FOUR_LONG}/s/a/w")), Some((Part::Tail, 3)));
    assert_eq!(bitten(&format!("{FOUR_LONG}/FRUTA 1 3/s/a/w")), Some((Part::Body, 3)));
}

#[test]
fn at_length_two_the_other_node_is_the_neck() {
    assert_eq!(bitten("MATRIZ 1 3/COBRA 0 0/FRUTA 0 1/d/a"), Some((Part::Neck, 1)));
}

#[test]
fn a_snake_of_one_node_may_reverse() {
    assert_eq!(frames("MATRIZ 1 3/COBRA 0 0/d/a"), "_#_ #__ ");
}

#[test]
fn on_one_row_the_head_wraps_onto_itself() {
    assert_eq!(frames("MATRIZ 1 3/COBRA 0 0/w"), "GAMEOVER");
    assert_eq!(bitten("MATRIZ 1 3/COBRA 0 0/w"), Some((Part::Tail, 1)));
    assert_eq!(bitten("MATRIZ 1 3/COBRA 0 0/FRUTA 0 1/d/s"), Some((Part::Body, 2)));
}

#[test]
fn a_board_of_one_cell_is_won_at_once() {
    assert_eq!(output(&script("MATRIZ 1 1/COBRA 0 0")), "YOU WIN\n");
}

#[test]
fn the_frame_of_a_fruit_before_cobra_waits_for_it() {
    assert_eq!(frames("MATRIZ 1 2/FRUTA 0 1/COBRA 0 0/d"), "#* ## YOUWIN");
    assert_eq!(frames("MATRIZ 1 2/FRUTA 0 1"), "");
}

#[test]
fn a_fruit_on_the_snake_is_an_error_after_the_frames_before_it() {
    let text = "MATRIZ 1 3/COBRA 0 0/d/FRUTA 0 1/d";
    assert_eq!((frames(text).as_str(), problems(text)), ("_#_ ", vec![("fruit-on-snake", 4)]));
    assert_eq!(problems("MATRIZ 1 3/FRUTA 0 0/COBRA 0 0"), [("fruit-on-snake", 2)]);
}

#[test]
fn a_second_fruit_is_an_error_after_the_frames_before_it() {
    let text = "MATRIZ 1 3/COBRA 0 0/FRUTA 0 1/FRUTA 0 2/d";
    assert_eq!((frames(text).as_str(), problems(text)), ("#*_ ", vec![("second-fruit", 4)]));
}

#[test]
fn instructions_after_the_verdict_are_ignored_with_a_warning() {
    let text = "MATRIZ 1 2/COBRA 0 0/FRUTA 0 1/d/d/FRUTA 0 0";
    assert_eq!(frames(text), "#* ## YOUWIN");
    assert_eq!(problems(text), [("after-verdict", 5)]);
    assert!(!script(text).check()[0].is_error());
}

#[test]
fn a_script_that_ends_early_has_a_warning_and_no_verdict() {
    let text = "MATRIZ 1 3/COBRA 0 0/d";
    assert_eq!((frames(text).as_str(), problems(text)), ("_#_ ", vec![("no-verdict", 3)]));
    assert!(!script(text).check()[0].is_error());
}

#[test]
fn every_example_is_named_sound_and_saved_as_it_is() {
    for text in EXAMPLES {
        let example: Script = json::read(text).unwrap();
        assert_ne!(example.header().name, "");
        assert_eq!(example.problems(), []);
        assert_eq!(json::write(&example), *text);
    }
}

#[test]
fn a_frame_with_no_fruit_after_a_meal_gets_a_warning() {
    let stale = "MATRIZ 2 3/COBRA 0 0/FRUTA 0 1/d/d/d/d/a";
    assert_eq!(super::problems(stale), [("no-new-fruit", 4)]);
    assert_eq!(super::problems("MATRIZ 2 3/COBRA 0 0/FRUTA 0 1/d/a"), []);
}

#[test]
fn a_bare_size_is_told_that_matriz_is_missing() {
    assert_eq!(super::problems("3 3/FRUTA 0 1/COBRA 0 0/d"), [("missing-matriz", 1)]);
}
