//! A set of cells as a row of bits, so that all of them take a step at once.
//!
//! The page is built for size, which unrolls no loop and inlines little. A search there takes over
//! twice as long unless this file does both itself.
#![expect(clippy::inline_always, reason = "measured, see above")]

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

/// Where a board's cells lie among the bits. A spare bit ends each row, to catch a step off its side.
#[derive(Clone, Copy)]
pub struct Rows {
    stride: usize,
}

impl Rows {
    pub fn of(size: Size) -> Self {
        Self { stride: size.cols + 1 }
    }

    pub fn words(size: Size) -> usize {
        (size.rows * (size.cols + 1)).div_ceil(64)
    }

    #[inline(always)]
    pub fn insert<const WORDS: usize>(self, cells: &mut Bits<WORDS>, at: Position) {
        let bit = at.row * self.stride + at.col;
        cells.0[bit / 64] |= 1 << (bit % 64);
    }

    pub fn only<const WORDS: usize>(self, at: Position) -> Bits<WORDS> {
        let mut cells = Bits::NONE;
        self.insert(&mut cells, at);
        cells
    }

    /// Moves every cell one step. The caller masks out what has left the board.
    #[inline(always)]
    pub fn step<const WORDS: usize>(self, cells: Bits<WORDS>, way: Direction) -> Bits<WORDS> {
        // A row can be longer than a word, and a shift cannot.
        let (most, rest) = (self.stride.min(63), self.stride.saturating_sub(63));
        match way {
            Direction::Left => cells.lowered(1),
            Direction::Right => cells.raised(1),
            Direction::Up if rest == 0 => cells.lowered(most),
            Direction::Down if rest == 0 => cells.raised(most),
            Direction::Up => cells.lowered(most).lowered(rest),
            Direction::Down => cells.raised(most).raised(rest),
        }
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = 0;
        Self::each_word(|word| any |= self.0[word]);
        any == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        Self::each_word(|word| count += self.0[word].count_ones());
        count
    }

    /// The loop is unrolled for the boards that are small enough to have a par proven.
    #[inline(always)]
    fn each_word(mut visit: impl FnMut(usize)) {
        match WORDS {
            2 => _ = (visit(0), visit(1)),
            3 => _ = (visit(0), visit(1), visit(2)),
            5 => _ = (visit(0), visit(1), visit(2), visit(3), visit(4)),
            _ => (0..WORDS).for_each(visit),
        }
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut cells = Self::NONE;
        Self::each_word(|index| cells.0[index] = word(index));
        cells
    }

    #[inline(always)]
    fn raised(self, by: usize) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
        Self::from_words(|word| self.0[word] << by | carry(word))
    }

    #[inline(always)]
    fn lowered(self, by: usize) -> Self {
        let carry = |word: usize| if word + 1 < WORDS { self.0[word + 1] << (64 - by) } else { 0 };
        Self::from_words(|word| self.0[word] >> by | carry(word))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] & !other.0[word])
    }
}
