//! The tabs of the four games. None of them knows another.

pub mod bomber;
pub mod cobra;
pub mod goto;
pub mod snake;
