mod first_screen;
mod playing;
mod stacks;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Shape};

use super::play::Play;
use crate::art::bomber::Slice;
use crate::core::bomber::testing::{arena, level_text, picture};
use crate::core::bomber::{self, Arena, Bomb, Game, Gift, Item, Player, Status};
use crate::core::direction::Direction;
use crate::core::level::Kind;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::ui::tabs::bomber::BomberTab;
use crate::ui::testing::{Window, button};

fn open(rows: &str, keys: &str) -> Window {
    Window::with_file("arena.json", level_text(rows, keys))
}

fn design(window: &mut Window) -> Arena {
    window.tab::<BomberTab>(Kind::Bomber).editor.document.level().clone()
}

fn designed(window: &mut Window) -> String {
    picture(design(window).stacks())
}

fn play(window: &mut Window) -> &mut Play {
    window.tab::<BomberTab>(Kind::Bomber).play.as_mut().expect("a game is on")
}

fn played(window: &mut Window) -> String {
    picture(&play(window).shown.stacks)
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.key(key);
    }
}

fn drag(window: &mut Window, from: &str, to: Pos2) {
    let from = window.control(from).rect().center();
    window.frame([Event::PointerMoved(from)]);
    window.frame([button(from, PointerButton::Primary, true)]);
    window.frame([Event::PointerMoved(from.lerp(to, 0.5))]);
    window.frame([Event::PointerMoved(to)]);
    window.send([button(to, PointerButton::Primary, false)]);
}

fn drag_onto(window: &mut Window, from: &str, to: &str) {
    drag(window, from, window.control(to).rect().center());
}

