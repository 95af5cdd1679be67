//! A Bomberman level, and how it is edited.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cell::Cell;
use super::file::UnusedEntries;
use super::item::{Bomb, Item, MAX_PLAYERS, Player, PlayerId, Symbol};
use super::stack::{Fault, Stack};
use crate::core::editing::{Editable, Transform, nearest};
use crate::core::grid::Grid;
use crate::core::level::{GameLevel, Header, UnknownKeys};
use crate::core::position::{Position, Size};

pub const DEFAULT_FUSE: u32 = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arena {
    pub(super) header: Header,
    pub(super) stacks: Grid<Stack>,
    /// The fuse of the bombs that players plant.
    pub fuse: u32,
    /// In a puzzle, this player acts while the others stand still.
    pub hero: Option<PlayerId>,
    /// These are the unknown keys in the file's `puzzle` object.
    pub(super) puzzle_keys: UnknownKeys,
    pub(super) unused_entries: UnusedEntries,
    pub(super) removed_players: RemovedPlayers,
}

/// The players that edits have taken off the board, who get their details back when they are
/// placed again. They are not saved, so they make no difference between two arenas.
#[derive(Debug, Clone, Default, Eq)]
pub(super) struct RemovedPlayers(BTreeMap<PlayerId, Item>);

impl RemovedPlayers {
    fn remember(&mut self, stack: &Stack) {
        for item in stack.items() {
            if let Item::Player(player, _) = item {
                self.0.insert(player.id, item.clone());
            }
        }
    }
}

impl PartialEq for RemovedPlayers {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Hole,
    Item(Symbol),
}

impl Arena {
    pub fn new(stacks: Grid<Stack>) -> Self {
        Self {
            header: Header::default(),
            stacks,
            fuse: DEFAULT_FUSE,
            hero: None,
            puzzle_keys: UnknownKeys::default(),
            unused_entries: UnusedEntries::default(),
            removed_players: RemovedPlayers::default(),
        }
    }

    pub fn stacks(&self) -> &Grid<Stack> {
        &self.stacks
    }

    /// Returns the players sorted by id. If a file places one id twice, those are in reading order.
    pub fn players(&self) -> Vec<(Position, Player)> {
        let mut players = Vec::new();
        for (at, stack) in self.stacks.iter() {
            players.extend(stack.players().map(|player| (at, player)));
        }
        players.sort_by_key(|(_, player)| player.id);
        players
    }

    /// Returns the bombs in reading order.
    pub fn bombs(&self) -> impl Iterator<Item = (Position, Bomb)> {
        self.stacks.iter().filter_map(|(at, stack)| Some((at, stack.bomb()?)))
    }

    /// Returns the cell that is most worth a first look: the first illegal stack, or else the first
    /// of the tallest.
    pub fn cell_to_inspect(&self) -> Position {
        let best = self
            .stacks
            .iter()
            .min_by_key(|(_, stack)| stack.is_legal().then_some(Reverse(stack.items().len())));
        best.map(|(at, _)| at).unwrap_or_default()
    }

    /// Returns the lowest id that no player has.
    pub fn free_id(&self) -> Option<PlayerId> {
        let players = self.players();
        (1..=MAX_PLAYERS).find(|&id| players.iter().all(|(_, player)| player.id != id))
    }

    /// Takes the stacks of `other`, and keeps its own name and settings.
    pub fn adopt_board(&mut self, other: &Self) {
        *self = self.cleared(other.size());
        self.put_all(other.stacks.iter().map(|(at, stack)| (at, stack.clone())));
    }

    /// Returns whether [`Self::move_player`] would leave the player on `to`.
    pub fn has_room_for(&self, id: PlayerId, to: Position) -> bool {
        let (stack, player) = (&self.stacks[to], Symbol::Player(id));
        stack.find(player).is_some() || stack.topped_with(player.into()).is_ok()
    }

    /// Puts a player on top of another stack. Unlike the brush, it destroys nothing to make room.
    pub fn move_player(&mut self, id: PlayerId, to: Position) -> Result<(), Fault> {
        let stack = self.stacks[to].topped_with(self.item_for(Symbol::Player(id)))?;
        self.put(to, stack);
        Ok(())
    }

    /// Moves the player or the bomb on top of `from`, with its details, if it may stand on `to`.
    pub fn carry(&mut self, from: Position, to: Position) {
        let mut left = self.piece(from);
        let carried = left.items_mut().pop_if(|it| matches!(it, Item::Player(..) | Item::Bomb(..)));
        if let Some(Ok(stack)) = carried.map(|item| self.stacks[to].topped_with(item)) {
            self.set(from, left);
            self.set(to, stack);
        }
    }

