//! What can be wrong with a hand, an answer or a game.

use serde::Serialize;

/// The faults of this puzzle alone. A `position` counts characters, from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TwentyFourFault {
    /// The text is neither a number nor A, J, Q or K.
    NotACard { found: String },
    /// Cards have nothing between them. The suggestion is their likeliest reading.
    AmbiguousCards { suggestion: String },
    /// Nothing was typed.
    EmptyExpression,
    /// A character has no meaning where it stands.
    StrayCharacter { found: char, position: usize },
    /// An operator or a bracket has no number beside it.
    MissingNumber { position: usize },
    /// Two numbers have no operator between them.
    MissingOperator { position: usize },
    /// A minus sign has nothing to subtract from.
    UnaryMinus { position: usize },
    /// A bracket has no partner of its kind.
    UnmatchedBracket { position: usize },
    /// Brackets are more than `max` deep.
    NestedTooDeep { max: usize },
    /// A number is used more often than the `held` times that it is in the hand.
    NotInHand { found: String, held: usize },
    /// These cards are left over.
    UnusedCards { cards: Vec<u16> },
    /// A divisor, made of these cards, is worth 0.
    DividesByZero { cards: Vec<u16> },
    /// The expression makes `value`, which is not the target.
    WrongValue { value: String, target: i32 },
    /// The expression is right, but what follows its `=` is not the target.
    WrongClaim { found: String, target: i32 },
    /// A move of the game does not join two places that hold numbers.
    NotACardMove { found: String },
    /// No four cards make the target at the difficulty asked for.
    NoSuchHand { target: i32 },
}