#[test]
fn a_puzzle_is_designed_solved_and_saved() {
    let mut window = open("g g g g g / g g g g g", "");
    window.click("Hole");
    window.drag(&[(0, 2), (1, 2)]);
    window.click("Throw gift");
    window.click_cell((1, 0));
    window.click("Player 1");
    window.click_cell((1, 1));
    window.click_cell((0, 0));
    window.click("Player 2");
    window.click_cell((0, 4));
    assert_eq!(designed(&mut window), "g1 g . g g2 / gt g . g g");

    window.click("Find the shortest win");
    assert!(window.shows("It cannot be won"));
    window.fill_in("Throw of player 1", "1");
    assert!(!window.shows("It cannot be won"));
    window.key(Key::F6);
    assert!(window.shows("Par is 6 turns"));
    window.key(Key::End);
    assert!(window.shows("Solved after 6 turns; par is 6. Player 2 is caught in the blast"));

    window.key(Key::Escape);
    window.click("Arena");
    window.fill_in("Name", "Gap");
    assert!(window.shows("Par is 6 turns"));
    window.ctrl(Key::S);
    let saved: Arena =
        json::read(&std::fs::read_to_string(window.path("arena.json")).unwrap()).unwrap();
    assert_eq!(
        saved,
        arena("g1 g . g g2 / gt g . g g", r#""name": "Gap", "players": [{"id": 1, "throw": 1}]"#)
    );
}

#[test]
fn an_illegal_file_is_played_only_once_it_is_mended() {
    let mut window = open("g1 g#s #b", "");
    for key in [Key::F5, Key::F6] {
        window.click_cell((0, 0));
        window.key(key);
        let tab = window.tab::<BomberTab>(Kind::Bomber);
        assert!(tab.play.is_none() && tab.editor.cursor() == Position::new(0, 1));
    }
    assert!(window.shows("2 problems"));
    drag_onto(&mut window, "Slot 3: skates gift", "Slot 2: stone");
    assert!(window.shows("1 problem"));
    window.click("Mend the stacks");
    window.key(Key::F5);
    assert_eq!(played(&mut window), "g1 gs# gb");
}

#[test]
fn cards_edit_players_and_bombs() {
    let mut window = open("g1 g# g / gb g g", "");
    window.click("Details of player 1");
    window.click("→ E");
    window.fill_in("Skates of player 1", "2");
    window.fill_in("Col of player 1", "1");
    assert_eq!(designed(&mut window), "g1 g# g / gb g g");
    window.fill_in("Col of player 1", "2");
    window.click("Id of player 1");
    window.click("Id 7");
    let player = Player { facing: Direction::Right, skates: 2, ..Player::new(7) };
    assert_eq!(design(&mut window).players(), [(Position::new(0, 2), player)]);

    window.click_cell((1, 0));
    window.click("Fuse is lit");
    window.fill_in("Fuse", "6");
    window.fill_in("Range", "3");
    assert_eq!(design(&mut window).bombs().next().unwrap().1, Bomb { fuse: Some(6), range: 3 });
}

#[test]
fn players_take_turns_on_a_copy_until_the_end() {
    let mut window = open("g1 g g g / g g g2 .", r#""players": [{"id": 1, "skates": 2}]"#);
    let before = design(&mut window);
    window.click("Play");
    window.chord(Modifiers::SHIFT, Key::D);
    window.key(Key::ArrowLeft);
    assert_eq!(played(&mut window), "g g g g1 / g g2 g .");
    press(&mut window, &[Key::T, Key::B]);
    assert!(window.shows("Turn 3: player 1 to act"));
    window.click("Face west");
    window.click("Wait a turn");
    window.key(Key::S);
    assert!(
        window.shows("Player 2 wins after 5 turns. Player 1 falls into the hole at row 1, col 3.")
    );

    window.click("Design");
    assert!(window.tab::<BomberTab>(Kind::Bomber).play.is_none());
    assert_eq!(design(&mut window), before);
}

#[test]
fn a_chosen_player_acts_alone_and_the_log_rewinds_and_replays() {
    let keys = r#""fuse": 3, "players": [{"id": 2, "facing": "O", "throw": 2}]"#;
    let mut window = open("g1 g . g g2", keys);
    window.key(Key::F5);
    window.click("Puzzle: player 1 alone");
    window.key(Key::N);
    press(&mut window, &[Key::B, Key::T, Key::Z, Key::Z]);
    assert_eq!(play(&mut window).timeline.game().status(), Status::Won(2));

    window.click("Player 2 throws the bomb to row 0, col 1.");
    assert_eq!(played(&mut window), "g1 gb . g g2");
    assert!(window.shows("Row 0, col 1: grass, then bomb on grass"));
    assert!(window.shows("Row 0, col 3: bomb on grass, then grass"));
    window.ctrl(Key::Z);
    assert_eq!(played(&mut window), "g1 g . gb g2");

    window.click("Export the log as actions…");
    window.answer_path(&window.path("log.txt"));
    let mut game = Game::new(&design(&mut window)).unwrap();
    for line in bomber::read_commands(&std::fs::read_to_string(window.path("log.txt")).unwrap()) {
        game.apply(line.unwrap().1, &mut drop).unwrap();
    }
    assert_eq!((game.status(), game.turn()), (Status::Won(2), 4));
}

#[test]
fn a_hovered_bomb_shows_its_chain_and_detonates_on_the_copy() {
    let mut window = open("g1 g gb gb gs# g2", r#""bombs": [{"row": 0, "col": 2, "fuse": 3}]"#);
    window.key(Key::F5);
    window.click_cell((0, 4));
    assert_eq!(play(&mut window).shown.previews.burns_in(Position::new(0, 4)), Some(3));
    window.hover_cell((0, 2));
    assert_eq!(play(&mut window).shown.previews.focused_blast().unwrap().cells.len(), 4);

    window.key(Key::Escape);
    window.click_cell((0, 3));
    window.click("Detonate now");
    assert_eq!(played(&mut window), "g1 g g g gs g2");
    assert_eq!(designed(&mut window), "g1 g gb gb gs# g2");
}

#[test]
fn an_animation_ends_and_lets_the_window_rest() {
    let mut window = open("g1 g gb g2", r#""bombs": [{"row": 0, "col": 2, "fuse": 1}]"#);
    press(&mut window, &[Key::F5, Key::Z]);
    assert!(window.harness.ctx.has_requested_repaint());
    window.harness.run_steps(60);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn the_xray_shows_a_hidden_gift() {
    let mut window = open("gt# g .", "");
    let slices = |window: &mut Window| {
        let stacks = design(window).stacks().clone();
        window.tab::<BomberTab>(Kind::Bomber).xray.slices(&stacks).map(|slices| slices.to_vec())
    };
    assert_eq!(slices(&mut window), None);
    window.click("X-ray");
    assert_eq!(
        slices(&mut window).unwrap(),
        [Slice::Item(Item::Gift(Gift::Throw)), Slice::Air, Slice::Hole]
    );
    window.click("Layer 3");
    assert_eq!(slices(&mut window).unwrap()[0], Slice::Item(Item::Stone));
}

#[test]
fn generating_is_one_step_that_keeps_the_name() {
    let mut window = Window::with_file(
        "match.json",
        include_str!("../../../../../levels/bomber/courtyard.json"),
    );
    let before = design(&mut window);
    window.click("Generate");
    window.click("Four players");
    window.fill_in("Seed", "7");
    window.click("Generate an arena");
    assert_eq!(design(&mut window).stacks(), bomber::generate(Size::new(8, 8), 4, 7).stacks());
    assert_eq!(design(&mut window).header(), before.header());
    window.ctrl(Key::Z);
    assert_eq!(design(&mut window), before);
}

#[test]
fn a_search_shows_its_best_win_at_once_and_keeps_it_when_stopped() {
    let vast = json::write(&bomber::generate(Size::new(16, 16), 4, 1));
    let mut window = Window::with_file("vast.json", vast);
    window.frame([crate::ui::testing::key_event(Modifiers::NONE, Key::F6, true)]);
    while !window.shows("A win in ") {
        std::thread::sleep(std::time::Duration::from_millis(20));
        window.frame([]);
        assert!(window.shows("Searching"));
    }
    window.click_at(window.control("Cancel").rect().center());
    assert!(window.shows("Find the shortest win") && window.shows("; par is at least "));
    window.click("Watch the best win");
    window.key(Key::End);
    assert_eq!(play(&mut window).timeline.game().status(), Status::Won(1));
}

#[test]
fn a_player_or_a_bomb_is_dragged_with_its_details_and_a_selected_bomb_shows_its_blast() {
    let mut window =
        open("g1 g# g g / gb g g g2", r#""bombs": [{"row": 1, "col": 0, "range": 2}]"#);
    window.drag(&[(0, 0), (0, 1)]);
    assert_eq!(designed(&mut window), "g1 g# g g / gb g g g2");
    window.drag(&[(0, 0), (0, 3)]);
    window.drag(&[(1, 0), (1, 1)]);
    assert_eq!(designed(&mut window), "g g# g g1 / g gb g g2");
    let burnt = |window: &mut Window| {
        let start = window.tab::<BomberTab>(Kind::Bomber).start.as_ref().unwrap();
        start.focused_blast().unwrap().cells.len()
    };
    assert_eq!(burnt(&mut window), 5);
    window.fill_in("Range", "1");
    assert_eq!(burnt(&mut window), 4);
}

#[test]
fn a_verdict_stays_in_view_and_comes_back_with_undo() {
    let mut window = open("g1 g g2 / g gs# g", "");
    window.resize(1024.0, 640.0);
    window.click("Generate");
    press(&mut window, &[Key::F6, Key::Escape]);
    assert!(
        window.shows("Par is 6 turns") && window.control("Watch the best win").rect().top() > 0.0
    );
    window.key(Key::W);
    window.drag(&[(0, 1), (1, 1)]);
    assert!(!window.shows("Par is 6 turns") && window.shows("No player can blast all the others"));
    window.ctrl(Key::Z);
    assert!(window.shows("Par is 6 turns"));
}

#[test]
fn a_puzzle_shows_its_route_and_what_an_edit_does_to_its_par() {
    let window = Window::with_file("moat.json", bomber::EXAMPLES[1]);
    let has_route = |window: &Window| {
        let ink = egui::Color32::from(crate::ui::theme::palette(&window.harness.ctx).accent);
        window.shapes().iter().any(|it| match &it.shape {
            Shape::Rect(tag) => tag.fill == ink && window.board().0.contains_rect(tag.rect),
            _ => false,
        })
    };
    assert!(window.shows("Par is 20 turns.") && has_route(&window));

    let mut puzzle = arena("g1 g g2 / g gs# g", "");
    puzzle.hero = Some(1);
    let mut window = Window::with_file("puzzle.json", json::write(&puzzle));
    window.key(Key::W);
    window.drag(&[(0, 1), (1, 1)]);
    assert!(window.shows("6 → No win") && window.shows("No blast can ever reach player 2."));
    assert!(!has_route(&window));
}

#[test]
fn one_click_keeps_the_others_still_until_a_level_is_opened() {
    let (rows, keys) = ("g1 g g g g2", [Key::D, Key::ArrowLeft]);
    let mut window = open(rows, "");
    window.key(Key::F5);
    window.click("Puzzle: player 1 alone");
    press(&mut window, &keys);
    assert_eq!(played(&mut window), rows);

    // The level is the same, so only the opening can have ended the game.
    window.paste(&level_text(rows, ""));
    assert!(window.tab::<BomberTab>(Kind::Bomber).play.is_none());
    window.key(Key::F5);
    press(&mut window, &keys);
    assert_eq!(played(&mut window), "g g1 g g2 g");
}

#[test]
fn a_small_window_labels_the_changes_and_tells_the_end_clear_of_the_board() {
    let mut window = open("g1 . / g g2", "");
    window.resize(1024.0, 640.0);
    press(&mut window, &[Key::F5, Key::V, Key::D]);
    let place = |words: &str| {
        let found = window.shapes().iter().find_map(|it| match &it.shape {
            Shape::Text(text) if text.galley.text() == words => Some(text.visual_bounding_rect()),
            _ => None,
        });
        found.unwrap_or_else(|| panic!("{words:?} is not painted"))
    };
    for words in ["Player 2 wins", "X-ray: layer 2 of 4"] {
        assert!(!place(words).intersects(window.board().0), "{words}");
    }
    let card = window.control("Row 0, col 0: player 1 on grass, then grass").rect();
    assert!(card.contains_rect(place("Before")) && card.contains_rect(place("After")));
}