    /// Gives player `id` new details. If the new id is another player's, the two swap ids.
    pub fn edit_player(&mut self, id: PlayerId, edited: Player) {
        self.hero = match self.hero {
            Some(hero) if hero == id => Some(edited.id),
            Some(hero) if hero == edited.id => Some(id),
            hero => hero,
        };
        for (at, _) in self.players() {
            self.edit_items(at, |item| match item {
                Item::Player(player, _) if player.id == id => *player = edited,
                Item::Player(player, _) if player.id == edited.id => player.id = id,
                _ => {}
            });
        }
    }

    pub fn edit_bomb(&mut self, at: Position, edited: Bomb) {
        self.edit_items(at, |item| {
            if let Item::Bomb(bomb, _) = item {
                *bomb = edited;
            }
        });
    }

    /// Takes the top piece off a legal stack or fills a hole, as the search for spare pieces does.
    pub fn remove_piece(&mut self, at: Position) {
        if let Some(cell) = Cell::of(&self.stacks[at]).filter(|&cell| cell != Cell::Player) {
            self.put(at, cell.without_piece().bare_stack());
        }
    }

    /// Makes every stack legal, and keeps a player who stands twice at the first place.
    pub fn mend(&mut self) {
        let mut placed = Vec::new();
        for at in self.size().positions() {
            let mut stack = self.stacks[at].clone();
            stack.items_mut().retain(|item| !placed.contains(&item.symbol()));
            let stack = stack.mended();
            placed.extend(stack.players().map(|player| Symbol::Player(player.id)));
            self.stacks.set(at, stack);
        }
    }

    pub(super) fn edit_items(&mut self, at: Position, edit: impl FnMut(&mut Item)) {
        let mut stack = self.stacks[at].clone();
        stack.items_mut().iter_mut().for_each(edit);
        self.set(at, stack);
    }

    /// Returns the item to add to the stack at `at`. A second bomb copies the first, because a file
    /// holds one set of details for all the bombs of a cell.
    pub fn item_for_cell(&self, at: Position, symbol: Symbol) -> Item {
        self.stacks[at].find(symbol).cloned().unwrap_or_else(|| self.item_for(symbol))
    }

    /// The item to put down for `symbol`. A player keeps the details that they have on the board,
    /// that they had when they were removed, or that the file gives them.
    fn item_for(&self, symbol: Symbol) -> Item {
        let Symbol::Player(id) = symbol else { return symbol.into() };
        let placed = self.stacks.iter().find_map(|(_, stack)| stack.find(symbol));
        let known = placed.or(self.removed_players.0.get(&id)).or(self.unused_entries.player(id));
        known.cloned().unwrap_or_else(|| symbol.into())
    }

    fn set(&mut self, at: Position, stack: Stack) {
        self.unused_entries.give_way_to(at, &stack);
        self.stacks.set(at, stack);
    }
}

/// The assignment's 8×8 board.
impl Default for Arena {
    fn default() -> Self {
        Self::blank(Self::SIZES.usual)
    }
}

impl Editable for Arena {
    type Piece = Stack;
    type Brush = Brush;

    fn size(&self) -> Size {
        self.stacks.size()
    }

    fn piece(&self, at: Position) -> Stack {
        self.stacks[at].clone()
    }

    fn put(&mut self, at: Position, piece: Stack) {
        self.removed_players.remember(&self.stacks[at]);
        for arriving in piece.players() {
            self.removed_players.0.remove(&arriving.id);
            for (from, _) in self.players().into_iter().filter(|(_, it)| it.id == arriving.id) {
                let mut left = self.piece(from);
                left.items_mut().retain(|item| item.symbol() != Symbol::Player(arriving.id));
                self.set(from, left);
            }
        }
        self.set(at, piece);
    }

    fn markers(&self) -> Vec<Position> {
        self.players().into_iter().map(|(at, _)| at).collect()
    }

    fn rescue(&mut self, old: &Self, marker: Position, near: Position) {
        for Player { id, .. } in old.stacks[marker].players() {
            let is_placed = self.players().iter().any(|(_, player)| player.id == id);
            let grass = Stack::default();
            let free = self.size().positions().filter(|&at| self.stacks[at] == grass);
            if !is_placed && let Some(at) = nearest(free, near) {
                self.put(at, Stack::on_grass(old.item_for(Symbol::Player(id))));
            }
        }
    }

    fn paint(&mut self, at: Position, brush: Brush) {
        let Brush::Item(symbol) = brush else { return self.put(at, Stack::HOLE) };
        self.put(at, self.stacks[at].painted(self.item_for_cell(at, symbol)));
    }

    fn brush_at(&self, at: Position) -> Brush {
        self.stacks[at].top().map_or(Brush::Hole, Brush::Item)
    }

    fn mirrored(brush: Brush, _flip: Transform) -> Option<Brush> {
        (!matches!(brush, Brush::Item(Symbol::Player(_)))).then_some(brush)
    }

    fn cleared(&self, size: Size) -> Self {
        let mut cleared = Self { stacks: Grid::filled(size, &Stack::default()), ..self.clone() };
        self.stacks.iter().for_each(|(_, stack)| cleared.removed_players.remember(stack));
        cleared
    }
}
