use super::*;

#[test]
fn save_writes_in_place_and_cleans_the_document() {
    let mut window = edited();
    assert!(is_dirty(&mut window));
    window.ctrl(Key::S);
    assert!(read(&window, "map.json").contains("\"..#.\"") && !is_dirty(&mut window));
    window.ctrl(Key::Z);
    assert!(is_dirty(&mut window));
}

#[test]
fn everything_that_drops_unsaved_work_asks_first() {
    let ways: [fn(&mut Window); 3] = [
        |window| window.ctrl(Key::W),
        |window| window.ctrl(Key::Q),
        |window| assert!(!close(window)),
    ];
    let mut window = edited();
    for way in ways {
        way(&mut window);
        assert!(window.shows("map.json has changes that are not saved"));
        window.click("Cancel");
        assert_eq!(rows(&mut window), ".... ..#.");
    }
}

#[test]
fn the_prompt_saves_or_discards_and_then_goes_on() {
    for (answer, is_saved) in [("Save", true), ("Discard", false)] {
        let mut window = edited();
        drop_file(&mut window, "other.txt", "@.\n.#");
        window.click("Close map.json");
        window.click(answer);
        assert_eq!(rows(&mut window), ".. .#");
        assert_eq!(read(&window, "map.json") != MAP, is_saved);
    }
}

#[test]
fn a_failed_save_is_shown_and_leaves_the_work_unsaved() {
    let mut window = edited();
    let mut permissions = fs::metadata(window.path("map.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(window.path("map.json"), permissions).unwrap();
    window.ctrl(Key::W);
    window.click("Save");
    assert!(window.shows("Cannot save map.json") && window.shows("read-only"));
    assert_eq!(
        (read(&window, "map.json").as_str(), rows(&mut window).as_str()),
        (MAP, ".... ..#.")
    );
    assert!(is_dirty(&mut window));
}

#[test]
fn save_as_asks_before_its_added_ending_replaces_a_file() {
    let mut window = edited();
    fs::write(window.path("other.json"), "precious").unwrap();
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.answer_path(&window.path("other"));
    assert_eq!(
        (read(&window, "other.json").as_str(), read(&window, "map.json").as_str()),
        ("precious", MAP)
    );
    window.click("Replace");
    assert!(read(&window, "other.json").contains("\"..#.\""));
}

#[test]
fn an_imported_file_is_never_written_over() {
    let mut window = Window::with_file("board.pl", SOLVER);
    assert_eq!(window.active(), TabId::Goto);
    window.command("Export Prolog facts…");
    window.answer_path(&window.path("board.pl"));
    assert!(window.shows("board.pl stays as it is"));
    window.click("OK");
    window.ctrl(Key::S);
    window.key(Key::Enter);
    assert_eq!(read(&window, "board.pl"), SOLVER);
    assert!(read(&window, "board.json").contains("\"goto\""));
}

#[test]
fn a_tiled_map_asks_for_its_layer_and_is_saved_under_another_name() {
    let mut window = Window::with_file("city.json", TWO_LAYERS);
    window.click("Open");
    assert_eq!(rows(&mut window), ".#");
    window.ctrl(Key::S);
    window.key(Key::Enter);
    assert_eq!(read(&window, "city.json"), TWO_LAYERS);
    assert!(read(&window, "city-edited.json").contains("\".#\""));
}

#[test]
fn a_plain_script_is_saved_as_a_script_until_it_has_a_name() {
    let mut window = Window::with_file("game.in", "MATRIZ 1 2\r\nCOBRA 0 0");
    window.ctrl(Key::S);
    assert_eq!(read(&window, "game.in"), "MATRIZ 1 2\nCOBRA 0 0\n");
    window.click("Game");
    window.fill_in("Name", "A");
    window.ctrl(Key::S);
    assert!(window.shows("Save the file"));
}

#[test]
fn a_pasted_level_opens_unsaved_in_its_own_tab() {
    let mut window = Window::on(TabId::Map);
    window.paste(SOLVER);
    assert_eq!(window.active(), TabId::Goto);
    assert!(window.file(Kind::Goto).is_unsaved());
}

#[test]
fn an_unreadable_file_is_refused_with_its_place_and_cause() {
    let window = Window::with_file("cut.json", &MAP[..40]);
    assert!(window.shows("Cannot open cut.json") && window.shows("Line 1, column 40"));
}

#[test]
fn a_file_that_changes_on_disk_reloads_when_clean_and_asks_when_dirty() {
    let mut window = Window::with_file("map.json", MAP);
    crate::files::write_safely(
        &window.path("map.json"),
        MAP.replacen("....", ".##.", 1).as_bytes(),
    )
    .unwrap();
    window.wait_until(|window| rows(window) == ".##. ....");
    assert!(!is_dirty(&mut window));

    window.click_cell((1, 0));
    crate::files::write_safely(&window.path("map.json"), MAP.as_bytes()).unwrap();
    window.wait_until(|window| window.shows("The file has changed"));
    assert_eq!(rows(&mut window), ".##. #...");
    window.click("Reload");
    assert_eq!((rows(&mut window).as_str(), is_dirty(&mut window)), (".... ....", false));
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), ".##. #...");
}

