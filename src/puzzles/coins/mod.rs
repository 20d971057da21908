//! Coin change: in how many ways can unlimited coins make an amount, order ignored?

#![cfg(feature = "coins")]

mod change;
mod count;
mod list;
mod reach;
mod series;
mod solve;
mod strategies;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use change::{Change, CoinsFault};
pub use count::{Method, Plan};
pub use solve::{Ways, count, list};
pub use strategies::{CoinsReason, CoinsScene};

use super::{Puzzle, Strategy};
use crate::search::start;
use strategies::{Recursion, Watched};

pub const PUZZLE: Puzzle = Puzzle {
    id: "coins",
    parameters: &["amount", "coins", "modulus"],
    strategies: &[
        Strategy {
            id: "recursion",
            start: |fields| Ok(start(Recursion { change: Watched::read(fields)?, memo: false })),
        },
        Strategy {
            id: "memo",
            start: |fields| Ok(start(Recursion { change: Watched::read(fields)?, memo: true })),
        },
        Strategy { id: "table", start: |fields| Ok(table::start(Watched::read(fields)?)) },
    ],
};
