use proptest::prelude::*;

use crate::core::bomber::testing::{MIXED, any_arena, arena, commands, level_text, picture};
use crate::core::bomber::*;
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::testing::seeded;

fn messages(arena: &Arena) -> Vec<String> {
    arena.problems().into_iter().map(|problem| problem.to_string()).collect()
}

fn reopened(arena: &Arena) -> Arena {
    json::read(&json::write(arena)).unwrap()
}

fn refusal(rows: &str, keys: &str) -> String {
    json::read::<Arena>(&level_text(rows, keys)).unwrap_err().to_string()
}

#[test]
fn every_example_is_sound_named_and_written_as_it_would_be_saved() {
    for text in EXAMPLES {
        let arena: Arena = json::read(text).unwrap();
        assert_eq!((arena.problems(), json::write(&arena).as_str()), (vec![], *text));
        assert_ne!(arena.header().name, "");
    }
}

#[test]
fn the_defaults_are_the_documented_ones_and_are_not_written() {
    let spelt_out = r#""fuse": 4, "bombs": [{"row": 0, "col": 1, "fuse": null, "range": 1}],
        "players": [{"id": 1, "facing": "S", "skates": 0, "bomb": 1, "throw": 0}]"#;
    assert_eq!(arena("g1 gb", spelt_out), arena("g1 gb", ""));
    let saved = json::write(&arena("g1 gb", spelt_out));
    assert!(!saved.contains("players") && !saved.contains("bombs"), "{saved}");
}

