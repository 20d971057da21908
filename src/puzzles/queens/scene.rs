//! A node of the search, as the picture shows it.

use super::masks::{Lines, first_bits};
use super::rules::{Board, Coordinates, Square};
use serde::Serialize;

/// A board in mid-search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct QueensScene {
    /// The side of the board.
    pub n: u8,
    /// How its squares are named.
    pub coordinates: Coordinates,
    /// In the order in which they were placed.
    pub queens: Vec<Square>,
    /// How many of them were given.
    pub given: usize,
    /// The row to fill next; n on a full board.
    pub row: u8,
    /// For each open row, a mask of its attacked squares. Empty under `brute`, which never looks.
    pub banned: Vec<u32>,
    /// Those that only the latest queen attacks: placing it bans them, and lifting it frees them.
    pub fresh: Vec<u32>,
}

impl QueensScene {
    pub(super) fn plain(start: &Board, board: &Board, row: u8) -> Self {
        let (queens, given) = (board.queens().to_vec(), start.queens().len());
        let Board { n, coordinates, .. } = *board;
        Self { n, coordinates, queens, given, row, banned: Vec::new(), fresh: Vec::new() }
    }

    pub(super) fn with_bans(start: &Board, board: &Board, row: u8) -> Self {
        let mut scene = Self::plain(start, board, row);
        let earlier = &scene.queens[..scene.queens.len().saturating_sub(1).max(scene.given)];
        let before = earlier.iter().copied().fold(Lines::default(), Lines::with);
        for row in 0..board.n {
            let is_open = !board.lines.has_row(row);
            let banned = if is_open { first_bits(board.n) & !board.free(row) } else { 0 };
            scene.banned.push(banned);
            scene.fresh.push(banned & before.free(board.n, row));
        }
        scene
    }
}
