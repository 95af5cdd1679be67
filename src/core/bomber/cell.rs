//! The eleven legal stacks, a byte each, so that a game in play is quick to copy.

use serde::{Deserialize, Serialize};

use super::item::{Gift, Item, Symbol};
use super::stack::Stack;

/// One legal stack. The details of a bomb or a player are in the game's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Hole,
    Grass,
    Skates,
    Throw,
    StoneAtBase,
    StoneOnGrass,
    StoneOnSkates,
    StoneOnThrow,
    Bomb,
    Player,
    Wall,
}

impl Cell {
    pub const COUNT: usize = Self::Wall as usize + 1;

    /// Returns `None` for an illegal stack.
    pub fn of(stack: &Stack) -> Option<Self> {
        Some(match stack.items() {
            [] => Self::Hole,
            [Item::Stone] => Self::StoneAtBase,
            [Item::Wall] => Self::Wall,
            [Item::Grass, rest @ ..] => match rest {
                [] => Self::Grass,
                [Item::Gift(Gift::Skates)] => Self::Skates,
                [Item::Gift(Gift::Throw)] => Self::Throw,
                [Item::Stone] => Self::StoneOnGrass,
                [Item::Gift(Gift::Skates), Item::Stone] => Self::StoneOnSkates,
                [Item::Gift(Gift::Throw), Item::Stone] => Self::StoneOnThrow,
                [Item::Bomb(..)] => Self::Bomb,
                [Item::Player(..)] => Self::Player,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Returns the stack from the bottom up, without its bomb or player.
    pub const fn terrain(self) -> &'static [Symbol] {
        use Symbol::{Grass, Stone};
        const SKATES: Symbol = Symbol::Gift(Gift::Skates);
        const THROW: Symbol = Symbol::Gift(Gift::Throw);
        match self {
            Self::Hole => &[],
            Self::Wall => &[Symbol::Wall],
            Self::Grass | Self::Bomb | Self::Player => &[Grass],
            Self::Skates => &[Grass, SKATES],
            Self::Throw => &[Grass, THROW],
            Self::StoneAtBase => &[Stone],
            Self::StoneOnGrass => &[Grass, Stone],
            Self::StoneOnSkates => &[Grass, SKATES, Stone],
            Self::StoneOnThrow => &[Grass, THROW, Stone],
        }
    }

    /// Returns [`Self::terrain`] as a stack.
    pub fn bare_stack(self) -> Stack {
        self.terrain().iter().copied().collect()
    }

    /// Returns whether a player can step here and live.
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Grass | Self::Skates | Self::Throw)
    }

    /// Returns whether it is a stone that a blast turns into a place to walk on.
    pub const fn hides_grass(self) -> bool {
        matches!(self, Self::StoneOnGrass | Self::StoneOnSkates | Self::StoneOnThrow)
    }

    pub const fn has_stone(self) -> bool {
        self.hides_grass() || matches!(self, Self::StoneAtBase)
    }

    /// Returns whether it has grass at its base.
    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Hole | Self::StoneAtBase | Self::Wall)
    }

    /// Returns whether it holds a stone, a wall, a gift or a bomb.
    pub const fn has_piece(self) -> bool {
        !matches!(self, Self::Hole | Self::Grass | Self::Player)
    }

    /// Returns what is left when a designer takes the top piece away. Where no piece is left, and in
    /// a hole, that is grass.
    pub const fn without_piece(self) -> Self {
        match self {
            Self::Wall | Self::StoneAtBase | Self::Hole => Self::Grass,
            Self::Player => Self::Player,
            _ => self.burnt(),
        }
    }

    /// Returns what a blast leaves: the cell loses its top item, but never grass or a wall.
    pub const fn burnt(self) -> Self {
        match self {
            Self::Hole | Self::StoneAtBase => Self::Hole,
            Self::Wall => Self::Wall,
            Self::StoneOnSkates => Self::Skates,
            Self::StoneOnThrow => Self::Throw,
            _ => Self::Grass,
        }
    }
}
