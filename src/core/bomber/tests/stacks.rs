use crate::core::bomber::testing::{arena, picture};
use crate::core::bomber::*;
use crate::core::editing::Editable;
use crate::core::level::{GameLevel, json};
use crate::core::position::Position;

/// The legal stacks, written out from the assignment's table.
const LEGAL: [&str; 12] = [".", "g", "#", "w", "gs", "gt", "g#", "gb", "g1", "g2", "gs#", "gt#"];
const SYMBOLS: &str = "gst#wb12";

fn stack(text: &str) -> Stack {
    text.parse().unwrap()
}

fn item(character: char) -> Item {
    Symbol::from_char(character).unwrap().into()
}

/// Lists every stack of up to `most` items, the lowest first.
fn every_stack(most: usize) -> Vec<Stack> {
    let mut all = vec![Stack::HOLE];
    let mut layer = all.clone();
    for height in 0..most {
        let taller = |base: &Stack| -> Vec<_> {
            SYMBOLS.chars().map(|top| base.inserted(height, item(top))).collect()
        };
        layer = layer.iter().flat_map(taller).collect();
        all.extend(layer.clone());
    }
    all
}

fn count_shared(broken: &Stack, legal: &str) -> usize {
    legal.chars().filter(|&symbol| broken.to_string().contains(symbol)).count()
}

#[test]
fn only_the_assignments_stacks_are_legal() {
    let stacks = every_stack(SLOTS + 1);
    let legal: Vec<_> = stacks.iter().filter(|it| it.is_legal()).map(Stack::to_string).collect();
    assert_eq!(legal, LEGAL);
    for stack in &stacks {
        assert_eq!(cell::Cell::of(stack).is_some(), stack.is_legal(), "{stack}");
    }
}

#[test]
fn every_mend_gives_a_legal_stack_that_keeps_a_player_and_the_most_items() {
    for broken in every_stack(SLOTS) {
        for slot in 0..SLOTS {
            let mend = broken.mend_at(slot);
            assert_eq!(mend.is_some(), broken.fault_at(slot).is_some(), "{broken}");
            let Some(result) = mend.map(|mend| mend.result.to_string()) else { continue };
            assert!(LEGAL.contains(&result.as_str()), "{broken} became {result}");
            let invents_nothing = |legal: &str| {
                let rest = legal.trim_start_matches('g');
                count_shared(&broken, rest) == rest.len()
            };
            assert!(invents_nothing(&result), "{broken} became {result}");
            let rivals = LEGAL.into_iter().filter(|legal| invents_nothing(legal));
            let has_player = |text: &str| text.contains(|symbol: char| symbol.is_ascii_digit());
            assert_eq!(has_player(&result), broken.players().next().is_some(), "{broken}");
            let rivals = rivals.filter(|legal| has_player(legal) == has_player(&result));
            let most = rivals.map(|legal| count_shared(&broken, legal)).max();
            assert_eq!(Some(count_shared(&broken, &result)), most, "{broken} became {result}");
        }
    }
}

#[test]
fn mending_everything_at_once_never_loses_a_stacks_only_player() {
    for stack in every_stack(SLOTS) {
        let mended = stack.mended();
        assert!(mended.is_legal(), "{stack}");
        assert_eq!(mended == stack, stack.is_legal(), "{stack}");
        assert_eq!(mended.players().count(), stack.players().count().min(1), "{stack}");
    }
}

#[test]
fn each_item_that_breaks_a_rule_has_its_own_reason_and_mend() {
    let told = |text| -> Vec<_> {
        let broken = stack(text);
        let tell = |slot| Some(format!("{}: {}", broken.fault_at(slot)?, broken.mend_at(slot)?));
        (0..broken.items().len()).filter_map(tell).collect()
    };
    assert_eq!(
        told("wg"),
        [
            "a wall must be alone in its cell: remove grass",
            "grass may stand only at the base, not on a wall: remove wall"
        ]
    );
    assert_eq!(
        told("#tg"),
        [
            "a throw gift may stand only on grass, not on a stone: put the items in order",
            "grass may stand only at the base, not on a throw gift: put the items in order"
        ]
    );
    assert_eq!(
        told("gst#b"),
        [
            "a throw gift may stand only on grass, not on a skates gift: make it stone on throw gift on grass",
            "a stack holds at most 4 items: make it stone on throw gift on grass"
        ]
    );
    assert_eq!(
        told("b"),
        ["a bomb may stand only on grass, not at the base: put grass at the base"]
    );
    assert_eq!(told("g1b"), ["a bomb may stand only on grass, not on player 1: remove bomb"]);
}

#[test]
fn a_new_item_goes_to_its_legal_place_and_else_on_top() {
    for before in every_stack(SLOTS - 1) {
        for new in SYMBOLS.chars().map(item) {
            let mut ways = (0..SLOTS).map(|slot| before.inserted(slot, new.clone()));
            let after = before.inserted(before.slot_for(&new), new.clone());
            assert_eq!(after.is_legal(), ways.any(|way| way.is_legal()), "{before}: {after}");
            if before.is_legal() && !after.is_legal() {
                assert_eq!(after.items().last(), Some(&new), "{before}: {after}");
            }
        }
    }
    assert_eq!(stack("g#b").slot_for(&item('s')), 1);
}

#[test]
fn every_stack_is_built_saved_and_opened_whole() {
    let keys = r#""bombs": [{"row": 0, "col": 0, "fuse": 2}], "players": [{"id": 1, "throw": 3}]"#;
    let (start, at) = (arena("gb g1", keys), Position::new(0, 0));
    for wanted in every_stack(SLOTS) {
        let items = wanted.items().iter().map(|item| start.item_for_cell(at, item.symbol()));
        let mut built = start.clone();
        built.put(at, items.collect());
        assert_eq!(built.piece(at).to_string(), wanted.to_string());
        assert_eq!(json::read(&json::write(&built)), Ok(built), "{wanted}");
    }
}

#[test]
fn an_arena_is_mended_at_once() {
    let mut broken = arena("#b s g#t gg 1 g1 gs#2 gs#gs# wg", "");
    assert_eq!(Game::new(&broken), None);
    broken.mend();
    assert_eq!(picture(broken.stacks()), "gb gs gt# g g1 g g2 gs# w");
    assert_eq!(broken.problems(), []);
}

#[test]
fn a_wall_in_company_is_the_reason_that_the_problems_list_gives() {
    let problems = arena("g1 wg", "").problems();
    assert!(problems[0].message.to_string().ends_with("a wall must be alone in its cell"));
}

#[test]
fn the_first_look_goes_to_an_illegal_stack_or_else_to_the_tallest() {
    assert_eq!(arena("g1 gs# gt#", "").cell_to_inspect(), Position::new(0, 1));
    assert_eq!(arena("g1 gs# b gggg", "").cell_to_inspect(), Position::new(0, 2));
}
