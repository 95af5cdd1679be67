use egui::{Event, Key, PointerButton, Shape, vec2};

use super::Mode;
use crate::core::editing::Piece;
use crate::core::goto::{self, Board, Difficulty, Square, answer};
use crate::core::level::Kind;
use crate::core::level::{GameLevel, json};
use crate::core::position::Position;
use crate::ui::tabs::goto::GotoTab;
use crate::ui::testing::{Window, button};
use crate::ui::window::TabId;

const INFECTED: &str = ">>>v .>vv ^v.^ ^v>F";
const FINISH_SWAPPED: &str = "F... >>v. ^.v. ^.>.";
const PATH: &str = "C = [(1,1),(1,2),(1,3),(2,3),(3,3),(3,2),(3,1),(4,1)]";

fn open(rows: &str) -> Window {
    let board = Board::new(Square::from_text(&rows.replace(' ', "\n")).unwrap());
    Window::with_file("board.json", json::write(&board))
}

fn board(window: &mut Window) -> Board {
    window.tab::<GotoTab>(Kind::Goto).editor.document.level().clone()
}

fn rows(window: &mut Window) -> String {
    Square::to_text(board(window).grid()).replace('\n', " ")
}

#[test]
fn a_path_is_drawn_infected_and_recovered() {
    let mut window = open(".... .... .... F...");
    assert!(window.shows("The finish follows"));
    window.drag(&[(3, 0), (1, 0), (1, 2), (3, 2), (3, 3)]);
    assert_eq!(rows(&mut window), ".... >>v. ^.v. ^.>F");
    window.click_cell((1, 1));
    assert!(window.shows("Not legal") && window.shows("but there are more at (2,2)"));
    window.ctrl(Key::Z);

    window.click("Infect");
    window.fill_in("Strength", "100");
    window.click("Infect the path");
    let infected = rows(&mut window);
    assert!(
        (3..=4).contains(&infected.matches('.').count()) && window.shows("Legal:"),
        "{infected}"
    );
    window.click("Recover path");
    assert!(window.shows(&PATH.replace("),", "), ")));
    window.click("Copy the path");
    assert_eq!(window.clipboard, PATH);

    window.key(Key::Escape);
    window.click("Cure the path");
    assert_eq!(rows(&mut window), ".... >>v. ^.v. ^.>F");
    window.command("Copy as Prolog facts in English");
    assert!(window.clipboard.starts_with("size(4).\ngoto(1,1,up).\n"));
}

#[test]
fn stepping_explains_every_neighbour_of_a_blank() {
    let mut window = open(INFECTED);
    window.key(Key::F5);
    window.click("Next blank");
    for text in [
        "(1,3) is blank",
        "Up: circles",
        "Right: the way on",
        "Down: where we came from",
        "Left: off the board",
    ] {
        assert!(window.shows(text), "{text}");
    }
    window.key(Key::ArrowRight);
    assert!(window.shows("(2,3) points right") && !window.shows("Up: circles"));
    window.click_cell((2, 2));
    assert!(window.shows("(2,2) leads off the board after 2 squares."));
}

#[test]
fn a_repair_is_shown_and_then_applied_as_one_step() {
    let broken = "^^^^^ ^^^^^ ^^^^^ ^^^^^ >vvvF";
    let mut window = open(broken);
    window.key(Key::F5);
    assert!(window.shows("The fewest arrows to turn: (2,1) right, (3,1) right, (4,1) right."));
    assert!(window.shows("This is a preview") && !window.shows("copied wrongly"));
    assert_eq!(rows(&mut window), broken);
    window.click("Apply this fix");
    assert!(rows(&mut window).ends_with(">>>>F") && window.shows("C = [(1,1), (2,1), (3,1),"));
    window.ctrl(Key::Z);
    assert!(rows(&mut window) == broken && window.shows("No path."));
}

fn type_squares(window: &mut Window, squares: &str) {
    for symbol in squares.chars().filter(|&symbol| symbol != ' ') {
        window.key(match symbol {
            '^' => Key::ArrowUp,
            '>' => Key::ArrowRight,
            'v' => Key::ArrowDown,
            '<' => Key::ArrowLeft,
            'F' => Key::F,
            _ => Key::Space,
        });
    }
}

