//! What the formats share that hold little more than a Snake map's barriers.

use super::{Format, Imported};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::snake::{Borders, Map, Start, Tile};
use crate::language::{Text, tr};

/// A start for a format that has no headings.
pub fn heading_right(at: Position) -> Start {
    Start { at, heading: Direction::Right }
}

/// Makes the level. With no start given, it takes the first free cell and says so.
pub fn imported(
    format: Format,
    grid: Grid<Tile>,
    start: Option<Start>,
    mut warnings: Vec<Diagnostic>,
) -> Imported {
    let start = start.unwrap_or_else(|| {
        let free = grid.iter().find(|(_, tile)| **tile == Tile::Free);
        let at = free.map(|(at, _)| at).unwrap_or_default();
        let message =
            tr!("the file gives no start, so the snake starts at {at}, heading right", at);
        warnings.push(Diagnostic::warning("no-start", message).at_cells([at]));
        heading_right(at)
    });
    let mut map = Map::new(grid, start);
    if format == Format::GoogleSnake {
        map.borders = Borders::Solid;
    }
    Imported { level: map.into(), format, warnings }
}

/// The settings that would not come back from a file of barriers.
pub fn changed_settings(map: &Map) -> Vec<Text> {
    let plain = Map::new(map.grid.clone(), map.start);
    let settings = [
        (map.borders != plain.borders, tr!("the solid borders")),
        (map.start_length != plain.start_length, tr!("the start length")),
        (map.tick_ms != plain.tick_ms, tr!("the speed")),
        (map.fruit != plain.fruit, tr!("the fruit settings")),
        (map.goal.is_some(), tr!("the goal")),
        (!map.course.is_empty(), tr!("the course")),
    ];
    settings.into_iter().filter_map(|(changed, name)| changed.then_some(name)).collect()
}

pub fn second_start(first: Position, second: Position) -> Diagnostic {
    let message =
        tr!("a map has one start, but there is one at {first} and one at {second}", first, second);
    Diagnostic::error("several-starts", message).at_cells([second, first])
}
