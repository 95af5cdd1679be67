//! The rules of the four games and their levels. It knows no window, file, clock or thread.

pub(crate) mod bomber;
pub(crate) mod cobra;
pub(crate) mod diagnostic;
pub(crate) mod direction;
pub(crate) mod editing;
pub(crate) mod goto;
pub(crate) mod grid;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod named;
pub(crate) mod position;
pub(crate) mod progress;
pub(crate) mod random;
pub(crate) mod snake;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod words;
