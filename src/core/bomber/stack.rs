//! One cell of an arena: its items from the bottom up. It may break the rules, as files do.

use std::fmt;
use std::str::FromStr;

use super::item::{Bomb, Item, Player, Symbol};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::{Piece, Transform};
use crate::core::grid::Grid;
use crate::core::limits::{MAX_ARENA_SIDE, MAX_STACK_ITEMS};
use crate::core::words::quoted;
use crate::language::{Argument, Text, display_as_text, tr};

/// The most items that the rules allow in a stack.
pub const SLOTS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Stack(Vec<Item>);

/// The rule that an item of a stack breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    TooTall,
    WallNotAlone,
    Misplaced { item: Symbol, under: Option<Symbol> },
}

impl Argument for Fault {
    fn to_text(&self) -> Text {
        let (item, under) = match *self {
            Self::TooTall => return tr!("a stack holds at most {most} items", most = SLOTS),
            Self::WallNotAlone => return tr!("a wall must be alone in its cell"),
            Self::Misplaced { item, under } => (item, under),
        };
        let (item, where_allowed) = (item.with_article(), item.rule());
        match under.map(Symbol::with_article) {
            Some(under) => {
                tr!("{item} may stand {where_allowed}, not on {under}", item, where_allowed, under)
            }
            None => tr!("{item} may stand {where_allowed}, not at the base", item, where_allowed),
        }
    }
}

display_as_text!(Fault);

impl Stack {
    pub const HOLE: Self = Self(Vec::new());

    pub fn on_grass(item: impl Into<Item>) -> Self {
        Self(vec![Item::Grass, item.into()])
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    pub(super) fn items_mut(&mut self) -> &mut Vec<Item> {
        &mut self.0
    }

    pub fn top(&self) -> Option<Symbol> {
        self.0.last().map(Item::symbol)
    }

    pub fn find(&self, symbol: Symbol) -> Option<&Item> {
        self.0.iter().rfind(|item| item.symbol() == symbol)
    }

    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.0.iter().filter_map(|item| match item {
            Item::Player(player, _) => Some(*player),
            _ => None,
        })
    }

    pub fn bomb(&self) -> Option<Bomb> {
        match self.find(Symbol::Bomb) {
            Some(Item::Bomb(bomb, _)) => Some(*bomb),
            _ => None,
        }
    }

