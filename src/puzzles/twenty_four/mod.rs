//! The 24 Game: use every card once, with + − × ÷ and brackets, to make the target.
//!
//! - **hand**: the cards and the target. A card's **place** is its index in the hand.
//! - **expression**: a tree of operators over cards. A **solution** is one that makes the target.
//! - **form**: what expressions share if they are the same function of their cards.
//! - **class**: solutions that count as one. It is printed by the **spelling** of one member.

#![cfg(feature = "twenty-four")]

mod checker;
mod classes;
mod deal;
mod distinct;
mod expression;
mod form;
mod fraction;
mod hand;
pub mod play;
mod ratio;
pub mod report;
mod solver;
mod spelling;
mod strategies;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use checker::check;
pub use deal::{deal, read_and_deal};
pub use distinct::Solutions;
pub use expression::Expression;
pub use form::form;
pub use fraction::Operator;
pub use hand::Hand;
pub use solver::{each_candidate, solvable};
pub use strategies::{TwentyFourReason, TwentyFourScene};

use super::{Puzzle, Strategy};
use crate::search::start;
use serde::Serialize;
use strategies::{Combine, Orders};

pub const PUZZLE: Puzzle = Puzzle {
    id: "twenty-four",
    parameters: &["cards", "target"],
    strategies: &[
        Strategy { id: "combine", start: |fields| Ok(start(Combine(Hand::read(fields)?))) },
        Strategy { id: "orders", start: |fields| Ok(start(Orders::new(Hand::read(fields)?))) },
    ],
};

/// Positions count characters, from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum TwentyFourFault {
    NotACard {
        found: String,
    },
    /// Cards with nothing between them.
    AmbiguousCards {
        suggestion: String,
    },
    EmptyExpression,
    StrayCharacter {
        found: char,
        position: usize,
    },
    MissingNumber {
        position: usize,
    },
    MissingOperator {
        position: usize,
    },
    UnaryMinus {
        position: usize,
    },
    UnmatchedBracket {
        position: usize,
    },
    NestedTooDeep {
        max: usize,
    },
    /// A number is used more often than the `held` times that it is in the hand.
    NotInHand {
        found: String,
        held: usize,
    },
    UnusedCards {
        cards: Vec<u16>,
    },
    /// The divisor is made of these cards.
    DividesByZero {
        cards: Vec<u16>,
    },
    WrongValue {
        value: String,
        target: i32,
    },
    /// The expression is right, but what follows its `=` is not the target.
    WrongClaim {
        found: String,
        target: i32,
    },
    NotACardMove {
        found: String,
    },
    NoSuchHand {
        target: i32,
    },
}
