use proptest::prelude::*;

use super::*;
use crate::core::bomber::testing::{MIXED, any_arena, game};
use crate::core::bomber::{Command, Event, Status, Timeline, generate};
use crate::core::position::Size;
use crate::core::testing::seeded;

/// A player without a strength waits.
fn play(start: Game, seats: &[Option<Strength>], turns: u64, seed: u64) -> Timeline {
    let (mut timeline, mut random) = (Timeline::new(start), Random::new(seed));
    while timeline.game().status() == Status::Running && timeline.game().turn() < turns {
        let id = timeline.next_player().unwrap();
        let choose = |strength: Strength| strength.choose(timeline.game(), id, &mut random);
        let action = seats[usize::from(id) - 1].map_or(Action::Wait, choose);
        timeline.play(Command::Act(id, action)).unwrap();
    }
    timeline
}

fn events(timeline: &Timeline) -> impl Iterator<Item = &Event> {
    timeline.steps().iter().flat_map(|step| &step.events)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_action_is_refused_and_nobody_walks_into_a_hole(
        arena in any_arena(Size::new(4, 5), 3, MIXED),
    ) {
        let timeline = play(Game::new(&arena).unwrap(), &Strength::ALL.map(Some), 15, 1);
        let has_fallen = events(&timeline).any(|event| matches!(event, Event::Fell { .. }));
        prop_assert!(!has_fallen);
    }
}

#[test]
fn a_bomb_is_planted_only_with_an_escape() {
    let start = game("g1 g g2", r#""players": [{"id": 1, "facing": "L"}]"#);
    for strength in Strength::ALL {
        let timeline = play(start.clone(), &[Some(strength), None], 60, 1);
        assert!(!events(&timeline).any(|event| matches!(event, Event::Planted { .. })));
    }
}

#[test]
fn a_player_digs_through_stones_collects_a_gift_and_wins() {
    let start = game("g1 g g# g g# g g / g g g# gs# g# g g2", "");
    let timeline = play(start, &[Some(Strength::Hard), None], 300, 1);
    assert_eq!(timeline.game().status(), Status::Won(1));
    assert!(events(&timeline).any(|event| matches!(event, Event::Collected { .. })));
}

#[test]
fn a_bomb_is_thrown_at_its_last_moment() {
    let keys = r#""players": [{"id": 1, "facing": "L", "throw": 2}],
        "bombs": [{"row": 0, "col": 1, "fuse": 1}]"#;
    let timeline =
        play(game("g1 gb . g g2 / g . . g g", keys), &[Some(Strength::Hard), None], 1, 1);
    assert_eq!(timeline.game().status(), Status::Won(1));
}

#[test]
fn the_strongest_beats_the_weakest_from_either_seat() {
    for (seed, strong) in [(1, 1), (2, 2), (3, 1), (4, 2)] {
        let seats =
            [1, 2].map(|id| Some(if id == strong { Strength::Hard } else { Strength::Easy }));
        let start = Game::new(&generate(Size::new(6, 6), 2, seed)).unwrap();
        assert_eq!(play(start, &seats, 1_000, seed).game().status(), Status::Won(strong));
    }
}
