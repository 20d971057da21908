//! Balanced parentheses: all strings of n pairs in which every `)` closes an earlier `(`.

#![cfg(feature = "parentheses")]

mod solver;
mod strategies;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use solver::{count, find, lines, list, rank};
pub use strategies::{ParenthesesReason, ParenthesesScene};

use super::{Puzzle, Strategy};
use crate::search::start;
use serde::Serialize;
use strategies::{Brute, Counts, pairs_to_watch};

pub const PUZZLE: Puzzle = Puzzle {
    id: "parentheses",
    parameters: &["n"],
    strategies: &[
        Strategy { id: "counts", start: |fields| Ok(start(Counts { n: pairs_to_watch(fields)? })) },
        Strategy { id: "brute", start: |fields| Ok(start(Brute { n: pairs_to_watch(fields)? })) },
    ],
};

/// Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ParenthesesFault {
    NotABracket {
        found: char,
        position: usize,
    },
    Unopened {
        position: usize,
    },
    Unclosed {
        count: usize,
    },
    /// An entry to find opens more brackets than the list's strings have.
    TooManyPairs {
        n: u32,
    },
}
