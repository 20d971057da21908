//! Finds the way that has a given rank by counting, one coin at a time.

use super::plan::{MAX_WORK, Method, Plan};
use super::series::Series;
use num_bigint::BigUint;

/// A jump into the ways to make an amount from ascending coins.
pub struct Jump<'a> {
    amount: u32,
    coins: &'a [u32],
    /// Whether one table serves all the counts better than counting each afresh.
    by_table: bool,
    /// An estimate, in the units of [`Plan::work`].
    pub work: u64,
}

impl<'a> Jump<'a> {
    /// Nothing if even one count is past the limits.
    pub fn new(amount: u32, coins: &'a [u32]) -> Option<Self> {
        let big = amount.into();
        // Some 30 counts for each coin, most of them with far fewer coins than the first.
        let afresh = Plan::cheapest(&big, coins, false)?.work * 4 * coins.len() as u64;
        let table = Plan::new(Method::Table, &big, coins, false, afresh.min(MAX_WORK));
        let work = table.as_ref().map_or(afresh, |table| table.work);
        Some(Self { amount, coins, by_table: table.is_some(), work })
    }

    /// The counts of all coins but the largest, in the way at `rank` of all the `ways`.
    pub fn to(&self, mut rank: BigUint, mut ways: BigUint) -> Option<Vec<u32>> {
        let mut table = self.by_table.then(|| Series::table(self.amount, self.coins));
        let mut left = self.amount;
        let mut way = Vec::new();
        for (kind, &coin) in self.coins[..self.coins.len() - 1].iter().enumerate() {
            // Setting aside `count` of this coin leaves the ways that have at least that many.
            let with_at_least = |count: u32| {
                let rest = left - count * coin;
                Some(match &table {
                    Some(table) => table.coefficient(rest as usize),
                    None => Plan::cheapest(&rest.into(), &self.coins[kind..], false)?.count(None),
                })
            };
            let from_here_on = &ways - rank;
            let (mut count, mut too_many) = (0, left / coin + 1);
            let mut with_too_many = BigUint::ZERO;
            while count + 1 < too_many {
                let middle = count.midpoint(too_many);
                match with_at_least(middle)? {
                    found if found < from_here_on => (too_many, with_too_many) = (middle, found),
                    found => (count, ways) = (middle, found),
                }
            }
            // From here on, only the ways with exactly `count` of this coin matter.
            rank = &ways - from_here_on;
            ways -= with_too_many;
            way.push(count);
            left -= count * coin;
            if let Some(table) = &mut table {
                table.resize(left as usize + 1);
                table.remove_coin(coin as usize);
            }
        }
        Some(way)
    }
}
