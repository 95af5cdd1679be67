//! Limits by the shell's `ulimit`, and a process group for the children.

use std::ffi::OsString;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::core::grading::End;
use crate::language::{Text, tr};

/// `ulimit -f` counts in blocks of 512 bytes.
const LARGEST_FILE: u64 = 2 * 1024 * 64;

/// The process group of one run.
///
/// Its leader is a shell that waits for gridsmith to end, and then kills the group. So nothing is
/// left even after Ctrl+C, and the group's number is known before the program starts.
pub struct Group(Child);

impl Group {
    pub fn new() -> io::Result<Self> {
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The words reach the shell as arguments, never as its code. It closes the files that
    /// gridsmith's own shell may have left open.
    pub fn command(&self, words: &[OsString], time: Duration, megabytes: Option<u64>) -> Command {
        let seconds = time.as_secs().saturating_add(2);
        let memory = megabytes.map_or(String::new(), |it| format!("ulimit -d {};", it * 1024));
        let limits =
            format!("ulimit -c 0; ulimit -t {seconds}; ulimit -f {LARGEST_FILE}; {memory}");
        let start = "exec \"$@\" 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-";
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("{{ {limits} }} 2>/dev/null; {start}"), "sh"]).args(words);
        command.process_group(self.id().cast_signed());
        command
    }

    pub fn end_all(&self, child: &mut Child) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = child.kill();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Returns how long the process has waited for a processor. Only Linux reports that.
pub fn time_in_queue(child: &Child) -> Duration {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", child.id())).ok();
    let nanoseconds = figures.and_then(|figures| figures.split(' ').nth(1)?.parse().ok());
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}

pub fn end_of(status: ExitStatus) -> End {
    let Some(number) = status.signal() else { return End::Exited(status.code().unwrap_or(0)) };
    End::Crashed(match Signal::from_named_raw(number) {
        Some(Signal::XCPU) => return End::TimedOut,
        Some(Signal::XFSZ) => return End::Flooded,
        Some(Signal::SEGV) => tr!("a segmentation fault"),
        Some(Signal::FPE) => tr!("a division by zero"),
        Some(Signal::ABORT) => tr!("an abort, as after a failed assertion or a bad `free`"),
        _ => tr!("signal {number}", number = Text::verbatim(number)),
    })
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o700))
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
}
