//! Games that the Map tab starts, and what they leave there.

use super::*;

#[test]
fn one_key_playtests_and_one_returns_to_an_unchanged_map() {
    let mut window = window(&map(FIELD));
    window.click("Garden path");
    window.ctrl(Key::Num1);
    window.key(Key::F5);
    beats(&mut window, 5);
    assert_eq!((window.active(), head(&mut window)), (TabId::Play, (0, 2)));
    window.key(Key::F5);
    assert_eq!(window.active(), TabId::Map);
    assert_eq!(window.tab::<MapTab>(Kind::Snake).editor.document.level(), &map(FIELD));
}

#[test]
fn the_editor_plays_a_map_as_its_own_species() {
    let mut window = window(&map(">. .."));
    window.click("Star");
    window.ctrl(Key::Num1);
    window.key(Key::F7);
    assert!(window.shows("Mean score as Simple"));
    window.click("Rules of play");
    window.click("Kitty");
    assert_eq!(window.tab::<MapTab>(Kind::Snake).editor.document.level().species, Species::Kitty);
    window.key(Key::F5);
    assert_eq!(game(&mut window).figure.species, Species::Kitty);
}

#[test]
fn undoing_a_change_of_species_brings_back_the_earlier_playtest() {
    let mut window = window(&map(">. .."));
    window.ctrl(Key::Num1);
    window.key(Key::F7);
    window.click("Rules of play");
    window.click("Kitty");
    window.key(Key::F7);
    assert!(window.shows("Mean score as Kitty"));
    window.ctrl(Key::Z);
    assert!(window.shows("Mean score as Simple"));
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
        assert!(window.shows("The snake hit the border."));
        window.key(Key::Escape);
    }
}
