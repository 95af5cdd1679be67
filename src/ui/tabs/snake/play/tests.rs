use std::sync::Arc;

use egui::{Event, Key, Modifiers, Shape};

use super::game_loop::Clock;
use super::session::Order;
use super::snapshot::{Driver, Hint, Phase, Snapshot};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::{GameLevel, Kind, json};
use crate::core::position::{Position, Size};
use crate::core::snake::autopilot::Promise;
use crate::core::snake::testing::{course, map};
use crate::core::snake::{Game, Map, Replay, Species, Status, moves};
use crate::ui::tabs::snake::map::MapTab;
use crate::ui::testing::{Window, key_event};
use crate::ui::theme;
use crate::ui::window::TabId;

const FIELD: &str = ">....... ........ ...#.... ........";

/// On the start screen, with `map` in the editor, the seed fixed at 0 and the clock stopped.
fn window(map: &Map) -> Window {
    on_start_screen(Window::with_file("map.json", json::write(map)))
}

fn on_start_screen(mut window: Window) -> Window {
    window.play().clock = Clock::ByHand;
    window.ctrl(Key::Num2);
    window.click("Fruit from a fixed seed");
    window
}

fn playing(map: &Map) -> Window {
    let mut window = window(map);
    window.key(Key::Enter);
    beats(&mut window, 3);
    window
}

fn beats(window: &mut Window, count: usize) {
    let game_loop = &window.play().round.as_ref().unwrap().game_loop;
    (0..count).for_each(|_| game_loop.order(Order::Beat));
    window.settle();
}

fn game(window: &mut Window) -> Arc<Snapshot> {
    window.play().round.as_ref().unwrap().game_loop.report().unwrap().snapshot
}

fn head(window: &mut Window) -> (usize, usize) {
    let Position { row, col } = game(window).figure.body[0].at;
    (row, col)
}

fn presses(keys: &[Key]) -> Vec<Event> {
    keys.iter()
        .flat_map(|&key| [true, false].map(|down| key_event(Modifiers::NONE, key, down)))
        .collect()
}

#[test]
fn a_game_counts_down_is_steered_and_ends_with_its_cause() {
    let mut window = window(&map(FIELD));
    window.click("Start the game");
    beats(&mut window, 2);
    assert_eq!((game(&mut window).phase, head(&mut window)), (Phase::Countdown(1), (0, 0)));
    beats(&mut window, 4);
    window.key(Key::S);
    beats(&mut window, 5);
    assert!(window.shows("Game Over") && window.shows("The snake hit a barrier at row 2, col 3."));
    window.click("Play again");
    assert_eq!((game(&mut window).phase, game(&mut window).tick), (Phase::Countdown(3), 0));
}

