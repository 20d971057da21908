//! Balanced parentheses: all strings of n pairs in which every `)` closes an earlier `(`.

mod strategies;

pub use strategies::{ParenthesesReason, ParenthesesScene};

use super::{Puzzle, Strategy};
use crate::search::start;
use serde::Serialize;
use strategies::{Brute, Counts, pairs_to_watch};
use tsify::Tsify;

pub const PUZZLE: Puzzle = Puzzle {
    id: "parentheses",
    parameters: &["n"],
    strategies: &[
        Strategy { id: "counts", start: |fields| Ok(start(Counts { n: pairs_to_watch(fields)? })) },
        Strategy { id: "brute", start: |fields| Ok(start(Brute { n: pairs_to_watch(fields)? })) },
    ],
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ParenthesesFault {}
