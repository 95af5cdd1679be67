//! How much a program may be, and do. `docs/c-machine.md` states these numbers.

pub const MOST_FILES: usize = 200;
pub const MOST_SOURCE_BYTES: usize = 1_000_000;
/// This counts the tokens that are handled while a program is preprocessed.
pub const MOST_TOKENS: usize = 500_000;
/// This holds for brackets, includes, macros within macros, and pointers to pointers.
pub const MOST_NESTING: usize = 64;
/// This holds for the fields of a struct, the cases of a `switch` and the parameters of a macro.
pub const MOST_PARTS: usize = 1024;

/// This counts all blocks together. A freed block of under 4 kB still counts.
pub const MOST_MEMORY: usize = 128 << 20;
/// This is the size of the stack on Linux.
pub const STACK_BYTES: u64 = 8 << 20;

/// A step is one operation of the machine. A line of C takes about four.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// A program that takes this many steps without reading or printing is in an endless loop.
    pub quiet_steps: u64,
    /// A longer run is given up, and that is no fault of the program.
    pub steps: u64,
    pub output_bytes: usize,
}

impl Limits {
    /// These suit a program that is run by itself, and not against a test.
    pub const GENEROUS: Self =
        Self { quiet_steps: 1_000_000_000, steps: 5_000_000_000, output_bytes: 64 << 20 };
}
