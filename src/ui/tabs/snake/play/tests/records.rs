//! Best scores, and the games that set none.

use super::*;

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
    window.click("Garden path");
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
    assert!(window.shows("The snake hit the border."));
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
fn a_paused_game_that_is_left_keeps_its_score_which_a_phone_shows() {
    let mut corridor = course(">.......", &[(0, 1), (0, 7)]);
    corridor.goal = None;
    let mut window = playing(&corridor).on_phone(crate::ui::testing::touch::UPRIGHT);
    beats(&mut window, 2);
    assert!(window.shows("Score 1"));
    window.key(Key::Escape);
    window.key(Key::Escape);
    assert!(
        !on_start_screen(window.restart().on_phone(egui::vec2(1280.0, 800.0))).shows("none yet")
    );
}

#[test]
fn in_a_turn_based_game_undo_is_free_and_takes_back_a_restart() {
    let mut puzzle = course(">.. ...", &[(1, 2)]);
    puzzle.turn_based = true;
    let mut window = playing(&puzzle);
    assert_eq!(game(&mut window).tick, 0);
    window.send(presses(&[Key::D, Key::W, Key::S, Key::A]));
    window.key(Key::U);
    assert_eq!(head(&mut window), (1, 1));
    window.key(Key::R);
    assert_eq!(head(&mut window), (0, 0));
    window.key(Key::U);
    window.key(Key::D);
    assert!(game(&mut window).is_ranked && window.shows("3 ticks: that is par!"));
}
