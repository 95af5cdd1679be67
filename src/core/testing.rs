//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Runs the same inputs every time. Use it as `#![proptest_config(seeded(256))]`.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x6772_6964),
        failure_persistence: None,
        ..Config::default()
    }
}
