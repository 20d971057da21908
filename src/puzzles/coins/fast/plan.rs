//! Counting the ways without visiting every amount.
//!
//! The count is the coefficient of `x^amount` in `P(x) / ∏ (1 - x^coin)`, where P starts as 1.
//! One **round** strips the last digit off the amount, in any radix r. For each coin that r does
//! not divide, multiply top and bottom so that its `1 - x^coin` becomes `1 - x^(r * coin)`. Now the
//! bottom has only powers of `x^r`, so only every r-th coefficient of P can matter. Keep those and
//! write x for `x^r`: the amount is divided by r, as is every coin that r divides.
//!
//! Once the coins are all 1, or the amount is 0, binomial coefficients finish the job.

use super::series::{DIGIT_BITS, Series};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Additions of one digit. This many take a few seconds.
pub const MAX_WORK: u64 = 2_000_000_000;
/// Digits held at once, at eight bytes each.
const MAX_DIGITS: u64 = 12_000_000;
/// Below this, looking for a better plan would take longer than following the one in hand.
const TRIFLING_WORK: u64 = 100_000;

/// How the radixes are chosen.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// The prime factors of the coins' least common multiple, which wear every coin down to 1.
    /// The size of the amount hardly matters.
    Primes,
    /// A single radix above the amount. That round is the textbook table.
    Table,
    /// Radix 2 until the amount is gone, whatever the coins (Bostan and Mori's algorithm).
    Halving,
}

/// The rounds of one count, worked out beforehand so that a hopeless one is refused at once.
pub struct Plan {
    rounds: Vec<Round>,
    /// The coins that the first round starts from, ascending.
    coins: Vec<u32>,
    /// What the last round leaves of the amount.
    rest: BigUint,
    pub work: u64,
}

struct Round {
    radix: u32,
    digit: u32,
    /// How many coefficients P has before it is thinned.
    length: usize,
}

impl Plan {
    /// The plan with the least work, if any is within the limits.
    pub fn cheapest(amount: &BigUint, coins: &[u32], modular: bool) -> Option<Self> {
        let mut best: Option<Self> = None;
        for method in [Method::Primes, Method::Table, Method::Halving] {
            let budget = best.as_ref().map_or(MAX_WORK, |plan| plan.work);
            if budget > TRIFLING_WORK {
                best = Self::new(method, amount, coins, modular, budget).or(best);
            }
        }
        best
    }

    pub fn new(
        method: Method,
        amount: &BigUint,
        coins: &[u32],
        modular: bool,
        budget: u64,
    ) -> Option<Self> {
        let mut plan =
            Self { rounds: Vec::new(), coins: coins.to_vec(), rest: amount.clone(), work: 0 };
        let mut coins = coins.to_vec();
        let (mut length, mut bits) = (1, 0);
        while !plan.rest.is_zero() && coins.iter().any(|&coin| coin > 1) {
            let last_needed = plan.rest.to_u32().unwrap_or(u32::MAX);
            let radix = match method {
                Method::Primes => smallest_factor(&coins),
                Method::Table => last_needed.checked_add(1)?,
                Method::Halving => 2,
            };
            let stretched = coins.iter().map(|&coin| u64::from(coin));
            let stretched = stretched.filter(|coin| !coin.is_multiple_of(radix.into()));
            length += stretched.clone().sum::<u64>() * u64::from(radix - 1);
            length = length.min(u64::from(last_needed) + 1);

            let mut digits = 1;
            for (earlier, coin) in (0..).zip(stretched.filter(|&coin| coin < length)) {
                // An estimate: a coin multiplies the coefficients by about how many of it fit,
                // in the share of the length that the earlier coins leave it.
                let growth = (length / coin / (earlier + 1) + 1).min(u64::from(radix) - 1);
                bits += if modular { 0 } else { growth.ilog2() + 1 };
                digits = u64::from(bits / DIGIT_BITS + 1);
                plan.work +=
                    digits * (length - coin + length.saturating_sub(coin * u64::from(radix)));
            }
            plan.work += length;
            if plan.work > budget || length * digits > MAX_DIGITS {
                return None;
            }

            let digit = (&plan.rest % radix).to_u32()?;
            plan.rounds.push(Round { radix, digit, length: length as usize });
            plan.rest /= radix;
            length = length.div_ceil(radix.into());
            divide(&mut coins, radix);
        }
        Some(plan)
    }

    pub fn count(mut self, modulus: Option<u64>) -> BigUint {
        let mut top = Series::one(modulus);
        for Round { radix, digit, length } in self.rounds {
            top.resize(length);
            // Large coins first: they keep the coefficients short for longer.
            for &coin in self.coins.iter().rev().filter(|&&coin| coin % radix != 0) {
                top.add_coin(coin as usize);
                top.remove_coin(coin.saturating_mul(radix) as usize);
            }
            top.keep_every(radix as usize, digit as usize);
            divide(&mut self.coins, radix);
        }
        let ways = with_ones(&top, &self.rest, self.coins.len() as u32);
        match modulus {
            Some(modulus) => ways % modulus,
            None => ways,
        }
    }
}

fn divide(coins: &mut [u32], radix: u32) {
    coins.iter_mut().filter(|coin| **coin % radix == 0).for_each(|coin| *coin /= radix);
}

/// Small primes go first, so that the coins have shrunk when a large one stretches P.
fn smallest_factor(coins: &[u32]) -> u32 {
    let divides = |&factor: &u32| coins.iter().any(|coin| coin % factor == 0);
    // No coin passes 1,000², so one with no factor up to there is prime.
    let prime_coin = || coins.iter().copied().filter(|&coin| coin > 1).min();
    (2..=1000).find(divides).or_else(prime_coin).expect("some coin is more than 1")
}

/// The coefficient of `x^amount` in `top / (1 - x)^ones`.
fn with_ones(top: &Series, amount: &BigUint, ones: u32) -> BigUint {
    // C(n + ones - 1, ones - 1) is the number of ways to make n from that many kinds of 1.
    let mut binomial = (1..ones).fold(BigUint::from(1u32), |so_far, k| so_far * (amount + k) / k);
    let mut n = amount.clone();
    let mut ways = BigUint::ZERO;
    for index in 0..top.length() {
        ways += top.coefficient(index) * &binomial;
        if n.is_zero() {
            break;
        }
        binomial = binomial * &n / (&n + (ones - 1));
        n -= 1u32;
    }
    ways
}
