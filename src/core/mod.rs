//! The rules of the four games and their levels. It knows no window, file, clock or thread.
//!
//! ```
//! use gridsmith::core::{Kind, Level, Severity};
//!
//! let level = Level::from_json(
//!     r##"{ "kind": "snake", "version": 1, "name": "Bar",
//!           "start": { "row": 0, "col": 1, "heading": "right" },
//!           "grid": [".#..", "....", "...."] }"##,
//! )?;
//! assert_eq!((level.kind(), level.name()), (Kind::Snake, "Bar"));
//!
//! let problem = &level.problems()[0];
//! assert_eq!((problem.severity(), problem.code()), (Severity::Error, "start-on-barrier"));
//! assert_eq!(problem.cells().next(), Some((0, 1)));
//!
//! assert_eq!(Level::from_json(&level.to_json())?, level);
//! # Ok::<(), gridsmith::core::Diagnostic>(())
//! ```

pub(crate) mod answer;
pub(crate) mod bomber;
pub(crate) mod cobra;
pub(crate) mod diagnostic;
pub(crate) mod digest;
pub(crate) mod direction;
pub(crate) mod editing;
pub(crate) mod goto;
pub(crate) mod grading;
pub(crate) mod grid;
pub(crate) mod history;
pub(crate) mod invent;
pub(crate) mod key;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod named;
pub(crate) mod position;
pub(crate) mod progress;
pub(crate) mod random;
pub(crate) mod report;
pub(crate) mod snake;
pub(crate) mod study;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod what_if;
mod wire;
pub(crate) mod words;

pub use diagnostic::{Diagnostic, Severity};
pub use level::{Kind, Level};
