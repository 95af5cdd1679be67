//! How a word holds a pointer, or says that it was never set.
//!
//! A pointer is a block's key in its high half, and an offset in its low half. The offset is biased,
//! so that plain addition moves a pointer either way without leaving its block.

use super::arithmetic::Word;

pub type Address = Word;

const BIAS: u32 = 1 << 31;
/// The low bits of a key are the block's index. The next ones count how often it has been reused.
const INDEX_BITS: u32 = 24;
const GENERATIONS: u32 = 64;
/// Every function's address has this key, which no block has.
const FUNCTIONS: u32 = GENERATIONS << INDEX_BITS;

/// An unset word has these 44 high bits. They make no pointer, no `int` and no real number.
const UNSET: Word = 0xFFF_7A5C_39E1;
const ORIGIN_BITS: u32 = 20;

pub fn start_of(key: u32) -> Address {
    Address::from(key) << 32 | Address::from(BIAS)
}

#[inline]
pub fn key_of(address: Address) -> u32 {
    (address >> 32) as u32
}

#[inline]
pub fn index_of(address: Address) -> usize {
    (key_of(address) % (1 << INDEX_BITS)) as usize
}

#[inline]
pub fn offset_of(address: Address) -> i32 {
    (address as u32 ^ BIAS) as i32
}

/// Returns the key that a block gets when it is used again.
pub fn next_generation(key: u32) -> u32 {
    (key + (1 << INDEX_BITS)) % FUNCTIONS
}

/// Block 0 stands for NULL, and the static variables follow it.
pub fn of_static(index: usize) -> Address {
    start_of(index as u32 + 1)
}

pub fn of_function(index: usize) -> Address {
    start_of(FUNCTIONS) + index as Address
}

pub fn function_at(address: Address) -> Option<usize> {
    (key_of(address) == FUNCTIONS).then_some(offset_of(address) as usize)
}

/// Makes an unset word that remembers a small number, which tells where it came from.
pub fn unset(origin: usize) -> Word {
    UNSET << ORIGIN_BITS | (origin as Word % (1 << ORIGIN_BITS))
}

#[inline]
pub fn is_unset(word: Word) -> bool {
    word >> ORIGIN_BITS == UNSET
}

pub fn origin_of(unset: Word) -> usize {
    (unset % (1 << ORIGIN_BITS)) as usize
}
