//! What is wrong with a map, and what its author should know.

use super::goal::Goal;
use super::map::{Map, Tile};
use super::terrain::Terrain;
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// The cells of a map that are sealed off or in a dead end, for its species.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reachability {
    pub reachable: usize,
    pub unreachable: Vec<Position>,
    pub dead_ends: Vec<Position>,
}

impl Reachability {
    /// Returns `None` while the start is not on a free cell.
    pub fn of(map: &Map) -> Option<Self> {
        if map.grid.get(map.start.at) != Some(&Tile::Free) {
            return None;
        }
        let terrain = Terrain::new(map, map.species);
        let (tiles, dead) = (map.grid.to_vec(), terrain.dead_ends());
        let sealed = |&cell: &usize| tiles[cell] == Tile::Free && !terrain.reaches(cell);
        Some(Self {
            reachable: terrain.cells().iter().filter(|&&cell| tiles[cell] == Tile::Free).count(),
            unreachable: terrain.positions((0..tiles.len()).filter(sealed)),
            dead_ends: terrain.positions((0..tiles.len()).filter(|&cell| dead[cell])),
        })
    }
}

pub fn check(map: &Map) -> Vec<Diagnostic> {
    let mut problems = errors(map);
    if let Some(survey) = Reachability::of(map) {
        problems.extend(start_warning(map, &survey));
        problems.extend(area_warning("unreachable", &survey.unreachable, |first, count| {
            tr!(
                "the cell at {first} is sealed off from the start, where only Kitty can go"
                    | "{n} cells, the first at {first}, are sealed off from the start, where only Kitty can go" % count, first)
        }));
        let is_sealed = |at: &Position| survey.unreachable.binary_search(at).is_ok();
        let sealed: Vec<_> = map.course.cells().filter(is_sealed).collect();
        problems.extend(area_warning("course-unreachable", &sealed, |first, _| {
            tr!("the course leads to {first}, where only Kitty can go", first)
        }));
        if survey.reachable > 1 {
            problems.extend(area_warning("dead-end", &survey.dead_ends, |first, count| {
                tr!(
                    "the cell at {first} is in a dead end, where a snake cannot turn round"
                        | "{n} cells, the first at {first}, are in a dead end, where a snake cannot turn round" % count, first)
            }));
        }
    }
    if map.fruit.special_interval.is_some() && map.fruit.weights.total() == 0 {
        let message = tr!("all three weights are 0, so no special fruit appears");
        problems.push(Diagnostic::warning("no-weights", message));
    }
    problems.extend(map.unknown_in_start.warnings("start."));
    problems.extend(map.unknown_in_goal.warnings("goal."));
    problems.extend(map.fruit.unknown.warnings("fruit."));
    problems.extend(map.fruit.weights.unknown.warnings("fruit.weights."));
    problems
}

/// Fails with the first problem that keeps a map from being played. It takes no search.
pub fn playable(map: &Map) -> Result<(), Diagnostic> {
    errors(map).into_iter().next().map_or(Ok(()), Err)
}

fn errors(map: &Map) -> Vec<Diagnostic> {
    let at = map.start.at;
    let start = match map.grid.get(at) {
        None => Some(Diagnostic::error(
            "start-off-board",
            tr!("the start, at {at}, is off the {size} board", size = map.grid.size(), at),
        )),
        Some(Tile::Barrier) => Some(
            Diagnostic::error("start-on-barrier", tr!("the start, at {at}, is on a barrier", at))
                .at_cells([at]),
        ),
        Some(Tile::Free) => None,
    };
    let counts = [
        ("start_length", Some(map.start_length)),
        ("tick_ms", Some(map.tick_ms)),
        ("fruit.simple_lifetime", map.fruit.simple_lifetime),
        ("fruit.special_lifetime", map.fruit.special_pause().and(Some(map.fruit.special_lifetime))),
        (map.goal.map_or("goal", Goal::key), map.goal.map(|goal| goal.count)),
        ("goal.within", map.time_limit()),
    ];
    let zeros = counts.into_iter().filter(|&(_, count)| count == Some(0)).map(|(key, _)| {
        Diagnostic::error("zero-setting", tr!("`{key}` is 0, and must be at least 1", key))
    });
    start.into_iter().chain(zeros).chain(course_error(map)).collect()
}

