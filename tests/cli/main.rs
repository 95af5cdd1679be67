//! The command line, tested through the real binary.

mod bomber;
mod cobra;
mod files;
mod goto;
mod snake;
mod support;
