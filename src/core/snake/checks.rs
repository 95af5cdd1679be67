//! What is wrong with a map.

use super::map::{Map, Tile};
use crate::core::diagnostic::Diagnostic;

pub fn check(map: &Map) -> Vec<Diagnostic> {
    let at = map.start.at;
    let mut problems = Vec::new();
    match map.grid.get(at) {
        None => problems.push(Diagnostic::error(
            "start-off-board",
            format!("the start, at {at}, is off the {} board", map.grid.size()),
        )),
        Some(Tile::Barrier) => problems.push(
            Diagnostic::error("start-on-barrier", format!("the start, at {at}, is on a barrier"))
                .at_cells([at]),
        ),
        Some(Tile::Free) => {}
    }
    problems.extend(map.unknown_in_start.warnings("start."));
    problems.extend(map.fruit.unknown.warnings("fruit."));
    problems.extend(map.fruit.weights.unknown.warnings("fruit.weights."));
    problems
}
