//! The live game of Snake on a barrier map.

pub mod autopilot;
mod checks;
pub mod circuit;
mod course;
mod editing;
mod fruit;
mod game;
pub mod generate;
mod goal;
mod invent;
pub mod key;
mod map;
mod markers;
pub mod moves;
mod par;
mod partition;
mod puzzle;
mod recording;
mod replay;
mod solve;
mod species;
mod terrain;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod what_if;

pub use checks::{Reachability, playable};
pub use editing::Brush;
#[cfg(test)]
pub use editing::Square;
pub use fruit::{Fruit, FruitKind, FruitRules};
pub use game::{Cause, Death, Game, Motion, Refusal, Segment, Status};
pub use goal::{Aim, Goal};
pub use invent::CourseDraft;
pub use map::{Borders, Map, Start, Tile};
pub use recording::Recording;
pub use replay::Replay;
pub use solve::{Solution, Win, add_win};
pub use species::Species;

/// The bundled maps, the best first.
pub const EXAMPLES: &[&str] = &[
    include_str!("../../../levels/snake/garden-path.json"),
    include_str!("../../../levels/snake/courtyard.json"),
    include_str!("../../../levels/snake/classic.json"),
    include_str!("../../../levels/snake/orchard.json"),
    include_str!("../../../levels/snake/portals.json"),
    include_str!("../../../levels/snake/full-house.json"),
    include_str!("../../../levels/snake/kittys-vaults.json"),
    include_str!("../../../levels/snake/minefield.json"),
    include_str!("../../../levels/snake/switchbacks.json"),
    include_str!("../../../levels/snake/open-field.json"),
];
