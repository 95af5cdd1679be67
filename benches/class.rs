//! A class of source programs, graded with every check. It needs a C compiler.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use support::{GRIDSMITH, median, report};

const STUDENTS: usize = 100;
const HANGING: usize = 4;
const STYLES: [&str; 4] = ["plain.c", "ring.c", "queue.c", "wheel.c"];
/// `plain.c` makes a mistake that shows in its output when one of these is defined.
const FAULTS: [&str; 7] = [
    "TAIL_IS_FREE",
    "ONE_SIDE",
    "NEGATIVE_MODULO",
    "WRONG_DIMENSION",
    "DEBUG_LINES",
    "CRASH",
    "FLOOD",
];

fn main() {
    let class = tempfile::tempdir().expect("a scratch folder");
    for student in 0..STUDENTS {
        hand_in(class.path(), student);
    }
    let mut command = Command::new(GRIDSMITH);
    command.args(["cobra", "grade", "--json", "--weights=7,2,1"]).arg(class.path());
    let mut printed = Vec::new();
    let time = median(3, || printed = command.output().expect("the program runs").stdout);

    let rows = serde_json::Deserializer::from_slice(&printed).into_iter::<serde_json::Value>();
    let rows: Vec<_> = rows.map(|row| row.expect("it prints JSON")).collect();
    let count = |outcome: &str| rows.iter().filter(|row| row["outcome"] == outcome).count();
    assert_eq!(rows.len(), STUDENTS);
    assert_eq!(count("pass"), STUDENTS - STUDENTS / 3);
    assert_eq!(count("timeout"), HANGING);
    assert!(rows.iter().all(|row| row["faults"].is_array()), "a program's memory was not checked");
    let work = "cobra grade, 100 sources of which 33 are wrong and 4 hang";
    report(work, time.as_secs_f64(), "s", 30.0);
}

/// Writes a student's program as Moodle delivers it. Every third one is wrong.
fn hand_in(class: &Path, student: usize) {
    let (style, fault) = match student / 3 {
        _ if student % 3 != 2 => (STYLES[student % STYLES.len()], "RIGHT"),
        wrong if wrong % 8 == 7 => (STYLES[0], "SPIN"),
        wrong => (STYLES[0], FAULTS[wrong % 8]),
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(style);
    let source = fs::read_to_string(path).expect("the tests' programs are there");
    let folder = class.join(format!("Student {student}_{student}_assignsubmission_file"));
    fs::create_dir(&folder).expect("the scratch folder is writable");
    fs::write(folder.join("snake.c"), format!("#define {fault}\n{source}"))
        .expect("the scratch folder is writable");
}
