//! Turns an illegal stack into a legal one that keeps as much of it as it can.
//!
//! A mend is chosen among whole legal stacks, so it can never lead to another error.

use std::cmp::Reverse;

use super::item::{Item, Symbol};
use super::stack::{SLOTS, Stack};
use crate::language::{Argument, Text, display_as_text, tr};

/// A way to make a stack legal in one step. Its text says what to do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mend {
    pub result: Stack,
    remedy: Remedy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Remedy {
    Reorder,
    AddGrass,
    Remove(Symbol),
    /// It takes several changes, so the text describes the result.
    Rebuild,
}

impl Argument for Mend {
    fn to_text(&self) -> Text {
        match self.remedy {
            Remedy::Reorder => tr!("put the items in order"),
            Remedy::AddGrass => tr!("put grass at the base"),
            Remedy::Remove(item) => tr!("remove {item}", item),
            Remedy::Rebuild => tr!("make it {stack}", stack = self.result.in_words()),
        }
    }
}

display_as_text!(Mend);

impl Stack {
    /// Returns the mend for the item in `slot`, if that item breaks a rule. It keeps a player,
    /// and then the most items. Where there is still a choice, it keeps the item in `slot`.
    pub fn mend_at(&self, slot: usize) -> Option<Mend> {
        self.fault_at(slot)?;
        let marked = self.items()[slot].symbol();
        let result = self.best_legal_stack(|legal| {
            (legal.has_player(), self.count_kept_in(legal), legal.find(marked).is_some())
        });
        Some(Mend { remedy: self.remedy_for(&result), result })
    }

    /// Returns the legal stack that keeps a player, and then the most items.
    pub fn mended(&self) -> Self {
        if self.is_legal() {
            return self.clone();
        }
        self.best_legal_stack(|legal| (legal.has_player(), self.count_kept_in(legal)))
    }

    /// Among stacks of equal `merit`, a bomb wins, then a wall, and then the first that was found.
    fn best_legal_stack<Merit: Ord>(&self, merit: impl Fn(&Self) -> Merit) -> Self {
        let best = self.legal_stacks().into_iter().min_by_key(|legal| {
            let has = |symbol| legal.find(symbol).is_some();
            Reverse((merit(legal), has(Symbol::Bomb), has(Symbol::Wall)))
        });
        best.unwrap_or(Self::HOLE)
    }

    /// Lists the legal stacks that these items and some grass can make. Short ones come first, and
    /// then those that use the upper items.
    fn legal_stacks(&self) -> Vec<Self> {
        let mut supply: Vec<&Item> = Vec::new();
        for item in self.items().iter().rev().chain([&Item::Grass]) {
            // No legal stack holds a symbol twice.
            if supply.iter().all(|other| other.symbol() != item.symbol()) {
                supply.push(item);
            }
        }
        let mut found = vec![Self::HOLE];
        let mut next = 0;
        while let Some(base) = found.get(next).cloned() {
            let taller = supply.iter().map(|&item| base.inserted(SLOTS, item.clone()));
            found.extend(taller.filter(Self::is_legal));
            next += 1;
        }
        found
    }

    fn has_player(&self) -> bool {
        self.players().next().is_some()
    }

    fn count_kept_in(&self, legal: &Self) -> usize {
        legal.items().iter().filter(|item| self.items().contains(item)).count()
    }

    fn remedy_for(&self, result: &Self) -> Remedy {
        let height = self.items().len();
        if let Some(slot) = (0..height).find(|&slot| self.removed(slot) == *result) {
            Remedy::Remove(self.items()[slot].symbol())
        } else if self.inserted(0, Item::Grass) == *result {
            Remedy::AddGrass
        } else if result.items().len() == height && self.count_kept_in(result) == height {
            Remedy::Reorder
        } else {
            Remedy::Rebuild
        }
    }
}
