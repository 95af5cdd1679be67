//! Remembers the line of a program's output at which it first differs.

/// Only this many bytes of the line are kept, which is enough for a message.
const KEPT: usize = 160;

#[derive(Debug, Default)]
pub struct DifferingLine {
    lines_before: u64,
    start: Vec<u8>,
    is_complete: bool,
}

impl DifferingLine {
    /// Takes text that lies before the difference.
    pub fn pass(&mut self, text: &[u8]) {
        self.lines_before += memchr::memchr_iter(b'\n', text).count() as u64;
        if let Some(newline) = memchr::memrchr(b'\n', text) {
            self.start.clear();
            self.keep(&text[newline + 1..]);
        } else {
            self.keep(text);
        }
    }

    /// Takes text from the difference on, until its line is complete.
    pub fn complete(&mut self, text: &[u8]) {
        if !self.is_complete {
            let newline = memchr::memchr(b'\n', text);
            self.keep(&text[..newline.unwrap_or(text.len())]);
            self.is_complete = newline.is_some() || self.start.len() == KEPT;
        }
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Lines count from 1.
    pub fn line(&self) -> u64 {
        self.lines_before + 1
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.start).trim().to_owned()
    }

    fn keep(&mut self, text: &[u8]) {
        self.start.extend(text.iter().take(KEPT - self.start.len()));
    }
}
