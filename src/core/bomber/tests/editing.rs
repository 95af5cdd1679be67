use crate::core::bomber::testing::{arena, picture};
use crate::core::bomber::*;
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Piece, Transform};
use crate::core::level::GameLevel;
use crate::core::position::{Position, Size};

fn stack(text: &str) -> Stack {
    text.parse().unwrap()
}

fn symbol(character: char) -> Symbol {
    Symbol::from_char(character).unwrap()
}

#[test]
fn brushes_do_the_natural_thing() {
    for (brush, expected) in [
        ('s', "gs gs gs# gs# gs gs# gs gs"),
        ('#', "# g# # g# gt# gt# g# g#"),
        ('b', "gb gb gb gb gb gb gb gb"),
        ('g', "g g g g g g g g"),
    ] {
        let mut arena = arena(". g # g# gt gt# gb g1", "");
        for at in arena.size().positions() {
            arena.paint(at, Brush::Item(symbol(brush)));
            assert_eq!(arena.brush_at(at), Brush::Item(arena.piece(at).top().unwrap()));
        }
        assert_eq!(picture(arena.stacks()), expected);
    }
}

#[test]
fn a_player_who_is_placed_again_moves_with_all_details() {
    let keys = r#""players": [{"id": 1, "throw": 3, "hat": true}]"#;
    let mut moved = arena("g1 . g2", keys);
    moved.paint(Position::new(0, 1), Brush::Item(Symbol::Player(1)));
    assert_eq!(moved, arena("g g1 g2", keys));
}

#[test]
fn a_player_who_was_painted_over_comes_back_with_all_details() {
    let keys = r#""players": [{"id": 1, "throw": 3, "hat": true}]"#;
    for brush in "gs#wb2".chars().map(|it| Brush::Item(symbol(it))).chain([Brush::Hole]) {
        let mut edited = arena("g1 g", keys);
        edited.paint(Position::new(0, 0), brush);
        edited.paint(Position::new(0, 0), Brush::Item(Symbol::Grass));
        assert_eq!(edited.entries().len(), 0);
        edited.paint(Position::new(0, 1), Brush::Item(Symbol::Player(1)));
        assert_eq!(edited, arena("g g1", keys), "{brush:?}");
    }
    let mut unplaced = arena("g g", keys);
    unplaced.paint(Position::new(0, 1), Brush::Item(Symbol::Player(1)));
    assert_eq!(unplaced, arena("g g1", keys));
}

#[test]
fn a_player_is_moved_only_onto_bare_grass() {
    let mut moved = arena("g1 g# g g3", "");
    let refusal = moved.move_player(1, Position::new(0, 1)).unwrap_err();
    assert_eq!(refusal.to_string(), "player 1 may stand only on grass, not on a stone");
    moved.move_player(1, Position::new(0, 2)).unwrap();
    assert_eq!((picture(moved.stacks()).as_str(), moved.free_id()), ("g g# g1 g3", Some(2)));
}

#[test]
fn painting_over_a_bomb_keeps_its_details() {
    let original = arena("gb", r#""bombs": [{"row": 0, "col": 0, "fuse": 2}]"#);
    let mut painted = original.clone();
    painted.paint(Position::new(0, 0), Brush::Item(Symbol::Bomb));
    assert_eq!(painted, original);
}

#[test]
fn a_turned_piece_turns_its_player() {
    let turned = stack("g1").transformed(Transform::RotateClockwise);
    assert_eq!(turned.players().next().unwrap().facing, Direction::Left);
}

#[test]
fn taking_another_players_id_swaps_the_two() {
    let mut edited = arena("g1 g2", r#""players": [{"id": 1, "skates": 5}]"#);
    edited.edit_player(1, Player { id: 2, ..edited.players()[0].1 });
    assert_eq!(edited, arena("g2 g1", r#""players": [{"id": 2, "skates": 5}]"#));
}

#[test]
fn the_clipboard_reads_what_it_writes_and_what_people_type() {
    let stacks = arena("g1 . / gs# #", "").stacks().clone();
    assert_eq!(Stack::from_text(&Stack::to_text(&stacks)).as_ref(), Ok(&stacks));
    assert_eq!(Stack::from_text("\r\n G1 \t. \r\nGS#  #\r\n\r\n"), Ok(stacks));
}

#[test]
fn generated_arenas_are_sound_symmetric_and_safe_to_open() {
    for seed in 0..60 {
        let size = Size::new(1 + seed as usize % 11, 2 + seed as usize % 9);
        let arena = generate(size, 4, seed);
        assert_eq!(arena.problems(), []);
        for flip in [Transform::FlipLeftRight, Transform::FlipTopBottom] {
            for (at, stack) in arena.stacks().iter().filter(|(_, it)| it.players().count() == 0) {
                assert_eq!(arena.piece(flip.position(at, arena.size())), *stack);
            }
        }
        let opening = "1 bomb, 1 move L, 1 wait, 1 wait, 1 wait";
        let timeline = testing::played(Game::new(&arena).unwrap(), opening);
        assert_eq!(timeline.game().players().len(), 4, "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_arena() {
    assert_eq!(
        picture(generate(Size::new(5, 6), 2, 7).stacks()),
        "g1 g # # g g / g gt# g# g# gt# g / # g gb gb g # / g gt# g# g# gt# g / g g # # g g2"
    );
}
