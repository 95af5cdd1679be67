//! The live game of Snake on a barrier map.

mod checks;
mod editing;
mod fruit;
mod map;

pub use editing::{Brush, Square};
pub use fruit::{FruitKind, FruitRules, Weights};
pub use map::{Borders, Map, Start, Tile};

/// The bundled maps, the best first.
pub const EXAMPLES: &[&str] = &[
    include_str!("../../../levels/snake/courtyard.json"),
    include_str!("../../../levels/snake/classic.json"),
    include_str!("../../../levels/snake/portals.json"),
    include_str!("../../../levels/snake/full-house.json"),
    include_str!("../../../levels/snake/kittys-vaults.json"),
    include_str!("../../../levels/snake/minefield.json"),
    include_str!("../../../levels/snake/switchbacks.json"),
    include_str!("../../../levels/snake/open-field.json"),
];
