//! Random numbers that are the same on every machine and in every release, since users keep seeds.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// xoshiro256++, seeded through `SplitMix64`. Ranges are mapped here, because rand may change how
/// it maps them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns a number from 0 to `bound - 1`. The bias, at most `bound` in 2^64, cannot be
    /// observed.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from a separate implementation of the two published algorithms.
    #[test]
    fn a_seed_always_gives_the_same_numbers() {
        let mut random = Random::new(7);
        assert_eq!([(); 4].map(|()| random.below(1_000_000)), [55_360, 172_115, 717_576, 427_209]);
    }
}
