//! The tuned solvers. `count` follows a `plan` on a `series`; `list` can `jump` to a page, and
//! asks `reach` which choices lead anywhere. Both simplify the question first, and refuse it at once
//! if it is too much work.

mod jump;
mod list;
pub mod plan;
mod reach;
mod series;

use super::fault::too_large;
use super::{Change, CoinsFault};
use crate::input::{InputError, Page, Result};
use list::Lister;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};
use plan::Plan;

const MAX_COUNT_EXPONENT: u32 = 100;
const MAX_LIST_AMOUNT: u32 = 1_000_000_000;
/// What a number takes in a JavaScript array.
const NUMBER_BYTES: usize = 8;

/// A page of ways, one after another. A way is how many there are of each coin, coins ascending.
pub struct Ways {
    pub kinds: usize,
    pub counts: Vec<u32>,
}

/// The number of ways, or its remainder if the question has a modulus. The amount may be up to
/// 10^100, as far as the work for these coins allows.
///
/// ```
/// # use retrace::{BigUint, puzzles::coins::{self, Change}};
/// let googol = BigUint::from(10u32).pow(100);
/// assert_eq!(coins::count(&Change::new(googol.clone(), &[1, 2])?)?, googol / 2u32 + 1u32);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn count(change: &Change) -> Result<BigUint> {
    count_modulo(change, change.modulus)
}

/// A page of the ways in lexicographic order, so the fewest small coins come first. The amount may
/// be up to 10^9, as far as the work for these coins allows.
///
/// ```
/// # use retrace::{input::Page, puzzles::coins::{self, Change}};
/// let change = Change::new(10u32, &[5, 1])?;
/// assert_eq!(change.coins(), [1, 5]);
/// assert_eq!(coins::list(&change, &Page::default())?, [[0, 2], [5, 1], [10, 0]]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn list(change: &Change, page: &Page) -> Result<Vec<Vec<u32>>> {
    let Ways { kinds, counts } = list_end_to_end(change, page)?;
    Ok(counts.chunks(kinds).map(<[u32]>::to_vec).collect())
}

pub fn list_end_to_end(change: &Change, page: &Page) -> Result<Ways> {
    change.amount_up_to(MAX_LIST_AMOUNT)?;
    let kinds = change.coins.len();
    let mut counts = Vec::new();
    let reduced = Reduced::new(&change.amount, &change.coins);
    if reduced.is_possible {
        let refusal = || refusal(change, |reduced| reduced.lister().is_some());
        let lister = reduced.lister().ok_or_else(refusal)?;
        let total = count_modulo(change, None)?;
        let length = page.list_length(&total, kinds * NUMBER_BYTES)?;
        counts.reserve_exact(length * kinds);
        let append = |way: &[u32]| {
            counts.extend_from_slice(way);
            counts.resize(counts.len() + kinds - way.len(), 0);
        };
        if length > 0 {
            lister.visit(&page.from, length, total, append).ok_or_else(refusal)?;
        }
    }
    Ok(Ways { kinds, counts })
}

fn count_modulo(change: &Change, modulus: Option<u64>) -> Result<BigUint> {
    if change.amount > BigUint::from(10u32).pow(MAX_COUNT_EXPONENT) {
        return Err(too_large("amount", "10^100"));
    }
    let reduced = Reduced::new(&change.amount, &change.coins);
    if !reduced.is_possible {
        return Ok(BigUint::ZERO);
    }
    let plan = |it: &Reduced| Plan::cheapest(&it.amount, &it.coins, modulus.is_some());
    match plan(&reduced) {
        Some(plan) => Ok(plan.count(modulus)),
        None => Err(refusal(change, |reduced| plan(reduced).is_some())),
    }
}

/// Names the largest power of ten, below the amount, that these coins would allow.
fn refusal(change: &Change, allows: impl Fn(&Reduced) -> bool) -> InputError {
    let mut exponent = 0;
    loop {
        let amount = BigUint::from(10u32).pow(exponent + 1);
        if amount >= change.amount || !allows(&Reduced::new(&amount, &change.coins)) {
            return InputError::new("amount", CoinsFault::TooLargeForCoins { exponent });
        }
        exponent += 1;
    }
}

/// The same question without the coins that are too large, and without their common factor.
struct Reduced {
    amount: BigUint,
    /// Never empty: the smallest coin always stays.
    coins: Vec<u32>,
    /// Whether the common factor divides the amount.
    is_possible: bool,
}

impl Reduced {
    fn new(amount: &BigUint, coins: &[u32]) -> Self {
        let fitting = coins.partition_point(|&coin| amount.to_u32().is_none_or(|n| coin <= n));
        let coins = &coins[..fitting.max(1)];
        let divisor = coins.iter().fold(0, |divisor, coin| coin.gcd(&divisor));
        Self {
            amount: amount / divisor,
            coins: coins.iter().map(|coin| coin / divisor).collect(),
            is_possible: (amount % divisor).is_zero(),
        }
    }

    fn lister(&self) -> Option<Lister<'_>> {
        Lister::new(self.amount.to_u32()?, &self.coins)
    }
}
