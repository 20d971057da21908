//! Solutions in lexicographic order. A solution is the column of each row's queen, top row first.

use super::counter::count;
use super::kernel::{Attacks, OpenRow, open_rows};
use super::symmetry::Symmetry;
use crate::puzzles::queens::masks::{bits, first_bits};
use crate::puzzles::queens::rules::{Board, MAX_SIDE, Square};
use std::ops::ControlFlow;

/// Passing this many solutions one by one is quicker than counting a branch in order to skip it.
const SHORT_WALK: u64 = 500;

type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Up to `limit` solutions from the 0-based place `from`, end to end.
pub fn solutions(board: &Board, from: u64, limit: usize) -> Vec<u8> {
    let mut page = Collector::new(from, limit);
    let _ = page.jump_into(board);
    page.columns
}

/// The same for the fundamental solutions: those that come first in their own [`family`].
pub fn fundamental_solutions(n: u8, from: u64, limit: usize) -> Vec<u8> {
    let mut page = Collector::new(from, limit);
    let mut rows = [OpenRow::default(); MAX_SIDE];
    for margin in 0..n.div_ceil(2) {
        // A symmetry can bring any queen on the border into the top row, so none of them may stand
        // nearer to a corner than the top row's does.
        let rows = open_rows(n, Default::default(), &mut rows);
        let middle = first_bits(n - 2 * margin) << margin;
        for open in rows.iter_mut().filter(|open| middle >> open.row & 1 == 0) {
            open.free &= !(1 | 1 << (n - 1));
        }
        rows[rows.len() - 1].free = middle;
        rows[0].free = 1 << margin;
        let mut visit = |columns: &[u8]| match comes_first(columns) {
            true => page.take(columns),
            false => ControlFlow::Continue(()),
        };
        let columns = &mut [0; MAX_SIDE][..n.into()];
        if walk(rows, Attacks::default(), columns, &mut visit).is_break() {
            break;
        }
    }
    page.columns
}

/// The different images of a solution, end to end: itself, its turns, and their mirror images.
pub fn family(columns: &[u8]) -> Vec<u8> {
    let mut family = Vec::new();
    let image = &mut [0; MAX_SIDE][..columns.len()];
    for symmetry in Symmetry::ALL {
        symmetry.image(columns, image);
        if !family.chunks(image.len()).any(|member| member == image) {
            family.extend_from_slice(image);
        }
    }
    family
}

fn comes_first(columns: &[u8]) -> bool {
    let image = &mut [0; MAX_SIDE][..columns.len()];
    Symmetry::ALL.iter().all(|symmetry| {
        symmetry.image(columns, image);
        *columns <= *image
    })
}

struct Collector {
    to_skip: u64,
    to_take: usize,
    columns: Vec<u8>,
}

impl Collector {
    fn new(to_skip: u64, to_take: usize) -> Self {
        Self { to_skip, to_take, columns: Vec::new() }
    }

    fn take(&mut self, solution: &[u8]) -> ControlFlow<()> {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if self.to_take > 0 {
            self.to_take -= 1;
            self.columns.extend_from_slice(solution);
        }
        if self.to_take == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Skips whole branches by counting them, and walks only the last of the way.
    fn jump_into(&mut self, board: &Board) -> ControlFlow<()> {
        if self.to_skip <= SHORT_WALK || board.is_full() {
            let mut rows = [OpenRow::default(); MAX_SIDE];
            let rows = open_rows(board.n, board.lines, &mut rows);
            let columns = &mut board.columns()[..board.n.into()];
            return walk(rows, Attacks::default(), columns, &mut |solution| self.take(solution));
        }
        let row = board.first_open_row();
        let mut sizes = [None; MAX_SIDE];
        for column in bits(board.free(row)) {
            let branch = board.with(Square { row, column });
            if self.to_skip > SHORT_WALK {
                // On an empty board, the right half of the top row mirrors the left.
                let mirrored =
                    if board.queens().is_empty() { board.n - 1 - column } else { column };
                let known = &mut sizes[usize::from(column.min(mirrored))];
                let size = *known.get_or_insert_with(|| count(&branch));
                if size <= self.to_skip {
                    self.to_skip -= size;
                    continue;
                }
            }
            self.jump_into(&branch)?;
        }
        ControlFlow::Continue(())
    }
}

fn walk(rows: &[OpenRow], attacks: Attacks, columns: &mut [u8], visit: Visit) -> ControlFlow<()> {
    let [this, rest @ ..] = rows else { return visit(columns) };
    for column in bits(this.free & !attacks.all()) {
        columns[usize::from(this.row)] = column;
        let Some(next) = rest.first() else { return visit(columns) };
        let attacks = attacks.below(column, next.row - this.row);
        if next.free & !attacks.all() != 0 {
            walk(rest, attacks, columns, visit)?;
        }
    }
    ControlFlow::Continue(())
}
