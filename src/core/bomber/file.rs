//! An arena as the keys of a level file.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Brush;
use super::arena::{Arena, DEFAULT_FUSE};
use super::compass::Compass;
use super::item::{Bomb, Item, MAX_PLAYERS, Player, PlayerId, Symbol};
use super::stack::{Stack, read_rows, write_rows};
use crate::core::answer::{Answer, Effort, Improved, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::level::{GameLevel, Header, Kind, NoAdditions, SizeLimits, UnknownKeys, json};
use crate::core::limits::MAX_ARENA_SIDE;
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::{Argument, Text, tr};

/// A Bomberman arena.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ArenaFile {
    /// One string a row. Spaces separate cells, and each lists its stack from the bottom up: `g`
    /// grass, `s` skates gift, `t` throw gift, `#` stone, `b` bomb, `1` to `9` a player. `.` is a hole,
    /// and in version 2 `w` is a wall.
    grid: Vec<String>,
    /// The turns after which a planted bomb explodes.
    #[serde(default = "default_fuse")]
    fuse: u32,
    /// The details of the grid's players that differ from the defaults.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerEntry>,
    /// The details of the grid's bombs that differ from the defaults.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bombs: Vec<BombEntry>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ArenaAdditions {
    /// Makes the arena a puzzle, in which one player acts and the others stand still.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
struct Puzzle {
    /// The id of the player who acts.
    #[schemars(range(min = 1, max = 9))]
    player: PlayerId,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

const fn default_fuse() -> u32 {
    DEFAULT_FUSE
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct PlayerEntry {
    /// The player's digit in the grid.
    id: PlayerId,
    /// South by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<Compass>,
    /// The steps that a dash takes beyond the first; 0 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    skates: Option<u32>,
    /// The range of planted bombs; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    bomb: Option<u32>,
    /// The cells that a thrown bomb flies; 0 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    throw: Option<u32>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct BombEntry {
    /// Counted from 0 at the top.
    row: usize,
    /// Counted from 0 at the left.
    col: usize,
    /// The turns until it explodes. By default it is dormant until a blast reaches it.
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u32>,
    /// The cells that its blast runs in each direction; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<u32>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// What an entry describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EntryKey {
    Player(PlayerId),
    Bomb(Position),
}

impl EntryKey {
    fn of(at: Position, item: &Item) -> Option<Self> {
        match item {
            Item::Player(player, _) => Some(Self::Player(player.id)),
            Item::Bomb(..) => Some(Self::Bomb(at)),
            _ => None,
        }
    }
}

impl Argument for EntryKey {
    fn to_text(&self) -> Text {
        match *self {
            Self::Player(id) => Symbol::Player(id).with_article(),
            Self::Bomb(at) => tr!("a bomb at {at}", at),
        }
    }
}

/// Entries for players and bombs that the grid does not hold, kept so that a save loses nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct UnusedEntries(Arc<BTreeMap<EntryKey, Item>>);

impl UnusedEntries {
    pub fn keys(&self) -> impl Iterator<Item = EntryKey> {
        self.0.keys().copied()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Item> {
        self.0.get(&EntryKey::Player(id))
    }

    /// Drops the entries for any player or bomb that `stack` now brings with its own details.
    pub fn give_way_to(&mut self, at: Position, stack: &Stack) {
        for subject in stack.items().iter().filter_map(|item| EntryKey::of(at, item)) {
            if self.0.contains_key(&subject) {
                Arc::make_mut(&mut self.0).remove(&subject);
            }
        }
    }
}

impl PlayerEntry {
    fn new(player: Player, unknown: UnknownKeys) -> Self {
        let usual = Player::new(player.id);
        Self {
            id: player.id,
            facing: unless(usual.facing, player.facing).map(Compass),
            skates: unless(usual.skates, player.skates),
            bomb: unless(usual.bomb, player.bomb),
            throw: unless(usual.throw, player.throw),
            unknown,
        }
    }

    fn read(self) -> (EntryKey, Item) {
        let usual = Player::new(self.id);
        let player = Player {
            id: self.id,
            facing: self.facing.map_or(usual.facing, |compass| compass.0),
            skates: self.skates.unwrap_or(usual.skates),
            bomb: self.bomb.unwrap_or(usual.bomb),
            throw: self.throw.unwrap_or(usual.throw),
        };
        (EntryKey::Player(self.id), Item::Player(player, self.unknown))
    }
}

impl BombEntry {
    fn new(at: Position, bomb: Bomb, unknown: UnknownKeys) -> Self {
        let range = unless(Bomb::default().range, bomb.range);
        Self { row: at.row, col: at.col, fuse: bomb.fuse, range, unknown }
    }

    fn read(self) -> (EntryKey, Item) {
        let bomb = Bomb { fuse: self.fuse, range: self.range.unwrap_or(Bomb::default().range) };
        (EntryKey::Bomb(Position::new(self.row, self.col)), Item::Bomb(bomb, self.unknown))
    }
}

fn unless<T: PartialEq + Copy>(usual: T, value: T) -> Option<T> {
    (value != usual).then_some(value)
}

impl Arena {
    /// Returns the players and bombs that need an entry: players by id, then bombs in reading
    /// order.
    pub(super) fn entries(&self) -> BTreeMap<EntryKey, &Item> {
        let placed = self.stacks.iter().flat_map(|(at, stack)| {
            let unusual = stack.items().iter().filter(|item| **item != item.symbol().into());
            unusual.filter_map(move |item| Some((EntryKey::of(at, item)?, item)))
        });
        self.unused_entries.0.iter().map(|(subject, item)| (*subject, item)).chain(placed).collect()
    }
}

/// The details of players and bombs that are copied along with some cells.
#[derive(Serialize, Deserialize)]
struct Details {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bombs: Vec<BombEntry>,
}

/// Writes the rows of the grid and, if any player or bomb has details, a line of JSON.
pub(super) fn to_clipboard(stacks: &Grid<Stack>) -> String {
    let ArenaFile { mut grid, players, bombs, .. } = Arena::new(stacks.clone()).to_file();
    if !players.is_empty() || !bombs.is_empty() {
        grid.push(serde_json::to_string(&Details { players, bombs }).expect("the keys are text"));
    }
    grid.join("\n")
}

pub(super) fn from_clipboard(text: &str) -> Result<Grid<Stack>, Diagnostic> {
    let (rows, details) = text.split_at(text.find('{').unwrap_or(text.len()));
    let rows = rows.lines().filter(|line| !line.trim().is_empty());
    let grid: Vec<_> = rows.take(MAX_ARENA_SIDE + 1).map(str::to_owned).collect();
    let stacks = read_rows(&grid)?;
    if details.is_empty() {
        return Ok(stacks);
    }
    let Details { players, bombs } = json::parse_keeping_unknown(details)?;
    let unknown = UnknownKeys::default();
    Ok(Arena::from_file(ArenaFile { grid, fuse: DEFAULT_FUSE, players, bombs, unknown })?.stacks)
}

impl GameLevel for Arena {
    const KIND: Kind = Kind::Bomber;
    const TITLE: &'static str = "Bomberman";
    const SIZES: SizeLimits = SizeLimits {
        usual: Size::new(8, 8),
        max_side: MAX_ARENA_SIDE,
        is_square: false,
        has_grid: true,
    };
    const EXAMPLES: &'static [&'static str] = super::EXAMPLES;

    type File = ArenaFile;
    type Additions = ArenaAdditions;
    type Additions3 = NoAdditions;
    type Solution = super::Solution;

    const NEW_KEYS: &'static [&'static str] = &["puzzle"];

    fn additions(&self) -> ArenaAdditions {
        let unknown = self.puzzle_keys.clone();
        ArenaAdditions { puzzle: self.hero.map(|player| Puzzle { player, unknown }) }
    }

    fn set_additions(&mut self, additions: ArenaAdditions) -> Result<(), Diagnostic> {
        let Some(Puzzle { player, unknown }) = additions.puzzle else { return Ok(()) };
        if !(1..=MAX_PLAYERS).contains(&player) {
            let message = tr!("`puzzle.player` is {player}, but ids go from 1 to 9", player);
            return Err(Diagnostic::error("bad-json", message));
        }
        (self.hero, self.puzzle_keys) = (Some(player), unknown);
        Ok(())
    }

    fn needs_version_2(&self) -> bool {
        self.stacks.iter().any(|(_, stack)| stack.items().contains(&Item::Wall))
    }

    fn from_file(file: ArenaFile) -> Result<Self, Diagnostic> {
        let mut arena = Self::new(read_rows(&file.grid)?);
        arena.fuse = file.fuse;
        arena.header.unknown = file.unknown;

        let mut entries = BTreeMap::new();
        let players = file.players.into_iter().map(PlayerEntry::read);
        for (subject, item) in players.chain(file.bombs.into_iter().map(BombEntry::read)) {
            if *entries.entry(subject).or_insert_with(|| item.clone()) != item {
                let message = tr!("two entries give different details for {subject}", subject);
                return Err(Diagnostic::error("conflicting-entries", message));
            }
        }
        arena.unused_entries = UnusedEntries(Arc::new(entries.clone()));
        for at in arena.stacks.size().positions() {
            arena.edit_items(at, |item| {
                if let Some(entry) = EntryKey::of(at, item).and_then(|it| entries.get(&it)) {
                    item.clone_from(entry);
                }
            });
        }
        Ok(arena)
    }

    fn to_file(&self) -> ArenaFile {
        let (mut players, mut bombs) = (Vec::new(), Vec::new());
        for (subject, item) in self.entries() {
            match (subject, item.clone()) {
                (_, Item::Player(player, keys)) => players.push(PlayerEntry::new(player, keys)),
                (EntryKey::Bomb(at), Item::Bomb(bomb, keys)) => {
                    bombs.push(BombEntry::new(at, bomb, keys));
                }
                _ => {}
            }
        }
        let (grid, unknown) = (write_rows(&self.stacks), self.header.unknown.clone());
        ArenaFile { grid, fuse: self.fuse, players, bombs, unknown }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn bytes_apart_from(&self, other: &Self) -> usize {
        // Most stacks have one or two items.
        self.stacks.bytes_apart_from(&other.stacks, size_of::<Stack>() + 2 * size_of::<Item>())
    }

    fn solve(
        &self,
        effort: Effort,
        progress: Progress,
        improved: Improved<Self::Solution>,
    ) -> Answer<Self::Solution> {
        if let Some(error) = self.check().iter().find(|problem| problem.is_error()) {
            return Answer::unplayable(error);
        }
        match super::Game::new(self).filter(|game| !game.players().is_empty()) {
            Some(game) => super::solve(&game, effort.into(), progress, improved),
            None => Answer::new(Verdict::Unknown, tr!("nobody plays")),
        }
    }

    /// Makes an arena of bare grass, with two players in opposite corners.
    fn blank(size: Size) -> Self {
        let mut arena = Self::new(Grid::filled(size, &Stack::default()));
        arena.paint(Position::new(size.rows - 1, size.cols - 1), Brush::Item(Symbol::Player(2)));
        arena.paint(Position::new(0, 0), Brush::Item(Symbol::Player(1)));
        arena
    }

    fn length_of_win(moves: usize) -> Option<Text> {
        Some(tr!("You took {n} turn." | "You took {n} turns." % moves))
    }

    fn check(&self) -> Vec<Diagnostic> {
        super::check::check(self)
    }
}