fn course_error(map: &Map) -> Option<Diagnostic> {
    let is_misplaced = |&(_, at): &(usize, _)| map.grid.get(at) != Some(&Tile::Free);
    let (number, at) = (1..).zip(map.course.cells()).find(is_misplaced)?;
    let size = map.grid.size();
    Some(if size.contains(at) {
        let message = tr!("fruit {number} of the course, at {at}, is on a barrier", number, at);
        Diagnostic::error("course-on-barrier", message).at_cells([at])
    } else {
        let message =
            tr!("fruit {number} of the course, at {at}, is off the {size} board", number, at, size);
        Diagnostic::error("course-off-board", message)
    })
}

fn start_warning(map: &Map, survey: &Reachability) -> Option<Diagnostic> {
    let (at, heading) = (map.start.at, map.start.heading);
    let is_passable = |next| map.grid[next] == Tile::Free || map.species.passes_barriers();
    let is_open = |way| map.step(at, way).is_some_and(is_passable);
    let warning = if survey.reachable == 1 {
        let message =
            tr!("no other cell can be reached from {at}, so the game is won before it begins", at);
        Diagnostic::warning("start-enclosed", message)
    } else if is_open(heading) {
        return None;
    } else {
        let faces_barrier = map.step(at, heading).is_some();
        let can_turn = is_open(heading.clockwise()) || is_open(heading.clockwise().opposite());
        let message = match (faces_barrier, can_turn) {
            (true, true) => tr!(
                "the start, at {at}, faces a barrier: the snake dies on the first tick \
                 unless it turns",
                at
            ),
            (true, false) => tr!(
                "the start, at {at}, faces a barrier: the snake dies on the first tick \
                 whichever way it turns",
                at
            ),
            (false, true) => tr!(
                "the start, at {at}, faces the border: the snake dies on the first tick \
                 unless it turns",
                at
            ),
            (false, false) => tr!(
                "the start, at {at}, faces the border: the snake dies on the first tick \
                 whichever way it turns",
                at
            ),
        };
        Diagnostic::warning("start-dies", message)
    };
    Some(warning.at_cells([at]))
}

fn area_warning(
    code: &'static str,
    cells: &[Position],
    describe: impl FnOnce(Position, usize) -> Text,
) -> Option<Diagnostic> {
    let message = describe(*cells.first()?, cells.len());
    Some(Diagnostic::warning(code, message).at_cells(cells.iter().copied()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::level::GameLevel;
    use crate::core::snake::Borders;
    use crate::core::snake::testing::map;

    fn codes(map: &Map) -> Vec<&'static str> {
        map.check().iter().map(Diagnostic::code).collect()
    }

    #[test]
    fn sealed_cells_are_found_unless_the_border_wraps() {
        let mut split = map(">.#.. ..#..");
        assert_eq!(codes(&split), ["unreachable"]);
        assert_eq!(split.check()[0].cells().collect::<Vec<_>>(), [(0, 3), (0, 4), (1, 3), (1, 4)]);
        split.borders = Borders::Wrap;
        assert_eq!(codes(&split), [""; 0]);
    }

    #[test]
    fn a_dead_end_reaches_back_through_its_forks() {
        let survey = Reachability::of(&map(">.##. ..... ..##.")).unwrap();
        let expected = [(0, 4), (1, 2), (1, 3), (1, 4), (2, 4)];
        assert_eq!(survey.dead_ends, expected.map(|(row, col)| Position::new(row, col)));
    }

    #[test]
    fn a_corridor_between_rooms_or_round_the_edge_is_no_dead_end() {
        assert_eq!(codes(&map(">.##.. ......")), [""; 0]);
        let mut ring = map(">...");
        assert_eq!(codes(&ring), ["dead-end"]);
        ring.borders = Borders::Wrap;
        assert_eq!(codes(&ring), [""; 0]);
    }

    #[test]
    fn a_start_that_dies_at_once_is_told_from_one_that_can_turn() {
        let message = |text| map(text).check().remove(0).message;
        assert!(
            message(".> ..")
                .ends_with("the border: the snake dies on the first tick unless it turns")
        );
        assert!(message("..># ..##").ends_with("on the first tick whichever way it turns"));
        assert_eq!(codes(&map(">#")), ["start-enclosed"]);
    }

    #[test]
    fn a_misplaced_start_and_zero_settings_are_errors() {
        let mut broken = map(">. ..");
        broken.grid.set(broken.start.at, Tile::Barrier);
        assert_eq!(codes(&broken), ["start-on-barrier"]);
        broken.start.at = Position::new(usize::MAX, 0);
        (broken.tick_ms, broken.start_length, broken.fruit.simple_lifetime) = (0, 0, Some(0));
        assert_eq!(
            codes(&broken),
            ["start-off-board", "zero-setting", "zero-setting", "zero-setting"]
        );
        assert!(broken.check().iter().all(Diagnostic::is_error));
    }
}