    /// Returns the rule that the item in `slot` breaks, counting slots from 0 at the base.
    pub fn fault_at(&self, slot: usize) -> Option<Fault> {
        let item = self.0.get(slot)?.symbol();
        let under = slot.checked_sub(1).map(|below| self.0[below].symbol());
        if slot >= SLOTS {
            Some(Fault::TooTall)
        } else if item == Symbol::Wall && self.0.len() > 1 {
            Some(Fault::WallNotAlone)
        } else {
            (!item.may_stand_on(under)).then_some(Fault::Misplaced { item, under })
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        (0..self.0.len()).filter_map(|slot| self.fault_at(slot))
    }

    pub fn is_legal(&self) -> bool {
        self.faults().next().is_none()
    }

    /// Returns the one fault to report for the whole stack. A wall comes first, since obeying
    /// another item's rule would still leave the wall in company.
    pub fn main_fault(&self) -> Option<Fault> {
        self.faults().find(|&fault| fault == Fault::WallNotAlone).or_else(|| self.faults().last())
    }

    /// Names the items from the top down, as in `stone on grass`.
    pub fn in_words(&self) -> Text {
        let names = self.0.iter().map(|item| item.symbol().to_text());
        names.reduce(|under, item| tr!("{item} on {under}", item, under)).unwrap_or(tr!("a hole"))
    }

    /// Returns the slot for a new item: one where it obeys its rule and adds no fault to the stack,
    /// or else the top.
    pub fn slot_for(&self, item: &Item) -> usize {
        let top = self.0.len();
        let places = (0..=top).rev().filter_map(|slot| {
            let edited = self.inserted(slot, item.clone());
            let faults = edited.faults().count();
            let fits = edited.fault_at(slot).is_none() && faults <= self.faults().count();
            fits.then_some((slot, faults))
        });
        places.min_by_key(|&(_, faults)| faults).map_or(top, |(slot, _)| slot)
    }

    /// Returns this stack with `item` in `slot`, or on top if the stack is lower than that. Like
    /// the result of a removal or a reordering, it may break the rules.
    pub fn inserted(&self, slot: usize, item: Item) -> Self {
        let mut edited = self.clone();
        edited.0.insert(slot.min(self.0.len()), item);
        edited
    }

    pub fn removed(&self, slot: usize) -> Self {
        let mut edited = self.clone();
        edited.0.remove(slot);
        edited
    }

    pub fn reordered(&self, from: usize, to: usize) -> Self {
        self.removed(from).inserted(to, self.0[from].clone())
    }

    /// Returns this stack with `item` on top, or the rule that the item would break there.
    pub(super) fn topped_with(&self, item: Item) -> Result<Self, Fault> {
        let top = self.0.len();
        let edited = self.inserted(top, item);
        edited.fault_at(top).map_or(Ok(edited), Err)
    }

    /// Returns the legal stack that a brush of `item` leaves here.
    pub(super) fn painted(&self, item: Item) -> Self {
        let terrain =
            self.0.iter().filter(|item| !matches!(item, Item::Bomb(..) | Item::Player(..)));
        match item {
            Item::Grass | Item::Wall => Self(vec![item]),
            _ if self.0.contains(&Item::Wall) => Self::on_grass(item),
            Item::Gift(_) | Item::Stone => {
                terrain.cloned().chain([item]).collect::<Self>().mended()
            }
            Item::Bomb(..) | Item::Player(..) => Self::on_grass(item),
        }
    }
}

impl Default for Stack {
    fn default() -> Self {
        Self(vec![Item::Grass])
    }
}

impl<I: Into<Item>> FromIterator<I> for Stack {
    fn from_iter<Items: IntoIterator<Item = I>>(items: Items) -> Self {
        Self(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: String = self.0.iter().map(|item| item.symbol().to_char()).collect();
        formatter.pad(if symbols.is_empty() { "." } else { &symbols })
    }
}

impl FromStr for Stack {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        if text == "." {
            return Ok(Self::HOLE);
        }
        if text.chars().nth(MAX_STACK_ITEMS).is_some() {
            return Err(tr!(
                "{stack} is past the limit of {limit} items a stack; spaces separate cells",
                stack = quoted(text),
                limit = MAX_STACK_ITEMS
            ));
        }
        text.chars().map(Symbol::from_char).collect::<Option<Self>>().ok_or_else(|| {
            tr!(
                "{word} is no stack; write g, s, t, #, w, b and 1 to 9, or . alone",
                word = quoted(text)
            )
        })
    }
}

impl Piece for Stack {
    fn transformed(&self, transform: Transform) -> Self {
        let mut turned = self.clone();
        for item in &mut turned.0 {
            if let Item::Player(player, _) = item {
                player.facing = transform.direction(player.facing);
            }
        }
        turned
    }

    fn to_text(pieces: &Grid<Self>) -> String {
        super::file::to_clipboard(pieces)
    }

    fn from_text(text: &str) -> Result<Grid<Self>, Diagnostic> {
        super::file::from_clipboard(text)
    }
}

pub fn write_rows(stacks: &Grid<Stack>) -> Vec<String> {
    let row = |row| stacks.row(row).map(Stack::to_string).collect::<Vec<_>>().join(" ");
    (0..stacks.size().rows).map(row).collect()
}

pub fn read_rows(rows: &[impl AsRef<str>]) -> Result<Grid<Stack>, Diagnostic> {
    Grid::parse(rows, MAX_ARENA_SIDE, str::split_whitespace, str::parse)
}
