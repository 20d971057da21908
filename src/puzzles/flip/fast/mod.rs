//! The winner and every winning move in linear time, by Sprague–Grundy theory.
//!
//! No move crosses a minus, so each run of pluses is a game of its own (Dawson's Kayles). A run's
//! Grundy value is the least number that no move in it leaves; the value of several runs is the
//! XOR of theirs; and the player to move loses exactly when the whole row is worth 0.

use super::Row;

/// From runs of this length on, the values repeat. The tests prove it by Guy and Smith's theorem.
const PERIODIC_FROM: usize = 53;
const PERIOD: usize = 34;

/// Whether the player to move can force a win.
///
/// ```
/// # use retrace::puzzles::flip::{self, Row};
/// assert!(flip::can_win(&Row::new("++++")?));
/// assert!(!flip::can_win(&Row::new("++-++")?));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn can_win(row: &Row) -> bool {
    Analysis::of(row).total != 0
}

/// The moves that force a win, ascending.
///
/// ```
/// # use retrace::puzzles::flip::{self, Row};
/// assert_eq!(flip::winning_moves(&Row::new("++-++++")?), [3, 5]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn winning_moves(row: &Row) -> Vec<u32> {
    Analysis::of(row).moves_to_zero(row)
}

pub struct Analysis {
    /// The Grundy value of a run of each length, up to the longest in the row.
    pub values: Vec<u8>,
    /// The value of the whole row.
    pub total: u8,
}

impl Analysis {
    pub fn of(row: &Row) -> Self {
        let values = run_values(row.runs().max().unwrap_or(0));
        let total = row.runs().fold(0, |total, length| total ^ values[length]);
        Self { values, total }
    }

    /// The moves that leave the analysed row worth 0.
    pub fn moves_to_zero(&self, row: &Row) -> Vec<u32> {
        let mut moves = Vec::new();
        let mut start = 0;
        for length in row.runs() {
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
            // Moves in the right half mirror those in the left.
            least_missing((0..length / 2).map(|left| after_move(&values, length, left)))
        });
    }
    values
}

/// The least number that is none of these Grundy values. No value reaches 16.
fn least_missing(values: impl Iterator<Item = u8>) -> u8 {
    values.fold(0u32, |set, value| set | 1 << value).trailing_ones() as u8
}

/// What a run is worth after the move that leaves `left` pluses on its left.
#[inline]
fn after_move(values: &[u8], length: usize, left: usize) -> u8 {
    values[left] ^ values[length - 2 - left]
}
