//! A level editor and puzzle workbench for Snake, COBRA scripts, goto boards and Bomberman.
//!
//! The library offers [`core`], which reads, checks and writes levels, and [`run`], which is the
//! whole program.

// The editing half of `core` has no caller without the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
pub mod core;
mod files;
mod language;
#[cfg(feature = "gui")]
mod ui;

pub use cli::run;
