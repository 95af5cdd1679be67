//! A barrier map with its settings, and its level file.

use schemars::JsonSchema;
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::checks;
use super::course::Course;
use super::fruit::FruitRules;
use super::goal::{Aim, Goal, GoalFile};
use super::solve::Solution;
use super::species::Species;
use crate::core::answer::{Answer, Effort, Improved, Puzzle};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::level::{GameLevel, Header, Kind, SizeLimits, UnknownKeys};
use crate::core::limits::{MAX_COURSE, MAX_SIDE};
use crate::core::named::named_enum;
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::core::words::quoted;
use crate::language::{Text, tr};

const DEFAULT_START_LENGTH: u32 = 3;
const DEFAULT_TICK_MS: u32 = 120;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    #[default]
    Free,
    Barrier,
}

impl Tile {
    pub const fn symbol(self) -> char {
        match self {
            Self::Free => '.',
            Self::Barrier => '#',
        }
    }

    pub(super) fn read(symbol: char) -> Result<Self, Text> {
        match symbol {
            '.' => Ok(Self::Free),
            '#' => Ok(Self::Barrier),
            _ => Err(tr!(
                "{symbol} is neither `.`, a free cell, nor `#`, a barrier",
                symbol = quoted(&symbol.to_string())
            )),
        }
    }
}

