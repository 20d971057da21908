//! The rules: any coin may be used any number of times, and the coins must add up to the amount.
//! Ways that differ only in order are one way, and so there is one way to make 0.

use super::fault::too_large;
use crate::input::{CommonFault, InputError, Result, within};
use crate::search::Answer;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;

pub const MAX_COINS: usize = 1000;
pub const MAX_VALUE: u32 = 1_000_000;
pub const MAX_KINDS_TO_WATCH: usize = 8;
const MAX_AMOUNT_TO_WATCH: u32 = 200;
const MAX_MODULUS: u64 = 1 << 63;

/// How a watched search lines up the coins: the rows of its table, and its listing's input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// The smallest first.
    #[default]
    Ascending,
    /// As they were given. A repeated coin keeps its first place.
    Given,
}

/// The question: an amount, the coins to make it from, and perhaps a modulus.
#[derive(Clone, Debug)]
pub struct Change {
    pub(super) amount: BigUint,
    /// Distinct and ascending.
    pub(super) coins: Vec<u32>,
    given: Vec<u32>,
    order: Order,
    pub(super) modulus: Option<u64>,
}

impl Change {
    /// Takes 1 to 1,000 coins worth 1 to 1,000,000, in any order. A repeated coin is one coin.
    /// The largest amount depends on the job, so each solver and strategy checks it.
    pub fn new(amount: impl Into<BigUint>, given: &[u32]) -> Result<Self> {
        if given.is_empty() {
            return Err(InputError::new("coins", CommonFault::TooFewItems { min: 1 }));
        }
        at_most(MAX_COINS, given)?;
        for (index, &coin) in given.iter().enumerate() {
            within("coins", coin, 1..=MAX_VALUE).map_err(|error| error.in_item(index))?;
        }
        let mut coins = given.to_vec();
        coins.sort_unstable();
        coins.dedup();
        let (given, order) = (given.to_vec(), Order::default());
        Ok(Self { amount: amount.into(), coins, given, order, modulus: None })
    }

    /// Sets the order in which the strategies have the coins. It changes their steps, but no answer.
    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Whether some coin was given more than once.
    pub(super) fn has_repeats(&self) -> bool {
        self.coins.len() < self.given.len()
    }

    /// Asks only for the count's remainder by a number from 1 to 2^63, prime or not.
    ///
    /// ```
    /// # use retrace::puzzles::coins::{self, Change};
    /// let change = Change::new(100u32, &[1, 5, 10, 25, 50])?.modulo(100)?;
    /// assert_eq!(coins::count(&change)?, 92u32.into());
    /// # Ok::<(), retrace::input::InputError>(())
    /// ```
    pub fn modulo(self, modulus: u64) -> Result<Self> {
        if modulus > MAX_MODULUS {
            return Err(too_large("modulus", "2^63"));
        }
        Ok(Self { modulus: Some(within("modulus", modulus, 1..=MAX_MODULUS)?), ..self })
    }

    /// The distinct coins, ascending: the order of the counts in a way.
    pub fn coins(&self) -> &[u32] {
        &self.coins
    }

    pub(super) fn amount_up_to(&self, max: u32) -> Result<u32> {
        within("amount", self.amount.to_u32().unwrap_or(u32::MAX), 0..=max)
    }
}

/// A question small enough to watch. No count reaches 2^32.
pub struct SmallChange {
    pub amount: u32,
    pub coins: Vec<u32>,
    modulus: Option<u64>,
}

impl SmallChange {
    pub fn new(change: &Change) -> Result<Self> {
        let amount = change.amount_up_to(MAX_AMOUNT_TO_WATCH)?;
        at_most(MAX_KINDS_TO_WATCH, &change.coins)?;
        let lined_up = if change.order == Order::Given { &change.given } else { &change.coins };
        let mut coins = Vec::new();
        for &coin in lined_up {
            if !coins.contains(&coin) {
                coins.push(coin);
            }
        }
        Ok(Self { amount, coins, modulus: change.modulus })
    }

    /// The steps show exact counts; only the result is reduced.
    pub fn answer(&self, ways: u64) -> Answer {
        Answer::Count(self.modulus.map_or(ways, |modulus| ways % modulus))
    }
}

fn at_most(max: usize, coins: &[u32]) -> Result<()> {
    if coins.len() > max {
        return Err(InputError::new("coins", CommonFault::TooManyItems { max }));
    }
    Ok(())
}
