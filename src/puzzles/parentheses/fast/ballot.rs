//! Ballot numbers. With o brackets still to open and c to close, a string can be finished in
//! (c − o + 1) / (c + 1) × binomial(o + c, o) ways.

use crate::puzzles::parentheses::rules::Bracket;
use num_bigint::BigUint;

/// The brackets still to be placed, and in how many ways they can be.
pub struct Remaining {
    opens: usize,
    closes: usize,
    pub ways: BigUint,
}

impl Remaining {
    /// Starts from the n-th Catalan number.
    pub fn new(n: usize) -> Self {
        let ways = (0..n).fold(BigUint::from(1u32), |ways, k| ways * (4 * k + 2) / (k + 2));
        Self { opens: n, closes: n, ways }
    }

    /// How many ways come before the first that starts with `prefix`. Each `)` passes over those
    /// that have `(` in its place.
    pub fn rank(mut self, prefix: &[Bracket]) -> BigUint {
        let mut rank = BigUint::ZERO;
        for &bracket in prefix {
            let opening = self.ways_opening();
            if bracket == Bracket::Close {
                rank += &opening;
            }
            self.take(bracket, opening);
        }
        rank
    }

    /// The way that has this rank.
    pub fn unrank(mut self, mut rank: BigUint) -> Vec<Bracket> {
        let mut brackets = Vec::new();
        while self.closes > 0 {
            let opening = self.ways_opening();
            let bracket = if rank < opening { Bracket::Open } else { Bracket::Close };
            if bracket == Bracket::Close {
                rank -= &opening;
            }
            self.take(bracket, opening);
            brackets.push(bracket);
        }
        brackets
    }

    /// How many of the ways go on with `(`: one ballot number from its neighbour.
    fn ways_opening(&self) -> BigUint {
        let Self { opens, closes, .. } = *self;
        let height = closes - opens;
        &self.ways * (opens * (height + 2)) / ((opens + closes) * (height + 1))
    }

    fn take(&mut self, bracket: Bracket, ways_opening: BigUint) {
        match bracket {
            Bracket::Open => {
                self.opens -= 1;
                self.ways = ways_opening;
            }
            Bracket::Close => {
                self.closes -= 1;
                self.ways -= ways_opening;
            }
        }
    }
}
