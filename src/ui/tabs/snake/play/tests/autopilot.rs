use super::*;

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
        (Driver::Pilot(Guarantee::Circuit), 15)
    );
    assert!(window.shows("none yet"));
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
