//! Which amounts the larger coins can make, so that listing never tries a choice that leads nowhere.

use num_integer::Integer;

/// Amounts whose reachability is worked out one by one, at about a byte each.
const MAX_HORIZON: u32 = 30_000_000;
/// The same, times the number of coins.
const MAX_BITS: u64 = 200_000_000;

/// A coin, and what the coins above it can make.
pub struct Level {
    coin: u32,
    /// The greatest common divisor of this coin and those above it.
    divisor: u32,
    /// Every `period`-th count of this coin leaves a multiple of the divisor of those above.
    period: u32,
    /// The count below `period` that does so for an amount of one `divisor`.
    inverse: u32,
    /// From here on, they can make every such multiple.
    horizon: u32,
    /// What they can make below the horizon. Amounts one coin apart are neighbours: see `index`.
    reachable: Bits,
}

/// A level for each coin but the largest, for amounts up to `amount`; or nothing if past the limits.
pub fn levels(amount: u32, coins: &[u32]) -> Option<Vec<Level>> {
    let (&largest, smaller) = coins.split_last()?;
    let mut levels = Vec::new();
    let (mut above, mut horizon) = (largest, 0);
    for &coin in smaller.iter().rev() {
        let divisor = above.gcd(&coin);
        let period = above / divisor;
        let bezout = i64::from(coin).extended_gcd(&above.into());
        let inverse = bezout.x.rem_euclid(period.into()) as u32;
        levels.push(Level { coin, divisor, period, inverse, horizon, reachable: Bits::default() });
        // Brauer's bound: fewer than `period` of this coin bring any amount to such a multiple.
        horizon = horizon.saturating_add(coin.saturating_mul(period - 1)).min(amount + 1);
        above = divisor;
    }
    let farthest = levels.last().map_or(0, |level| level.horizon);
    if farthest > MAX_HORIZON || u64::from(farthest) * levels.len() as u64 > MAX_BITS {
        return None;
    }
    levels.reverse();
    Some(levels)
}

/// Works out what is reachable below each horizon, from the largest coin down.
pub fn survey(levels: &mut [Level], coins: &[u32]) {
    let mut reachable = vec![false; levels.first().map_or(0, |level| level.horizon) as usize + 1];
    reachable[0] = true;
    for (level, &above) in levels.iter_mut().zip(&coins[1..]).rev() {
        for amount in above as usize..reachable.len() {
            reachable[amount] |= reachable[amount - above as usize];
        }
        let mut words = vec![0; (level.horizon + level.coin) as usize / 64 + 1];
        for amount in (0..level.horizon).filter(|&amount| reachable[amount as usize]) {
            let index = level.index(amount) as usize;
            words[index / 64] |= 1 << (index % 64);
        }
        level.reachable = Bits::new(words);
    }
}

impl Level {
    /// The least count of this coin, from `fewest` up, that leaves an amount for the larger coins
    /// to make. `amount` is a multiple of `divisor`.
    pub fn next_count(&self, amount: u32, fewest: u32) -> Option<u32> {
        let rest = amount.checked_sub(fewest * self.coin)?;
        let more =
            u64::from(rest / self.divisor) * u64::from(self.inverse) % u64::from(self.period);
        let rest = rest.checked_sub((more as u32).checked_mul(self.coin)?)?;
        let mut count = fewest + more as u32;
        if rest < self.horizon {
            let index = self.index(rest);
            count += index - self.reachable.last_up_to(index)?;
        }
        (count <= amount / self.coin).then_some(count)
    }

    fn index(&self, amount: u32) -> u32 {
        amount % self.coin * (self.horizon / self.coin + 1) + amount / self.coin
    }
}

/// A set of indexes that finds the nearest member below in constant time, however far it is.
#[derive(Default)]
struct Bits {
    words: Vec<u64>,
    /// For each word, one more than the last member before it; 0 if there is none.
    before: Vec<u32>,
}

impl Bits {
    fn new(words: Vec<u64>) -> Self {
        let mut before = vec![0; words.len()];
        for word in 1..words.len() {
            before[word] = match words[word - 1] {
                0 => before[word - 1],
                bits => word as u32 * 64 - bits.leading_zeros(),
            };
        }
        Self { words, before }
    }

    fn last_up_to(&self, index: u32) -> Option<u32> {
        let word = index as usize / 64;
        match self.words[word] << (63 - index % 64) {
            0 => self.before[word].checked_sub(1),
            bits => Some(index - bits.leading_zeros()),
        }
    }
}
