//! Two ways to search. Neither notices equal cards, so both find a solution many times over.

mod combine;
mod orders;

pub use combine::Combine;
pub use orders::Orders;

use super::expression::{Expression, Term, ZeroDivisor};
use super::fraction::Fraction;
use super::hand::Hand;
use crate::search::Leaf;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TwentyFourScene {
    pub cards: Vec<u16>,
    pub target: i32,
    /// For `combine`, the numbers left, the newest last. For `orders`, the cards laid out so far,
    /// and once they are bracketed, the one expression.
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum TwentyFourReason {
    /// The two sides of the division are named by their cards, bit i for card i.
    ZeroDivisor { dividend: u8, divisor: u8 },
    /// Every card is used, and this is what they make.
    WrongTotal {
        #[cfg_attr(feature = "wasm", tsify(type = "string"))]
        total: Fraction,
    },
}

impl TwentyFourReason {
    fn anchor(&self) -> &'static str {
        match self {
            Self::ZeroDivisor { .. } => "prune.zero",
            Self::WrongTotal { .. } => "prune.total",
        }
    }
}

fn judge(hand: &Hand, expression: Expression) -> Leaf<TwentyFourReason> {
    match expression.value(&hand.cards) {
        Ok(total) if total.is(hand.target) => Leaf::Solution,
        Ok(total) => Leaf::Fails(TwentyFourReason::WrongTotal { total }),
        Err(ZeroDivisor { dividend, divisor }) => {
            Leaf::Fails(TwentyFourReason::ZeroDivisor { dividend, divisor })
        }
    }
}

fn scene(hand: &Hand, terms: Vec<Term>) -> TwentyFourScene {
    TwentyFourScene { cards: hand.cards.clone(), target: hand.target, terms }
}

/// Adds an item to a list that is being written out.
fn append(list: &mut String, item: &dyn std::fmt::Display) {
    *list = format!("{list}{}{item}", if list.is_empty() { "" } else { ", " });
}
