//! The window as a whole.

use egui::{Event, Key, Modifiers, PointerButton, Theme, vec2};

use super::tables_of;
use super::{Settings, sheet};
use crate::core::level::{AnyLevel, Kind};
use crate::core::random::Random;
use crate::ui::commands::Offer;
use crate::ui::platform::Data;
use crate::ui::testing::{Window, button, key_event};
use crate::ui::window::TabId;

fn every_screen() -> impl Iterator<Item = TabId> {
    TabId::ALL.into_iter().chain([TabId::Pack])
}

#[test]
fn every_command_has_an_icon_that_exists() {
    for command in every_screen().flat_map(|tab| tables_of(tab).concat()) {
        assert_ne!(command.icon.glyph(), '?', "{}", command.label);
    }
}

/// A tab may reuse a key between its modes. The test window checks those in every state it reaches.
#[test]
fn no_tab_takes_a_key_of_the_window() {
    use crate::ui::commands::general::{OVERRIDING, TABLE};
    let commands = every_screen().flat_map(|tab| tables_of(tab).concat());
    for command in commands.filter(|command| !OVERRIDING.contains(command)) {
        for other in TABLE.iter().filter(|&other| *other != command && !OVERRIDING.contains(other))
        {
            let clashes = command
                .keys
                .iter()
                .any(|key| other.keys.iter().any(|&other| key.clashes_with(other)));
            assert!(!clashes, "{} and {}", command.label, other.label);
        }
    }
}

#[test]
fn the_palette_finds_a_command_by_its_words_and_runs_it() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::K);
    window.type_text("go to");
    assert!(window.shows("Go to Play Snake") && !window.shows("Keyboard shortcuts"));
    window.type_text(" bomb");
    window.key(Key::Enter);
    assert_eq!(window.active(), TabId::Bomber);
}

#[test]
fn a_menu_runs_its_commands() {
    let mut window = Window::on(TabId::Map);
    window.click("View");
    window.click("Light theme");
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
}

#[test]
fn the_sheet_lists_the_keys_of_each_tab() {
    for tab in TabId::ALL {
        let mut window = Window::on(tab);
        window.key(Key::F1);
        for command in sheet::groups(&tables_of(tab)).concat() {
            assert!(window.shows(&command.label.english()), "{}", command.label);
        }
        window.key(Key::Escape);
        assert!(!window.shows("Keyboard shortcuts in"));
    }
}

#[test]
fn the_gallery_opens_an_example_of_each_game_in_its_tab() {
    let mut window = Window::on(TabId::Play);
    for kind in Kind::ALL {
        let example = AnyLevel::from_json(kind.examples().last().unwrap()).unwrap();
        window.ctrl(Key::E);
        window.click(&TabId::of(kind).title().english());
        window.click(example.name());
        assert_eq!((window.active(), window.document(kind).snapshot()), (TabId::of(kind), example));
    }
}

#[test]
fn the_window_comes_back_as_it_was_left() {
    let mut window = Window::with_file("board.pl", "size(2). goto(1,1,u). goto(1,2,f).");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::L);
    window.harness.set_size(vec2(1100.0, 700.0));
    window.settle();
    window.harness.state_mut().close();
    assert_eq!(
        Settings::load(Some(&Data::at(window.path("data")))).window_size.map(|side| side as u32),
        [1100, 700]
    );
    let mut window = Window::start(window.kill(), &[]);
    assert_eq!((window.harness.ctx.theme(), window.active()), (Theme::Light, TabId::Goto));
    assert_eq!(window.file(Kind::Goto).title().english().as_str(), "board.pl");

    window.ctrl(Key::W);
    window.ctrl(Key::E);
    window.click("board.pl");
    assert_eq!(window.file(Kind::Goto).title().english().as_str(), "board.pl");
}

#[test]
fn settings_of_version_1_are_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("settings.json"),
        include_str!("../../../tests/fixtures/settings-v1.json"),
    )
    .unwrap();
    let expected = Settings {
        version: 1,
        light_theme: true,
        interface_scale: 1.5,
        grid_lines: false,
        window_size: [1600.0, 1000.0],
        tab: TabId::Goto,
        open_files: vec!["/levels/board.pl".into()],
        tiled_layer: Some("Walls".into()),
        recent_files: vec!["/levels/board.pl".into(), "/levels/map.json".into()],
        ..Settings::default()
    };
    assert_eq!(Settings::load(Some(&Data::at(folder.path().into()))), expected);
}

