//! N-Queens: place n queens on an n × n board so that none attacks another.

mod board;
mod strategies;

pub use board::{Board, Square};
pub use strategies::{QueensReason, QueensScene};

use super::{Puzzle, Strategy};
use crate::error::Result;
use crate::input::Fields;
use crate::search::start;
use serde::Serialize;
use strategies::{Backtrack, Brute, Forward};
use tsify::Tsify;

const MAX_TO_WATCH: usize = 16;

pub const PUZZLE: Puzzle = Puzzle {
    id: "queens",
    parameters: &["n", "given"],
    strategies: &[
        Strategy { id: "backtrack", start: |fields| Ok(start(Backtrack(to_watch(fields)?))) },
        Strategy { id: "brute", start: |fields| Ok(start(Brute(to_watch(fields)?))) },
        Strategy { id: "forward", start: |fields| Ok(start(Forward(to_watch(fields)?))) },
    ],
};

fn to_watch(fields: &Fields) -> Result<Board> {
    Board::read(fields, MAX_TO_WATCH)
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum QueensFault {
    NotASquare {
        found: String,
    },
    /// `last` names the top right corner.
    OffTheBoard {
        found: String,
        last: String,
    },
    QueensAttack {
        first: String,
        second: String,
    },
    FundamentalWithGiven,
    TooLargeForGiven {
        max: usize,
    },
    TooManyQueens {
        max: usize,
    },
}
