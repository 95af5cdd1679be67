//! Playing a course, with its par and its hints.

use super::*;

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
