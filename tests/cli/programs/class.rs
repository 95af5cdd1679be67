//! A class as it is handed in, and a course's own flags and tests.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};

use super::{compile, lines, source, with_faults};
use crate::support::{Folder, Run};

fn with_course_programs(names: &[&str]) -> Folder {
    let add =
        |folder: Folder, name: &&str| folder.with(name, source(&format!("course/{name}"), ""));
    names.iter().fold(Folder::new(), add)
}

fn columns(run: &Run, keys: &[&str]) -> Value {
    lines(run)
        .iter()
        .map(|line| keys.iter().map(|&key| line[key].clone()).collect::<Value>())
        .collect()
}

fn moodle_zip(file: &str, right: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (student, file, text) in [("Zé_7", "report.pdf", ""), ("Ângela D'Sá, Jr._101", file, right)]
    {
        let name = format!("{student}_assignsubmission_file/{file}");
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
#[ignore = "needs gcc and swipl"]
fn both_games_go_from_moodles_zip_to_marks_and_feedback() {
    for (game, file) in [("cobra", "plain.c"), ("goto", "search.pl")] {
        let folder = Folder::new().with("class.zip", moodle_zip(file, &source(file, "")));
        let command = format!("{game} grade class.zip --json --csv marks.csv --report back.zip");
        let run = folder.run(&format!("{command} --weights 7.5 --separator ;"));
        assert_eq!(
            columns(&run, &["student", "id", "outcome", "mark", "files"]),
            json!([
                ["Ângela D'Sá, Jr.", 101, "pass", 7.5, [file]],
                ["Zé", 7, "no-program", 0.0, []]
            ])
        );
        let table = fs::read_to_string(folder.path("marks.csv")).unwrap();
        assert!(table.contains(&format!(";\"Ângela D'Sá, Jr.\";101;7,5;{file};;\r\n")), "{table}");
        let feedback = zip::ZipArchive::new(fs::File::open(folder.path("back.zip")).unwrap());
        assert!(
            feedback.unwrap().index_for_name("Zé_7_assignsubmission_file/Zé (7).html").is_some()
        );

        assert_eq!(folder.run(&format!("{command} --weights 10")).code, 1);
        assert!(folder.run(&command).stderr.contains("would lack the marks of"));
        let over_the_class = folder.run(&format!("{game} grade class.zip --report class.zip"));
        assert!(over_the_class.code == 2 && over_the_class.stderr.contains("is not replaced"));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_file_takes_the_source_beside_it_that_it_needs() {
    let folder = Folder::new()
        .with("main.c", "int play(void);\nint main(void) { return play(); }")
        .with("snake.c", source("plain.c", "").replace("int main(", "int play("));
    let run = folder.run("cobra grade main.c --quick --json");
    assert_eq!(columns(&run, &["outcome", "files"]), json!([["pass", ["main.c", "snake.c"]]]));
}

#[test]
#[ignore = "needs gcc"]
fn valid_c99_builds_and_the_courses_flags_apply() {
    let names = ["own-getline.c", "own-random.c", "own-bool.c", "empty-parens.c", "no-string-h.c"];
    let run = with_course_programs(&names).run("cobra grade . --quick --json --cflags -Wall");
    assert_eq!((run.code, lines(&run).len()), (0, names.len()), "{}", run.stdout);
    let warns = |line: &Value| line["warnings"].to_string().contains("strcmp");
    assert_eq!(
        lines(&run).iter().map(warns).collect::<Vec<_>>(),
        [false, true, false, false, false]
    );

    let folder = with_course_programs(&["course-flags.c"]);
    let outcome = |flags: &str| {
        let mut command = folder.command("cobra grade course-flags.c --quick --json --cflags");
        command.arg(flags);
        Run::of(command, b"").json()["outcome"].clone()
    };
    let flags = ["-Wall", "-std=c99 -Wall -Werror -Wvla", "-mistyped"];
    assert_eq!(flags.map(outcome), ["pass", "no-build", "not-run"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_starting_board_is_explained_and_may_be_accepted() {
    let folder = with_course_programs(&["first-board.c"]).with("plain.c", source("plain.c", ""));
    let said = folder.run("cobra grade first-board.c --quick").stdout;
    assert!(
        said.contains("but its example prints none") && said.contains("--first-frame"),
        "{said}"
    );
    assert_eq!(folder.run("cobra grade . --quick --first-frame").code, 0);
}

#[test]
#[ignore = "needs gcc"]
fn a_board_of_a_fixed_size_fails() {
    let graded = with_course_programs(&["at-most-20.c"]).run("cobra grade . --quick --json").json();
    assert!(graded["script"][0].as_str().unwrap().starts_with("MATRIZ 21 "), "{graded}");
}

#[test]
#[ignore = "needs gcc"]
fn a_program_that_cannot_start_is_not_blamed() {
    let folder = with_faults(&["NONE"]).with("lost.c", "int lost;").with("ann.exe", "MZ");
    compile(&folder, "-shared lost.c -o liblost.so");
    compile(&folder, "NONE.c -Wl,--no-as-needed -L. -llost -o no-library");
    compile(&folder, "NONE.c -Wl,--dynamic-linker=/lib/absent.so -o no-loader");
    let run = folder.run("cobra grade ann.exe no-library no-loader --quick --json");
    let unblamed = json!(["not-run", null, null]);
    assert_eq!(columns(&run, &["outcome", "passed", "mistake"]), json!(vec![unblamed; 3]));
    assert!(run.code == 2 && run.stderr.contains("liblost.so"), "{}", run.stderr);
}

#[test]
fn the_courses_tests_are_found_in_subfolders_and_a_wrong_result_is_named() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("course/open")).unwrap();
    let game = "MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 1\nd\n";
    let folder = folder
        .with("course/open/1.in", game)
        .with("course/open/1.res", "# *\n\n# #\n\nYOU WIN\n")
        .with("course/open/2.in", game)
        .with("course/open/2.res", "# *\n\nYOU WIN\n");
    let said = folder.run("cobra grade absent.c --tests course").stderr;
    assert!(said.contains("2.res: warning: it disagrees") && !said.contains("1.res"), "{said}");
}
