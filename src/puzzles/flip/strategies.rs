//! Minimax, with and without a memo: a row is a win if some move leaves the other player a loss.
//!
//! A node is worth 1 if the player to move wins. A row with no moves has no choices, and stays at 0.

use super::Row;
use crate::input::Fields;
use crate::input::Result;
use crate::search::{Answer, Branch, Leaf, Search};
use serde::Serialize;
use std::ops::ControlFlow;

const MAX_SIGNS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FlipScene {
    pub row: String,
    /// How many moves led here. The first player is to move when it is even.
    pub played: u32,
}

/// Nothing is ever pruned: the search saves its work by cutoffs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum FlipReason {}

/// Bit i is set where sign i is a plus.
type Pluses = u32;

pub struct Minimax {
    start: Pluses,
    length: usize,
    memo: bool,
}

impl Minimax {
    pub fn read(fields: &Fields, memo: bool) -> Result<Self> {
        let Row(signs) = Row::read(fields, MAX_SIGNS)?;
        let start = signs.iter().rev().fold(0, |bits, &plus| bits << 1 | u32::from(plus));
        Ok(Self { start, length: signs.len(), memo })
    }

    fn text(&self, row: Pluses) -> String {
        Row((0..self.length).map(|index| row >> index & 1 == 1).collect()).text()
    }
}

impl Search for Minimax {
    type Node = Pluses;
    type Reason = FlipReason;
    type Scene = FlipScene;

    fn root(&self) -> Pluses {
        self.start
    }

    fn leaf(&self, _: &Pluses) -> Option<Leaf<FlipReason>> {
        None
    }

    fn branch(&self, &row: &Pluses, index: usize) -> Branch<Pluses, FlipReason> {
        match row >> index {
            0 => Branch::Done,
            rest if rest & 0b11 == 0b11 => Branch::Child(row ^ 0b11 << index),
            _ => Branch::Skip,
        }
    }

    fn absorb(&self, _: u64, opponent_wins: u64) -> ControlFlow<u64, u64> {
        if opponent_wins == 0 { ControlFlow::Break(1) } else { ControlFlow::Continue(0) }
    }

    fn memo_key(&self, &row: &Pluses) -> Option<u64> {
        self.memo.then_some(row.into())
    }

    fn answer(&self, value: u64) -> Answer {
        Answer::YesOrNo(value == 1)
    }

    fn label(&self, _: &Pluses, index: usize) -> String {
        index.to_string()
    }

    fn call(&self, &row: &Pluses) -> String {
        format!("wins(\"{}\")", self.text(row))
    }

    fn scene(&self, &row: &Pluses) -> FlipScene {
        FlipScene { row: self.text(row), played: (self.start ^ row).count_ones() / 2 }
    }
}
