//! Sets of lines and squares, one bit each. In a *mask* of a row's squares, bit c is column c.

use super::rules::Square;

/// The lines that hold a queen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines {
    pub rows: u32,
    pub columns: u32,
    /// Diagonals like `\`, numbered by column − row + 31.
    falling: u64,
    /// Diagonals like `/`, numbered by column + row.
    rising: u64,
}

impl Lines {
    pub fn with(self, Square { row, column }: Square) -> Self {
        Self {
            rows: self.rows | 1 << row,
            columns: self.columns | 1 << column,
            falling: self.falling | 1 << (column + 31 - row),
            rising: self.rising | 1 << (column + row),
        }
    }

    pub fn has_row(self, row: u8) -> bool {
        self.rows & 1 << row != 0
    }

    pub fn has_column_of(self, square: Square) -> bool {
        self.columns & 1 << square.column != 0
    }

    pub fn has_diagonal_of(self, square: Square) -> bool {
        self.diagonals_across(square.row) & 1 << square.column != 0
    }

    pub fn is_free(self, n: u8, square: Square) -> bool {
        !self.has_row(square.row) && self.free(n, square.row) & 1 << square.column != 0
    }

    /// The squares of a row that no column or diagonal attacks.
    pub fn free(self, n: u8, row: u8) -> u32 {
        first_bits(n) & !(self.columns | self.diagonals_across(row))
    }

    /// With rows and columns exchanged.
    pub fn transposed(self) -> Self {
        let falling = self.falling.reverse_bits() >> 1;
        Self { rows: self.columns, columns: self.rows, falling, rising: self.rising }
    }

    fn diagonals_across(self, row: u8) -> u32 {
        (self.falling >> (31 - row) | self.rising >> row) as u32
    }
}

pub fn first_bits(count: u8) -> u32 {
    (1 << count) - 1
}

/// The positions of a mask's set bits, ascending.
pub fn bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
