//! What the views draw.

use super::expression::{Expression, Root};
use super::fraction::Fraction;
use super::rules::Hand;
use serde::Serialize;

/// A node of a search, as its picture shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TwentyFourScene {
    /// The hand, as dealt.
    pub cards: Vec<u16>,
    /// The number to make.
    pub target: i32,
    /// For `combine`, the numbers left, the newest last. For `orders`, the cards laid out so far,
    /// and once they are bracketed, the one expression.
    pub terms: Vec<Term>,
}

impl TwentyFourScene {
    pub(super) fn new(hand: &Hand, terms: impl IntoIterator<Item = Term>) -> Self {
        Self { cards: hand.cards.to_vec(), target: hand.target, terms: terms.into_iter().collect() }
    }
}

/// An expression as the views draw it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Term {
    /// Bit i is set if it uses card i.
    pub cards: u8,
    /// Absent if it divides by zero, or is not finished.
    #[cfg_attr(feature = "wasm", tsify(type = "string | undefined"))]
    pub value: Option<Fraction>,
    /// Absent for a card, and for an operator yet to be chosen.
    pub sign: Option<char>,
    /// Two, or none for a card.
    pub operands: Vec<Term>,
}

impl Term {
    pub(super) fn of(expression: Expression, hand: &Hand) -> Self {
        let (sign, operands) = match expression.root() {
            Root::Card(_) => (None, Vec::new()),
            Root::Operation(left, operator, right) => {
                (Some(operator.sign()), vec![Self::of(left, hand), Self::of(right, hand)])
            }
        };
        Self { cards: expression.places(), value: expression.value(hand).ok(), sign, operands }
    }

    pub(super) fn unfinished(left: Self, sign: Option<char>, right: Self) -> Self {
        Self { cards: left.cards | right.cards, value: None, sign, operands: vec![left, right] }
    }
}
