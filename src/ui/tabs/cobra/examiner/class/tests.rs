use std::fs;
use std::path::PathBuf;

use egui::{Key, Rect};
use egui_kittest::kittest::Queryable;

use crate::language::{Language, tr};
use crate::ui::tabs::cobra::table;
use crate::ui::testing::{Tour, Window};
use crate::ui::window::TabId;

const PROGRAM: &str = include_str!("../../../../../../tests/programs/plain.c");

fn program(fault: &str) -> String {
    format!("#define {fault}\n{PROGRAM}")
}

/// Starts the window with the `opened` files and folders on its command line.
fn opening(files: &[(&str, &str)], opened: &[&str]) -> Window {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let paths: Vec<PathBuf> = opened.iter().map(|name| folder.path().join(name)).collect();
    Window::start(folder, &paths)
}

#[track_caller]
fn assert_shows(window: &Window, text: &str) {
    assert!(window.shows(text), "the window does not show {text:?}");
    assert_eq!(window.misfits(), [""; 0]);
}

#[test]
fn files_that_make_one_program_are_tested_together() {
    let game = program("RIGHT").replace("int main(", "int play(");
    let main = "#include \"game.h\"\nint main(void) { play(); return 0; }\n";
    let files = [("game.h", "int play(void);\n"), ("game.c", &game), ("main.c", main)];
    let window = opening(&files, &["game.h", "game.c", "main.c"]);
    assert_eq!(window.active(), TabId::Cobra);
    assert_shows(&window, "main.c");
    assert_shows(&window, "Passes ");
}

#[test]
fn a_c_file_is_a_level_only_if_it_holds_a_maze() {
    let maze = "int maze[3][4] = {\n{1,1,1,1},\n{1,0,0,1},\n{1,1,1,1}\n};\n";
    assert_eq!(opening(&[("maze.c", maze)], &["maze.c"]).active(), TabId::Map);
    let begun = "#include <stdio.h>\nint main(void) {\n  int steps[4] = {0, 1, 0, -1};\n  return steps[0];\n}\n";
    assert_eq!(opening(&[("snake.c", begun)], &["snake.c"]).active(), TabId::Cobra);
}

#[test]
fn an_executable_in_an_opened_folder_is_not_run() {
    let window = opening(&[("class/ann", "#!/bin/sh\necho\n")], &["class"]);
    assert_shows(&window, "runs only if you choose to run it");
}

const ANN: &str = "class/Ann Ávila_101_assignsubmission_file/snake.c";
const BO: &str = "class/Bo Berg_102_assignsubmission_file/task/snake.c";
const CY: &str = "class/Cy Cole_103_assignsubmission_file/notes.txt";

fn class() -> Window {
    opening(&[(ANN, &program("RIGHT")), (BO, &program("ONE_SIDE")), (CY, "Sorry")], &["class"])
}

fn row_of(window: &Window, name: &str) -> Rect {
    window.harness.get_by_label_contains(&format!("{name}, 10")).rect()
}

#[test]
fn a_class_has_a_row_for_everyone_which_sorts_and_opens() {
    let mut window = class();
    assert_shows(&window, "1 of 3 programs pass. 1 has a note to read.");
    assert_shows(&window, "Bo Berg, 102 · task/snake.c, ");
    assert_shows(&window, "It holds only");
    window.click("Sort by Tests");
    let tops = ["Cy Cole", "Bo Berg", "Ann Ávila"].map(|name| row_of(&window, name).top());
    assert!(tops.is_sorted(), "{tops:?}");
    window.click_at(row_of(&window, "Bo Berg").center());
    assert!(!window.shows("Ann Ávila"));
    window.click("Back to the class");
    assert_shows(&window, "Ann Ávila");
}

fn open(window: &mut Window, name: &str) {
    let path = window.path(name);
    window.command("Open by typing a path…");
    window.answer_path(&path);
}

#[test]
fn a_class_stays_behind_whatever_program_is_opened_and_closed() {
    let mut window = class();
    window.click_at(row_of(&window, "Bo Berg").center());
    window.click(&table::CLOSE_PROGRAM.label.english());
    assert_shows(&window, "Ann Ávila");
    fs::write(window.path("mine.c"), program("RIGHT")).unwrap();
    open(&mut window, "mine.c");
    assert_shows(&window, "Passes 34 of 34 tests.");
    window.key(Key::Escape);
    window.key(Key::R);
    assert_shows(&window, "Ann Ávila");
    window.click(&table::CLOSE_PROGRAM.label.english());
    assert!(!window.shows("Ann Ávila"));
}

