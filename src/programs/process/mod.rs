//! One run of a program, in a folder of its own and within limits.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use crate::core::grading::{End, GradeError, RunLimits, RunResult};
use crate::language::tr;

/// A silent program is polled this often.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A child that has left the process group may hold the output open for ever.
const OUTPUT_DRAIN_TIME: Duration = Duration::from_millis(500);
pub const MOST_MEGABYTES: u64 = 1024;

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
}

impl Process {
    /// `program` is an absolute path, since it runs in another folder.
    pub fn new(program: &Path, stream: Stream) -> Self {
        Self { words: vec![program.into()], variables: Vec::new(), stream, limits_memory: true }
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

    pub fn run(
        &self,
        input: &str,
        limits: RunLimits,
        cancel: &AtomicBool,
    ) -> Result<RunResult, GradeError> {
        match self.try_run(input, limits, cancel) {
            Ok(result) => result.ok_or(GradeError::Cancelled),
            Err(error) => {
                let program = Path::new(&self.words[0]).display();
                Err(GradeError::Cannot(tr!("cannot run {program}: {error}", program, error)))
            }
        }
    }

    fn try_run(
        &self,
        input: &str,
        limits: RunLimits,
        cancel: &AtomicBool,
    ) -> io::Result<Option<RunResult>> {
        // The input comes from a file, so that a program that never reads it blocks nobody.
        let (folder, mut script) = (tempfile::tempdir()?, tempfile::tempfile()?);
        script.write_all(input.as_bytes())?;
        script.rewind()?;
        let (reader, writer) = io::pipe()?;
        let unless = |other| -> io::Result<Stdio> {
            Ok(if self.stream == other { Stdio::null() } else { writer.try_clone()?.into() })
        };
        let megabytes = self.limits_memory.then_some(MOST_MEGABYTES);
        let mut running = system::command(&self.words, limits.time, megabytes)
            .envs(self.variables.iter().cloned())
            .env("TMPDIR", folder.path())
            .current_dir(folder.path())
            .stdin(script)
            .stdout(unless(Stream::Errors)?)
            .stderr(unless(Stream::Output)?)
            .spawn()
            .map(Running)?;
        drop(writer);
        running.watch(&listen(reader)?, limits, cancel)
    }
}

/// A running process, which is killed with all its children when this is dropped.
struct Running(Child);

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
            } else if system::has_ended(&mut self.0)? {
                break None;
            } else if took > limits.time {
                break Some(End::TimedOut);
            }
        };
        system::end_all(&mut self.0);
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
            system::end_all(&mut self.0);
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
        std::env::split_paths(&path).map(|folder| folder.join(&file)).find(|it| is_executable(it))
    });
    std::path::absolute(found?).ok()
}

pub use system::is_executable;
