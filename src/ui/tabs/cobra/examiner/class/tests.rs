use std::fs;
use std::path::PathBuf;

use crate::ui::testing::Window;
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

#[test]
fn a_folder_of_programs_is_a_class() {
    let files = [("class/ann.c", &*program("RIGHT")), ("class/bo.c", &*program("ONE_SIDE"))];
    assert_shows(&opening(&files, &["class"]), "1 of 2 programs pass.");
}
