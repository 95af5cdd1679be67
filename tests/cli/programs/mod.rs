//! The commands that run students' programs. The ignored tests need gcc, gdb, valgrind or swipl;
//! `.ci/run` installs those, and runs them.

mod class;
mod confinement;
mod grade;
mod inspect;
mod prolog;

use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, Run};

/// A program of `tests/programs`, with a macro defined before it.
fn source(name: &str, definition: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name);
    let text = std::fs::read_to_string(path).unwrap();
    if definition.is_empty() { text } else { format!("#define {definition}\n{text}") }
}

/// `plain.c` with each fault, named after it.
fn with_faults(faults: &[&str]) -> Folder {
    let add =
        |folder: Folder, fault: &&str| folder.with(&format!("{fault}.c"), source("plain.c", fault));
    faults.iter().fold(Folder::new(), add)
}

/// The right programs, each in another style.
const STYLES: [&str; 5] = ["plain.c", "ring.c", "queue.c", "wheel.c", "library"];

fn with_styles() -> Folder {
    let files = ["library/list.h", "library/list.c", "library/main.c"].iter().chain(&STYLES[..4]);
    let folder = Folder::new();
    std::fs::create_dir(folder.path("library")).unwrap();
    files.fold(folder, |folder, name| folder.with(name, source(name, "")))
}

fn compile(folder: &Folder, arguments: &str) {
    let mut compiler = std::process::Command::new("gcc");
    assert!(
        compiler
            .current_dir(folder.path(""))
            .args(arguments.split(' '))
            .status()
            .unwrap()
            .success()
    );
}

fn lines(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_missing_tool_is_named() {
    let folder = with_faults(&["NONE"]).with("test.in", "MATRIZ 1 2 COBRA 0 0 FRUTA 0 1 d");
    for (arguments, tool) in [
        ("cobra grade NONE.c", "install gcc or clang"),
        ("cobra inspect NONE.c test.in", "gdb"),
        ("goto grade solver.pl", "SWI-Prolog is missing"),
    ] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gridsmith"));
        let command = command.current_dir(folder.path("")).env("PATH", folder.path("bin"));
        let output = command.args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(tool), "{said}");
    }
}

#[test]
fn what_is_no_program_is_refused() {
    let folder = Folder::new().with("notes.txt", "");
    for (arguments, cause) in [
        ("notes.txt", "neither a `.c` file nor an executable"),
        ("absent.c", "cannot be read"),
        (".", "holds no `.c` file"),
        ("absent.c --tests .", "holds no `.in` file"),
        ("absent.c --timeout 0", "from 0.01 to 3600"),
    ] {
        let run = folder.run(&format!("cobra grade {arguments}"));
        assert!(run.code == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}
