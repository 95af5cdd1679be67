//! Steering, pausing and showing a game.

use super::*;

#[test]
fn a_game_counts_down_is_steered_and_ends_with_its_cause() {
    let mut window = window(&map(FIELD));
    window.click("Start the game");
    beats(&mut window, 2);
    assert_eq!((game(&mut window).phase, head(&mut window)), (Phase::Countdown(1), (0, 0)));
    assert!(window.shows("Get ready: 1"));
    beats(&mut window, 4);
    window.key(Key::S);
    beats(&mut window, 5);
    assert!(window.shows("Game Over") && window.shows("The snake hit a barrier."));
    window.click("Play again");
    assert_eq!((game(&mut window).phase, game(&mut window).tick), (Phase::Countdown(3), 0));
}

#[test]
fn a_game_loop_that_panics_is_reported_and_another_game_can_start() {
    let mut window = playing(&map(FIELD));
    window.expects_panics = true;
    window.play().round.as_ref().unwrap().game_loop.send(LoopCommand::Panic);
    window.settle();
    assert!(window.shows("A fault in gridsmith stopped the work (tangled)."));
    window.click("Start the game");
    beats(&mut window, 4);
    assert_eq!(head(&mut window), (0, 1));
}

#[test]
fn one_finger_turns_twice_without_being_lifted() {
    let mut window = window(&map(FIELD)).on_phone(crate::ui::testing::touch::UPRIGHT);
    window.tap("Start the game");
    beats(&mut window, 3);
    let start = window.board().0.center();
    let way = [(0.0, 0.0), (2.0, 30.0), (0.0, 60.0), (30.0, 62.0)];
    window.stroke(&way.map(|(x, y)| start + egui::vec2(x, y)), 0);
    beats(&mut window, 3);
    assert_eq!(head(&mut window), (1, 2));
}

#[test]
fn two_quick_turns_both_count_and_a_held_key_builds_no_backlog() {
    let mut window = playing(&map(FIELD));
    beats(&mut window, 2);
    window.send(presses(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::ArrowDown]));
    window.send(presses(&[Key::ArrowLeft, Key::ArrowUp]));
    beats(&mut window, 1);
    assert_eq!(head(&mut window), (1, 2));
    beats(&mut window, 2);
    assert_eq!((head(&mut window), game(&mut window).figure.heading), ((1, 0), Direction::Left));
}

#[test]
fn leaving_the_tab_the_window_or_the_keys_pauses() {
    let interruptions: [fn(&mut Window); 4] = [
        |window| window.key(Key::Space),
        |window| [Key::Num1, Key::Num2].into_iter().for_each(|tab| window.ctrl(tab)),
        |window| {
            window.key(Key::F1);
            window.key(Key::Escape);
        },
        |window| {
            for focused in [false, true] {
                window.harness.input_mut().focused = focused;
                window.send([Event::WindowFocused(focused)]);
            }
        },
    ];
    let mut window = playing(&map(FIELD));
    for (ticks, interrupt) in interruptions.into_iter().enumerate() {
        interrupt(&mut window);
        beats(&mut window, 5);
        assert_eq!((game(&mut window).phase, head(&mut window)), (Phase::Halted, (0, ticks)));
        window.key(Key::Space);
        beats(&mut window, 4);
    }
}

#[test]
fn the_camera_follows_the_head_on_a_large_map() {
    let mut window = playing(&Map::default().cleared(Size::new(20, 300)));
    beats(&mut window, 50);
    let before = window.cell_centre((9, 54));
    beats(&mut window, 20);
    assert_eq!(head(&mut window), (9, 74));
    assert_eq!(window.cell_centre((9, 74)), before);
}

#[test]
fn enter_does_what_the_highlighted_button_does_and_r_restarts() {
    let mut window = playing(&map(FIELD));
    let state = |window: &mut Window| (game(window).phase, game(window).tick);
    beats(&mut window, 2);
    window.key(Key::Enter);
    assert_eq!(state(&mut window), (Phase::Halted, 2));
    assert!(window.shows("Enter or Space plays on"));
    window.key(Key::Enter);
    assert_eq!(state(&mut window), (Phase::Countdown(3), 2));
    window.key(Key::R);
    assert_eq!(state(&mut window), (Phase::Countdown(3), 0));

    beats(&mut window, 11);
    assert!(window.shows("Game Over") && window.shows("Enter plays again"));
    assert!(!window.shows("plays on"));
    window.key(Key::Enter);
    assert_eq!(state(&mut window), (Phase::Countdown(3), 0));
}

#[test]
fn the_panel_keeps_its_figures_apart_and_excepts_kitty() {
    let window = playing(&map(">..."));
    assert!(window.shows("Board filled") && window.shows("25 %") && !window.shows("· 25"));
    assert!(window.shows("barriers, except to Kitty"));
}

#[test]
fn a_head_beside_the_border_is_not_cut_off_there() {
    let window = playing(&map(FIELD));
    let (board, corner) = (window.board().0, window.cell_centre((0, 0)));
    let eye = window.shapes().iter().rfind(|it| {
        matches!(&it.shape, Shape::Circle(eye)
            if eye.fill == theme::palette(&window.harness.ctx).paper.into() && eye.center.distance(corner) < 40.0)
    });
    assert!(eye.unwrap().clip_rect.contains_rect(board.expand(8.0)));
}

#[test]
fn no_words_cover_the_board_or_number_its_cells_and_it_never_moves() {
    use crate::ui::testing::touch::{SIDEWAYS, UPRIGHT};
    for language in crate::language::Language::all() {
        for screen in [UPRIGHT, SIDEWAYS, egui::vec2(360.0, 640.0), egui::vec2(1024.0, 640.0)] {
            let mut window = playing(&map(FIELD)).on_phone(screen);
            window.command(language.name());
            let board = window.board().0;
            let look = |window: &Window| {
                assert_eq!((window.board().0, window.misfits()), (board, vec![]), "{screen:?}");
                for shape in window.shapes() {
                    let Shape::Text(text) = &shape.shape else { continue };
                    let words = text.galley.text();
                    assert!(!text.visual_bounding_rect().intersects(board), "{words}");
                    assert_ne!(words, "5", "a ruler numbers that column");
                }
            };
            assert_eq!(game(&mut window).phase, Phase::Halted);
            look(&window);
            window.key(Key::Space);
            assert_eq!(game(&mut window).phase, Phase::Countdown(3));
            look(&window);
            beats(&mut window, 20);
            assert!(game(&mut window).status.death().is_some());
            look(&window);
        }
    }
}
