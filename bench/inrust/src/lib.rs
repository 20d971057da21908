//! Lets the benchmark call the crate `inrust` as WebAssembly.

use inrust::calc24::{Calc24Algo, Rational, calc24_coll};
use std::hint::black_box;

const ALGORITHMS: [Calc24Algo; 4] =
    [Calc24Algo::DynProg, Calc24Algo::SplitSet, Calc24Algo::Inplace, Calc24Algo::Construct];

/// Writes out the distinct ways to make 24, and returns only their number. A card of 0 is no card.
#[unsafe(no_mangle)]
extern "C" fn list(algorithm: usize, a: i32, b: i32, c: i32, d: i32, e: i32, f: i32) -> usize {
    let cards = [a, b, c, d, e, f].into_iter().filter(|&card| card != 0);
    let cards: Vec<_> = cards.map(Rational::from).collect();
    black_box(calc24_coll(&24.into(), &cards, ALGORITHMS[algorithm])).len()
}

/// `inrust` seeds its hash tables from this.
fn fixed_bytes(bytes: &mut [u8]) -> Result<(), getrandom::Error> {
    bytes.fill(24);
    Ok(())
}

getrandom::register_custom_getrandom!(fixed_bytes);
