//! Whole programs, from their source to the end of their run. They are in `tests/programs/c`.

mod against_gcc;
mod cases;
mod generated;
mod hostile;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::c::{Ending, Limits, Machine, Program, Source, SourceFile};

const LIMITS: Limits = Limits { quiet_steps: 2_000_000, steps: 5_000_000, output_bytes: 1 << 20 };

fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> SourceFile {
    SourceFile { name: name.into(), bytes: bytes.as_ref().into() }
}

fn source(text: impl AsRef<[u8]>) -> Source {
    Source { units: vec![file("main.c", text)], included: Vec::new() }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A program without a fault, and the input to run it on.
struct RightProgram {
    name: String,
    source: Source,
    input: Vec<u8>,
}

impl RightProgram {
    /// Reads a `.c` file, or a folder of them. Its input is in the `.in` file beside it, if any.
    fn read(path: &Path) -> Self {
        let name_of = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
        let paths = if path.is_dir() { entries(path) } else { vec![path.to_owned()] };
        let files = paths.iter().map(|path| file(&name_of(path), fs::read(path).unwrap()));
        let (units, included) = files.partition(|it| it.name.rsplit('.').next() == Some("c"));
        let input = fs::read(path.with_extension("in")).unwrap_or_default();
        Self { name: name_of(path), source: Source { units, included }, input }
    }

    fn written() -> Vec<Self> {
        let game = "MATRIZ 2 2\nCOBRA 1 1\nFRUTA 0 0\nw\na\nFRUTA 1 1\ns\nd\nFRUTA 0 1\nw\n";
        let features = entries(&programs().join("c/right"));
        let features = features.iter().filter(|path| path.extension().is_none_or(|it| it != "in"));
        let styles = entries(&programs().join("styles"));
        let styles = styles.iter().map(|path| Self { input: game.into(), ..Self::read(path) });
        features.map(|path| Self::read(path)).chain(styles).collect()
    }

    fn generated(seed: u64) -> Self {
        let source = source(generated::program(seed));
        Self { name: format!("seed {seed}"), source, input: Vec::new() }
    }

    fn machine(&self) -> Machine {
        let program = Program::compile(&self.source).unwrap_or_else(|refusal| {
            let note = refusal.note();
            panic!("{}:{}: {}", self.name, note.span.line, note.message)
        });
        Machine::new(&Arc::new(program), self.input[..].into(), Limits::GENEROUS)
    }
}

/// Runs a machine to its end, and checks that single steps lead to the very same state.
fn run_both_ways(mut machine: Machine) -> Machine {
    let mut stepped = machine.clone();
    machine.run();
    while stepped.step() {}
    assert_eq!(machine.ending, stepped.ending);
    assert_eq!(machine.steps(), stepped.steps());
    assert_eq!(machine.faults, stepped.faults);
    assert_eq!(machine.output, stepped.output);
    assert_eq!(machine.registers[..machine.top], stepped.registers[..stepped.top]);
    machine
}

#[test]
fn no_right_program_is_accused() {
    for right in RightProgram::written().into_iter().chain((0..10).map(RightProgram::generated)) {
        let machine = run_both_ways(right.machine());
        assert_eq!(machine.faults, [], "{}", right.name);
        assert!(matches!(machine.ending, Some(Ending::Exited(_))), "{:?}", machine.ending);
        assert!(!machine.output.is_empty(), "{}", right.name);
    }
}

#[test]
fn the_styles_have_no_warning() {
    for path in entries(&programs().join("styles")) {
        assert_eq!(RightProgram::read(&path).machine().program.warnings, []);
    }
}

#[test]
fn a_program_sees_no_file_and_no_variable() {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    let manifest = manifest.to_string_lossy().replace('\\', "/");
    assert!(Path::new(&manifest).exists() && std::env::var_os("PATH").is_some());
    let text = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words, char **variables) {{
            printf("%p %p %p", fopen("{manifest}", "r"), getenv("PATH"), variables[0]);
        }}"#
    );
    let program = Arc::new(Program::compile(&source(text)).unwrap());
    let machine = run_both_ways(Machine::new(&program, [].into(), LIMITS));
    assert_eq!(machine.output, b"(nil) (nil) (nil)");
    let refusal = Program::compile(&source(format!("#include \"{manifest}\""))).unwrap_err();
    assert!(refusal.note().message.to_string().contains("not one of the program's files"));
}

#[test]
fn output_is_cut_at_its_limit() {
    let program = Program::compile(&source("int main() { for (;;) puts(\"abc\"); }")).unwrap();
    let limits = Limits { output_bytes: 6, ..LIMITS };
    let machine = run_both_ways(Machine::new(&Arc::new(program), [].into(), limits));
    assert_eq!(machine.output, b"abc\nab");
    assert!(matches!(machine.ending, Some(Ending::Flooded(_))));
}