#[test]
fn a_game_loop_that_panics_is_reported_and_another_game_can_start() {
    let mut window = playing(&map(FIELD));
    window.expects_panics = true;
    window.play().round.as_ref().unwrap().game_loop.order(Order::Panic);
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
fn the_start_screen_chooses_the_species_and_an_example() {
    let mut window = window(&map(FIELD));
    window.click("Kitty");
    window.click("Classic");
    window.key(Key::F5);
    assert_eq!(
        (game(&mut window).figure.species, window.board().1),
        (Species::Kitty, Size::new(50, 50))
    );
    window.key(Key::Escape);
    assert!(window.shows("Paused"));
    window.key(Key::Escape);
    assert!(window.shows("Start the game"));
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
fn best_scores_are_kept_for_each_map_and_species() {
    let corridor = map(">...");
    let mut window = window(&corridor);
    window.click("Star");
    window.key(Key::Enter);
    beats(&mut window, 9);
    let score = game(&mut window).score;
    assert!(window.shows(&format!("Score {score}, a new best!")));

    let mut window = on_start_screen(window.restart());
    assert!(window.shows("none yet"));
    window.click("Star");
    assert!(!window.shows("none yet"));
    window.click("Portals");
    assert!(window.shows("none yet"));
}

#[test]
fn a_score_file_from_a_later_release_is_left_alone() {
    let (mut window, later) = (playing(&map(">...")), r#"{"version": 2, "best": {}}"#);
    let path = window.path("data/snake-scores.json");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, later).unwrap();
    beats(&mut window, 5);
    assert!(window.shows("snake-scores.json cannot be written"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), later);
}

#[test]
fn a_rewound_game_plays_on_sets_no_record_and_exports_moves_that_replay() {
    let field = map(FIELD);
    let mut window = playing(&field);
    beats(&mut window, 8);
    assert!(window.shows("The snake hit the border at row 0, col 7."));
    window.click("Scrubber");
    window.key(Key::Comma);
    assert_eq!((head(&mut window), game(&mut window).status), ((0, 3), Status::Running));
    let record = game(&mut window).ranked_score;

    window.key(Key::Space);
    window.key(Key::ArrowDown);
    beats(&mut window, 6);
    let end = game(&mut window);
    assert_eq!((end.last_tick, end.is_ranked, end.ranked_score), (5, false, record));

    window.command("Export the moves");
    window.answer_path(&window.path("moves.txt"));
    let text = std::fs::read_to_string(window.path("moves.txt")).unwrap();
    assert_eq!(text, "...s.\n");
    let mut replayed = Game::new(&field, Species::Simple, 0).unwrap();
    moves::read(&text).unwrap().into_iter().for_each(|turn| replayed.tick(turn));
    assert_eq!((replayed.status(), replayed.score()), (end.status, end.score));
}

#[test]
fn the_autopilot_wins_on_the_real_clock_and_sets_no_record() {
    let mut window = window(&map(">... .... .... ...."));
    window.play().clock = Clock::Real;
    window.key(Key::T);
    window.key(Key::Enter);
    window.click("Max");
    window.wait_until(|window| window.shows("You Win"));
    assert_eq!(
        (game(&mut window).driver, game(&mut window).score),
        (Driver::Pilot(Promise::Circuit), 15)
    );
    assert!(window.shows("none yet"));
}

#[test]
fn one_key_playtests_and_one_returns_to_an_unchanged_map() {
    let mut window = window(&map(FIELD));
    window.click("Classic");
    window.ctrl(Key::Num1);
    window.key(Key::F5);
    beats(&mut window, 5);
    assert_eq!((window.active(), head(&mut window)), (TabId::Play, (0, 2)));
    window.key(Key::F5);
    assert_eq!(window.active(), TabId::Map);
    assert_eq!(window.tab::<MapTab>(Kind::Snake).editor.document.level(), &map(FIELD));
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
fn the_arrow_keys_choose_on_the_start_screen_and_wrap_round() {
    let mut window = window(&map(FIELD));
    window.send(presses(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]));
    window.send(presses(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::ArrowDown, Key::Enter]));
    assert_eq!(
        (game(&mut window).figure.species, window.board().1),
        (Species::Kitty, Size::new(50, 50))
    );
}

#[test]
fn the_cards_fill_a_large_window_and_fit_a_small_one() {
    let mut window = window(&map(FIELD));
    for (width, height) in [(1920.0, 1080.0), (1024.0, 640.0)] {
        window.resize(width, height);
        let bottom = window.control("Open field").rect().bottom();
        assert!((0.8 * height..height - 30.0).contains(&bottom), "{bottom} of {height}");
    }
}

#[test]
fn the_map_and_play_tabs_share_one_species() {
    let mut window = window(&map(">. .."));
    window.click("Star");
    window.ctrl(Key::Num1);
    window.key(Key::F7);
    assert!(window.shows("Mean score as Star"));
    window.click("Kitty");
    window.key(Key::F5);
    assert_eq!(game(&mut window).figure.species, Species::Kitty);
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

fn race() -> Map {
    let mut race = course(">... ..##", &[(1, 1), (1, 0), (0, 3)]);
    race.header_mut().note = "Mind the dead end.".into();
    race.tick_ms = 600;
    race
}

fn steer(window: &mut Window, keys: &str) {
    for letter in keys.chars() {
        Key::from_name(&letter.to_string()).inspect(|&key| window.key(key));
        beats(window, 1);
    }
}

#[test]
fn a_course_waits_with_its_note_counts_towards_the_goal_and_is_won_in_par() {
    let mut window = playing(&race());
    assert!(window.shows("Mind the dead end.") && window.shows("Eat 3 fruits"));
    assert_eq!((game(&mut window).phase, game(&mut window).tick), (Phase::Waiting, 0));
    steer(&mut window, "DSA");
    assert!(window.shows("2 of 3 fruits · tick 3, par 7"));
    steer(&mut window, "WDDD");
    assert!(window.shows("7 ticks: that is par!") && !window.shows("assisted"));
}

#[test]
fn a_hint_and_taking_back_lead_to_a_win_that_is_assisted() {
    let mut window = playing(&race());
    steer(&mut window, "DDD");
    window.key(Key::H);
    window.wait_until(|window| window.shows("No moves win from here."));
    window.key(Key::U);
    window.key(Key::H);
    window.wait_until(|window| game(window).hint == Hint::Way(Direction::Down));
    assert_eq!((game(&mut window).phase, game(&mut window).tick), (Phase::Waiting, 1));
    steer(&mut window, "SAWDDD");
    assert!(window.shows("This win was assisted.") && window.shows("none yet"));
    assert_eq!(moves::write(&window.play().replay().unwrap().moves), ".sawd..");
}

#[test]
fn the_best_win_is_watched_from_the_map_and_sets_no_record() {
    let mut window = window(&race());
    window.ctrl(Key::Num1);
    window.click("Watch the best win");
    beats(&mut window, 9);
    let end = game(&mut window);
    assert_eq!((end.driver, end.status), (Driver::Replay, Status::Won));
    assert_eq!((end.tick, end.ranked_score), (7, None));
    window.key(Key::Escape);
    assert!(window.active() == TabId::Map && !window.shows("your playtest"));
}

#[test]
fn a_playtest_by_hand_leaves_its_end_on_the_map() {
    let mut window = window(&race());
    window.ctrl(Key::Num1);
    window.key(Key::F5);
    steer(&mut window, "DDS");
    window.key(Key::F5);
    assert!(window.shows("On tick 3 of your playtest, the snake hit a barrier at row 1, col 2."));
}

#[test]
fn a_click_on_a_death_or_a_bar_replays_that_game() {
    let mut window = window(&course(">..", &[(0, 2), (0, 0)]));
    window.ctrl(Key::Num1);
    window.key(Key::F7);
    let clicks: [fn(&mut Window); 2] =
        [|it| it.click_cell((0, 2)), |it| it.click("Watch one of 100 games from score 1")];
    for (seed, click) in (0..).zip(clicks) {
        click(&mut window);
        window.wait_until(|window| {
            window.active() == TabId::Play && window.shows("This is a replay")
        });
        beats(&mut window, 5);
        let replay: Replay = window.play().replay().unwrap();
        assert_eq!((replay.seed, replay.map.course.len()), (seed, 2));
        assert!(window.shows("The snake hit the border at row 0, col 2."));
        window.key(Key::Escape);
    }
}

#[test]
fn the_autopilot_blames_the_fruit_and_one_button_lets_it_promise_a_win() {
    let mut field = map(">... .... .... ....");
    field.fruit.special_interval = Some(5);
    let mut window = window(&field);
    window.key(Key::T);
    window.key(Key::Enter);
    window.wait_until(|window| window.shows("a Bomb or Decrease may land"));
    window.click("Restart with only lasting fruit");
    window.wait_until(|window| window.shows("It keeps to a circuit, and will win."));
}
