//! The internals that `benches/` measures. Nothing here is part of the stable API.
#![allow(missing_docs, clippy::pedantic)]

pub mod blame;
pub mod bomber;
pub mod cobra;
pub mod snake;
#[cfg(feature = "gui")]
pub mod window;
