//! Standard output, whose reader may leave early.

use std::io::{self, BufWriter, StdoutLock, Write};

use super::outcome::tell;
use crate::language::Text;

/// Standard output, which drops what is written once the pipe is closed. So a command still reaches
/// its verdict, and `check *.json | head -1` exits as `check *.json` does.
pub struct Output {
    writer: BufWriter<StdoutLock<'static>>,
    is_closed: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { writer: BufWriter::new(io::stdout().lock()), is_closed: false }
    }

    /// A command that has no verdict to reach can stop once this is true.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Prints a remark to standard error after the result, unless the pipe was closed.
    pub fn remark(&mut self, remark: &Text) -> io::Result<()> {
        self.flush()?;
        if !self.is_closed {
            tell(remark);
        }
        Ok(())
    }

    /// Runs `print`, which a closed pipe cuts short.
    pub fn while_open(
        &mut self,
        print: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_closed {
            match print(&mut self.writer) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
                printed => return printed,
            }
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.while_open(|writer| writer.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.while_open(Write::flush)
    }
}
