//! The ways themselves, fewest small coins first. Counting finds the first way of a page, and an
//! odometer that skips every dead end turns it into the next ones.

use super::plan::{MAX_WORK, Method, Plan};
use super::reach::{self, Level};
use super::series::Series;
use num_bigint::BigUint;

/// Lists the ways to make an amount from coins that are ascending and have no common factor.
pub struct Lister<'a> {
    amount: u32,
    coins: &'a [u32],
    levels: Vec<Level>,
    /// Whether one table serves all the counts of a search better than counting each afresh.
    by_table: bool,
}

impl<'a> Lister<'a> {
    /// Nothing if the job is past the limits.
    pub fn new(amount: u32, coins: &'a [u32]) -> Option<Self> {
        let big = amount.into();
        // Some 30 counts for each coin, most of them with far fewer coins than the first.
        let afresh = Plan::cheapest(&big, coins, false)?.work * 4 * coins.len() as u64;
        let by_table = Plan::new(Method::Table, &big, coins, false, afresh.min(MAX_WORK)).is_some();
        let levels = reach::levels(amount, coins)?;
        (by_table || afresh <= MAX_WORK).then_some(Self { amount, coins, levels, by_table })
    }

    /// Visits `length` ways, from the one at `rank`. All of them must exist.
    pub fn visit(
        mut self,
        rank: BigUint,
        length: usize,
        mut visit: impl FnMut(&[u32]),
    ) -> Option<()> {
        let mut way = if rank == BigUint::ZERO { Vec::new() } else { self.unrank(rank)? };
        reach::survey(&mut self.levels, self.coins);
        self.complete(&mut way)?;
        visit(&way);
        for _ in 1..length {
            self.advance(&mut way)?;
            visit(&way);
        }
        Some(())
    }

    /// The counts of all coins but the largest, in the way at `rank`.
    fn unrank(&self, mut rank: BigUint) -> Option<Vec<u32>> {
        let mut table = self.by_table.then(|| Series::table(self.amount, self.coins));
        let mut left = self.amount;
        let mut way = Vec::new();
        for (kind, &coin) in self.coins[..self.levels.len()].iter().enumerate() {
            // Setting aside `count` of this coin leaves the ways that have at least that many.
            let with_at_least = |count: u32| {
                let rest = left - count * coin;
                Some(match &table {
                    Some(table) => table.coefficient(rest as usize),
                    None => Plan::cheapest(&rest.into(), &self.coins[kind..], false)?.count(None),
                })
            };
            let from_here_on = with_at_least(0)? - &rank;
            let (mut count, mut too_many) = (0, left / coin + 1);
            while count + 1 < too_many {
                let middle = count.midpoint(too_many);
                match with_at_least(middle)? {
                    ways if ways < from_here_on => too_many = middle,
                    ways => (count, rank) = (middle, ways - &from_here_on),
                }
            }
            way.push(count);
            left -= count * coin;
            if let Some(table) = &mut table {
                table.resize(left as usize + 1);
                table.remove_coin(coin as usize);
            }
        }
        Some(way)
    }

    fn left_after(&self, way: &[u32]) -> u32 {
        way.iter().zip(self.coins).fold(self.amount, |left, (count, coin)| left - count * coin)
    }

    /// Extends the start of a way to the first way that starts so.
    fn complete(&self, way: &mut Vec<u32>) -> Option<()> {
        let mut left = self.left_after(way);
        for (level, coin) in self.levels.iter().zip(self.coins).skip(way.len()) {
            let count = level.next_count(left, 0)?;
            way.push(count);
            left -= count * coin;
        }
        way.push(left / self.coins.last()?);
        Some(())
    }

    /// Raises the last count that can be raised, and starts those after it afresh.
    fn advance(&self, way: &mut Vec<u32>) -> Option<()> {
        let mut left = way.pop()? * self.coins.last()?;
        loop {
            let count = way.pop()?;
            left += count * self.coins[way.len()];
            if let Some(count) = self.levels[way.len()].next_count(left, count + 1) {
                way.push(count);
                return self.complete(way);
            }
        }
    }
}
