//! What the picture shows of a call or a cell.

use super::rules::SmallChange;
use serde::Serialize;

/// What a view needs in order to draw a call of the recursion, or the table so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CoinsScene {
    /// The whole amount.
    pub amount: u32,
    /// Distinct, and in the [`Order`](super::Order) asked for.
    pub coins: Vec<u32>,
    /// How many of them, from the first, may be used: the row of the table.
    pub kinds: u32,
    /// What is still to be made: the column of the table.
    pub left: u32,
    /// How many of each coin the recursion has taken. Empty for the table.
    pub taken: Vec<u32>,
    /// The table so far, row by row from the row of no coins. Empty for the recursion.
    pub cells: Vec<u32>,
}

impl CoinsScene {
    pub(super) fn at(change: &SmallChange, kinds: u32, left: u32) -> Self {
        let (amount, coins) = (change.amount, change.coins.clone());
        Self { amount, coins, kinds, left, taken: Vec::new(), cells: Vec::new() }
    }
}
