//! What can be wrong with a board or a game.

use super::rules::Square;
use serde::Serialize;

/// The faults of this puzzle alone. Squares go by their names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum QueensFault {
    /// A size such as `8x9`.
    UnequalSides { found: String },
    /// A drawn board has this many `squares`, and not n × n.
    WrongBoardSize { squares: usize, n: u8 },
    /// The text is not a letter and a number.
    NotASquare { found: String },
    /// `last` is the top right corner.
    OffTheBoard { found: String, last: String },
    /// Two given queens attack each other.
    QueensAttack { first: String, second: String },
    /// Given queens spoil the symmetry that a fundamental count rests on.
    FundamentalWithGiven,
    /// Past a side of `max`, squares have no names.
    TooLargeForGiven { max: usize },
    /// A move of the game lifts a given queen.
    LiftsGiven { square: String },
    /// A move of the game adds a queen to a board that has all `max`.
    TooManyQueens { max: usize },
}

impl QueensFault {
    pub(super) fn off_the_board(found: String, n: u8) -> Self {
        Self::OffTheBoard { found, last: Square { row: 0, column: n - 1 }.name(n) }
    }
}
