//! `--csv` and `--report`. The students' programs are shell scripts, so no compiler is needed.
//! They run unconfined, so these tests pass on any system.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::exports::released;
use crate::support::Folder;

const GRADE_ALL: &str = "cobra grade class --quick --unconfined --csv marks.csv";

fn add_student(folder: &Folder, name: &str, script: &str) {
    let path = folder.path("class").join(name);
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn class() -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("class")).unwrap();
    add_student(&folder, "ann.north", "echo north");
    add_student(&folder, "ann.south", "echo south");
    folder
}

/// None of these programs passes, which is status 1.
#[track_caller]
fn grade(folder: &Folder, arguments: &str) {
    let flag = if arguments.contains("--unconfined") { "" } else { "--unconfined" };
    let run = folder.run(&format!("{arguments} {flag}"));
    assert_eq!(run.code, 1, "{arguments}: {}", run.stderr);
}

#[test]
fn a_table_keeps_every_student() {
    let folder = class();
    grade(&folder, GRADE_ALL);
    folder.refuses("cobra grade clas --quick --csv marks.csv --report pages", "the rows of");
    folder.refuses("cobra grade class/ann.north --csv marks.csv", "the row of `class/ann.south`");

    let long = format!("program,passed\n{}zoe.c,3\n", "year-one/".repeat(12));
    class().with("marks.csv", long).refuses(GRADE_ALL, "year-one/zoe.c`");

    add_student(&folder, "bob", "");
    grade(&folder, "cobra grade ./class/ --quick --csv marks.csv");
    assert_eq!(folder.text("marks.csv").lines().count(), 4);
    grade(&folder, "cobra grade class/bob --quick --csv marks.csv --force");
    assert_eq!(folder.text("marks.csv").lines().count(), 2);
}

#[test]
fn a_mistyped_class_writes_no_empty_table() {
    let folder = class().with("old.csv", released("marks.csv"));
    folder.fails_untouched("cobra grade clas --csv new.csv --report pages", "cannot be read");
    folder.fails_untouched("cobra grade clas --csv old.csv --force", "cannot be read");
}

#[test]
fn a_table_keeps_what_the_teacher_added() {
    for (table, cause) in [
        ("program,passed,bonus\nclass/ann.north,0,2\n", "the column `bonus`"),
        ("program;passed;nota\r\nclass/ann.north;0;7,5\r\n", "the column `nota`"),
        ("program,passed\nclass/ann.north,0,late\n", "the column `late`"),
        ("program,passed,passed\nclass/ann.north,0,3\n", "the column `passed`"),
        ("program,passed\nclass/ann.north,0\n,=AVERAGE(B2)\n", "the row of `,=AVERAGE(B2)`"),
        ("program,passed,mark\nclass/ann.north,0,9\n", "the column `mark`"),
        ("int main() { return 0; }\n", "not a table of grades"),
        ("name,mark\nAnn,9\n", "not a table of grades"),
    ] {
        class().with("marks.csv", table).refuses(GRADE_ALL, cause);
    }
    let saved_again = "\"passed\";\"program\";\r\n0;\"class/ann.south\";\r\n;;\r\n";
    grade(&class().with("marks.csv", saved_again), GRADE_ALL);
}

#[test]
fn a_refusal_comes_before_any_program_is_run_and_stops_every_file() {
    let folder = class();
    add_student(&folder, "bob", &format!("touch {}", folder.path("was-run").display()));
    fs::create_dir(folder.path("site")).unwrap();
    let folder = folder.with("site/index.html", "<!doctype html><h1>My course</h1>");
    folder.refuses(&format!("{GRADE_ALL} --report site"), "index.html is not replaced");
    folder.fails_untouched("cobra grade class --csv gone/marks.csv", "there is no folder");
    grade(&folder, &format!("{GRADE_ALL} --report site --force"));
    assert!(folder.path("was-run").exists() && folder.text("site/index.html").contains("bob"));
}

#[test]
fn marks_that_are_entered_during_grading_are_kept() {
    let folder = class();
    grade(&folder, GRADE_ALL);
    add_student(&folder, "bob", &format!("echo mine > {}", folder.path("marks.csv").display()));
    let run = folder.run(&format!("{GRADE_ALL} --report pages"));
    assert!(run.code == 2 && run.stderr.contains("another program"), "{}", run.stderr);
    assert_eq!(folder.text("marks.csv"), "mine\n");
    assert!(!folder.path("pages/index.html").exists());
}

#[test]
fn a_program_that_cannot_be_run_takes_no_row_out_of_the_table() {
    let table = "program,passed\nann.c,32\n";
    let folder = class().with("ann.c", "int main() { long double wide; }").with("marks.csv", table);
    let mut without_compiler =
        folder.command("cobra grade ann.c class --unconfined --quick --csv marks.csv");
    let output = without_compiler.env("PATH", folder.path("bin")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the row of `ann.c`"));
    assert_eq!((output.status.code(), &*folder.text("marks.csv")), (Some(2), table));
}

#[test]
fn grading_one_student_again_leaves_the_others_their_pages_and_their_rows() {
    let folder = class();
    grade(&folder, "cobra grade class --quick --report pages --csv pages/marks.csv");
    let north = folder.text("pages/ann.north.html");
    add_student(&folder, "ann.south", "echo mended");
    grade(&folder, "cobra grade class/ann.south --quick --report pages");
    assert_eq!(folder.text("pages/ann.north.html"), north);
    assert!(folder.text("pages/ann.south.html").contains("mended"));
    assert_eq!(folder.text("pages/index.html").matches("href=\"ann.").count(), 2);

    folder.edit("pages/ann.north.html", "</h1>", "</h1><p>See me after class.</p>");
    folder.refuses("cobra grade class --quick --report pages", "ann.north.html is not replaced");
}

#[test]
fn a_table_of_an_earlier_release_is_replaced() {
    let folder = class().with("marks.csv", released("marks.csv"));
    let table = folder.text("marks.csv").replace("ann.c", "class/ann.north");
    let folder = folder.with("marks.csv", table);
    grade(&folder, GRADE_ALL);
    assert!(folder.text("marks.csv").contains(",student,id,mark,"));
}

#[test]
fn pages_of_an_earlier_release_are_replaced() {
    let folder = class().with("index.html", released("index.html"));
    let folder = folder.with("ann.html", released("ann.html"));
    add_student(&folder, "ann", "");
    grade(&folder, "cobra grade class/ann --quick --report .");
    assert!(folder.text("ann.html").contains("<h1>ann</h1>"));
}