#[test]
fn a_deleted_file_leaves_its_level_unsaved() {
    let mut window = Window::with_file("map.json", MAP);
    fs::remove_file(window.path("map.json")).unwrap();
    window.wait_until(is_dirty);
    assert_eq!(rows(&mut window), ".... ....");
}

#[test]
fn work_is_offered_back_after_a_crash_until_it_is_saved() {
    let mut window = Window::start(edited().kill(), &[]);
    window.click("Ask next time");
    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    assert_eq!((rows(&mut window).as_str(), is_dirty(&mut window)), (".... ..#.", true));
    assert_eq!(read(&window, "map.json"), MAP);
    window.ctrl(Key::S);
    assert!(read(&window, "map.json").contains("\"..#.\""));
    assert!(!Window::start(window.kill(), &[]).shows("Restore unsaved work?"));
}

#[test]
fn work_given_up_at_the_end_is_not_offered_again() {
    let mut window = edited();
    window.ctrl(Key::Q);
    window.click("Discard");
    assert!(close(&mut window));
    assert!(!window.restart().shows("Restore unsaved work?"));
}

#[test]
fn several_unsaved_files_can_be_given_up_at_once() {
    let mut window = edited();
    window.ctrl(Key::Q);
    assert!(!window.shows("Discard all"));
    window.click("Cancel");
    for _ in 0..2 {
        window.command("Duplicate");
    }
    window.ctrl(Key::Q);
    assert!(window.shows("So have 2 more files."));
    window.click("Discard all");
    assert!(close(&mut window));
}

#[test]
fn a_damaged_last_file_or_settings_file_does_not_block_the_start() {
    let window = Window::with_file("map.json", MAP);
    let (level, settings) = (window.path("map.json"), window.path("data/settings.json"));
    let folder = window.kill();
    fs::write(level, "{").unwrap();
    let mut window = Window::start(folder, &[]);
    assert!(
        window.shows("map.json was open last time") && !window.harness.state().desk.is_asking()
    );
    window.click_cell((0, 0));
    assert!(is_dirty(&mut window));
    window.ctrl(Key::Z);

    let folder = window.kill();
    fs::write(settings, b"\xff\x00").unwrap();
    assert!(Window::start(folder, &[]).shows("No problems"));
}

#[test]
fn typing_replaces_the_suggested_path_and_a_bare_name_stays_in_its_folder() {
    let mut window = edited();
    window.command("Save by typing");
    window.type_text("nowhere/copy");
    window.key(Key::Enter);
    assert!(window.shows("There is no such folder."));
    window.ctrl(Key::A);
    window.type_text("\"copy\"");
    window.click_at(egui::pos2(5.0, 500.0));
    window.click("Save");
    assert!(read(&window, "copy.json").contains("\"..#.\""));
}

#[test]
fn save_as_proposes_the_new_name_after_a_renaming() {
    let mut window = Window::with_file("map.json", MAP);
    window.fill_in("Name", "Two Rooms");
    window.ctrl(Key::S);
    window.command("Save as");
    window.key(Key::Enter);
    assert_eq!(front(&window), "two-rooms.json");
    assert_eq!(read(&window, "two-rooms.json"), read(&window, "map.json"));
}

#[test]
fn a_number_that_is_still_being_typed_is_saved() {
    let mut window = Window::with_file("map.json", MAP);
    window.click("Rules of play");
    window.click("Tick");
    window.type_text("5");
    window.type_text("00");
    window.ctrl(Key::S);
    assert!(read(&window, "map.json").contains("\"tick_ms\": 500"));
}

#[test]
fn a_tiled_map_comes_back_with_its_layer_but_gives_way_to_a_named_file() {
    let mut window = Window::with_file("city.json", TWO_LAYERS);
    window.click("Open");
    let mut window = window.restart();
    assert_eq!(rows(&mut window), ".#");

    let named = window.path("map.json");
    fs::write(&named, MAP).unwrap();
    let mut window = Window::start(window.kill(), &[named]);
    assert_eq!(rows(&mut window), ".... ....");
    assert!(!window.harness.state().desk.is_asking());
}
