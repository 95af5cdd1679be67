//! What `benches/snake.rs` measures.

pub use crate::core::editing::Editable;
pub use crate::core::level::{GameLevel, json};
pub use crate::core::position::Size;
pub use crate::core::progress::unwatched;
pub use crate::core::snake::autopilot::{Autopilot, Spread, default_max_ticks};
pub use crate::core::snake::circuit::{Verdict, prove};
pub use crate::core::snake::{Borders, Game, Map, Species};
