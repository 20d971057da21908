//! The winner and every winning move in linear time, by Sprague–Grundy theory.
//!
//! No move crosses a minus, so each run of pluses is a game of its own (Dawson's Kayles). A run's
//! Grundy value is the least number that no move in it leaves; the value of several runs is the
//! XOR of theirs; and the player to move loses exactly when the whole row is worth 0.

use super::Row;
use crate::input::Fields;
use crate::input::Result;

pub const MAX_SIGNS: usize = 1_000_000;
/// From runs of this length on, the values repeat. The tests prove it by Guy and Smith's theorem.
const PERIODIC_FROM: usize = 53;
const PERIOD: usize = 34;

pub fn can_win(fields: &Fields) -> Result<bool> {
    fields.allow(&["row"])?;
    Ok(Analysis::read(fields)?.total != 0)
}

pub fn winning_moves(fields: &Fields) -> Result<Vec<u32>> {
    fields.allow(&["row"])?;
    Ok(Analysis::read(fields)?.winning_moves())
}

pub struct Analysis {
    pub row: Row,
    /// The Grundy value of a run of each length, up to the longest in the row.
    pub values: Vec<u8>,
    /// The value of the whole row.
    pub total: u8,
}

impl Analysis {
    pub fn read(fields: &Fields) -> Result<Self> {
        Row::read(fields, MAX_SIGNS).map(Self::of)
    }

    pub fn of(row: Row) -> Self {
        let values = run_values(row.runs().fold(0, usize::max));
        let total = row.runs().fold(0, |total, length| total ^ values[length]);
        Self { row, values, total }
    }

    /// The moves that leave a row worth 0, ascending.
    pub fn winning_moves(&self) -> Vec<u32> {
        let mut moves = Vec::new();
        let mut start = 0;
        for length in self.row.runs() {
            let other_runs = self.total ^ self.values[length];
            for left in 0..length.saturating_sub(1) {
                if after_move(&self.values, length, left) == other_runs {
                    moves.push((start + left) as u32);
                }
            }
            start += length + 1;
        }
        moves
    }
}

fn run_values(longest: usize) -> Vec<u8> {
    let mut values = Vec::with_capacity(longest + 1);
    for length in 0..=longest {
        values.push(if length >= PERIODIC_FROM + PERIOD {
            values[length - PERIOD]
        } else {
            // Moves in the right half mirror those in the left. No value reaches 16.
            let reached = |set: u32, left| set | 1 << after_move(&values, length, left);
            (0..length / 2).fold(0, reached).trailing_ones() as u8
        });
    }
    values
}

/// What a run is worth after the move that leaves `left` pluses on its left.
fn after_move(values: &[u8], length: usize, left: usize) -> u8 {
    values[left] ^ values[length - 2 - left]
}
