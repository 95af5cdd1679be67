use std::time::Duration;

use super::*;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/version-1/recovery.json");

/// A start that finds this recovery file.
fn finding(name: &str, record: impl FnOnce(&Path) -> String) -> Window {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("data/recovery")).unwrap();
    fs::write(folder.path().join("data/recovery").join(name), record(folder.path())).unwrap();
    Window::start(folder, &[])
}

#[test]
fn every_unsaved_file_of_one_game_comes_back_in_the_place_of_its_own() {
    let mut window = with_files(&[("a.json", MAP), ("b.json", MAP)]);
    window.click_cell((1, 1));
    window.click("a.json");
    window.click_cell((1, 2));
    window.harness.state_mut().close();
    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    window.click("Restore");
    assert_eq!(listed(&window).len(), 2);
    window.command("Save all");
    assert!(
        read(&window, "a.json").contains("\"..#.\"")
            && read(&window, "b.json").contains("\".#..\"")
    );
}

#[test]
fn restored_work_and_a_file_that_was_saved_since_are_both_kept_with_their_dates() {
    const NOON_IN_JUNE_2020: Duration = Duration::from_hours(442_284);
    let window = edited();
    let (path, folder) = (window.path("map.json"), window.kill());
    fs::write(&path, map_with(".#..")).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + NOON_IN_JUNE_2020).unwrap();

    let mut window = Window::start(folder, &[]);
    let this_year = chrono::Local::now().format("%Y-");
    assert!(window.shows(&format!("last made on {this_year}")));
    window.key(Key::Enter);
    assert!(window.shows("map.json was saved on 2020-06-1"));
    assert!(window.shows(&format!("The restored changes are from {this_year}")));
    window.key(Key::Enter);
    assert_eq!(listed(&window), ["map (restored)", "map.json"]);
    assert_eq!(rows(&mut window), ".... ..#.");
    window.ctrl(Key::S);
    window.answer_path(&window.path("mine.json"));
    assert!(
        read(&window, "map.json") == map_with(".#..")
            && read(&window, "mine.json").contains("..#.")
    );
}

#[test]
fn work_of_version_1_is_restored_beside_its_file() {
    let board = r#"{"kind":"goto","version":1,"grid":["F"]}"#;
    let mut window = finding("old.goto.json", |folder| {
        fs::write(folder.join("hook.json"), board).unwrap();
        VERSION_1.replace(
            "\"/levels/hook.json\"",
            &serde_json::to_string(&folder.join("hook.json")).unwrap(),
        )
    });
    assert!(!window.shows("an unknown date"));
    window.click("Restore");
    window.click("OK");
    assert_eq!(listed(&window), ["Hook (restored)", "hook.json"]);
    assert_eq!(read(&window, "hook.json"), board);
}

#[test]
fn a_record_that_cannot_be_offered_is_named_and_kept() {
    let mut window = finding("old.goto.json", |_| VERSION_1[..60].to_owned());
    assert!(window.shows("old.goto.json, but it cannot be read: it is damaged at line 2"));
    window.key(Key::Enter);
    assert_eq!(read(&window, "data/recovery/old.goto.json"), VERSION_1[..60]);
}

#[test]
fn a_record_that_could_not_be_written_is_tried_again() {
    let mut window = Window::with_file("map.json", MAP);
    let folder = window.path("data/recovery");
    fs::remove_dir_all(&folder).unwrap();
    window.click_cell((1, 2));
    assert!(window.shows("Unsaved work cannot be kept for recovery"));
    let is_record = |entry: fs::DirEntry| entry.path().extension().is_some_and(|it| it == "json");
    window.wait_until(|_| fs::read_dir(&folder).is_ok_and(|it| it.flatten().any(is_record)));
    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    assert_eq!(rows(&mut window), ".... ..#.");
}
