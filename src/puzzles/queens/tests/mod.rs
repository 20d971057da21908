mod play;
mod solvers;
mod strategies;

use crate::puzzles::queens::Square;

/// OEIS A000170, from n = 1.
const SOLUTIONS: [u64; 15] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];

fn is_solution(columns: &[u32]) -> bool {
    let n = columns.len();
    let mut seen = vec![[false; 3]; 2 * n];
    columns.iter().map(|&column| column as usize).enumerate().all(|(row, column)| {
        let mut lines = [column, row + column, n + row - column].into_iter().enumerate();
        column < n && lines.all(|(kind, line)| !std::mem::replace(&mut seen[line][kind], true))
    })
}

/// The oracle: every solution that has the given queens, in order, with no masks or symmetry.
fn all_solutions(n: u8, given: &[Square]) -> Vec<Vec<u8>> {
    fn extend(n: u8, given: &[Square], columns: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
        let row = columns.len() as u8;
        if row == n {
            return found.push(columns.clone());
        }
        for column in 0..n {
            let square = Square { row, column };
            let placed = (0..).zip(&*columns).map(|(row, &column)| Square { row, column });
            let others = given.iter().copied().filter(|&queen| queen != square);
            if !others.chain(placed).any(|queen| queen.attacks(square)) {
                columns.push(column);
                extend(n, given, columns, found);
                columns.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(n, given, &mut Vec::new(), &mut found);
    found
}

/// Folds random squares onto the board, and keeps those that no earlier one attacks.
fn peaceful(n: u8, squares: &[(u8, u8)]) -> Vec<Square> {
    let mut queens: Vec<Square> = Vec::new();
    for &(row, column) in squares {
        let square = Square { row: row % n, column: column % n };
        if !queens.iter().any(|queen| queen.attacks(square)) {
            queens.push(square);
        }
    }
    queens
}

fn names(n: u8, squares: &[Square]) -> String {
    squares.iter().map(|square| square.name(n) + " ").collect()
}
