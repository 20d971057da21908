//! The native tests. They use only what the crate makes public.

mod big;
mod coins;
mod flip;
mod input;
mod laws;
mod parentheses;
mod permutations;
mod queens;
mod timeline;
mod twenty_four;

use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded, so that a failure in CI repeats on any machine.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}