#[test]
fn a_board_is_typed_in_with_a_slip_and_corrected_in_one_click() {
    let mut window = Window::on(TabId::Goto);
    window.click("Type a board in");
    window.fill_in("Side", "6");
    type_squares(&mut window, ">>v>.v ^<<^v. >^v.^v ^<.v^. .>^v.< ^^");
    window.key(Key::Backspace);
    assert!(!window.shows("no finish") && !window.shows("No path"));
    type_squares(&mut window, "v<<F>");
    assert_eq!(rows(&mut window), ">>v>.v ^<<^v. >^v.^v ^<.v^. .>^v.< ^v<<F>");
    assert!(window.shows("No path. Square (3,4) was probably copied wrongly."));
    assert!(window.shows("The board is legal if (3,4) points right."));
    assert_eq!(stamps_on(&window, (4, 0)), 2, "the blank and the band, but no problem's mark");
    window.click("Apply this fix");
    assert_eq!(rows(&mut window), ">>v>.v ^<<^v. >^>.^v ^<.v^. .>^v.< ^v<<F>");
    assert!(window.shows("Legal:") && window.shows("(3,4), (4,4)"));
}

#[test]
fn typing_follows_undo_and_clicks_and_ends_with_escape() {
    let mut window = open("... ... F..");
    window.key(Key::T);
    type_squares(&mut window, ">>");
    window.click_cell((1, 1));
    type_squares(&mut window, "v<");
    assert_eq!(rows(&mut window), ">>. .v< F..");
    window.ctrl(Key::Z);
    type_squares(&mut window, "^");
    assert_eq!(rows(&mut window), ">>. .^. F..");
    window.key(Key::Escape);
    assert!(window.tab::<GotoTab>(Kind::Goto).mode == Mode::Edit && window.shows("Not legal"));
}

#[test]
fn each_correction_of_a_path_that_breaks_a_rule_can_be_chosen() {
    let mut window = open(">v^ ^v^ >>F");
    window.key(Key::F5);
    assert!(window.shows("Not legal. One of the squares (2,2) and (1,1) was probably copied"));
    assert!(!window.shows("its path is unique"), "that path is not the one on screen");
    window.click("Show another correction");
    assert!(window.shows("Correction 2 of 5. The board is legal if (2,2) points right."));
    window.key(Key::N);
    window.key(Key::N);
    assert!(window.shows("Correction 4 of 5. The board is legal if (1,1) points up."));
    window.key(Key::Enter);
    assert_eq!(rows(&mut window), ">v^ ^v^ ^>F");
}

#[test]
fn two_slips_are_corrected_together() {
    let mut window = open("^...^ ..... ..... ..... >>>>F");
    window.key(Key::F5);
    assert!(window.shows("The board is legal if (1,5) is blank and (5,5) is blank."));
    window.click("Apply this fix");
    assert_eq!(rows(&mut window), "..... ..... ..... ..... >>>>F");
}

fn flick(window: &mut Window, cell: (usize, usize), right: f32, down: f32) {
    let (rect, size) = window.board();
    let from = window.cell_centre(cell);
    let to = from + vec2(right, down) * (0.3 * rect.width() / size.cols as f32);
    window.frame([Event::PointerMoved(from), button(from, PointerButton::Primary, true)]);
    window.send([Event::PointerMoved(to), button(to, PointerButton::Primary, false)]);
}

#[test]
fn a_flick_inside_a_square_points_its_arrow_that_way() {
    let mut window = open("... ... F..");
    flick(&mut window, (0, 0), 1.0, 0.2);
    flick(&mut window, (0, 1), 0.0, 1.0);
    flick(&mut window, (0, 2), -1.0, 0.0);
    flick(&mut window, (1, 0), 0.3, -1.0);
    flick(&mut window, (2, 0), 1.0, 0.0);
    assert_eq!(rows(&mut window), ">v< ^.. F..");
    flick(&mut window, (0, 0), 1.0, 0.0);
    flick(&mut window, (0, 1), 0.05, 0.0);
    assert_eq!(rows(&mut window), "><< ^.. F..", "an unsteady click still turns the arrow");

    let mut window = open(INFECTED);
    window.key(Key::F6);
    flick(&mut window, (1, 0), 1.0, 0.0);
    window.key(Key::ArrowDown);
    assert!(window.shows("Solved!"));
}