#[test]
fn an_idle_tab_asks_for_no_repaint() {
    for tab in TabId::ALL {
        let mut window = Window::on(tab);
        window.send([egui::Event::PointerGone]);
        window.harness.run_steps(60);
        let delay = window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(
            delay,
            std::time::Duration::MAX,
            "{tab}: {:?}",
            window.harness.ctx.repaint_causes()
        );
    }
}

#[test]
fn a_name_in_any_script_is_shown_without_a_crash() {
    let mut window = Window::on(TabId::Map);
    // Test windows otherwise treat a missing glyph as a fault in our own texts.
    window.harness.ctx.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Tofu);
    let name = "蛇 ثعبان 🐍 \u{202e}e\u{301}\u{0}";
    window.fill_in("Name", name);
    assert!(window.shows("蛇 ثعبان 🐍"));
}

#[test]
fn the_interface_grows_until_the_tabs_would_not_fit() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::Plus);
    assert!((window.harness.ctx.zoom_factor() - 1.1).abs() < 0.01);
    window.harness.set_size(vec2(820.0, 520.0));
    window.settle();
    window.ctrl(Key::Plus);
    assert!((window.harness.ctx.zoom_factor() - 1.1).abs() < 0.01);
    window.ctrl(Key::Num0);
    assert!((window.harness.ctx.zoom_factor() - 1.0).abs() < 0.01);
}

/// Any command on offer, between drags anywhere in the window, on the smallest levels too.
#[test]
fn random_use_of_each_tab_never_crashes() {
    let tiny = [
        (TabId::Map, "@"),
        (TabId::Play, "@."),
        (TabId::Cobra, "MATRIZ 1 1 COBRA 0 0"),
        (TabId::Goto, "size(1). goto(1,1,f)."),
        (TabId::Bomber, r#"{"kind":"bomber","version":1,"grid":["g1 #b"]}"#),
    ];
    let mut random = Random::new(1);
    for (tab, level) in tiny {
        for is_tiny in [false, true] {
            let mut window =
                if is_tiny { Window::with_file("tiny.txt", level) } else { Window::on(tab) };
            for _ in 0..60 {
                use_at_random(&mut window, tab, &mut random);
            }
        }
    }
}

fn use_at_random(window: &mut Window, tab: TabId, random: &mut Random) {
    let app = window.harness.state_mut();
    // Answering a prompt could write a file outside the scratch folder.
    if app.desk.is_asking() || random.chance(8) {
        return window
            .frame([true, false].map(|down| key_event(Modifiers::NONE, Key::Escape, down)));
    }
    if app.active() != tab {
        app.shell.choose(tab.command());
    } else if random.chance(65) {
        let is_harmless = |offer: &&Offer| {
            offer.command.group == "History"
                || !crate::ui::commands::general::TABLE.contains(&offer.command)
        };
        let offers: Vec<_> = app.shell.offers.all().iter().filter(is_harmless).copied().collect();
        app.shell.choose(random.pick(&offers).unwrap().command);
    } else {
        let is_click = random.chance(60);
        let mut place = || egui::pos2(random.below(1440) as f32, 50.0 + random.below(850) as f32);
        let from = place();
        let to = if is_click { from } else { place() };
        window.frame([Event::PointerMoved(from)]);
        window.frame([button(from, PointerButton::Primary, true)]);
        window.frame([Event::PointerMoved(to), button(to, PointerButton::Primary, false)]);
    }
    window.frame([]);
}

#[test]
fn a_tabs_help_is_open_on_the_first_visit_only() {
    let is_open = |window: &Window| window.shows("The first virus");
    let mut window = Window::on(TabId::Goto);
    assert!(is_open(&window));
    window.ctrl(Key::Num1);
    window.ctrl(Key::Num4);
    assert!(!is_open(&window));
    let mut window = window.restart();
    assert!(window.active() == TabId::Goto && !is_open(&window));
    window.click("How it works");
    assert!(is_open(&window));
}

#[test]
fn the_first_pack_is_one_click_from_every_first_screen() {
    for tab in TabId::ALL {
        let mut window = Window::on(tab);
        window.resize(1000.0, 590.0);
        window.click("Play the pack “First steps”");
        assert!(window.shows("0 of 20 solved"));
    }
}

#[test]
fn the_letter_of_a_shortcut_is_not_typed_as_well() {
    let mut window = Window::on(TabId::Goto);
    window.send([key_event(Modifiers::COMMAND, Key::K, true), Event::Text("k".into())]);
    window.type_text("Recover path");
    window.key(Key::Enter);
    assert!(window.shows("Copy the path"));
}
