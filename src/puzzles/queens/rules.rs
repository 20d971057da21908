//! The rules: a queen attacks along her row, her column and her two diagonals.
//!
//! Rows count from 0 at the top and columns from 0 at the left. Only the *names* of squares follow
//! chess, with a1 at the bottom left, unless other [`Coordinates`] are asked for.

use super::QueensFault;
use super::masks::{Lines, bits, first_bits};
use crate::input::{InputError, Result, within};
use serde::Serialize;

/// Columns are named by letters.
pub const MAX_SIDE: usize = 26;

/// A place for a queen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Square {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl Square {
    /// Whether a queen here attacks one there.
    pub fn attacks(self, other: Self) -> bool {
        self.row == other.row || self.column == other.column || self.shares_diagonal(other)
    }

    fn shares_diagonal(self, other: Self) -> bool {
        self.row.abs_diff(other.row) == self.column.abs_diff(other.column)
    }

    /// Its name on a board of side `n`, such as `b4`.
    pub(super) fn name(self, n: u8) -> String {
        format!("{}{}", char::from(b'a' + self.column), n - self.row)
    }
}

/// How a watched search names squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Coordinates {
    /// `b4`, with a1 at the bottom left.
    #[default]
    Chess,
    /// `(0,1)`: the row and the column, as the listings count them.
    Index,
}

/// A board, and the queens on it.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub(super) n: u8,
    pub(super) coordinates: Coordinates,
    placed: u8,
    queens: [Square; MAX_SIDE],
    /// The listings' sets of columns and diagonals, which spare a look at every queen.
    pub(super) lines: Lines,
}

impl Board {
    /// An empty board of side 1 to 26.
    pub fn new(n: usize) -> Result<Self> {
        Ok(Self::empty(within("n", n, 1..=MAX_SIDE)? as u8))
    }

    /// A board that starts with some queens, none of which may attack another.
    pub fn with_given(n: usize, given: &[Square]) -> Result<Self> {
        let mut board = Self::new(n)?;
        let n = board.n;
        for (index, &square) in given.iter().enumerate() {
            if square.row >= n || square.column >= n {
                let fault = QueensFault::off_the_board(format!("{square:?}"), n);
                return Err(InputError::new("given", fault).in_item(index));
            }
            match board.attacker(square) {
                None => board = board.with(square),
                Some(queen) if queen == square => {}
                Some(queen) => {
                    let (first, second) = (queen.name(n), square.name(n));
                    return Err(InputError::new(
                        "given",
                        QueensFault::QueensAttack { first, second },
                    ));
                }
            }
        }
        Ok(board)
    }

    /// The same board, with other names for its squares.
    pub fn named_by(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// In the order in which they were placed.
    pub fn queens(&self) -> &[Square] {
        &self.queens[..self.placed.into()]
    }
}

impl Board {
    pub(super) fn empty(n: u8) -> Self {
        Self {
            n,
            coordinates: Coordinates::default(),
            placed: 0,
            queens: [Square::default(); MAX_SIDE],
            lines: Lines::default(),
        }
    }

    /// A copy with one more queen. To take her back, go on with the original.
    #[inline]
    pub(super) fn with(mut self, square: Square) -> Self {
        self.queens[usize::from(self.placed)] = square;
        self.placed += 1;
        self.lines = self.lines.with(square);
        self
    }

    pub(super) fn name_of(&self, square: Square) -> String {
        match self.coordinates {
            Coordinates::Chess => square.name(self.n),
            Coordinates::Index => format!("({},{})", square.row, square.column),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.placed == self.n
    }

    /// The earliest queen that attacks a square.
    pub(super) fn attacker(&self, square: Square) -> Option<Square> {
        self.queens().iter().copied().find(|queen| queen.attacks(square))
    }

    #[inline]
    pub(super) fn queen_in_column_of(&self, square: Square) -> Option<Square> {
        let is_taken = self.lines.has_column_of(square);
        is_taken.then(|| self.earliest(|queen| queen.column == square.column))
    }

    #[inline]
    pub(super) fn queen_on_diagonal_of(&self, square: Square) -> Option<Square> {
        let is_taken = self.lines.has_diagonal_of(square);
        is_taken.then(|| self.earliest(|queen| queen.shares_diagonal(square)))
    }

    /// The first of the queens that pass a test, which one is known to do.
    fn earliest(&self, test: impl Fn(Square) -> bool) -> Square {
        self.queens.iter().copied().find(|&queen| test(queen)).unwrap_or_default()
    }

    /// The first queen that an earlier one attacks, and that one.
    pub(super) fn first_clash(&self) -> Option<(Square, Square)> {
        self.queens().iter().enumerate().find_map(|(index, &queen)| {
            let by = self.queens()[..index].iter().find(|earlier| earlier.attacks(queen))?;
            Some((queen, *by))
        })
    }

    /// From the top down.
    pub(super) fn open_rows(&self) -> impl Iterator<Item = u8> {
        bits(first_bits(self.n) & !self.lines.rows)
    }

    /// The top open row; n on a full board.
    pub(super) fn first_open_row(&self) -> u8 {
        self.lines.rows.trailing_ones() as u8
    }

    /// The open row with the fewest free squares; of equals, the top one.
    pub(super) fn tightest_row(&self) -> Option<u8> {
        self.open_rows().min_by_key(|&row| self.free(row).count_ones())
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        self.lines.is_free(self.n, square)
    }

    /// The free squares of an open row, as a mask.
    pub(super) fn free(&self, row: u8) -> u32 {
        self.lines.free(self.n, row)
    }

    /// The column of each row's queen, and 0 for an open row.
    pub(super) fn columns(&self) -> [u8; MAX_SIDE] {
        let mut columns = [0; MAX_SIDE];
        for queen in self.queens() {
            columns[usize::from(queen.row)] = queen.column;
        }
        columns
    }
}
