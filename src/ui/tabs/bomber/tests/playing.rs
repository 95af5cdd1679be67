//! Puzzles, and matches between people and the computer.

use egui::Key::{self, ArrowLeft, ArrowRight, B, D, Enter, Escape, F5, F6, G, H, R, S, W, Z};

use super::{design, open, play, played, press};
use crate::core::bomber::testing::arena;
use crate::core::bomber::{Command, Status};
use crate::core::level::json;
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::testing::touch::{SIDEWAYS, UPRIGHT};
use crate::ui::testing::{Tour, Window};
use crate::ui::window::TabId;

const ROWS: &str = "g1 g g2 / g . gb";
const WIN: [Key; 5] = [Key::L, B, S, Z, Z];

/// In play. It is won by [`WIN`].
fn puzzle() -> Window {
    let mut level = arena(ROWS, r#""fuse": 3"#);
    level.hero = Some(1);
    let text = json::write(&level).replacen('{', r#"{"note": "Mind the hole.","#, 1);
    let mut window = Window::with_file("puzzle.json", text);
    window.key(F5);
    window
}

#[test]
fn a_match_becomes_a_puzzle_that_is_saved_as_one() {
    let mut window = open("g1 g g2", "");
    window.click("Played as");
    window.click("Puzzle: player 2");
    assert!(window.shows("It cannot be won: no win lies among") && !window.shows("No problems"));
    assert!(json::write(&design(&mut window)).contains("\"puzzle\": {\n    \"player\": 2"));
}

#[test]
fn a_puzzle_opens_as_one_with_its_note_and_par_and_dying_fails_it() {
    let mut window = puzzle();
    window.key(S);
    assert!(window.shows("Mind the hole.") && window.shows("Turn 1, par 5"));
    press(&mut window, &[ArrowRight, ArrowLeft]);
    assert!(window.shows("Failed after 2 turns. Player 1 falls") && !window.shows("2 wins"));
    assert_eq!(play(&mut window).shown.fallen, [(Position::new(1, 1), 1)]);
}

#[test]
fn a_hint_or_a_detonation_marks_a_win_as_assisted_and_undo_does_not() {
    let mut window = puzzle();
    let is_assisted = |window: &mut Window| {
        assert!(window.shows("Solved after"));
        window.shows("This win was assisted.")
    };
    press(&mut window, &WIN);
    press(&mut window, &[Key::Home, Key::End]);
    assert!(!is_assisted(&mut window));

    press(&mut window, &[R, H]);
    assert!(window.shows("Hint: Face east"));
    press(&mut window, &WIN);
    press(&mut window, &[R, Key::End]);
    assert!(is_assisted(&mut window));

    window.key(R);
    window.key(H);
    window.key(R);
    assert!(!window.shows("Hint: "));
    press(&mut window, &[S, Key::U]);
    press(&mut window, &WIN);
    assert!(!is_assisted(&mut window));
    press(&mut window, &[R, Key::U]);
    assert!(!is_assisted(&mut window), "Undo takes back the restart");

    window.key(R);
    window.click_cell((1, 2));
    window.key(G);
    assert!(is_assisted(&mut window));

    window.key(R);
    press(&mut window, &WIN);
    assert!(!is_assisted(&mut window));
}

#[test]
fn a_hint_says_when_no_win_is_left() {
    let mut window = puzzle();
    press(&mut window, &[Key::L, B, Z, Z, Key::U, Z, H]);
    assert!(window.shows("Hint: Move south"));
    let mut window = open("g1 g g2", "");
    press(&mut window, &[F5, Key::O, H]);
    assert!(window.shows("No win is left from here"));
}

#[test]
fn ones_own_game_outlasts_the_solution_the_design_and_an_edit_that_is_undone() {
    let mut window = puzzle();
    window.key(D);
    let own = played(&mut window);
    press(&mut window, &[F6, Key::End]);
    assert!(window.shows("Solved after 5 turns"));
    window.click("Back to my game");
    assert_eq!(played(&mut window), own);

    press(&mut window, &[Escape, W]);
    window.click_cell((1, 1));
    window.ctrl(Z);
    window.key(Key::Q);
    window.click_cell((1, 2));
    window.key(G);
    assert!(window.shows("Solved after 0 turns") && window.shows("This win was assisted."));
    press(&mut window, &[Escape, F5]);
    assert_eq!(played(&mut window), own);
    assert!(play(&mut window).is_assisted());
}

#[test]
fn one_person_cannot_spend_the_others_turn() {
    let mut window = open("g1 g g g g g2", "");
    press(&mut window, &[F5, ArrowLeft, D, D, B, ArrowLeft, Enter, Z, Enter]);
    assert_eq!(played(&mut window), "g g1 g gb g2 g");
    assert_eq!(play(&mut window).timeline.game().turn(), 4);
}

#[test]
fn the_computer_takes_its_turns_and_undo_takes_back_both() {
    let mut window = open("g1 g g g g2 / g g g g g", "");
    window.key(F5);
    window.click("Who plays player 1");
    window.click("The computer: hard");
    let wait_for = |window: &mut Window, turn| {
        window.wait_until(|window| play(window).timeline.game().turn() == turn);
    };
    wait_for(&mut window, 1);
    window.key(S);
    wait_for(&mut window, 3);
    let actors: Vec<_> = play(&mut window).timeline.steps().iter().map(|it| it.command).collect();
    assert!(matches!(actors[..], [Command::Act(1, _), Command::Act(2, _), Command::Act(1, _)]));
    window.ctrl(Z);
    window.harness.run_steps(30);
    let game = play(&mut window).timeline.game();
    assert_eq!((game.turn(), game.status()), (1, Status::Running));

    window.key(Key::Comma);
    assert!(window.shows("Paused on the computer's turn"));
    window.click("Let the computer play on");
    wait_for(&mut window, 1);
}

#[test]
fn the_words_of_puzzles_seats_and_stamps_fit() {
    Tour::of(TabId::Bomber, |tour| {
        tour.window.paste(&crate::core::bomber::testing::level_text("g1 g g2 / g . g", ""));
        tour.run("Select all");
        tour.run("Make a stamp");
        for key in [F5, Z, Key::O, H] {
            tour.press(key);
        }
        // A turn that changes three stacks has a row of cards that scrolls, so those are not looked at.
        press(&mut tour.window, &[Key::L, B, S, Z, Z]);
        tour.press(Z);
        press(&mut tour.window, &[F6, Key::P]);
        for key in [Key::Home, Escape, Escape] {
            tour.press(key);
        }
        tour.click(&tr!("Played as"));
        tour.click(&tr!("Puzzle: player {id}", id = 1));
    });
}

#[test]
fn a_packs_puzzle_is_won_on_a_phone_by_its_buttons() {
    let level = serde_json::json!({ "kind": "bomber", "version": 1, "grid": ["g1 g g2", "g . g"], "fuse": 2 });
    let pack = serde_json::json!({ "kind": "pack", "version": 1, "levels": [level] }).to_string();
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut window = Window::with_file("pack.json", &pack);
        press(&mut window, &[F5, Enter]);
        let mut window = window.on_phone(screen);
        for name in ["Face", "Face east", "Plant a bomb", "Move south", "Show the next move"] {
            window.tap(name);
        }
        assert!(window.shows("Hint: Wait a turn") && window.controls_off_screen().is_empty());
        window.tap("Wait a turn");
        window.wait_until(|window| window.shows("Solved with help"));
    }
}
