//! The command line, tested through the real binary.

mod bomber;
mod cobra;
mod files;
mod goto;
mod invent;
mod languages;
mod manual;
mod packs;
mod pictures;
mod pipes;
mod programs;
mod replacing;
mod run_c;
mod snake;
mod study;
mod support;
mod what_if;
