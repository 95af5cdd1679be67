//! The words of the facts, in Portuguese and in English.

use crate::core::direction::Direction;
use crate::core::goto::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    /// `tamanho(N)` with `c b e d f`.
    Portuguese,
    /// `size(N)` with `up down left right final`, or their first letters.
    English,
    /// `size(N)` with `u d l r f`, which is read as `English` is.
    Letters,
}

impl Vocabulary {
    pub(super) const fn size_word(self) -> &'static str {
        match self {
            Self::Portuguese => "tamanho",
            Self::English | Self::Letters => "size",
        }
    }

    /// A blank has no fact, and so no word.
    pub(super) fn word(self, square: Square) -> Option<&'static str> {
        let (arrows, finish) = match self {
            Self::Portuguese => (["c", "d", "b", "e"], "f"),
            Self::English => (["up", "right", "down", "left"], "final"),
            Self::Letters => (["u", "r", "d", "l"], "f"),
        };
        match square {
            Square::Blank => None,
            Square::Arrow(direction) => Some(arrows[direction as usize]),
            Square::Finish => Some(finish),
        }
    }

    /// `d` means *direita* (right) in Portuguese, and *down* in English.
    pub(super) const fn meaning_of_d(self) -> Direction {
        match self {
            Self::Portuguese => Direction::Right,
            Self::English | Self::Letters => Direction::Down,
        }
    }
}

/// A set of direction words. They are gathered before they are understood, because the size fact,
/// which names the vocabulary, may come last.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WordSet(u8);

impl WordSet {
    // The four lowest bits are the arrows, in the order of `Direction`.
    const FINISH: u8 = 1 << 4;
    const D: u8 = 1 << 5;
    const PORTUGUESE: u8 = 1 << 6;
    const ENGLISH: u8 = 1 << 7;

    /// Maps each one-letter word to its bits. A table is faster than a `match`, since the processor
    /// cannot predict the order of arrows.
    const LETTERS: [u8; 256] = {
        let mut letters = [0; 256];
        letters[b'c' as usize] = Self::arrow(Direction::Up) | Self::PORTUGUESE;
        letters[b'b' as usize] = Self::arrow(Direction::Down) | Self::PORTUGUESE;
        letters[b'e' as usize] = Self::arrow(Direction::Left) | Self::PORTUGUESE;
        letters[b'u' as usize] = Self::arrow(Direction::Up) | Self::ENGLISH;
        letters[b'l' as usize] = Self::arrow(Direction::Left) | Self::ENGLISH;
        letters[b'r' as usize] = Self::arrow(Direction::Right) | Self::ENGLISH;
        letters[b'd' as usize] = Self::D;
        letters[b'f' as usize] = Self::FINISH;
        letters
    };

    const fn arrow(direction: Direction) -> u8 {
        1 << direction as u8
    }

    /// Returns the set that holds only `word`, which must be in lower case.
    #[inline]
    pub fn of(word: &[u8]) -> Option<Self> {
        let bits = match word {
            [letter, ..] if matches!(word, [_] | b"up" | b"left" | b"right" | b"final") => {
                Self::LETTERS[usize::from(*letter)]
            }
            b"down" => Self::arrow(Direction::Down) | Self::ENGLISH,
            _ => 0,
        };
        (bits != 0).then_some(Self(bits))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Returns the other words, if the finish is among these.
    pub fn beside_finish(self) -> Option<Self> {
        (self.0 & Self::FINISH != 0).then_some(Self(self.0 & !Self::FINISH))
    }

    pub fn has_d(self) -> bool {
        self.0 & Self::D != 0
    }

    /// Returns whether some word belongs to the other vocabulary only.
    pub fn strays_from(self, vocabulary: Vocabulary) -> bool {
        let other = match vocabulary {
            Vocabulary::Portuguese => Self::ENGLISH,
            Vocabulary::English | Vocabulary::Letters => Self::PORTUGUESE,
        };
        self.0 & other != 0
    }

    /// Returns a fast function from a square's words to the square, or to `None` if they disagree.
    pub fn meanings(vocabulary: Vocabulary) -> impl Fn(Self) -> Option<Square> {
        let meanings: [_; 256] = std::array::from_fn(|bits| {
            let words = Self(bits as u8);
            let d = if words.has_d() { Self::arrow(vocabulary.meaning_of_d()) } else { 0 };
            match words.0 & (Self::D - 1) | d {
                0 => Some(Square::Blank),
                Self::FINISH => Some(Square::Finish),
                said => Direction::ALL
                    .into_iter()
                    .find(|&way| said == Self::arrow(way))
                    .map(Square::Arrow),
            }
        });
        move |words| meanings[usize::from(words.0)]
    }
}