#[test]
fn any_pasted_list_goes_to_the_puzzle_but_a_level_does_not() {
    let mut window = open(INFECTED);
    window.paste(&PATH.replace("C =", "Path ="));
    assert!(window.shows("Your path of 8 squares is right."));
    window.paste("yes\nX = [(1,1),(1,2)|...]");
    assert!(window.shows("Prolog cut this list short"));
    window.paste("size(2). goto(1,1,u). goto(1,2,f). path([]).");
    assert_eq!(rows(&mut window), "F. ^.");
    window.paste(r#"{"kind": "goto", "version": 1, "grid": ["..", ">F"]}"#);
    assert_eq!(rows(&mut window), ".. >F");
}

#[test]
fn a_rare_tool_is_folded_away_until_it_is_used() {
    let mut window = open(INFECTED);
    assert!(!window.shows("Flood fill"));
    window.key(Key::F);
    assert!(window.shows("Flood fill") && !window.shows("Mirror left-right"));
    window.click("More tools");
    assert!(window.shows("Mirror left-right") && window.shows("Brushes"));
    window.key(Key::P);
    assert!(!window.shows("Brushes"));
}

#[test]
fn a_swap_cannot_be_applied_before_it_is_shown() {
    let swapped = "F^vv >.v> vv>> ^^.>";
    let mut window = open(swapped);
    window.key(Key::F5);
    window.click("Show X and Y swapped");
    assert_eq!(rows(&mut window), swapped);
    window.click("Apply this fix");
    assert_eq!(rows(&mut window), INFECTED);
}

#[test]
fn enter_shows_a_swap_and_then_applies_it() {
    let mut window = open(FINISH_SWAPPED);
    window.key(Key::F5);
    window.key(Key::Enter);
    assert!(rows(&mut window) == FINISH_SWAPPED && window.shows("This is a preview"));
    window.key(Key::Enter);
    assert_eq!(rows(&mut window), ".... >>v. ^.v. ^.>F");
}

/// Returns the stamps that are drawn on a square: its piece, the band, a problem's mark.
fn stamps_on(window: &Window, cell: (usize, usize)) -> usize {
    let middle = window.cell_centre(cell);
    let meshes = window.harness.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Mesh(mesh) => Some(mesh),
        _ => None,
    });
    let stamps = meshes.flat_map(|mesh| mesh.vertices.chunks_exact(4));
    stamps.filter(|corners| corners[0].pos.lerp(corners[3].pos, 0.5).distance(middle) < 1.0).count()
}

#[test]
fn recover_keeps_the_marks_on_squares_that_break_a_rule() {
    let mut window = open(FINISH_SWAPPED);
    assert_eq!(stamps_on(&window, (1, 3)), 2, "the blank and its mark");
    window.key(Key::F5);
    assert_eq!(stamps_on(&window, (1, 3)), 3, "the blank, the band and the mark");
}

#[test]
fn a_click_on_a_problem_shows_its_squares_and_keeps_the_mode() {
    let mut window = open(FINISH_SWAPPED);
    for (key, mode) in [(Key::F5, Mode::Recover), (Key::F6, Mode::Puzzle)] {
        window.key(key);
        assert_eq!(window.tab::<GotoTab>(Kind::Goto).pointed, []);
        window.click(
            "The board would be legal with X and Y swapped in the finish: at (4,1), not (1,4)",
        );
        let tab = &window.tab::<GotoTab>(Kind::Goto);
        assert_eq!(tab.mode, mode);
        assert_eq!(tab.pointed, [Position::new(0, 0), Position::new(3, 3)]);
    }
}

