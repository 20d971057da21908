//! The Flip Game: two players take turns to turn `++` into `--`, and who cannot move loses.

#![cfg(feature = "flip")]

mod game;
mod grundy;
mod row;
mod strategies;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use game::{FlipGame, play};
pub use grundy::{Analysis, MAX_SIGNS, can_win, winning_moves};
pub use row::Row;
pub use strategies::{FlipReason, FlipScene};

use super::{Puzzle, Strategy};
use crate::search::start;
use serde::Serialize;
use strategies::Minimax;

pub const PUZZLE: Puzzle = Puzzle {
    id: "flip",
    parameters: &["row"],
    strategies: &[
        Strategy { id: "memo", start: |fields| Ok(start(Minimax::read(fields, true)?)) },
        Strategy { id: "minimax", start: |fields| Ok(start(Minimax::read(fields, false)?)) },
    ],
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FlipFault {
    /// `position` counts signs, from 1.
    NotASign { found: String, position: usize },
    /// The game's move number `turn`, counted from 1, finds no `++` at `index`.
    NoPairThere { turn: usize, index: u32 },
}
