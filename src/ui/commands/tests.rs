//! Keyboards and mice other than the tests' usual ones.

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;

use super::{Chord, general};
use crate::ui::testing::Window;
use crate::ui::window::{TabId, tables_of};

fn press(window: &mut Window, modifiers: Modifiers, key: Key, place: Key) {
    let event =
        |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers };
    window.send([true, false].map(event));
}

fn is_chosen(window: &Window, brush: &str) -> bool {
    window.control(brush).accesskit_node().toggled() == Some(true.into())
}

#[test]
fn the_keypad_chooses_a_brush_only_with_num_lock() {
    let mut window = Window::on(TabId::Map);
    for (key, place) in [(Key::ArrowDown, Key::Num2), (Key::PageDown, Key::Num3)] {
        press(&mut window, Modifiers::NONE, key, place);
        assert!(is_chosen(&window, "Barrier"));
    }
    press(&mut window, Modifiers::NONE, Key::Num2, Key::Num2);
    assert!(is_chosen(&window, "Floor"));
}

#[test]
fn the_6_of_azerty_chooses_a_brush_with_or_without_shift() {
    for (modifiers, typed) in [(Modifiers::NONE, Key::Minus), (Modifiers::SHIFT, Key::Num6)] {
        let mut window = Window::on(TabId::Bomber);
        let board = window.board().0;
        press(&mut window, modifiers, typed, Key::Num6);
        assert!(is_chosen(&window, "Bomb") && window.board().0 == board);
    }
}

#[test]
fn a_fine_step_of_a_wheel_zooms() {
    let mut window = Window::on(TabId::Map);
    let width = window.board().0.width();
    window.hover_cell((3, 5));
    window.send([Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 0.125),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    }]);
    assert!(window.board().0.width() > width);
}

#[test]
fn in_a_browser_only_quit_loses_its_keys_and_none_clash() {
    for tab in TabId::ALL {
        let commands = tables_of(tab).concat();
        let all: Vec<Chord> = commands.iter().flat_map(|it| it.keys).copied().collect();
        for command in commands.iter().filter(|it| !it.keys.is_empty()) {
            let variants: Vec<_> = command.keys.iter().filter_map(|it| it.in_browser()).collect();
            assert_eq!(variants.is_empty(), **command == general::QUIT, "{}", command.label);
            let mut moved = variants.iter().filter(|variant| !command.keys.contains(variant));
            assert!(moved.all(|variant| !all.iter().any(|other| other.clashes_with(*variant))));
        }
    }
}
