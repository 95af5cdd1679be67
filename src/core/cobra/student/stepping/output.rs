//! Where a program's output first differs from the right one.

use crate::core::cobra::Transcript;
use crate::core::cobra::grade::Game;

/// Only this many lines of the right frame are kept.
const MOST_LINES: usize = 60;

pub struct WrongOutput {
    /// These bytes are wrong in the first frame that differs. There is none if the output ends early.
    pub offsets: Vec<usize>,
    /// That frame ends at this offset.
    pub end: usize,
    /// These lines should have been printed there.
    pub expected: Vec<String>,
}

impl WrongOutput {
    /// White space is not compared.
    pub fn find(game: &Game, output: &[u8]) -> Option<Self> {
        // The right output may be huge, and only as much as the program printed is of use.
        let mut buffer = vec![b' '; 2 * output.len() + 4 * game.trace.size().area() + 64];
        let _ = Transcript::write(&game.program, &mut buffer[..]);
        let mut right = symbols(&buffer).peekable();
        let mut own = symbols(output).peekable();
        while let Some(&(_, symbol)) = own.peek()
            && right.next_if(|it| it.1 == symbol).is_some()
        {
            own.next();
        }
        let due = right.peek().map(|it| it.0);
        let first = own.peek().map(|it| it.0);
        // A script without a verdict promises nothing about what follows its last frame.
        if due.is_none() && (first.is_none() || game.trace.verdict().is_none()) {
            return None;
        }
        let end = first.map_or(output.len(), |it| frame_end(output, it));
        let wrong =
            own.take_while(|it| it.0 < end).filter(|it| right.next().map(|it| it.1) != Some(it.1));
        let expected = due.map_or(&[][..], |due| {
            let start =
                buffer[..due].windows(2).rposition(|it| it == b"\n\n").map_or(0, |it| it + 2);
            buffer[start..frame_end(&buffer, due)].trim_ascii()
        });
        let expected = String::from_utf8_lossy(expected);
        let expected = expected.lines().take(MOST_LINES).map(String::from).collect();
        Some(Self { offsets: wrong.map(|it| it.0).collect(), end, expected })
    }
}

fn symbols(text: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    text.iter().copied().enumerate().filter(|it| !it.1.is_ascii_whitespace())
}

fn frame_end(text: &[u8], from: usize) -> usize {
    text[from..].windows(2).position(|it| it == b"\n\n").map_or(text.len(), |it| from + it)
}
