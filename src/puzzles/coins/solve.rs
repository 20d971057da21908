//! `count` and `list`: they simplify the question, and refuse it at once if it is too much work.

use super::change::too_large;
use super::count::Plan;
use super::list::Lister;
use super::{Change, CoinsFault};
use crate::input::{Fields, Page};
use crate::input::{InputError, Result};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

const MAX_COUNT_EXPONENT: u32 = 100;
const MAX_LIST_AMOUNT: u32 = 1_000_000_000;
/// What a number takes in a JavaScript array.
const NUMBER_BYTES: usize = 8;

/// A page of ways, one after another. A way is how many there are of each coin, coins ascending.
pub struct Ways {
    pub kinds: usize,
    pub counts: Vec<u32>,
}

pub fn count(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["amount", "coins", "modulus"])?;
    let change = Change::read(fields)?;
    change.count(change.modulus)
}

pub fn list(fields: &Fields) -> Result<Ways> {
    fields.allow(&["amount", "coins", "from", "limit"])?;
    let (change, page) = (Change::read(fields)?, Page::read(fields)?);
    change.amount_up_to(MAX_LIST_AMOUNT)?;
    let kinds = change.coins.len();
    let mut counts = Vec::new();
    let reduced = Reduced::new(&change.amount, &change.coins);
    if reduced.is_possible {
        let refusal = || change.refusal(|reduced| reduced.lister().is_some());
        let lister = reduced.lister().ok_or_else(refusal)?;
        let length = page.list_length(&change.count(None)?, kinds * NUMBER_BYTES)?;
        counts.reserve_exact(length * kinds);
        let mut append = |way: &[u32]| {
            counts.extend_from_slice(way);
            counts.resize(counts.len() + kinds - way.len(), 0);
        };
        if length > 0 {
            lister.visit(page.from, length, &mut append).ok_or_else(refusal)?;
        }
    }
    Ok(Ways { kinds, counts })
}

impl Change {
    pub fn count(&self, modulus: Option<u64>) -> Result<BigUint> {
        if self.amount > BigUint::from(10u32).pow(MAX_COUNT_EXPONENT) {
            return Err(too_large("amount", "10^100"));
        }
        let reduced = Reduced::new(&self.amount, &self.coins);
        if !reduced.is_possible {
            return Ok(BigUint::ZERO);
        }
        let plan = |it: &Reduced| Plan::cheapest(&it.amount, &it.coins, modulus.is_some());
        match plan(&reduced) {
            Some(plan) => Ok(plan.count(modulus)),
            None => Err(self.refusal(|reduced| plan(reduced).is_some())),
        }
    }

    /// Names the largest power of ten, below the amount, that these coins would allow.
    fn refusal(&self, allows: impl Fn(&Reduced) -> bool) -> InputError {
        let mut exponent = 0;
        loop {
            let amount = BigUint::from(10u32).pow(exponent + 1);
            if amount >= self.amount || !allows(&Reduced::new(&amount, &self.coins)) {
                return InputError::new("amount", CoinsFault::TooLargeForCoins { exponent });
            }
            exponent += 1;
        }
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
