//! The eight ways to turn or mirror a board, and counting up to them.

use crate::puzzles::queens::masks::{Lines, bits, first_bits};
use crate::puzzles::queens::rules::{Board, Square};

/// A transposition if bit 2 is set; then a flip of the rows by bit 1 and of the columns by bit 0.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    const HALF_TURN: Self = Self(0b011);
    const QUARTER_TURN: Self = Self(0b101);
    /// Each brings a different side of the board to the top.
    pub const SIDES_UP: [Self; 4] = [Self(0b000), Self(0b010), Self(0b100), Self(0b110)];
    /// The four clockwise turns, from none; then the mirror image of each.
    pub const ALL: [Self; 8] = [
        Self(0b000),
        Self::QUARTER_TURN,
        Self::HALF_TURN,
        Self(0b110),
        Self(0b001),
        Self(0b100),
        Self(0b010),
        Self(0b111),
    ];

    pub fn apply(self, n: u8, Square { row, column }: Square) -> Square {
        let (row, column) = if self.0 & 0b100 == 0 { (row, column) } else { (column, row) };
        let flip = |bit: u8, line: u8| if self.0 & bit == 0 { line } else { n - 1 - line };
        Square { row: flip(0b010, row), column: flip(0b001, column) }
    }

    /// The image of a solution, each given as the column of every row's queen.
    pub fn image(self, columns: &[u8], image: &mut [u8]) {
        for (row, &column) in (0..).zip(columns) {
            let square = self.apply(columns.len() as u8, Square { row, column });
            image[usize::from(square.row)] = square.column;
        }
    }

    pub fn preserves(self, board: &Board) -> bool {
        let queens = board.queens();
        queens.iter().all(|&queen| queens.contains(&self.apply(board.n, queen)))
    }
}

/// How many of the `total` solutions differ by more than a symmetry.
///
/// By Burnside's lemma that is the average, over the symmetries, of the solutions that each leaves
/// unchanged. A mirror leaves none, since a queen attacks its own image; the two quarter turns
/// leave the same ones.
pub fn fundamental(n: u8, total: u64) -> u64 {
    if n == 1 {
        return total;
    }
    let unchanged = |turn| unchanged_by(turn, n, Lines::default());
    (total + unchanged(Symmetry::HALF_TURN) + 2 * unchanged(Symmetry::QUARTER_TURN)) / 8
}

/// Places each queen together with its images, so the search is at most half as deep.
fn unchanged_by(turn: Symmetry, n: u8, lines: Lines) -> u64 {
    if lines.rows == first_bits(n) {
        return 1;
    }
    let row = lines.rows.trailing_ones() as u8;
    let mut count = 0;
    for column in bits(lines.free(n, row)) {
        let first = Square { row, column };
        let (mut square, mut lines) = (first, lines);
        while lines.is_free(n, square) {
            lines = lines.with(square);
            square = turn.apply(n, square);
        }
        if square == first {
            count += unchanged_by(turn, n, lines);
        }
    }
    count
}
