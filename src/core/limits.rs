//! The largest input that gridsmith accepts.

/// Cells along one side of a board.
pub const MAX_SIDE: usize = 1024;
/// Cells along one side of a Bomberman arena.
pub const MAX_ARENA_SIDE: usize = 64;
/// Items in a Bomberman stack that can still be read, shown and mended. The rules allow four.
pub const MAX_STACK_ITEMS: usize = 32;
/// Instructions in a COBRA script.
pub const MAX_INSTRUCTIONS: usize = 5_000_000;
/// Levels in a pack.
pub const MAX_PACK_LEVELS: usize = 2000;
/// Bytes in a file, COBRA transcripts apart.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// Levels of nesting in a JSON or XML file.
pub const MAX_NESTING: usize = 100;
/// Keys, lists and objects in a JSON file.
pub const MAX_JSON_PARTS: usize = 500_000;
/// Entries of one JSON list. A saved line takes 8 bytes or more, so no script that fits in a file
/// has as many.
pub const MAX_JSON_LIST: usize = 8_400_000;
/// Words and signs in one clause of a Prolog file.
pub const MAX_CLAUSE_TOKENS: usize = 100_000;
/// Fruits in a Snake course.
pub const MAX_COURSE: usize = 10_000;