#[test]
fn dropped_tests_and_the_points_hold_for_the_next_class() {
    let mut window = class();
    window.click("Give marks");
    fs::create_dir(window.path("tests")).unwrap();
    fs::write(window.path("tests/1.in"), "MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 1\nd\n").unwrap();
    let tests = window.path("tests");
    window.command(&table::RUN_FOLDER.label.english());
    window.answer_path(&tests);
    assert_shows(&window, "35/35");

    window.click(&table::CLOSE_PROGRAM.label.english());
    open(&mut window, "class");
    assert_shows(&window, "35/35, passes, doubly linked, no leaks, 10.00");
    window.harness.get_by_label("Leave the course's tests out");
    assert_shows(&window, "Your own options apply.");
}

#[test]
fn marks_are_not_saved_by_options_that_have_changed() {
    let mut window = class();
    window.click("How to grade");
    window.click("Test one row and one column too");
    assert_shows(&window, "The options have changed");
    window.command("Save the class's table…");
    assert!(window.harness.query_by_label("Path").is_none());
}

#[test]
fn a_missing_mark_is_counted_and_explained() {
    let spinning = "int main(void) { struct n { struct n *a, *b; } x; for (;;) x.a = 0; }";
    let mut window = opening(&[(ANN, &program("RIGHT")), (BO, spinning)], &["class"]);
    window.click("Give marks");
    assert_shows(&window, "1 of 2 programs pass. 1 has no mark. 1 has a note to read.");
    assert_shows(&window, "It has no mark, because neither its list nor its memory");
}

#[test]
fn a_table_is_saved_in_the_languages_way_and_keeps_a_column_of_the_teachers() {
    let mut window = class();
    window.click("Give marks");
    window.fill_in("Points for tests", "6,5");
    window.command(Language::PORTUGUESE.name());
    let path = window.path("marks.csv");
    let save = |window: &mut Window| {
        window.command("Save the class's table…");
        window.fill_in(&tr!("Path").to_string(), path.to_str().unwrap());
        fs::read_to_string(&path).unwrap()
    };
    let table = save(&mut window);
    assert!(table.contains(";Ann Ávila;101;9,5;snake.c;"), "{table}");

    let edited = table.replacen("notes", "notes;late", 1);
    fs::write(&path, &edited).unwrap();
    assert_eq!(save(&mut window), edited);
    assert_shows(&window, "late");
    window.click(&tr!("Replace").to_string());
    assert_eq!(fs::read_to_string(&path).unwrap(), table);
}

#[test]
fn pages_that_are_saved_in_the_classs_folder_are_nobodys_hand_in() {
    let mut window = class();
    let pages = window.path("class/pages");
    fs::create_dir(&pages).unwrap();
    window.command("Save a page for each student…");
    window.answer_path(&pages);
    assert!(pages.join("Bo Berg (102).html").exists() && pages.join("index.html").exists());
    window.click("How to grade");
    window.fill_in("Task's folder", "task");
    window.key(Key::F6);
    assert_shows(&window, "0 of 3 programs pass.");
}

#[test]
fn the_words_of_a_class_fit() {
    Tour::of(TabId::Cobra, |tour| {
        let folder = tour.window.path("class");
        fs::create_dir(&folder).unwrap();
        for fault in ["NO_BACK_POINTER", "TAIL_IS_FREE"] {
            fs::write(folder.join(format!("{}.c", &fault[..2])), program(fault)).unwrap();
        }
        fs::write(folder.join("ann"), "#!/bin/sh\n").unwrap();
        tour.window.command("Open by typing a path…");
        tour.window.fill_in(&tr!("Path").to_string(), folder.to_str().unwrap());
        tour.click(&tr!("Give marks"));
        tour.click(&tr!("How to grade"));
    });
}

#[test]
#[ignore = "needs SWI-Prolog"]
fn a_folder_of_prolog_is_graded_in_the_goto_tab() {
    let solver = "caminho(_) :- fail.\n";
    let mut window = opening(&[("class/ann.pl", solver), ("class/bo.pl", solver)], &["class"]);
    assert_eq!(window.active(), TabId::Goto);
    assert_shows(&window, "0 of 2 programs pass.");
    window.click_at(window.harness.get_by_label_contains("bo.pl, ").rect().center());
    assert!(!window.shows("ann.pl"));
    window.key(Key::Escape);
    window.click("Close the class");
    assert_shows(&window, "Recover path");
}

#[test]
fn a_warning_about_a_test_names_its_line() {
    let mut window = class();
    fs::create_dir(window.path("tests")).unwrap();
    fs::write(window.path("tests/1.in"), "MATRIZ 2 2\nCOBRA 0 0\nFRUTA 0 1\nd\ns\nw\n").unwrap();
    open(&mut window, "tests");
    assert_shows(&window, "In 1.in:4, no new fruit");
}
