//! Compares a stream of bytes with what a printer would print.

use crate::core::cobra::transcript::Printer;

pub struct StreamMatcher<P> {
    pub printer: P,
    /// This counts the pieces begun so far. Text after the last piece counts as one more.
    pub pieces: usize,
    /// This many bytes of the current piece match.
    pub within: usize,
    /// This many bytes of the whole stream match.
    pub agreed: u64,
    pub has_diverged: bool,
}

impl<P: Printer> StreamMatcher<P> {
    pub fn new(printer: P) -> Self {
        Self { printer, pieces: 0, within: 0, agreed: 0, has_diverged: false }
    }

    /// Compares the next bytes, and returns how many of them match.
    pub fn follow(&mut self, bytes: &[u8]) -> usize {
        let mut taken = 0;
        while taken < bytes.len() && !self.has_diverged {
            if !self.expects_more() {
                self.has_diverged = true;
                break;
            }
            let wanted = &self.printer.piece()[self.within..];
            let length = wanted.len().min(bytes.len() - taken);
            let same = common_start(&wanted[..length], &bytes[taken..taken + length]);
            self.within += same;
            taken += same;
            self.has_diverged = same < length;
        }
        self.agreed += taken as u64;
        taken
    }

    /// Ends the stream. It has diverged if the printer has more to print.
    pub fn finish(&mut self) {
        self.has_diverged = self.has_diverged || self.expects_more();
    }

    /// Returns how many bytes matched, without those of an unfinished piece.
    pub fn agreed_in_whole_pieces(&self) -> u64 {
        self.agreed - self.within as u64
    }

    fn expects_more(&mut self) -> bool {
        if self.within < self.printer.piece().len() {
            return true;
        }
        self.pieces += 1;
        self.within = 0;
        self.printer.advance()
    }
}

fn common_start(left: &[u8], right: &[u8]) -> usize {
    // Whole slices compare many times faster, and are nearly always equal.
    if left == right {
        return left.len();
    }
    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}
