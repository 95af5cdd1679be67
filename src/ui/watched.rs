//! Progress and cancelling for reads and writes that may run to gigabytes.

use crate::language::tr;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

/// A stream that tells `watch` how many bytes have passed, and fails once `watch` returns `Break`.
pub struct Watched<S, F> {
    stream: S,
    passed: u64,
    watch: F,
}

impl<S, F: FnMut(u64) -> ControlFlow<()>> Watched<S, F> {
    pub fn new(stream: S, watch: F) -> Self {
        Self { stream, passed: 0, watch }
    }

    fn pass(&mut self, count: usize) -> io::Result<usize> {
        self.passed += count as u64;
        match (self.watch)(self.passed) {
            ControlFlow::Continue(()) => Ok(count),
            ControlFlow::Break(()) => Err(io::Error::other(tr!("it was cancelled"))),
        }
    }
}

impl<S: Read, F: FnMut(u64) -> ControlFlow<()>> Read for Watched<S, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.pass(count)
    }
}

impl<S: Write, F: FnMut(u64) -> ControlFlow<()>> Write for Watched<S, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.stream.write(bytes)?;
        self.pass(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub fn break_if(is_cancelled: bool) -> ControlFlow<()> {
    if is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_copy_stops_when_either_end_is_cancelled() {
        let after_a_megabyte = |passed| break_if(passed > 1_000_000);
        let reading = io::copy(&mut Watched::new(io::repeat(0), after_a_megabyte), &mut io::sink());
        let writing = io::copy(&mut io::repeat(0), &mut Watched::new(io::sink(), after_a_megabyte));
        assert_eq!(
            [reading, writing].map(|it| it.unwrap_err().to_string()),
            ["it was cancelled"; 2]
        );
    }
}
