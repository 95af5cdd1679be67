//! The things that stacks are made of, and where each may stand.

use serde::{Deserialize, Serialize};

use crate::core::direction::Direction;
use crate::core::level::UnknownKeys;
use crate::language::{Argument, Text, display_as_text, tr};

/// The digit that stands for a player in the grid, from 1 to [`MAX_PLAYERS`].
pub type PlayerId = u8;

pub const MAX_PLAYERS: PlayerId = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gift {
    Skates,
    Throw,
}

/// An item without its details: one symbol of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Grass,
    Gift(Gift),
    Stone,
    Wall,
    Bomb,
    Player(PlayerId),
}

impl Symbol {
    pub fn from_char(character: char) -> Option<Self> {
        Some(match character.to_ascii_lowercase() {
            'g' => Self::Grass,
            's' => Self::Gift(Gift::Skates),
            't' => Self::Gift(Gift::Throw),
            '#' => Self::Stone,
            'w' => Self::Wall,
            'b' => Self::Bomb,
            digit @ '1'..='9' => Self::Player(digit as u8 - b'0'),
            _ => return None,
        })
    }

    pub fn to_char(self) -> char {
        match self {
            Self::Grass => 'g',
            Self::Gift(Gift::Skates) => 's',
            Self::Gift(Gift::Throw) => 't',
            Self::Stone => '#',
            Self::Wall => 'w',
            Self::Bomb => 'b',
            Self::Player(id) => char::from(b'0' + id),
        }
    }

    /// The assignment has no wall.
    pub fn assignment_name(self) -> Option<String> {
        Some(match self {
            Self::Wall => return None,
            Self::Grass => "grama".into(),
            Self::Gift(Gift::Skates) => "presente_patins".into(),
            Self::Gift(Gift::Throw) => "presente_arremesso".into(),
            Self::Stone => "pedra".into(),
            Self::Bomb => "bomba".into(),
            Self::Player(id) => format!("jogador_{id}"),
        })
    }

    /// Returns the name as it stands in a sentence: `grass`, `a stone`, `player 2`.
    pub fn with_article(self) -> Text {
        match self {
            Self::Grass => tr!("grass"),
            Self::Gift(Gift::Skates) => tr!("a skates gift"),
            Self::Gift(Gift::Throw) => tr!("a throw gift"),
            Self::Stone => tr!("a stone"),
            Self::Wall => tr!("a wall"),
            Self::Bomb => tr!("a bomb"),
            Self::Player(id) => tr!("in a sentence" => "player {id}", id),
        }
    }

    /// Returns whether this may stand directly on `under`, where `None` is the base.
    pub fn may_stand_on(self, under: Option<Self>) -> bool {
        match self {
            Self::Grass | Self::Wall => under.is_none(),
            Self::Stone => matches!(under, None | Some(Self::Grass | Self::Gift(_))),
            Self::Gift(_) | Self::Bomb | Self::Player(_) => under == Some(Self::Grass),
        }
    }

    /// Puts the rule of [`Self::may_stand_on`] into words.
    pub fn rule(self) -> Text {
        match self {
            Self::Grass => tr!("only at the base"),
            Self::Wall => tr!("only alone in its cell"),
            Self::Stone => tr!("only at the base, on grass or on a gift"),
            Self::Gift(_) | Self::Bomb | Self::Player(_) => tr!("only on grass"),
        }
    }
}

impl Argument for Symbol {
    fn to_text(&self) -> Text {
        match self {
            Self::Grass => tr!("grass"),
            Self::Gift(Gift::Skates) => tr!("skates gift"),
            Self::Gift(Gift::Throw) => tr!("throw gift"),
            Self::Stone => tr!("stone"),
            Self::Wall => tr!("in Bomberman" => "wall"),
            Self::Bomb => tr!("bomb"),
            Self::Player(id) => tr!("player {id}", id),
        }
    }
}

display_as_text!(Symbol);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub facing: Direction,
    /// The steps that a dash takes beyond the first.
    pub skates: u32,
    /// The range of the bombs that this player plants.
    pub bomb: u32,
    /// The cells that a thrown bomb flies.
    pub throw: u32,
}

impl Player {
    pub const fn new(id: PlayerId) -> Self {
        Self { id, facing: Direction::Down, skates: 0, bomb: 1, throw: 0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bomb {
    /// Turns until it explodes. A bomb without a fuse is dormant until a blast reaches it.
    pub fuse: Option<u32>,
    pub range: u32,
}

impl Default for Bomb {
    fn default() -> Self {
        Self { fuse: None, range: 1 }
    }
}

/// An item with its details. The unknown keys of its entry in the file travel with it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Item {
    Grass,
    Gift(Gift),
    Stone,
    Wall,
    Bomb(Bomb, UnknownKeys),
    Player(Player, UnknownKeys),
}

impl Item {
    pub fn symbol(&self) -> Symbol {
        match self {
            Self::Grass => Symbol::Grass,
            Self::Gift(gift) => Symbol::Gift(*gift),
            Self::Stone => Symbol::Stone,
            Self::Wall => Symbol::Wall,
            Self::Bomb(..) => Symbol::Bomb,
            Self::Player(player, _) => Symbol::Player(player.id),
        }
    }
}

impl From<Symbol> for Item {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Grass => Self::Grass,
            Symbol::Gift(gift) => Self::Gift(gift),
            Symbol::Stone => Self::Stone,
            Symbol::Wall => Self::Wall,
            Symbol::Bomb => Bomb::default().into(),
            Symbol::Player(id) => Player::new(id).into(),
        }
    }
}

impl From<Bomb> for Item {
    fn from(bomb: Bomb) -> Self {
        Self::Bomb(bomb, UnknownKeys::default())
    }
}

impl From<Player> for Item {
    fn from(player: Player) -> Self {
        Self::Player(player, UnknownKeys::default())
    }
}