named_enum! {
    /// What happens to a snake that leaves the board.
    #[derive(Default)]
    pub enum Borders {
        /// It comes back in at the opposite edge.
        #[default]
        Wrap = "wrap",
        /// It dies.
        Solid = "solid",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Start {
    pub at: Position,
    pub heading: Direction,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    header: Header,
    pub grid: Grid<Tile>,
    /// A file may put it off the grid, which [`GameLevel::check`] reports.
    pub start: Start,
    pub borders: Borders,
    pub start_length: u32,
    pub tick_ms: u32,
    pub fruit: FruitRules,
    /// Without a goal, only a full board wins.
    pub goal: Option<Goal>,
    /// A file may put its cells off the grid too.
    pub course: Course,
    /// The map is played, solved and reported as this species.
    pub species: Species,
    /// A key makes one tick, and no clock runs.
    pub turn_based: bool,
    pub(super) unknown_in_start: UnknownKeys,
    pub(super) unknown_in_goal: UnknownKeys,
}

impl Map {
    /// Makes a map with the default settings.
    pub fn new(grid: Grid<Tile>, start: Start) -> Self {
        Self {
            header: Header::default(),
            grid,
            start,
            borders: Borders::default(),
            start_length: DEFAULT_START_LENGTH,
            tick_ms: DEFAULT_TICK_MS,
            fruit: FruitRules::default(),
            goal: None,
            course: Course::default(),
            species: Species::default(),
            turn_based: false,
            unknown_in_start: UnknownKeys::default(),
            unknown_in_goal: UnknownKeys::default(),
        }
    }

    /// Returns the same map, for another species than its own.
    pub fn played_as(&self, species: Species) -> Self {
        Self { species, ..self.clone() }
    }

    /// Returns the next cell, or `None` at a solid border.
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        match self.borders {
            Borders::Wrap => Some(self.grid.size().step_wrapping(from, direction)),
            Borders::Solid => self.grid.size().step(from, direction),
        }
    }

    /// Returns the last tick on which the goal can be met.
    pub fn time_limit(&self) -> Option<u32> {
        self.goal?.within
    }

    /// Returns the ticks that the goal asks to survive, or 0 for any other goal.
    pub(super) fn ticks_to_survive(&self) -> u64 {
        self.goal.filter(|goal| goal.aim == Aim::Survive).map_or(0, |goal| goal.count.into())
    }

    /// Returns how many fruits of the course win a map that has no chance in it, or why it has no
    /// par.
    pub fn fruits_to_par(&self) -> Result<usize, Text> {
        match self.goal.filter(|goal| goal.aim == Aim::Eat).map(|goal| goal.count as usize) {
            _ if self.course.is_empty() => Err(tr!("a map has a par only if it has a course")),
            None => Err(tr!("a course has a par only if the goal is to eat")),
            Some(count) if count > self.course.len() => {
                Err(tr!("a course has a par only if the goal asks for no more fruit than it has"))
            }
            Some(_) if self.fruit.special_pause().is_some() => {
                Err(tr!("a course has a par only with special fruit off"))
            }
            Some(count) => Ok(count),
        }
    }

    /// Removes the randomness from a map that has a course, so that it has a par.
    pub fn make_course_the_goal(&mut self) {
        let (count, within) = (self.course.len() as u32, self.time_limit());
        self.goal = Some(Goal { aim: Aim::Eat, count, within });
        self.fruit.special_interval = None;
    }
}

impl Default for Map {
    fn default() -> Self {
        Self::blank(Self::SIZES.usual)
    }
}

/// A barrier map for live Snake.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MapFile {
    start: StartFile,
    /// One string a row, top row first: `#` is a barrier and `.` a free cell.
    grid: Vec<String>,
    #[serde(default)]
    borders: Borders,
    /// The length that the snake unrolls to.
    #[serde(default = "default_start_length")]
    start_length: u32,
    /// The milliseconds from one move to the next.
    #[serde(default = "default_tick_ms")]
    tick_ms: u32,
    #[serde(default)]
    fruit: FruitRules,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// What version 2 adds to a map.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MapAdditions")]
pub struct Additions {
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<GoalFile>,
    /// The row and column where each of the first simple fruits appears, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "a_line_each")]
    course: Vec<[usize; 2]>,
}

/// What version 3 adds to a map.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MapAdditions3")]
pub struct Additions3 {
    /// The map is played, solved and reported as this species.
    #[serde(default, skip_serializing_if = "is_default")]
    species: Species,
    /// A key makes one tick, and no clock runs.
    #[serde(default, skip_serializing_if = "is_default")]
    turn_based: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn a_line_each<S: Serializer>(cells: &[[usize; 2]], serializer: S) -> Result<S::Ok, S::Error> {
    let lines = cells.iter().map(|[row, col]| RawValue::from_string(format!("[{row}, {col}]")));
    lines.collect::<Result<Vec<_>, _>>().map_err(S::Error::custom)?.serialize(serializer)
}

/// Where the snake starts. Rows and columns count from 0 at the top left.
#[derive(Serialize, Deserialize, JsonSchema)]
struct StartFile {
    row: usize,
    col: usize,
    heading: Direction,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

const fn default_start_length() -> u32 {
    DEFAULT_START_LENGTH
}

const fn default_tick_ms() -> u32 {
    DEFAULT_TICK_MS
}

impl GameLevel for Map {
    const KIND: Kind = Kind::Snake;
    const TITLE: &'static str = "Snake";
    const SIZES: SizeLimits = SizeLimits {
        usual: Size::new(20, 28),
        max_side: MAX_SIDE,
        is_square: false,
        has_grid: true,
    };
    const EXAMPLES: &'static [&'static str] = super::EXAMPLES;
    type File = MapFile;
    type Additions = Additions;
    type Additions3 = Additions3;
    type Solution = Solution;
    const NEW_KEYS: &'static [&'static str] = &["goal", "course"];
    const NEW_KEYS_3: &'static [&'static str] = &["species", "turn_based"];

    fn additions(&self) -> Additions {
        Additions {
            goal: self.goal.map(|goal| GoalFile::new(goal, self.unknown_in_goal.clone())),
            course: self.course.cells().map(|at| [at.row, at.col]).collect(),
        }
    }

    fn set_additions(&mut self, Additions { goal, course }: Additions) -> Result<(), Diagnostic> {
        if course.len() > MAX_COURSE {
            let message = tr!("the course has more than {limit} fruits", limit = MAX_COURSE);
            return Err(Diagnostic::error("too-large", message));
        }
        let (goal, unknown) = goal.map(GoalFile::read).transpose()?.unzip();
        (self.goal, self.unknown_in_goal) = (goal, unknown.unwrap_or_default());
        self.course = course.into_iter().map(|[row, col]| Position::new(row, col)).collect();
        Ok(())
    }

    fn additions_3(&self) -> Additions3 {
        Additions3 { species: self.species, turn_based: self.turn_based }
    }

    fn set_additions_3(&mut self, additions: Additions3) {
        self.species = additions.species;
        self.turn_based = additions.turn_based;
    }

    fn from_file(file: MapFile) -> Result<Self, Diagnostic> {
        let StartFile { row, col, heading, unknown } = file.start;
        let grid = Grid::parse(&file.grid, MAX_SIDE, |row| row.trim().chars(), Tile::read)?;
        Ok(Self {
            header: Header { unknown: file.unknown, ..Header::default() },
            borders: file.borders,
            start_length: file.start_length,
            tick_ms: file.tick_ms,
            fruit: file.fruit,
            unknown_in_start: unknown,
            ..Self::new(grid, Start { at: Position::new(row, col), heading })
        })
    }

    fn to_file(&self) -> MapFile {
        let Start { at: Position { row, col }, heading } = self.start;
        MapFile {
            start: StartFile { row, col, heading, unknown: self.unknown_in_start.clone() },
            grid: self.grid.to_rows(|tile| tile.symbol()),
            borders: self.borders,
            start_length: self.start_length,
            tick_ms: self.tick_ms,
            fruit: self.fruit.clone(),
            unknown: self.header.unknown.clone(),
        }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn bytes_apart_from(&self, other: &Self) -> usize {
        self.grid.bytes_apart_from(&other.grid, size_of::<Tile>())
            + self.course.bytes_apart_from(&other.course)
    }

    fn solve(
        &self,
        effort: Effort,
        progress: Progress,
        improved: Improved<Solution>,
    ) -> Answer<Solution> {
        self.solve_without(&[], effort, progress, improved)
    }

    /// Makes an open field, with the start on the left.
    fn blank(size: Size) -> Self {
        let at = Position::new((size.rows - 1) / 2, size.cols / 7);
        Self::new(Grid::filled(size, &Tile::Free), Start { at, heading: Direction::Right })
    }

    fn length_of_win(moves: usize) -> Option<Text> {
        Some(tr!("You took {n} tick." | "You took {n} ticks." % moves))
    }

    fn check(&self) -> Vec<Diagnostic> {
        checks::check(self)
    }
}
