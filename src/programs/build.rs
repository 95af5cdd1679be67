//! Makes a hand-in's program ready to run, with the system's compiler if it is source.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::RunMonitor;
use super::process::{Process, Stream, find, make_executable};
use super::workspace::{Workspace, cannot_copy, first_lines};
use crate::core::grading::{End, GradeError, Remark, RunLimits};
use crate::core::words::printable;
use crate::files::hand_in::{File, Program, Source};
use crate::language::{Text, tr};

const COMPILING: RunLimits = RunLimits { time: Duration::from_secs(30), output_bytes: 1 << 20 };
const MOST_WARNINGS: usize = 20;
/// The first has POSIX's functions, such as `strdup`, and the second leaves their names free for
/// the student's own. Neither has the keywords of C23, which is gcc 15's default.
const STANDARDS: [&str; 2] = ["-std=gnu11", "-std=c99"];
/// Newer compilers refuse what those of most courses only warn of.
const LENIENT: [&str; 6] = [
    "-fcommon",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

pub struct Executable {
    /// The path is absolute.
    pub path: PathBuf,
    /// It is linked dynamically, so another library can be preloaded.
    pub is_dynamic: bool,
    pub has_sanitizer: bool,
    pub warnings: Vec<Remark>,
    pub workspace: Workspace,
}

impl Executable {
    /// `flags` are the course's own, which replace the usual ones.
    pub fn of(
        program: &Program,
        flags: &[String],
        monitor: &RunMonitor,
    ) -> Result<Self, GradeError> {
        let (bytes, warnings) = match program {
            Program::Executable(file) if is_for_this_system(&file.bytes) => {
                (file.bytes.to_vec(), Vec::new())
            }
            Program::Executable(_) => {
                let cause = tr!("it was built for another system; hand in the source");
                return Err(GradeError::Cannot(cause));
            }
            Program::Source(source) => build(source, flags, monitor)?,
        };
        let workspace = Workspace::new()?;
        let path = workspace.add(&format!("program{}", std::env::consts::EXE_SUFFIX), &bytes)?;
        make_executable(&path).map_err(cannot_copy)?;
        let has = |word: &[u8]| memchr::memmem::find(&bytes, word).is_some();
        Ok(Self {
            is_dynamic: has(b"\0.interp\0") || has(b"/libSystem."),
            has_sanitizer: has(b"__asan_init") || has(b"__lsan_init"),
            path,
            warnings,
            workspace,
        })
    }

    /// A process that may read this executable.
    pub fn run_by(&self, program: &Path, stream: Stream) -> Process {
        Process::new(program, stream).reading(self.workspace.path())
    }
}

fn is_for_this_system(bytes: &[u8]) -> bool {
    match bytes {
        [b'#', b'!', ..] => cfg!(unix),
        [b'M', b'Z', ..] => cfg!(windows),
        [0x7F, b'E', b'L', b'F', class, ..] => {
            cfg!(all(unix, not(target_os = "macos"))) && (*class == 2 || usize::BITS == 32)
        }
        _ => cfg!(target_os = "macos"),
    }
}

pub fn compiler() -> Result<PathBuf, GradeError> {
    find(&["cc", "gcc", "clang"]).ok_or(GradeError::Cannot(tr!(
        "there is no C compiler; install gcc or clang, or give a program that is already compiled"
    )))
}

/// Returns the executable's bytes, and the warnings.
fn build(
    source: &Source,
    flags: &[String],
    monitor: &RunMonitor,
) -> Result<(Vec<u8>, Vec<Remark>), GradeError> {
    let names_standard = flags.iter().any(|flag| flag.starts_with("-std=") || flag == "-ansi");
    let mut logs = Vec::new();
    for standard in &STANDARDS[..if names_standard { 1 } else { 2 }] {
        match compile(source, standard, flags, monitor)? {
            (Some(bytes), log) => return Ok((bytes, warnings(&log))),
            (None, log) => logs.push(without_warnings(&log)),
        }
    }
    // A mistyped flag or a broken compiler would otherwise give the whole class no marks.
    let sound = Source::of_one_file("test.c", "int main(void) { return 0; }\n");
    if let (None, log) = compile(&sound, STANDARDS[0], flags, monitor)? {
        return Err(GradeError::Cannot(tr!(
            "the compiler fails even on an empty program: {error}",
            error = first_lines(without_warnings(&log).lines().next().unwrap_or_default())
        )));
    }
    let log = logs.iter().min_by_key(|log| log.matches("error: ").count());
    Err(GradeError::NoBuild(first_lines(log.map_or("", String::as_str))))
}

/// Returns the executable's bytes if it builds, and the compiler's output.
fn compile(
    source: &Source,
    standard: &str,
    flags: &[String],
    monitor: &RunMonitor,
) -> Result<(Option<Vec<u8>>, String), GradeError> {
    let compiler = compiler()?;
    let (sources, output) = (Workspace::new()?, Workspace::new()?);
    let copy = |files: &[File]| -> Result<Vec<_>, _> {
        files.iter().map(|file| sources.add(&file.name, &file.bytes)).collect()
    };
    let units = copy(&source.units)?;
    let included = copy(&source.included)?;
    let folders: BTreeSet<_> = included.iter().filter_map(|path| path.parent()).collect();
    let target = output.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let is_strict = flags.iter().any(|it| it == "-Werror" || it == "-pedantic-errors");
    let result = Process::new(&compiler, Stream::Both)
        .reading(sources.path())
        .writing(output.path())
        // The log is searched for English words.
        .env("LC_ALL", "C")
        .args([standard])
        .args(flags.is_empty().then_some("-Wall"))
        .args(if is_strict { &LENIENT[..1] } else { &LENIENT })
        .args(folders.into_iter().flat_map(|folder| [Path::new("-iquote"), folder]))
        .args(["-x", "c"])
        .args(units)
        .args(["-x", "none"])
        .args(flags)
        .args(["-lm", "-o"])
        .args([&target])
        .run("", COMPILING, monitor)?;
    let bytes = (result.end == End::Exited(0)).then(|| std::fs::read(target).ok()).flatten();
    Ok((bytes, sources.shorten(&result.output)))
}

fn warnings(log: &str) -> Vec<Remark> {
    let warning = |line: &str| {
        let (place, message) = line.split_once(": warning: ")?;
        let (file, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
        let message = Text::verbatim(first_lines(message));
        Some(Remark { file: printable(file), line: line.parse().ok()?, message })
    };
    log.lines().filter_map(warning).take(MOST_WARNINGS).collect()
}

/// Leaves out each warning with its notes and quoted lines, so that a failure starts at its errors.
fn without_warnings(log: &str) -> String {
    let mut is_in_warning = false;
    let is_kept = |line: &&str| {
        if !line.starts_with(' ') && !line.contains(": note: ") {
            is_in_warning = line.contains(": warning: ") || line.contains(": In function ");
        }
        !is_in_warning
    };
    log.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}
