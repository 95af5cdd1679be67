//! The window on a phone's screen, used by fingers alone.

use std::collections::BTreeSet;

use egui::{Event, Key, vec2};

use super::TabId;
use crate::core::level::{AnyLevel, Kind};
use crate::language::{Language, Text, tr};
use crate::ui::testing::Window;
use crate::ui::testing::touch::{SIDEWAYS, UPRIGHT};

/// Taps each control in turn, in every language and with the phone held both ways.
fn nothing_is_cut(tab: TabId, taps: &[Text]) {
    let mut faults = BTreeSet::new();
    for language in Language::all() {
        for screen in [UPRIGHT, SIDEWAYS] {
            let mut window = Window::on(tab).on_phone(screen);
            window.command(language.name());
            if tab != TabId::Play {
                let board = window.board().0.size();
                assert!(board.max_elem() >= 220.0, "the board measures {board:?} on {screen:?}");
            }
            for name in [&tab.command().label].into_iter().chain(taps) {
                window.tap(&name.to_string());
                let found = window.misfits().into_iter().chain(window.controls_off_screen());
                faults.extend(found.map(|fault| format!("{screen:?} after {name}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_map_tab_and_the_menus_fit() {
    let menus = [tr!("Menu"), tr!("Edit"), tr!("View"), tr!("Help"), tr!("Keyboard shortcuts…")];
    let gallery = [tr!("Close"), tr!("Examples and recent files…"), tr!("Close")];
    let new = [tr!("Menu"), tr!("New…"), tr!("Cancel"), tr!("Tools"), tr!("Details")];
    nothing_is_cut(TabId::Map, &[&menus[..], &gallery, &new].concat());
}

#[test]
fn the_play_tab_fits() {
    nothing_is_cut(TabId::Play, &[tr!("Details"), tr!("Details"), tr!("Start the game")]);
}

#[test]
fn the_cobra_tab_fits() {
    nothing_is_cut(
        TabId::Cobra,
        &[tr!("Next pointer step"), tr!("Script"), tr!("Output"), tr!("Details")],
    );
}

#[test]
fn the_goto_tab_fits() {
    let taps = [tr!("Tools"), tr!("Details"), tr!("Recover"), tr!("Step back"), tr!("Puzzle")];
    nothing_is_cut(TabId::Goto, &[&taps[..], &[tr!("Hint"), tr!("Details")]].concat());
}

#[test]
fn the_bomberman_tab_fits() {
    let design = [tr!("Tools"), tr!("Details"), tr!("Details"), tr!("Play the arena")];
    let play = [tr!("Plant a bomb"), tr!("Log"), tr!("Details")];
    nothing_is_cut(TabId::Bomber, &[&design[..], &play].concat());
}

#[test]
fn a_map_is_playtested_from_the_board() {
    let mut window = Window::on(TabId::Map).on_phone(SIDEWAYS);
    window.tap("Playtest");
    assert_eq!(window.active(), TabId::Play);
}

#[test]
fn no_tab_fails_on_a_screen_too_small_for_its_board() {
    for tab in TabId::ALL {
        let mut window = Window::on(tab);
        for key in [Key::End, Key::F5] {
            window.key(key);
            for screen in [vec2(320.0, 480.0), vec2(480.0, 220.0), vec2(120.0, 120.0)] {
                window = window.on_phone(screen);
                assert!(window.shows("Menu"));
            }
        }
    }
}

#[test]
fn a_goto_puzzle_is_solved() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let board = "size(2). goto(1,1,u). goto(2,2,f). goto(2,1,r).";
        let mut window = Window::with_file("board.pl", board).on_phone(screen);
        window.tap("Puzzle");
        assert!(!window.shows("Solved!"));
        window.stroke(&[(0, 0), (0, 1)].map(|cell| window.cell_centre(cell)), 0);
        assert!(window.shows("Solved!"));
    }
}

#[test]
fn a_script_is_stepped_and_then_recorded_by_swipes() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut window =
            Window::with_file("game.in", "MATRIZ 3 5\nCOBRA 0 0\nd\n").on_phone(screen);
        window.key(Key::Home);
        window.tap("Step forward");
        assert!(window.shows("line 2 / 3") && window.shows("Node #1"));
        window.tap("Details");
        window.click("Make a script");
        window.click("Record a script");
        window.tap("Details");
        window.swipe(vec2(5.0, 60.0));
        window.stroke(&[window.cell_centre((2, 4))], 0);
        let script = window.document(Kind::Cobra).snapshot();
        let AnyLevel::Cobra(script) = script else { panic!("it is no script") };
        assert_eq!(script.text(), "MATRIZ 3 5\nCOBRA 0 0\nd\ns\nFRUTA 2 4\n");
    }
}

#[test]
fn a_match_is_played_by_buttons_and_swipes() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let arena = r#"{"kind":"bomber","version":1,"grid":["g1 g g . g2"]}"#;
        let mut window = Window::with_file("arena.json", arena).on_phone(screen);
        window.tap("Play the arena");
        window.tap("Move east");
        assert!(window.shows("Turn 2: player 2 to act"));
        window.swipe(vec2(-60.0, 0.0));
        assert!(window.shows("Player 1 wins"));
    }
}

#[test]
fn the_menu_runs_a_command_and_says_why_another_is_disabled() {
    let mut window = Window::on(TabId::Map).on_phone(UPRIGHT);
    for name in ["Menu", "Edit", "Undo"] {
        window.tap(name);
    }
    assert!(window.shows("othing to undo"));
    for name in ["View", "Light theme"] {
        window.tap(name);
    }
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    assert!(!window.shows("Light theme"));
}

#[test]
fn a_dialog_drops_the_tooltip_that_was_open() {
    let mut window = Window::on(TabId::Map);
    window.frame([Event::PointerMoved(window.control("Go to Goto").rect().center())]);
    window.harness.run_steps(60);
    assert!(window.shows("Draw, infect and recover"));
    window.key(Key::F1);
    window.harness.run_steps(60);
    assert!(
        window.shows("Keyboard shortcuts in Snake map")
            && !window.shows("Draw, infect and recover")
    );
}
