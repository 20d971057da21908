//! Squares, the lines that queens attack along, and boards.
//!
//! Rows count from 0 at the top and columns from 0 at the left. Only the *names* of squares follow
//! chess, with a1 at the bottom left. A set of squares in one row is a mask: bit c is column c.

use super::QueensFault;
use crate::error::Result;
use crate::input::{Fields, Value, typing};
use serde::Serialize;
use tsify::Tsify;

/// Columns are named by letters.
pub const MAX_SIDE: usize = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub fn read_list(value: Value<'_>, n: u8, max: usize) -> Result<Vec<Self>> {
        value.list(0..=max, |item| Self::read(item, n))
    }

    fn read(value: Value<'_>, n: u8) -> Result<Self> {
        let text = typing::bare(value.text()?);
        let found = || typing::excerpt(&text);
        let (letter, rank) = match text.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                let append =
                    |rank: u8, digit: &u8| rank.saturating_mul(10).saturating_add(digit - b'0');
                (letter.to_ascii_lowercase(), digits.iter().fold(0, append))
            }
            _ => return Err(value.error(QueensFault::NotASquare { found: found() })),
        };
        if letter - b'a' >= n || !(1..=n).contains(&rank) {
            let last = Self { row: 0, column: n - 1 }.name(n);
            return Err(value.error(QueensFault::OffTheBoard { found: found(), last }));
        }
        Ok(Self { row: n - rank, column: letter - b'a' })
    }

    pub fn name(self, n: u8) -> String {
        format!("{}{}", char::from(b'a' + self.column), u32::from(n - self.row))
    }

    #[inline(always)]
    pub fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        down == 0 || across == 0 || down == across
    }
}

/// The lines that hold a queen, one bit each.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    pub rows: u32,
    pub columns: u32,
    /// Diagonals like `\`, numbered by column − row + 31.
    falling: u64,
    /// Diagonals like `/`, numbered by column + row.
    rising: u64,
}

impl Lines {
    #[inline(always)]
    pub fn with(self, Square { row, column }: Square) -> Self {
        Self {
            rows: self.rows | 1 << row,
            columns: self.columns | 1 << column,
            falling: self.falling | 1 << (column + 31 - row),
            rising: self.rising | 1 << (column + row),
        }
    }

    /// With rows and columns exchanged.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        let falling = self.falling.reverse_bits() >> 1;
        Self { rows: self.columns, columns: self.rows, falling, rising: self.rising }
    }

    /// The squares of a row that no column or diagonal attacks.
    #[inline(always)]
    pub fn free(self, n: u8, row: u8) -> u32 {
        let diagonals = self.falling >> (31 - row) | self.rising >> row;
        first_bits(n) & !(self.columns | diagonals as u32)
    }

    #[inline(always)]
    pub fn is_free(self, n: u8, square: Square) -> bool {
        (self.free(n, square.row) >> square.column & !(self.rows >> square.row)) & 1 == 1
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    pub n: u8,
    pub lines: Lines,
    placed: u8,
    queens: [Square; MAX_SIDE],
}

impl Board {
    pub fn empty(n: u8) -> Self {
        Self { n, lines: Lines::default(), placed: 0, queens: [Square::default(); MAX_SIDE] }
    }

    /// Reads `n` and `given`.
    pub fn read(fields: &Fields, max_side: usize) -> Result<Self> {
        let n = fields.required("n")?.whole(1..=max_side as i64)? as u8;
        let mut board = Self::empty(n);
        let Some(given) = fields.optional("given") else { return Ok(board) };
        for square in Square::read_list(given, n, MAX_SIDE * MAX_SIDE)? {
            match board.attacker(square) {
                None => board.place(square),
                Some(queen) if queen == square => {}
                Some(queen) => {
                    let (first, second) = (queen.name(n), square.name(n));
                    return Err(given.error(QueensFault::QueensAttack { first, second }));
                }
            }
        }
        Ok(board)
    }

    /// In the order in which they were placed.
    #[inline(always)]
    pub fn queens(&self) -> &[Square] {
        &self.queens[..usize::from(self.placed).min(MAX_SIDE)]
    }

    pub fn place(&mut self, square: Square) {
        self.queens[usize::from(self.placed)] = square;
        self.placed += 1;
        self.lines = self.lines.with(square);
    }

    pub fn with(&self, square: Square) -> Self {
        let mut board = *self;
        board.place(square);
        board
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.placed == self.n
    }

    /// The rows that have no queen yet, as a mask.
    #[inline(always)]
    pub fn open_rows(&self) -> u32 {
        first_bits(self.n) & !self.lines.rows
    }

    #[inline(always)]
    pub fn first_open_row(&self) -> u8 {
        self.lines.rows.trailing_ones() as u8
    }

    /// The open row with the fewest free squares; of equals, the top one.
    pub fn tightest_row(&self) -> Option<u8> {
        bits(self.open_rows()).min_by_key(|&row| self.free(row).count_ones())
    }

    #[inline(always)]
    pub fn free(&self, row: u8) -> u32 {
        self.lines.free(self.n, row)
    }

    /// The squares of a row that hold a queen or are attacked.
    pub fn attacked(&self, row: u8) -> u32 {
        let free = if self.lines.rows >> row & 1 == 0 { self.free(row) } else { 0 };
        first_bits(self.n) & !free
    }

    /// The earliest queen that attacks a square.
    pub fn attacker(&self, square: Square) -> Option<Square> {
        self.queens().iter().copied().find(|queen| queen.attacks(square))
    }

    /// The column of each row's queen, and 0 for an open row.
    pub fn columns(&self) -> [u8; MAX_SIDE] {
        let mut columns = [0; MAX_SIDE];
        for queen in self.queens() {
            columns[usize::from(queen.row)] = queen.column;
        }
        columns
    }
}

#[inline(always)]
pub fn first_bits(count: u8) -> u32 {
    (1 << count) - 1
}

/// The positions of a mask's set bits, ascending.
#[inline(always)]
pub fn bits(mask: u32) -> Bits {
    Bits(mask)
}

pub struct Bits(u32);

impl Iterator for Bits {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
