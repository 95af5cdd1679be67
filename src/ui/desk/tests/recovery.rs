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
fn restored_work_is_not_saved_over_a_swapped_file_with_an_older_date() {
    let window = edited();
    let (path, folder) = (window.path("map.json"), window.kill());
    fs::write(&path, map_with(".#..")).unwrap();
    fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    let mut window = Window::start(folder, &[]);
    window.click("Restore");
    assert!(window.shows("The file has changed"));
    window.key(Key::Escape);
    window.ctrl(Key::S);
    assert!(
        window.shows("Save over the changed file?")
            && read(&window, "map.json") == map_with(".#..")
    );
}

#[test]
fn work_of_version_1_is_restored_and_asks_before_it_replaces_its_file() {
    let board = r#"{"kind":"goto","version":1,"grid":["F"]}"#;
    let mut window = finding("old.goto.json", |folder| {
        fs::write(folder.join("hook.json"), board).unwrap();
        VERSION_1.replace(
            "\"/levels/hook.json\"",
            &serde_json::to_string(&folder.join("hook.json")).unwrap(),
        )
    });
    window.click("Restore");
    assert_eq!(window.document(Kind::Goto).name(), "Hook");
    window.ctrl(Key::S);
    assert!(window.shows("has not read") && read(&window, "hook.json") == board);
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
