use super::*;

const CONFLICT: &str = "Save over the changed file?";

#[test]
fn an_answer_about_one_file_never_reaches_another() {
    let mut window = edited();
    fs::write(window.path("b.json"), map_with("####")).unwrap();
    window.ctrl(Key::O);
    change(&window, "map.json", &map_with(".#.."));
    window.wait_until(|window| window.harness.state().desk.prompts.count() == 2);
    window.answer_path(&window.path("b.json"));
    window.click("Keep mine");
    window.click_cell((1, 0));
    window.ctrl(Key::S);
    assert_eq!(read(&window, "map.json"), map_with(".#.."));
    assert!(read(&window, "b.json").contains("\"#...\""));

    window.click("map.json, unsaved");
    window.ctrl(Key::S);
    assert!(read(&window, "map.json").contains("\"..#.\""));
}

#[test]
fn a_question_goes_with_its_file() {
    let mut window = edited();
    window.ctrl(Key::W);
    change(&window, "map.json", &map_with(".#.."));
    window.wait_until(|window| window.harness.state().desk.prompts.count() == 2);
    window.click("Discard");
    assert!(!is_asking(&window));
}

#[test]
fn save_asks_about_a_change_that_no_poll_has_seen() {
    let mut window = edited();
    change_unseen(&window.path("map.json"), &map_with(".#.."));
    window.ctrl(Key::S);
    assert!(window.shows(CONFLICT) && read(&window, "map.json") == map_with(".#.."));

    change_unseen(&window.path("map.json"), &map_with(".##."));
    window.click("Overwrite");
    assert!(window.shows(CONFLICT) && read(&window, "map.json") == map_with(".##."));
    window.click("Overwrite");
    assert!(read(&window, "map.json").contains("\"..#.\"") && !is_asking(&window));
}

#[test]
fn save_asks_about_a_change_whose_warning_waits_behind_the_quit_prompt() {
    let mut window = edited();
    window.ctrl(Key::Q);
    change(&window, "map.json", &map_with(".#.."));
    window.wait_until(|window| window.harness.state().desk.prompts.count() == 2);
    window.click("Save");
    assert!(window.shows(CONFLICT));
    window.key(Key::Enter);
    window.answer_path(&window.path("mine"));
    assert_eq!(read(&window, "map.json"), map_with(".#.."));
    assert!(read(&window, "mine.json").contains("\"..#.\"") && close(&mut window));
}

#[test]
fn dismissing_the_warning_agrees_to_nothing() {
    let mut window = edited();
    change(&window, "map.json", &map_with(".#.."));
    window.wait_until(|window| window.shows("The file has changed"));
    window.key(Key::Escape);
    window.ctrl(Key::S);
    assert!(window.shows(CONFLICT));
}

#[test]
fn an_outside_typo_is_placed_is_not_saved_over_and_is_mended_without_a_question() {
    let mut window = Window::with_file("map.json", MAP);
    let typo = MAP.replace("\"grid\":", "\n\"grid\"");
    change(&window, "map.json", &typo);
    window.wait_until(|window| window.shows("cannot be reloaded. Line 2, column"));
    assert!(is_dirty(&mut window));
    window.ctrl(Key::S);
    assert!(window.shows(CONFLICT) && read(&window, "map.json") == typo);
    window.click("Cancel");

    change(&window, "map.json", &map_with(".#.."));
    window.wait_until(|window| rows(window) == ".#.. ....");
    assert!(!is_dirty(&mut window) && !is_asking(&window));
}

#[test]
fn a_level_whose_file_is_emptied_or_replaced_is_not_closed_unasked() {
    for other in ["", "size(2). goto(1,1,u). goto(1,2,f)."] {
        let mut window = Window::with_file("map.json", MAP);
        change(&window, "map.json", other);
        window.wait_until(is_dirty);
        assert!(!close(&mut window) && window.shows("Save your changes?"));
    }
}

#[test]
fn a_file_that_is_moved_away_and_back_is_saved_again() {
    let mut window = Window::with_file("map.json", MAP);
    fs::rename(window.path("map.json"), window.path("away")).unwrap();
    window.wait_until(is_dirty);
    fs::rename(window.path("away"), window.path("map.json")).unwrap();
    window.wait_until(|window| !is_dirty(window));
    assert!(!is_asking(&window));
}

#[test]
fn two_saves_in_one_frame_do_not_take_each_other_for_an_outside_change() {
    let mut window = edited();
    let press = |key| crate::ui::testing::key_event(Modifiers::COMMAND, key, true);
    let release = |key| crate::ui::testing::key_event(Modifiers::COMMAND, key, false);
    window.send([Key::S, Key::Z, Key::S].into_iter().flat_map(|key| [press(key), release(key)]));
    assert!(
        !is_asking(&window) && !is_dirty(&mut window) && !read(&window, "map.json").contains('#')
    );
}

#[cfg(unix)]
mod streams {
    use super::*;

    fn pipe(path: &Path) {
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    }

    #[test]
    fn a_silent_pipe_holds_up_nothing_and_its_level_needs_a_name() {
        let mut window = Window::on(TabId::Map);
        let (silent, file) = (window.path("pipe.json"), window.path("b.json"));
        pipe(&silent);
        fs::write(&file, map_with(".#..")).unwrap();
        for path in [&silent, &file] {
            window.harness.state_mut().desk.open(path);
        }
        let mut writer = None;
        window.wait_until(|window| {
            // The pipe stays silent until the file behind it is open.
            if front(window) == "b.json" && writer.is_none() {
                writer = Some(fs::write(&silent, MAP));
            }
            rows(window) == ".... ...."
        });
        assert!(is_dirty(&mut window));
        window.ctrl(Key::S);
        window.answer_path(&silent);
        assert!(window.shows("a pipe or a device"));
    }

    #[test]
    fn a_pipe_among_the_last_files_does_not_block_the_start() {
        let window = with_files(&[("a.json", MAP), ("b.json", MAP)]);
        let (first, folder) = (window.path("a.json"), window.kill());
        fs::remove_file(&first).unwrap();
        pipe(&first);
        let window = Window::start(folder, &[]);
        assert!(listed(&window) == ["b.json"] && window.shows("a.json was open last time"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_level_from_an_open_descriptor_is_not_saved_into_it() {
        use std::os::fd::AsRawFd;
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.json"), MAP).unwrap();
        let open = fs::File::open(folder.path().join("a.json")).unwrap();
        let mut window = Window::start(folder, &[format!("/dev/fd/{}", open.as_raw_fd()).into()]);
        window.click_cell((1, 2));
        window.ctrl(Key::S);
        assert!(window.shows("Save the file") && read(&window, "a.json") == MAP);
    }
}
