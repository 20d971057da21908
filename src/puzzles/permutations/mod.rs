//! Permutations: all distinct arrangements of a text.

#![cfg(feature = "permutations")]

mod letters;
mod solver;
mod strategies;
#[cfg(test)]
mod tests;
mod tiles;
#[cfg(feature = "wasm")]
mod wasm;

pub use solver::{count, find, lines, list, rank};
pub use strategies::PermutationsReason;
pub use tiles::PermutationsScene;

use super::{Puzzle, Strategy};
use crate::search::start;
use serde::Serialize;
use strategies::{Pick, Swap};

pub const PUZZLE: Puzzle = Puzzle {
    id: "permutations",
    parameters: &["text"],
    strategies: &[
        Strategy { id: "sorted", start: |fields| Pick::sorted(fields).map(start) },
        Strategy { id: "naive", start: |fields| Pick::naive(fields).map(start) },
        Strategy { id: "swap", start: |fields| Swap::new(fields).map(start) },
    ],
};

/// Positions count characters as a reader sees them, from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PermutationsFault {
    /// Few enough characters, but with a vast number of combining marks.
    TooManyCodePoints {
        max: usize,
    },
    LineBreak {
        position: usize,
    },
    /// An entry to find has a character that the text has no more of.
    NotInText {
        position: usize,
    },
}
