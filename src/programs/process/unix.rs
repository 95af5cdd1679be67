//! Limits by the shell's `ulimit`, and a process group for the children.

use std::ffi::OsString;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::core::grading::End;
use crate::language::{Text, tr};

/// `ulimit -f` counts in blocks of 512 bytes.
const LARGEST_FILE: u64 = 2 * 1024 * 64;

/// The words reach the shell as arguments, never as its code. The limit on processor time ends a
/// loop even if gridsmith itself is killed.
pub fn command(words: &[OsString], time: Duration, megabytes: Option<u64>) -> Command {
    let seconds = time.as_secs().saturating_add(2);
    let memory = megabytes.map_or(String::new(), |it| format!("ulimit -d {};", it * 1024));
    let limits = format!("ulimit -c 0; ulimit -t {seconds}; ulimit -f {LARGEST_FILE}; {memory}");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &format!("{{ {limits} }} 2>/dev/null; exec \"$@\""), "sh"]).args(words);
    command.process_group(0);
    command
}

/// The process is left unreaped, so that its group's number cannot be reused.
pub fn has_ended(child: &mut Child) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(waitid(WaitId::Pid(Pid::from_child(child)), options)?.is_some())
}

pub fn end_all(child: &mut Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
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

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
}
