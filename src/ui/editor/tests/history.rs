use egui::{Event, Key, Modifiers, PointerButton};
use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;
use crate::ui::window::TabId;

#[test]
fn the_history_lists_named_steps_to_click_through() {
    let mut window = blank();
    window.click_cell((0, 0));
    window.key(Key::L);
    window.drag(&[(1, 0), (1, 2)]);
    assert!(!window.shows("Paint “Barrier”"));
    window.unfold_history();
    window.click("Paint “Barrier”");
    assert_eq!(rows(&mut window), "#..... ...... ...... ...... ......");
    window.click("Open");
    assert!(!is_dirty(&mut window));
    window.click("Line of “Barrier”");
    assert_eq!(rows(&mut window), "#..... ###... ...... ...... ......");
}

#[test]
fn a_paint_that_changes_nothing_is_no_step() {
    let mut window = window(&["##.", "..."]);
    window.drag(&[(0, 0), (0, 1)]);
    assert_eq!((window.steps(), is_dirty(&mut window)), ((0, 0), false));
}

#[test]
fn typing_a_name_is_one_step() {
    let mut window = blank();
    window.click("Name");
    for letter in ["a", "b", "c"] {
        window.type_text(letter);
    }
    assert_eq!(window.document(Kind::Snake).name(), "abc");
    window.ctrl(Key::Z);
    assert_eq!(
        (window.document(Kind::Snake).name().to_owned(), is_dirty(&mut window)),
        (String::new(), false)
    );
}

#[test]
fn escape_undo_and_a_tab_switch_each_end_a_drag_without_harm() {
    type Interruption = fn(&mut Window);
    let interruptions: [(Interruption, &str); 3] = [
        (|window| window.key(Key::Escape), "#..... ...... ...... ...... ......"),
        (|window| window.ctrl(Key::Z), "#..... ...... ...... ...... ......"),
        (
            |window| {
                window.ctrl(Key::Num4);
                window.ctrl(Key::Num1);
            },
            "#..... ...... ...... ...... ......",
        ),
    ];
    for (interrupt, expected) in interruptions {
        let mut window = blank();
        window.click_cell((0, 0));
        window.hold(PointerButton::Primary, &[(2, 0), (2, 3)]);
        interrupt(&mut window);
        window.hover_cell((3, 3));
        window.release(PointerButton::Primary, (3, 3));
        assert_eq!(rows(&mut window), expected);
        window.click_cell((4, 0));
        assert_eq!(rows(&mut window), format!("{}#.....", &expected[..28]));
    }
}

#[derive(Debug, Clone)]
enum Act {
    Key(Modifiers, Key),
    Drag(PointerButton, [(usize, usize); 2]),
    CopyAndPaste,
    Resize(usize),
}

fn act() -> impl Strategy<Value = Act> {
    use Key::{
        A, ArrowDown, ArrowLeft, B, Delete, E, Enter, Escape, F, L, M, Num1, Num2, Num3, Num5, R,
        U, X, Y, Z,
    };
    let plain = prop::sample::select(vec![
        B, E, L, U, F, R, R, M, X, Y, Z, Num1, Num2, Num3, Num5, Delete, Enter, Escape,
    ]);
    let cells = || prop::array::uniform2((0..8usize, 0..8usize));
    prop_oneof![
        6 => plain.prop_map(|key| Act::Key(Modifiers::NONE, key)),
        2 => prop::sample::select(vec![A, Z, ArrowDown, ArrowLeft]).prop_map(|key| Act::Key(Modifiers::COMMAND, key)),
        6 => cells().prop_map(|cells| Act::Drag(PointerButton::Primary, cells)),
        1 => cells().prop_map(|cells| Act::Drag(PointerButton::Secondary, cells)),
        1 => Just(Act::CopyAndPaste),
        1 => (2..9usize).prop_map(Act::Resize),
    ]
}

fn perform(window: &mut Window, act: &Act, kind: Kind) {
    match *act {
        Act::Key(modifiers, key) => window.chord(modifiers, key),
        Act::Drag(button, cells) => {
            let size = window.board().1;
            window.drag_with(button, &cells.map(|(row, col)| (row % size.rows, col % size.cols)));
        }
        Act::CopyAndPaste => {
            window.ctrl(Key::A);
            window.send([Event::Copy]);
            window.paste(&window.clipboard.clone());
            window.key(Key::X);
        }
        Act::Resize(side) => {
            window.ctrl(Key::R);
            window.fill_in(if kind == Kind::Goto { "Side" } else { "Rows" }, &side.to_string());
        }
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn any_mix_of_edits_undoes_and_redoes_exactly(acts in prop::collection::vec(act(), 24)) {
        for kind in [Kind::Snake, Kind::Goto, Kind::Bomber] {
            let mut window = Window::on(TabId::of(kind));
            let mut states = vec![window.document(kind).snapshot()];
            for act in &acts {
                perform(&mut window, act, kind);
                let (step, last) = window.steps();
                let document = window.document(kind);
                if step == last && states.get(step) != Some(&document.snapshot()) {
                    states.truncate(step);
                    states.push(document.snapshot());
                }
                prop_assert_eq!(states.len(), last + 1, "one act is one step at most");
                prop_assert_eq!(&document.snapshot(), &states[step]);
            }
            window.key(Key::Escape);
            let (step, last) = window.steps();
            prop_assert!(last > 1);
            for (key, steps) in [(Key::Z, (0..step).rev().collect::<Vec<_>>()), (Key::Y, (1..=last).collect())] {
                for step in steps {
                    window.ctrl(key);
                    let is_dirty = window.file(kind).is_unsaved();
                    let document = window.document(kind);
                    prop_assert_eq!(&document.snapshot(), &states[step]);
                    prop_assert_eq!(is_dirty, states[step] != states[0]);
                }
            }
        }
    }
}
