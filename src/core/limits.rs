//! The largest input that gridsmith accepts.

/// A board has at most this many cells along one side.
pub const MAX_SIDE: usize = 1024;
/// A Bomberman arena has at most this many cells along one side.
pub const MAX_ARENA_SIDE: usize = 64;
/// A Bomberman stack of this many items can still be read and mended. The rules allow four.
pub const MAX_STACK_ITEMS: usize = 32;
/// A COBRA script has at most this many instructions.
pub const MAX_INSTRUCTIONS: usize = 5_000_000;
pub const MAX_PACK_LEVELS: usize = 2000;
/// This limits the size of every file except a COBRA program's output.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// This limits the nesting in a JSON or XML file.
pub const MAX_NESTING: usize = 100;
/// This limits the keys, lists and objects in a JSON file.
pub const MAX_JSON_PARTS: usize = 500_000;
/// This limits the entries of one JSON list. A saved line takes 8 bytes or more, so no script that
/// fits in a file has as many.
pub const MAX_JSON_LIST: usize = 8_400_000;
/// This limits the tokens in one clause of a Prolog file.
pub const MAX_CLAUSE_TOKENS: usize = 100_000;
/// A Snake course has at most this many fruits.
pub const MAX_COURSE: usize = 10_000;
