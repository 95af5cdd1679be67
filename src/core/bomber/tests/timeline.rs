use crate::core::bomber::testing::{commands, game, played};
use crate::core::bomber::*;
use crate::core::position::Position;

fn siege() -> Game {
    let keys = r#""fuse": 2, "players": [{"id": 1, "skates": 1, "throw": 1}]"#;
    game("g g g g gs# g / g1 g gt g . g / g g g g # g2 / g g g g g gb", keys)
}

#[test]
fn the_log_tells_each_turn_in_sentences() {
    let keys = r#""fuse": 1, "players": [{"id": 1, "skates": 1}], "bombs": [{"row": 0, "col": 5, "range": 2}]"#;
    let start = game("g1 g gt g g gb gs# / g g g g # g2 g", keys);
    let timeline = played(start, "2 move N, 1 dash L, 1 bomb, 1 throw");
    let log: Vec<_> = timeline.steps().iter().map(|step| sentences(&step.events)).collect();
    assert_eq!(
        log,
        [
            "Player 2 is blocked by a bomb to the north.",
            "Player 1 dashes east to row 0, col 2. Player 1 collects a throw gift.",
            "Player 1 plants a bomb at row 0, col 3.",
            "Player 1 throws the bomb to row 0, col 4. \
             The bomb at row 0, col 4 explodes and sets off 1 more. \
             The stone at row 0, col 6 is destroyed, uncovering a skates gift. \
             The stone at row 1, col 4 is destroyed, leaving a hole. \
             Player 2 is caught in the blast at row 1, col 5. Player 1 wins.",
        ]
    );
    let caught = Event::Caught { id: 2, at: Position::new(1, 5) };
    assert_eq!(timeline.ending(), Some((Status::Won(1), vec![&caught])));
}

#[test]
fn a_step_shows_each_changed_stack_before_and_after() {
    let mut timeline = played(siege(), "1 move L, 1 move L, 1 wait");
    timeline.seek(2);
    let told = |change: &Change| format!("{}: {} to {}", change.at, change.before, change.after);
    let changes: Vec<_> = timeline.changes().iter().map(told).collect();
    assert_eq!(changes, ["row 1, col 1: g1 to g", "row 1, col 2: gt to g1"]);
    timeline.seek(0);
    assert_eq!((timeline.changes(), timeline.game()), (vec![], &siege()));
}

#[test]
fn playing_after_a_rewind_drops_the_future_only_when_it_differs() {
    let mut timeline = played(siege(), "1 move L, 2 wait, 1 wait");
    timeline.seek(0);
    assert!(timeline.play(commands("1 throw")[0]).is_err());
    timeline.play(commands("1 move L")[0]).unwrap();
    assert_eq!((timeline.shown(), timeline.steps().len()), (1, 3));
    timeline.play(commands("2 move N")[0]).unwrap();
    assert_eq!((timeline.shown(), timeline.steps().len()), (2, 2));
}

#[test]
fn turns_go_round_the_living() {
    let next = |list| played(game("g2 g5 . g7 g gb", ""), list).next_player();
    assert_eq!(next(""), Some(2));
    assert_eq!(next("2 wait, detonate 0 5"), Some(5));
    assert_eq!(next("7 wait"), Some(2));
    assert_eq!(next("5 move L, 2 wait"), Some(7));
}

#[test]
fn the_exported_log_replays() {
    let timeline = played(siege(), "1 dash L, 1 bomb, 2 move N, 1 move O, detonate 3 5");
    let mut again = siege();
    for line in read_commands(&timeline.export()) {
        again.apply(line.unwrap().1, &mut drop).unwrap();
    }
    assert_eq!(&again, timeline.game());
}
