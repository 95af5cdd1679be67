//! Windows has no `ulimit`, so only time and output are limited there.

use std::ffi::OsString;
use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use crate::core::grading::End;
use crate::language::tr;

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const ACCESS_VIOLATION: u32 = 0xC000_0005;
/// These exit statuses are exceptions. Higher ones are small negative values returned by `main`.
const EXCEPTIONS: std::ops::Range<u32> = 0xC000_0000..0xD000_0000;

/// Windows has no process groups, so a run's processes are found by their parent.
pub struct Group;

#[expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "Unix needs them")]
impl Group {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn id(&self) -> u32 {
        0
    }

    pub fn command(&self, words: &[OsString], _time: Duration, _megabytes: Option<u64>) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).creation_flags(CREATE_NO_WINDOW);
        command
    }

    pub fn end_all(&self, child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            let mut command = Command::new("taskkill");
            command.args(["/F", "/T", "/PID", &child.id().to_string()]);
            let _ = command.creation_flags(CREATE_NO_WINDOW).output();
            let _ = child.kill();
        }
    }
}

pub fn time_in_queue(_child: &Child) -> Duration {
    Duration::ZERO
}

pub fn end_of(status: ExitStatus) -> End {
    let code = status.code().unwrap_or(0);
    match code.cast_unsigned() {
        ACCESS_VIOLATION => End::Crashed(tr!("a segmentation fault")),
        other if EXCEPTIONS.contains(&other) => {
            End::Crashed(tr!("exception {code}", code = format!("{other:#X}")))
        }
        _ => End::Exited(code),
    }
}

/// A file's ending makes it executable here, so it only has to exist.
pub fn make_executable(path: &Path) -> io::Result<()> {
    path.metadata().map(drop)
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"))
}
