//! A level editor and puzzle workbench for Snake, COBRA scripts, goto boards and Bomberman.
//!
//! The library offers [`core`], which reads, checks and writes levels, and [`run`], which is the
//! whole program.

// Parts of `core` and `files` have no caller without the window, or without the command line.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod c;
#[cfg(not(target_family = "wasm"))]
mod cli;
pub mod core;
mod files;
mod language;
#[cfg_attr(target_family = "wasm", path = "programs/in_page.rs")]
mod programs;
#[cfg(feature = "gui")]
mod ui;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
