//! One run of a program: in a folder of its own, within limits, and confined.

#[cfg(target_os = "linux")]
mod confine;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use super::RunMonitor;
use crate::core::grading::{Confinement, End, GradeError, RunLimits, RunResult};
use crate::language::tr;
#[cfg(target_os = "linux")]
use confine::confine_thread;
use system::Group;
pub use system::make_executable;

/// A silent program is polled this often.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// An unconfined child that has left the process group may hold the output open for ever.
const OUTPUT_DRAIN_TIME: Duration = Duration::from_millis(500);
pub const MOST_MEGABYTES: u64 = 1024;
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// A process that is starting holds every open file, and nothing can run a file that is open for
/// writing. So no process starts while an executable is written.
static STARTING: RwLock<()> = RwLock::new(());

pub fn without_starting_any<T>(write: impl FnOnce() -> T) -> T {
    let _alone = STARTING.write();
    write()
}

/// What a confined process may reach besides the system's programs and libraries.
#[derive(Clone, Default)]
struct Rights {
    /// The program that is started. What was installed with it can be read too.
    tool: PathBuf,
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
}

#[cfg(not(target_os = "linux"))]
fn confine_thread(_rights: &Rights, _group: u32) -> Result<(), crate::language::Text> {
    Err(tr!("that needs Linux"))
}

/// Which stream is the output. Any other is dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
    Both,
}

pub struct Process {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    stream: Stream,
    limits_memory: bool,
    rights: Rights,
}

impl Process {
    /// `program` is an absolute path, since it runs in another folder.
    pub fn new(program: &Path, stream: Stream) -> Self {
        let rights = Rights { tool: program.into(), ..Rights::default() };
        let words = vec![program.into()];
        Self { words, variables: Vec::new(), stream, limits_memory: true, rights }
    }

    pub fn reading(mut self, folder: &Path) -> Self {
        self.rights.readable.push(folder.into());
        self
    }

    pub fn writing(mut self, folder: &Path) -> Self {
        self.rights.writable.push(folder.into());
        self
    }

    pub fn args(mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// Lifts the memory limit for a sanitizer, which reserves terabytes and has its own limit.
    pub fn with_any_memory(self) -> Self {
        Self { limits_memory: false, ..self }
    }

    /// This is the only place where a student's code is started, or a tool that reads it.
    pub fn run(
        &self,
        input: &str,
        limits: RunLimits,
        monitor: &RunMonitor,
    ) -> Result<RunResult, GradeError> {
        self.try_run(input, limits, monitor).unwrap_or_else(|error| {
            let program = self.rights.tool.display();
            Err(GradeError::Cannot(tr!("cannot run {program}: {error}", program, error)))
        })
    }

    fn try_run(
        &self,
        input: &str,
        limits: RunLimits,
        monitor: &RunMonitor,
    ) -> io::Result<Result<RunResult, GradeError>> {
        let folder = tempfile::tempdir()?;
        // The input comes from a file, so that a program that never reads it blocks nobody.
        let mut script = tempfile::tempfile_in(&folder)?;
        script.write_all(input.as_bytes())?;
        script.rewind()?;
        let (reader, writer) = io::pipe()?;
        let unless = |other| -> io::Result<Stdio> {
            Ok(if self.stream == other { Stdio::null() } else { writer.try_clone()?.into() })
        };
        let starting = STARTING.read();
        let group = Group::new()?;
        let megabytes = self.limits_memory.then_some(MOST_MEGABYTES);
        let mut command = group.command(&self.words, limits.time, megabytes);
        if monitor.confinement == Confinement::Confined {
            let path = self.rights.tool.parent().into_iter().chain(SYSTEM_PATH.map(Path::new));
            let path = std::env::join_paths(path).map_err(io::Error::other)?;
            command.env_clear().env("PATH", path).env("HOME", folder.path());
        }
        command
            .envs(self.variables.iter().cloned())
            .env("TMPDIR", folder.path())
            .current_dir(folder.path())
            .stdin(script)
            .stdout(unless(Stream::Errors)?)
            .stderr(unless(Stream::Output)?);
        let child = match monitor.confinement {
            Confinement::Unconfined => Ok(command.spawn()),
            Confinement::Confined => self.start_confined(&mut command, folder.path(), &group),
        };
        drop((command, writer, starting));
        let mut running = match child {
            Ok(child) => Running(child?, group),
            Err(refusal) => return Ok(Err(refusal)),
        };
        Ok(running.watch(&listen(reader)?, limits, monitor.cancel)?.ok_or(GradeError::Cancelled))
    }

    fn start_confined(
        &self,
        command: &mut Command,
        folder: &Path,
        group: &Group,
    ) -> Result<io::Result<Child>, GradeError> {
        let mut rights = self.rights.clone();
        rights.writable.push(folder.into());
        let start = || confine_thread(&rights, group.id()).map(|()| command.spawn());
        let started = std::thread::scope(|scope| scope.spawn(start).join());
        started.unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(|cause| {
            GradeError::Unconfinable(tr!("this system cannot confine a program: {cause}", cause))
        })
    }
}

/// A running process, which is killed with all its children when this is dropped.
struct Running(Child, Group);

impl Running {
    fn watch(
        &mut self,
        chunks: &Receiver<Vec<u8>>,
        limits: RunLimits,
        cancel: &AtomicBool,
    ) -> io::Result<Option<RunResult>> {
        let (started, mut output, mut pause) = (Instant::now(), Vec::new(), POLL_INTERVAL / 64);
        let mut took;
        let stop = loop {
            match chunks.recv_timeout(POLL_INTERVAL) {
                Ok(chunk) => output.extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    std::thread::sleep(pause);
                    pause = POLL_INTERVAL.min(2 * pause);
                }
            }
            // Time spent waiting for a processor does not count against the program.
            took = started.elapsed().saturating_sub(system::time_in_queue(&self.0));
            if cancel.load(Ordering::Relaxed) {
                return Ok(None);
            } else if output.len() > limits.output_bytes {
                break Some(End::Flooded);
            } else if self.0.try_wait()?.is_some() {
                break None;
            } else if took > limits.time {
                break Some(End::TimedOut);
            }
        };
        self.1.end_all(&mut self.0);
        let (status, stopped) = (self.0.wait()?, Instant::now());
        while output.len() <= limits.output_bytes
            && let Some(left) = OUTPUT_DRAIN_TIME.checked_sub(stopped.elapsed())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            output.extend(chunk);
        }
        let flood = (output.len() > limits.output_bytes).then_some(End::Flooded);
        output.truncate(limits.output_bytes);
        let end = flood.or(stop).unwrap_or_else(|| system::end_of(status));
        Ok(Some(RunResult { output, end, took }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.1.end_all(&mut self.0);
            let _ = self.0.wait();
        }
    }
}

fn listen(mut reader: io::PipeReader) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = sync_channel(16);
    std::thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    })?;
    Ok(chunks)
}

/// Finds the first of these programs that is installed.
pub fn find(names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let found = names.iter().find_map(|name| {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        std::env::split_paths(&path)
            .map(|folder| folder.join(&file))
            .find(|it| system::is_executable(it))
    });
    std::path::absolute(found?).ok()
}
