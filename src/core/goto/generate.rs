//! New puzzles from a seed.

use std::ops::RangeInclusive;

use super::Board;
use super::decoys::lay_decoys;
use super::flat_grid::FlatGrid;
use super::infect::{erase, healthy};
use super::measure::BoardMetrics;
use super::search::{first_detour, trace_back};
use super::square::start;
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::named::named_enum;
use crate::core::position::{Position, Size};
use crate::core::random::Random;
use crate::language::{Argument, Language, Text, tr};

/// The sides that a puzzle may have.
pub const SIDES: RangeInclusive<usize> = 2..=MAX_SIDE;
/// From this side on, there is room for a path to wind and for decoys to mislead.
const ROOMY_SIDE: usize = 6;
/// A path needs this many squares to curl round to the other neighbour of the start.
const HOOK: usize = 4;

named_enum! {
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

impl Argument for Difficulty {
    fn to_text(&self) -> Text {
        match self {
            Self::Easy => tr!("easy"),
            Self::Medium => tr!("medium"),
            Self::Hard => tr!("hard"),
        }
    }
}

impl Difficulty {
    /// Returns how much of the longest path is kept, and the viruses' strength, both in percent.
    const fn settings(self) -> (usize, usize) {
        match self {
            Self::Easy => (70, 30),
            Self::Medium => (85, 60),
            Self::Hard => (100, 100),
        }
    }
}

/// A legal board after both viruses, with at least one blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generated {
    /// The board has its name in English, so that a seed gives one file in every language.
    pub board: Board,
    pub name: Text,
    pub path: Vec<Position>,
    pub measure: BoardMetrics,
}

/// `side` is one of [`SIDES`]. `trap` says whether the board must be a [`super::Trap`], or must not.
pub fn generate(side: usize, difficulty: Difficulty, seed: u64, trap: Option<bool>) -> Generated {
    debug_assert!(SIDES.contains(&side));
    let (extent, (share, strength)) = (Size::new(side, side), difficulty.settings());
    let mut random = Random::new(seed);
    loop {
        let by_chance =
            || difficulty == Difficulty::Hard && side >= ROOMY_SIDE && random.chance(50);
        let hooked = trap.unwrap_or_else(by_chance);
        let mut path = winding_path(extent, hooked, &mut random);
        path.truncate((path.len() * share).div_ceil(100).max(if hooked { HOOK } else { 0 }));
        let mut squares = healthy(extent, &path);
        erase(&mut squares, &path, strength, &mut random);
        lay_decoys(&mut squares, &path, strength, &mut random);

        if trap.is_some_and(|wanted| wanted != first_detour(&squares, &path).is_some()) {
            continue;
        }
        let mut board = Board::new(squares.to_grid());
        let measure = BoardMetrics::of(board.grid(), &path);
        let winds = path.len() >= 2 * side && measure.bends >= side - 1;
        if side < ROOMY_SIDE || (winds && 3 * measure.misleading > 2 * measure.false_leads) {
            let name = puzzle_name(seed, extent, difficulty);
            board.header_mut().name = name.english().into();
            return Generated { board, name, path, measure };
        }
    }
}

fn puzzle_name(seed: u64, size: Size, difficulty: Difficulty) -> Text {
    let [seed, size] = [seed.to_string(), size.to_string()];
    tr!("Puzzle {seed} ({size}, {difficulty})", seed, size, difficulty)
}

impl Board {
    /// This level with the squares of a generated puzzle. It takes the puzzle's name only if nobody
    /// has given it one.
    pub fn with_puzzle(&self, puzzle: &Generated, language: Language) -> Self {
        let mut board = self.with_grid(puzzle.board.grid().clone());
        if self.header().name.is_empty() || self.has_generated_name() {
            board.header_mut().name = puzzle.name.in_language(language).into();
        }
        board
    }

    fn has_generated_name(&self) -> bool {
        let name: &str = &self.header().name;
        let mut numbers = name.split([' ', '(', '×']).filter_map(|word| word.parse::<u64>().ok());
        let Some((seed, rows)) = numbers.next().zip(numbers.next()) else { return false };
        let size = Size::new(rows as usize, rows as usize);
        let names = Difficulty::ALL.map(|difficulty| puzzle_name(seed, size, difficulty));
        Language::all().any(|language| names.iter().any(|it| it.in_language(language) == name))
    }
}

/// Returns the deepest branch of a random depth-first search that never touches itself. That leaves
/// every square erasable, walls none in, and gives decoys corridors to run in.
///
/// A `hooked` path first curls round to the other neighbour of the start.
fn winding_path(size: Size, hooked: bool, random: &mut Random) -> Vec<Position> {
    let hooks = [
        [Direction::Up, Direction::Right, Direction::Down, Direction::Right],
        [Direction::Right, Direction::Up, Direction::Left, Direction::Up],
    ];
    let hook = if hooked { &hooks[random.below(2)][..] } else { &[] };
    let mut opening = hook.iter().copied();

    let mut branch = vec![start(size)];
    let mut on_branch = FlatGrid::marking(size, &branch);
    let mut way_back = FlatGrid::<Option<Direction>>::filled(size, None);
    let (mut deepest, mut depth) = (start(size), 1);
    while let Some(&at) = branch.last() {
        let way = opening.next().or_else(|| {
            let mut ways = Direction::ALL;
            random.shuffle(&mut ways);
            ways.into_iter().find(|&way| {
                size.step(at, way).is_some_and(|next| {
                    way_back[next].is_none() && !on_branch[next] && is_clear(next, way, &on_branch)
                })
            })
        });
        let Some((way, next)) = way.and_then(|way| Some((way, size.step(at, way)?))) else {
            on_branch[at] = false;
            branch.pop();
            continue;
        };
        way_back[next] = Some(way.opposite());
        on_branch[next] = true;
        branch.push(next);
        if branch.len() > depth {
            (deepest, depth) = (next, branch.len());
        }
    }
    trace_back(deepest, &way_back)
}

/// Returns whether the five squares beside and ahead of `at` are off the branch.
fn is_clear(at: Position, heading: Direction, on_branch: &FlatGrid<bool>) -> bool {
    let size = on_branch.size();
    let sides = [heading.clockwise(), heading.clockwise().opposite()];
    let is_taken = |square: Option<Position>| square.is_some_and(|square| on_branch[square]);
    let is_flanked = |at| sides.iter().any(|&side| is_taken(size.step(at, side)));
    let ahead = size.step(at, heading);
    !is_flanked(at) && !is_taken(ahead) && !ahead.is_some_and(is_flanked)
}