#[test]
fn a_walled_in_square_refuses_the_second_virus() {
    let mut window = open(">>v ^.v ^F<");
    window.key(Key::V);
    assert!(window.shows("the path walls in (2,2)") && rows(&mut window) == ">>v ^.v ^F<");
}

#[test]
fn a_puzzle_is_solved_by_pointer_keys_and_hints_and_changes_nothing() {
    let mut window = open(INFECTED);
    window.click("Puzzle");
    window.click_cell((1, 0));
    assert!(window.shows("close a circle"));
    window.drag_with(PointerButton::Secondary, &[(1, 0)]);
    assert!(window.shows("Tap a blank"));
    window.drag(&[(1, 0), (1, 1)]);
    window.key(Key::ArrowLeft);
    window.key(Key::H);
    assert!(window.shows("Left: exits") && !window.shows("Right: circles"));
    window.key(Key::ArrowDown);
    assert!(window.shows("Solved! You reached the finish with help."));
    window.ctrl(Key::Z);
    assert!(window.shows("leave the board"));
    window.click("Start again");
    assert!(window.shows("Tap a blank"));
    window.ctrl(Key::Z);
    assert!(window.shows("leave the board"));
    assert!(rows(&mut window) == INFECTED && !window.file(Kind::Goto).is_unsaved());
}

#[test]
fn a_student_s_path_is_marked_when_pasted_or_typed() {
    let mut window = open(INFECTED);
    window.key(Key::F6);
    window.paste("C = [(1, 1), (1, 2), (1, 3), (1, 4)].");
    assert!(window.shows("Square 4 of the list, (1,4), is wrong"));
    window.fill_in("Your path", PATH);
    assert!(window.shows("Your path of 8 squares is right."));
}

#[test]
fn a_large_puzzle_is_generated_coloured_and_checked_off_the_ui_thread() {
    let mut window = Window::on(TabId::Goto);
    window.click("Generate");
    window.click("Hard");
    window.fill_in("Puzzle size", "130");
    window.click("Generate a puzzle");
    let expected = goto::generate(130, Difficulty::Hard, 1, None);
    assert_eq!(board(&mut window).grid(), expected.board.grid());
    assert_eq!(expected.board.header().name, "Puzzle 1 (130×130, hard)");

    window.key(Key::O);
    let fates = window.tab::<GotoTab>(Kind::Goto).analysis.latest().unwrap().fates.clone();
    assert_eq!(fates, Some(goto::fates(expected.board.grid(), &expected.path)));
    window.key(Key::F6);
    window.click("Your path");
    window.paste(&answer::write(&expected.path, expected.board.grid().size()));
    assert!(window.shows("squares is right."));
}

#[test]
fn a_trap_is_generated_on_request_and_marked() {
    let mut window = Window::on(TabId::Goto);
    window.click("Generate");
    window.click("A trap");
    window.key(Key::G);
    assert!(window.shows("a plain search can leave the path at the blank (1,1)"));
    window.click("No trap");
    window.key(Key::G);
    assert!(!window.shows("a plain search"));
}

#[test]
fn a_board_is_typed_into_a_new_file_and_not_over_the_open_one() {
    let mut window = open(">>F ^.. ^..");
    let opened = window.file(Kind::Goto).id;
    window.key(Key::T);
    type_squares(&mut window, "vv");
    window.key(Key::Escape);
    window.key(Key::T);
    type_squares(&mut window, "<");
    assert_eq!(rows(&mut window), "vv< ... F..");
    assert!(!window.harness.state().desk.files.get(opened).unwrap().is_unsaved());

    type_squares(&mut window, "... F..");
    let finished = window.file(Kind::Goto).id;
    window.key(Key::T);
    assert_ne!(window.file(Kind::Goto).id, finished);
}

#[test]
fn a_path_with_more_blanks_than_the_scrubber_marks_counts_them_all() {
    let board = goto::generate(400, Difficulty::Medium, 3, None).board;
    let mut window = Window::with_file("board.json", json::write(&board));
    window.click("Recover path");
    assert!(window.shows("erased 4,205 arrows") && window.shows("with 4,205 arrows recovered"));
}
