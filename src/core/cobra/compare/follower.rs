//! Holds a stream of bytes against what a printer would print.

use crate::core::cobra::transcript::Printer;

pub struct Follower<P> {
    pub printer: P,
    /// The pieces that were begun, counting one more for text after the last.
    pub pieces: usize,
    /// The bytes of the current piece that agree.
    pub within: usize,
    /// The bytes of the whole stream that agree.
    pub agreed: u64,
    pub has_parted: bool,
}

impl<P: Printer> Follower<P> {
    pub fn new(printer: P) -> Self {
        Self { printer, pieces: 0, within: 0, agreed: 0, has_parted: false }
    }

    /// Takes the next bytes, and tells how many of them agree.
    pub fn follow(&mut self, bytes: &[u8]) -> usize {
        let mut taken = 0;
        while taken < bytes.len() && !self.has_parted {
            if !self.expects_more() {
                self.has_parted = true;
                break;
            }
            let wanted = &self.printer.piece()[self.within..];
            let length = wanted.len().min(bytes.len() - taken);
            let same = common_start(&wanted[..length], &bytes[taken..taken + length]);
            self.within += same;
            taken += same;
            self.has_parted = same < length;
        }
        self.agreed += taken as u64;
        taken
    }

    /// The stream has ended, and so must the printer.
    pub fn finish(&mut self) {
        self.has_parted = self.has_parted || self.expects_more();
    }

    /// The bytes of the stream that lie in pieces which agree in full.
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
