//! Counts the ways to fill the open rows of a board, from the top down.
//!
//! [`Plain`] is the classic recursion on masks. In wasm, `Vector` does the same for many boards at
//! once. Neither visits a row that already has a queen: its bans are in the open rows' masks.

#[cfg(target_arch = "wasm32")]
mod vector;

#[cfg(not(target_arch = "wasm32"))]
pub use Plain as Fast;
#[cfg(target_arch = "wasm32")]
pub use vector::Vector as Fast;

use super::board::{Lines, MAX_SIDE, bits, first_bits};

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
    #[inline(always)]
    pub fn all(self) -> u32 {
        self.columns | self.falling | self.rising
    }

    /// With a queen in `column` of this row, the attacks `gap` rows further down.
    #[inline(always)]
    pub fn below(self, column: u8, gap: u8) -> Self {
        let queen = 1 << column;
        Self {
            columns: self.columns | queen,
            falling: (self.falling | queen) << gap,
            rising: (self.rising | queen) >> gap,
        }
    }
}

#[derive(Default)]
pub struct Plain;

impl Kernel for Plain {
    fn count(&mut self, _: u8, rows: &[OpenRow]) -> u64 {
        count_below(rows, Attacks::default())
    }
}

fn count_below(rows: &[OpenRow], attacks: Attacks) -> u64 {
    let [this, rest @ ..] = rows else { return 1 };
    let gap = rest.first().map_or(0, |next| next.row - this.row);
    let mut count = 0;
    for column in bits(this.free & !attacks.all()) {
        count += count_below(rest, attacks.below(column, gap));
    }
    count
}
