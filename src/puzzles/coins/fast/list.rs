//! The ways themselves, fewest small coins first. An odometer that skips every dead end turns each
//! way into the next. It gets to the start of a page by turning or by a `jump`, whichever is quicker.

use super::jump::Jump;
use super::plan::{MAX_WORK, Plan};
use super::reach::{self, Level};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// What one turn of the odometer costs for each kind of coin, in the units of [`Plan::work`].
const TURN_WORK: u64 = 16;

/// Lists the ways to make an amount from coins that are ascending and have no common factor.
pub struct Lister<'a> {
    amount: u32,
    coins: &'a [u32],
    levels: Vec<Level>,
    /// The work of a jump that has to find the count of every coin.
    jump_work: u64,
}

impl<'a> Lister<'a> {
    /// Nothing if the job is past the limits.
    pub fn new(amount: u32, coins: &'a [u32]) -> Option<Self> {
        let jump_work = Some(Jump::new(amount, coins)?.work).filter(|&work| work <= MAX_WORK)?;
        Some(Self { amount, coins, levels: reach::levels(amount, coins)?, jump_work })
    }

    /// Visits `length` of the `total` ways, from the one at `rank`. All of them must exist.
    pub fn visit(
        mut self,
        rank: &BigUint,
        length: usize,
        total: BigUint,
        mut visit: impl FnMut(&[u32]),
    ) -> Option<()> {
        reach::survey(&mut self.levels, self.coins);
        let mut way = self.way_at(rank, total)?;
        visit(&way);
        for _ in 1..length {
            self.advance(&mut way)?;
            visit(&way);
        }
        Some(())
    }

    fn way_at(&self, rank: &BigUint, total: BigUint) -> Option<Vec<u32>> {
        let mut way = Vec::new();
        self.complete(&mut way)?;
        let turns = rank.to_u64().unwrap_or(u64::MAX);
        let turning_work = turns.saturating_mul(TURN_WORK * self.coins.len() as u64);

        // Looking for a shorter jump must cost little beside either way of doing without one.
        let is_early = turns > 0 && rank * 2u32 < total;
        let budget = turning_work.min(self.jump_work / 8);
        let shared = is_early.then(|| self.shared_start(&way, rank, budget)).flatten();
        let (kept, ways) = shared.unwrap_or((0, total));

        let jump = Jump::new(self.left_after(&way[..kept]), &self.coins[kept..])?;
        if turning_work <= jump.work {
            (0..turns).try_for_each(|_| self.advance(&mut way))?;
        } else {
            way.truncate(kept);
            way.extend(jump.to(rank.clone(), ways)?);
            self.complete(&mut way)?;
        }
        Some(way)
    }

    /// An early way starts as the `first` does, and differs only in its largest coins. This finds as
    /// many of the counts that they share as the budget allows, and how many ways start with those.
    fn shared_start(
        &self,
        first: &[u32],
        rank: &BigUint,
        mut budget: u64,
    ) -> Option<(usize, BigUint)> {
        let kinds = self.coins.len();
        let mut shared = None;
        // How many of the largest coins have to be free to change.
        let (mut too_few, mut enough) = (1, kinds);
        while too_few + 1 < enough {
            // Few coins are quick to count, so this doubles from below before it bisects.
            let free = (2 * too_few).min(too_few.midpoint(enough));
            let kept = kinds - free;
            let left = self.left_after(&first[..kept]).into();
            let plan = Plan::cheapest(&left, &self.coins[kept..], false);
            let Some(plan) = plan.filter(|plan| plan.work <= budget) else { break };
            budget -= plan.work;
            match plan.count(None) {
                ways if ways > *rank => (enough, shared) = (free, Some((kept, ways))),
                _ => too_few = free,
            }
        }
        shared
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
