//! The commands that run students' programs. The ignored tests need gcc or swipl;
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
fn without_tools_source_is_graded_and_the_rest_is_unsure_or_refused() {
    let folder = with_faults(&["NONE", "USE_AFTER_FREE"])
        .with("bits.c", "struct { int bit: 1; } flags;\nint main(void) { return 0; }")
        .with("solver.pl", "caminho([]).");
    for (arguments, status, words) in [
        ("cobra grade NONE.c --json --weights 7,2,1", 0, r#""mark":10"#),
        ("cobra grade USE_AFTER_FREE.c --json --weights 7,2,1", 0, r#""mark":null"#),
        ("cobra grade USE_AFTER_FREE.c", 0, "This grade is unsure"),
        ("cobra grade bits.c", 2, "bits.c:1: gridsmith's C machine does not support bit-fields"),
        ("goto grade solver.pl", 2, "SWI-Prolog is missing"),
    ] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gridsmith"));
        let command = command.current_dir(folder.path("")).env("PATH", folder.path("bin"));
        let output = command.args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(
            output.status.code() == Some(status) && said.contains(words),
            "{arguments}: {said}"
        );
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
