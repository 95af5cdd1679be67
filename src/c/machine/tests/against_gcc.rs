//! Compares the machine with gcc and glibc on x86-64 Linux. `.ci/check-programs` runs these.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::cases::cases;
use super::{RightProgram, source};
use crate::c::{Ending, Source};

/// Returns the folder that holds `a.out`, or what gcc complains of.
fn build(source: &Source) -> Result<TempDir, String> {
    let folder = tempfile::tempdir().unwrap();
    for file in source.files() {
        fs::write(folder.path().join(&file.name), &file.bytes).unwrap();
    }
    let gcc = Command::new("gcc")
        .args(["-std=gnu17", "-fpermissive", "-fwrapv", "-w"])
        .args(source.units.iter().map(|it| &it.name))
        .arg("-lm")
        .current_dir(&folder)
        .output()
        .unwrap();
    if gcc.status.success() { Ok(folder) } else { Err(String::from_utf8_lossy(&gcc.stderr).into()) }
}

fn compare(right: &RightProgram) {
    let name = &right.name;
    let folder = build(&right.source).unwrap_or_else(|error| panic!("{name}: {error}"));
    let input = folder.path().join("input");
    fs::write(&input, &right.input).unwrap();
    let real = Command::new(folder.path().join("a.out"))
        .stdin(fs::File::open(input).unwrap())
        .current_dir(&folder)
        .output()
        .unwrap();
    let mut machine = right.machine();
    let ending = machine.run().clone();
    assert_eq!(machine.faults, [], "{name}");
    let lines = |bytes: &[u8]| -> Vec<String> {
        bytes.split(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string()).collect()
    };
    let pairs = lines(&machine.output).into_iter().zip(lines(&real.stdout));
    let different: Vec<_> = pairs.filter(|(ours, real)| ours != real).take(10).collect();
    assert!(different.is_empty(), "{name}, the machine and then gcc: {different:#?}");
    assert_eq!(machine.output.len(), real.stdout.len(), "{name}");
    assert_eq!(ending, Ending::Exited(real.status.code().unwrap()), "{name}");
}

#[test]
#[ignore = "needs gcc"]
fn written_programs_print_the_same() {
    RightProgram::written().iter().for_each(compare);
}

#[test]
#[ignore = "needs gcc"]
fn generated_programs_print_the_same() {
    let count = std::env::var("C_SEEDS").map_or(100, |it| it.parse().unwrap());
    (0..count).for_each(|seed| compare(&RightProgram::generated(seed)));
}

#[test]
#[ignore = "needs gcc"]
fn gcc_refuses_just_what_is_called_invalid() {
    let mut wrong = [cases("refused.txt"), cases("faults.txt")].concat();
    wrong.retain(|case| build(&source(case)).is_err() != case.contains("//! invalid"));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
