//! Counts the ways to fill the open rows of a board, from the top down.
//!
//! `Plain` is the classic recursion on masks. In wasm, `Vector` does the same for many boards at
//! once. Neither visits a row that already has a queen: its bans are in the open rows' masks.

#[cfg(any(not(target_arch = "wasm32"), feature = "twins"))]
pub mod plain;
#[cfg(target_arch = "wasm32")]
mod vector;

#[cfg(not(target_arch = "wasm32"))]
pub use plain::Plain as Fast;
#[cfg(target_arch = "wasm32")]
pub use vector::Vector as Fast;

use crate::puzzles::queens::masks::{Lines, bits, first_bits};
use crate::puzzles::queens::rules::MAX_SIDE;

pub trait Kernel: Default {
    fn count(&mut self, n: u8, rows: &[OpenRow]) -> u64;
}

#[derive(Clone, Copy, Default)]
pub struct OpenRow {
    pub row: u8,
    /// The squares that the queens placed beforehand leave free.
    pub free: u32,
}

/// The open rows of a board, top first, written into `rows`.
pub fn open_rows(n: u8, lines: Lines, rows: &mut [OpenRow; MAX_SIDE]) -> &mut [OpenRow] {
    let mut length = 0;
    for row in bits(first_bits(n) & !lines.rows) {
        rows[length] = OpenRow { row, free: lines.free(n, row) };
        length += 1;
    }
    &mut rows[..length]
}

/// The squares of one row that the queens above it attack.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    columns: u32,
    falling: u32,
    rising: u32,
}

impl Attacks {
    pub fn all(self) -> u32 {
        self.columns | self.falling | self.rising
    }

    /// With a queen in `column` of this row, the attacks `gap` rows further down.
    pub fn below(self, column: u8, gap: u8) -> Self {
        let queen = 1 << column;
        Self {
            columns: self.columns | queen,
            falling: (self.falling | queen) << gap,
            rising: (self.rising | queen) >> gap,
        }
    }
}