#[test]
fn illegal_stacks_open_are_marked_and_save_again() {
    let broken = arena("g1 g#b / gggg# g1", r#""bombs": [{"row": 0, "col": 1, "range": 3}]"#);
    assert_eq!(
        messages(&broken),
        [
            "the stack `g#b` at row 0, col 1 is illegal: a bomb may stand only on grass, not on a stone",
            "the stack `gggg#` at row 1, col 0 is illegal: a stack holds at most 4 items",
            "player 1 stands at row 0, col 0 and again at row 1, col 1",
        ]
    );
    assert_eq!(broken.problems()[0].cells, [Position::new(0, 1)]);
    assert_eq!(reopened(&broken), broken);
}

#[test]
fn a_board_full_of_faults_gives_few_problems_but_marks_every_cell() {
    let problems = arena(&vec!["b ".repeat(64); 64].join("/"), "").problems();
    assert_eq!(problems.len(), 22);
    assert_eq!(problems.iter().map(|problem| problem.cells.len()).sum::<usize>(), 64 * 64);
}

#[test]
fn unknown_keys_and_unused_entries_are_kept_with_a_warning() {
    let keys = r#""theme": "ice", "players": [{"id": 1, "hat": [1]}, {"id": 3}],
        "bombs": [{"row": 0, "col": 1, "by": "x"}, {"row": 0, "col": 2, "fuse": 9}]"#;
    let mut kept = arena("g1 gb g", keys);
    assert_eq!(reopened(&kept), kept);
    assert_eq!(kept.problems().iter().filter(|problem| problem.code == "unknown-key").count(), 3);
    assert_eq!(messages(&kept)[0], "the entry for player 3 has no effect, since the grid has none");

    kept.paint(Position::new(0, 2), Brush::Item(Symbol::Bomb));
    assert_eq!(reopened(&kept), kept);
    assert_eq!(kept.problems().iter().filter(|problem| problem.code == "unused-entry").count(), 1);
}

#[test]
fn what_cannot_be_represented_is_refused_with_its_cause() {
    assert!(refusal("g1 gx", "").contains("`gx` is no stack"));
    assert!(refusal("g1 g.", "").contains("`g.` is no stack"));
    assert!(refusal(&"g".repeat(33), "").contains("limit of 32 items"));
    assert!(refusal(&"g ".repeat(65), "").contains("the limit is 64"));
    assert!(
        refusal("g1", r#""players": [{"id": 1, "facing": "up"}]"#).contains("`up` is no direction")
    );
    assert_eq!(
        refusal("g1", r#""players": [{"id": 1, "bomb": 2}, {"id": 1}]"#),
        "two entries give different details for player 1"
    );
}

#[test]
fn actions_are_read_as_people_type_them() {
    let typed = "\r\n  1\tMOVE  e \r\n# a note\r2 Dash west # why\r\nDetonate 3 4";
    let read: Vec<_> = read_commands(typed).map(Result::unwrap).collect();
    assert_eq!(
        read,
        [
            (2, Command::Act(1, Action::Move(Direction::Right))),
            (4, Command::Act(2, Action::Dash(Direction::Left))),
            (5, Command::Detonate(Position::new(3, 4))),
        ]
    );
}

#[test]
fn a_mistyped_action_names_its_line_and_cause() {
    for (line, cause) in [
        ("move S", "`move` is no player"),
        ("10 wait", "`10` is no player"),
        ("1", "the action is missing"),
        ("1 jump", "`jump` is no action"),
        ("1 move", "`move` needs a direction"),
        ("1 move up", "`up` is no direction"),
        ("1 bomb S", "`S` follows `1 bomb`"),
        ("detonate 1 -1", "`detonate` needs a row and a column"),
    ] {
        let problem = read_commands(&format!("1 wait\n{line}")).find_map(Result::err).unwrap();
        assert!(problem.message.starts_with(cause), "{problem}");
        assert_eq!(problem.line(), Some(2));
    }
}

#[test]
fn every_command_reads_back() {
    for action in testing::all_actions() {
        assert_eq!(commands(&format!("9 {action}")), [Command::Act(9, action)]);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_saved_arena_opens_the_same(arena in any_arena(Size::new(4, 5), 9, MIXED)) {
        prop_assert_eq!(reopened(&arena), arena);
    }

    #[test]
    fn mangled_actions_are_refused_or_read_back(
        line in "(1|9|0|detonate|é)? ?(move|dash|bomb|wait|3|\\PC)? ?(N|w|4|#|\\PC{0,3})"
    ) {
        match read_commands(&line).next() {
            Some(Ok((_, command))) => prop_assert_eq!(commands(&command.to_string()), [command]),
            Some(Err(problem)) => prop_assert_eq!(problem.line(), Some(1)),
            None => prop_assert!(line.split('#').next().unwrap().trim().is_empty()),
        }
    }

    #[test]
    fn mangled_grids_are_refused_or_save_again_and_can_be_mended(
        rows in "([gst#b12]{1,5} ){3}/([gst#b12.é]{1,3} ){3}"
    ) {
        if let Ok(mut arena) = json::read::<Arena>(&level_text(&rows, "")) {
            prop_assert_eq!(&reopened(&arena), &arena);
            let has_error = arena.problems().iter().any(crate::core::diagnostic::Diagnostic::is_error);
            prop_assert_eq!(Game::new(&arena).is_none(), has_error);
            arena.mend();
            prop_assert!(Game::new(&arena).is_some());
        } else {
            prop_assert!(rows.contains(['.', 'é']));
        }
    }
}

#[test]
fn a_stored_puzzle_with_walls_opens_and_saves_unchanged() {
    let text = include_str!("../../../../tests/fixtures/version-2/bomber.json");
    let arena: Arena = json::read(text).unwrap();
    assert_eq!((arena.hero, picture(arena.stacks())), (Some(2), "g1 w g / g g g2".into()));
    assert_eq!(json::write(&arena), text);
    for player in ["0", "10", "\"1\""] {
        let wrong = text.replace("\"player\": 2", &format!("\"player\": {player}"));
        assert!(json::read::<Arena>(&wrong).is_err(), "{player}");
    }
}

#[test]
fn only_a_wall_or_a_puzzle_needs_version_2() {
    let is_new = |arena: &Arena| json::write(arena).contains("\"version\": 2");
    let own_key = arena("g1 g g2", r#""puzzle": {"player": 1}"#);
    assert!(own_key.hero.is_none() && !is_new(&own_key));
    assert!(is_new(&arena("g1 w g2", "")) && is_new(&Arena { hero: Some(1), ..Arena::default() }));
}

#[test]
fn a_puzzle_that_plainly_cannot_be_won_is_a_problem() {
    let problems = |hero| Arena { hero, ..arena("g1 g w g2", "") }.problems();
    assert_eq!(problems(None), []);
    assert_eq!(problems(Some(1))[0].cells, [Position::new(0, 3)]);
    assert_eq!(
        problems(Some(5))[0].message,
        "the puzzle cannot be won: player 5 is not on the board"
    );
}
