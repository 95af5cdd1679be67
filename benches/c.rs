//! The C machine beside valgrind, and the time to grade one program. It needs gcc and valgrind.

mod support;

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{GRIDSMITH, median, report};

const RUNS: usize = 5;

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let script = folder.path().join("won.in");
    let mut generate = Command::new(GRIDSMITH);
    generate.args("cobra generate --rows 12 --cols 12 --ending win --seed 1".split(' '));
    std::fs::write(&script, generate.output().unwrap().stdout).unwrap();
    let seconds = |command: &mut Command| {
        command.stdout(Stdio::null()).stderr(Stdio::null());
        median(RUNS, || command.stdin(File::open(&script).unwrap()).status().unwrap()).as_secs_f64()
    };
    for name in ["faults/right.c", "plain.c", "ring.c", "styles/tuned-matrix.c"] {
        let (source, built) = (programs.join(name), folder.path().join("program"));
        assert!(
            Command::new("gcc")
                .arg("-g")
                .arg(&source)
                .arg("-o")
                .arg(&built)
                .status()
                .unwrap()
                .success()
        );
        let valgrind = seconds(Command::new("valgrind").arg(&built));
        let machine = seconds(Command::new(GRIDSMITH).arg("run-c").arg(&source));
        println!("{name}, a won 12×12 game: valgrind {valgrind:.2} s, run-c {machine:.2} s");
        report("run-c beside valgrind", machine / valgrind, "×", 0.5);
    }
    let right = std::fs::read_to_string(programs.join("faults/right.c")).unwrap();
    let with_loop = |name: &str, body: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, right.replace("keep->next = NULL;", body)).unwrap();
        path
    };
    for (work, source, target) in [
        ("grading a right program", programs.join("faults/right.c"), 0.5),
        ("grading one with a broken link", programs.join("faults/missing-prev.c"), 0.5),
        ("grading one that the compiler must settle", programs.join("faults/small-malloc.c"), 0.5),
        ("grading one that hangs", with_loop("still.c", "while (keep) keep = keep;"), 1.0),
        (
            "grading one that hangs and counts",
            with_loop("counts.c", "while (keep) s->size++;"),
            1.0,
        ),
        (
            "grading one that hangs and needs the compiler",
            programs.join("faults/masked-loop.c"),
            1.0,
        ),
    ] {
        report(
            work,
            seconds(Command::new(GRIDSMITH).args(["cobra", "grade"]).arg(source)),
            "s",
            target,
        );
    }
}
