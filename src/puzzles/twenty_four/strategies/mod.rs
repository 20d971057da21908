//! Two ways to search. Neither notices equal cards, so both find a solution many times over.

mod combine;
mod orders;

pub use combine::Combine;
pub use orders::Orders;

use super::expression::Expression;
use super::fraction::Fraction;
use super::rules::Hand;
use crate::search::Leaf;
use serde::Serialize;

/// Why an operation is refused, or an expression given up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TwentyFourReason {
    /// A divisor is worth 0. Each side of the division is named by its cards, bit i for card i.
    ZeroDivisor { dividend: u8, divisor: u8 },
    /// Every card is used, and this is what they make.
    WrongTotal {
        #[cfg_attr(feature = "wasm", tsify(type = "string"))]
        total: Fraction,
    },
}

fn zero_divisor(dividend: Expression, divisor: Expression) -> TwentyFourReason {
    TwentyFourReason::ZeroDivisor { dividend: dividend.places(), divisor: divisor.places() }
}

/// The verdict on what all the cards make.
fn judge(total: Fraction, hand: &Hand) -> Leaf<TwentyFourReason> {
    if total.is(hand.target) {
        Leaf::Solution
    } else {
        Leaf::Fails(TwentyFourReason::WrongTotal { total })
    }
}

/// As the listings print a list: `[8, 1/3]`.
fn bracketed(items: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", items.map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}
