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

fn told(edit: Result<Stack, Fault>) -> String {
    edit.map_or_else(|fault| fault.to_string(), |stack| stack.to_string())
}

#[test]
fn exactly_ten_stacks_are_legal_and_all_others_can_be_mended() {
    let mut texts = vec![String::new()];
    for shorter in 0.. {
        if texts[shorter].len() > SLOTS {
            break;
        }
        texts.extend(
            "gst#b1".chars().map(|item| format!("{}{item}", texts[shorter])).collect::<Vec<_>>(),
        );
    }
    let stacks: Vec<_> = texts.iter().map(|text| stack(text)).collect();
    let legal: Vec<_> = stacks.iter().filter(|it| it.is_legal()).map(Stack::to_string).collect();
    assert_eq!(legal, [".", "g", "#", "gs", "gt", "g#", "gb", "g1", "gs#", "gt#"]);
    for stack in &stacks {
        assert!(stack.mended().is_legal(), "{stack}");
        assert_eq!(stack.mended() == *stack, stack.is_legal(), "{stack}");
        assert_eq!(cell::Cell::of(stack).is_some(), stack.is_legal(), "{stack}");
    }
}

#[test]
fn an_edit_that_breaks_a_rule_is_refused_with_it() {
    let insert = |text, slot, item| told(stack(text).inserted(slot, symbol(item).into()));
    assert_eq!(insert("gs", 3, '#'), "gs#");
    assert_eq!(insert("g#", 1, 't'), "gt#");
    assert_eq!(insert("#", 0, 'g'), "g#");
    assert_eq!(insert("g#", 2, 'b'), "a bomb may stand only on grass, not on a stone");
    assert_eq!(insert(".", 0, '2'), "player 2 may stand only on grass, not at the base");
    assert_eq!(insert("g", 1, 'g'), "grass may stand only at the base, not on grass");
    assert_eq!(insert("gb", 1, 's'), "a bomb may stand only on grass, not on a skates gift");
    assert_eq!(insert("gggg", 4, '#'), "a stack holds at most 4 items");
    assert_eq!(told(stack("gs#").removed(1)), "g#");
    assert_eq!(
        told(stack("gs").removed(0)),
        "a skates gift may stand only on grass, not at the base"
    );
    assert_eq!(
        told(stack("gs#").reordered(1, 2)),
        "a skates gift may stand only on grass, not on a stone"
    );
}

#[test]
fn an_illegal_stack_can_be_sorted_in_steps() {
    let halfway = stack("#sg").reordered(2, 0).unwrap();
    assert_eq!(told(halfway.reordered(1, 3)), "gs#");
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
fn the_fix_keeps_what_matters_most() {
    let mut broken = arena("#b s g#t gg 1 g1 g#2 gs#gs#", "");
    assert_eq!(Game::new(&broken), None);
    broken.mend();
    assert_eq!(picture(broken.stacks()), "gb gs gt# g g1 g g2 gs#");
    assert_eq!(broken.problems(), []);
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
