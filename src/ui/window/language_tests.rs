//! Choosing the language, and room for its words.

use egui::Key;
use tempfile::TempDir;

use super::TabId;
use crate::core::level::Kind;
use crate::language::{Language, tr};
use crate::ui::platform::Platform;
use crate::ui::testing::{Tour, Window};

fn started(folder: TempDir, locales: &[&str], language: Option<Language>) -> Window {
    let locales = locales.iter().map(|&tag| tag.to_owned()).collect();
    Window::on_platform(folder, &[], Platform { locales, language, ..Platform::default() })
}

fn closed(mut window: Window) -> TempDir {
    window.harness.state_mut().close();
    window.kill()
}

#[test]
fn a_generated_puzzle_and_a_panels_edge_are_named_in_the_language() {
    let mut window = started(TempDir::new().unwrap(), &["pt-BR"], None);
    window.ctrl(Key::Num3);
    assert!(window.shows("Redimensionar painel") && !window.shows("Resize panel"));
    let level = window.path("board.json");
    std::fs::write(&level, r#"{"kind": "goto", "version": 1, "grid": [".F", ".."]}"#).unwrap();
    let platform = Platform { locales: vec!["pt-BR".into()], ..Platform::default() };
    let mut window = Window::on_platform(closed(window), &[level], platform);
    window.click("Gerar");
    window.key(Key::G);
    assert!(window.document(Kind::Goto).name().starts_with("Desafio "));
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    let mut window = started(TempDir::new().unwrap(), &["de-DE", "pt-PT", "en"], None);
    window.unfold_history();
    window.click_cell((0, 0));
    assert!(window.shows("Pintar “Barreira”"));
    window.click("Idioma");
    window.click("English");
    assert!(window.shows("Paint “Barrier”") && !window.shows("Histórico"));
    window.ctrl(Key::Z);

    let mut window = started(closed(window), &["pt-BR"], None);
    window.click("Language");
    window.click("The system's language");
    assert!(window.shows("Histórico"));
    assert!(started(closed(window), &["en-GB"], None).shows("History"));
}

#[test]
fn the_command_lines_language_lasts_for_one_run() {
    let window = started(TempDir::new().unwrap(), &["en"], Some(Language::PORTUGUESE));
    assert!(window.shows("Histórico"));
    assert!(started(closed(window), &["en"], None).shows("History"));
}

#[test]
fn the_palette_takes_either_language_with_or_without_accents() {
    let mut window = Window::on(TabId::Map);
    window.command("portugues");
    assert!(window.shows("Histórico"));
    for query in ["go to cobra", "ir para cobra"] {
        window.ctrl(Key::Num1);
        window.command(query);
        assert_eq!(window.active(), TabId::Cobra);
    }

    window.command("english");
    window.command("exemplos e arquivos");
    assert!(window.shows("Recent files"));
}

#[test]
fn a_change_of_language_keeps_folded_sections_and_the_levels_own_name() {
    let mut window = Window::on(TabId::Map);
    window.click("Generate");
    let before = window.document(Kind::Snake).snapshot();
    window.command("Português");
    assert!(window.shows("Labirinto"));
    assert_eq!(window.document(Kind::Snake).snapshot(), before);
}

#[test]
fn a_number_is_typed_as_the_language_writes_it() {
    let mut window = Window::on(TabId::Map);
    window.command("Português");
    window.click("Regras do jogo");
    window.fill_in("Tique", "1.250");
    assert!(window.shows("0,8 mov./s"));
}

#[test]
fn the_words_of_the_map_tab_and_the_dialogs_fit() {
    Tour::of(TabId::Map, |tour| {
        tour.menus_and_keys();
        for dialog in ["New…", "Resize the board", "Examples and recent", "Export a picture…"] {
            tour.dialog(dialog);
        }
        tour.click(&tr!("Goal and fruit"));
        tour.click(&tr!("a goal" => "Eat"));
        tour.click(&tr!("Time limit"));
        tour.click(&tr!("Rules of play"));
        tour.click(&tr!("Generate"));
        tour.run("Generate barriers");
        tour.run("Find a full circuit");
        tour.run("Select all");
        tour.dialog("Close the file");
    });
}

#[test]
fn the_words_of_the_play_tab_fit() {
    Tour::of(TabId::Play, |tour| {
        tour.click(&tr!("Autopilot and seed"));
        tour.press(Key::ArrowRight);
        tour.run("Start the game");
        tour.press(Key::Escape);
        tour.click(&tr!("Replay"));
        tour.menus_and_keys();
    });
}

#[test]
fn the_words_of_the_cobra_tab_fit() {
    Tour::of(TabId::Cobra, |tour| {
        tour.menus_and_keys();
        tour.dialog("Export slides");
        tour.press(Key::ArrowDown);
        for mode in ["Record a script", "Generate a test", "Test my program"] {
            tour.run(mode);
        }
        tour.window.paste("wrong");
        tour.look();
    });
}

#[test]
fn the_words_of_the_goto_tab_fit() {
    Tour::of(TabId::Goto, |tour| {
        tour.menus_and_keys();
        tour.click(&tr!("Generate"));
        tour.click(&tr!("Infect"));
        tour.run("Generate a pack of puzzles");
        tour.dialog("Export the answer key");
        tour.window.ctrl(Key::Num4);
        tour.run("Type a board in");
        tour.window.key(Key::Escape);
        for command in
            ["Colour squares by fate", "Recover path", "Next blank", "Solve by hand", "Hint"]
        {
            tour.run(command);
        }
    });
}

#[test]
fn the_words_of_the_bomberman_tab_fit() {
    Tour::of(TabId::Bomber, |tour| {
        tour.menus_and_keys();
        tour.click(&tr!("Generate"));
        for command in ["X-ray", "Play the arena", "Plant a bomb"] {
            tour.run(command);
        }
        tour.menus_and_keys();
    });
}
