//! Any one solution: by a formula on an empty board, and by search when queens are given.

use crate::puzzles::queens::masks::{Lines, bits, first_bits};
use crate::puzzles::queens::rules::{Board, MAX_SIDE, Square};

/// A staircase of knight's moves through the odd columns, then another through the even ones.
/// When n leaves 2 or 3 on division by 6 the two share a diagonal, and a few queens change places.
pub fn construct(n: u32) -> Option<Vec<u32>> {
    let mut columns: Vec<u32> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let (odd, even) = columns.split_at_mut(n as usize / 2);
    match n % 6 {
        2 | 3 if n < 4 => return None,
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some(columns)
}

/// Fills a board, if that can be done, and returns the column of each row's queen.
///
/// One bad early choice can bury a search in a huge barren branch. So an attempt that outruns its
/// budget gives way to one that chooses differently and has four times as much.
pub fn complete(board: &Board) -> Option<[u8; MAX_SIDE]> {
    let mut attempt = Attempt { n: board.n, columns: board.columns(), budget: 0, dice: 1 };
    let mut budget = 256;
    loop {
        attempt.budget = budget;
        if attempt.fill(board.lines) {
            return Some(attempt.columns);
        }
        if attempt.budget > 0 {
            return None;
        }
        budget *= 4;
    }
}

struct Attempt {
    n: u8,
    columns: [u8; MAX_SIDE],
    /// The nodes that it may still visit.
    budget: u64,
    dice: u32,
}

impl Attempt {
    fn fill(&mut self, lines: Lines) -> bool {
        let n = self.n;
        if lines.rows == first_bits(n) {
            return true;
        }
        if !can_afford_diagonals(n, lines) {
            return false;
        }
        let (line, choices) = tightest_line(n, lines);
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let late = first_bits(((self.dice >> 16) % u32::from(n)) as u8);
        for other in bits(choices & !late).chain(bits(choices & late)) {
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            let square = match line {
                Line::Row(row) => Square { row, column: other },
                Line::Column(column) => Square { row: other, column },
            };
            self.columns[usize::from(square.row)] = square.column;
            if self.fill(lines.with(square)) {
                return true;
            }
        }
        false
    }
}

#[derive(Clone, Copy)]
enum Line {
    Row(u8),
    Column(u8),
}

/// The open row or column with the fewest free squares, and those squares.
fn tightest_line(n: u8, lines: Lines) -> (Line, u32) {
    let mut best = (Line::Row(0), u32::MAX);
    for (lines, line) in [(lines, Line::Row as fn(u8) -> Line), (lines.transposed(), Line::Column)]
    {
        for index in bits(first_bits(n) & !lines.rows) {
            let free = lines.free(n, index);
            if free.count_ones() < best.1.count_ones() {
                best = (line(index), free);
            }
        }
    }
    best
}

/// Measured from the centre, a square at (x, y) lies on the diagonals x + y and x − y, whose
/// squares add up to 2x² + 2y². So the open rows and columns fix the total *cost* of the diagonals
/// that the missing queens will take, where a diagonal costs the square of its distance from the
/// centre. Queens given near the centre use up the cheap diagonals. The others may then be too
/// dear, which a search would take very long to discover.
fn can_afford_diagonals(n: u8, lines: Lines) -> bool {
    let centre = n - 1;
    // A row or column may lie half a square from the centre, so distances are doubled.
    let cost = |line: u8| u32::from((2 * line).abs_diff(centre)).pow(2);
    let (mut falling, mut rising, mut total) = (0, 0, 0);
    let open = first_bits(n) & !lines.rows;
    for (row, column) in bits(open).zip(bits(!lines.columns)) {
        let free = u64::from(lines.free(n, row));
        falling |= free << (centre - row);
        rising |= free << row;
        total += cost(row) + cost(column);
    }
    let least = |diagonals| least_cost(diagonals, centre, open.count_ones());
    least(falling)
        .zip(least(rising))
        .is_some_and(|(falling, rising)| 2 * (falling + rising) <= total)
}

/// The cost of the `wanted` cheapest of some diagonals, if there are that many.
fn least_cost(diagonals: u64, centre: u8, mut wanted: u32) -> Option<u32> {
    let mut cost = 0;
    for distance in 0..=centre {
        let pair = 1 << (centre - distance) | 1 << (centre + distance);
        let taken = (diagonals & pair).count_ones().min(wanted);
        cost += taken * u32::from(distance).pow(2);
        wanted -= taken;
        if wanted == 0 {
            return Some(cost);
        }
    }
    None
}
