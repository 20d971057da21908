//! Counting: symmetry removes seven eighths of the work, and the rest is cut into numbered jobs.
//!
//! Every solution has a queen on each of two central rows and two central columns. The symmetries
//! map these four lines onto each other, so they sort the ways to cover them into families whose
//! members have equally many completions. One member of each is a *seed*, weighted by the size of
//! its family, and no solution ever needs a test for symmetry.

use super::kernel::{Fast, Kernel, OpenRow, open_rows};
use super::symmetry::Symmetry;
use crate::puzzles::queens::masks::{Lines, bits, first_bits};
use crate::puzzles::queens::rules::{Board, MAX_SIDE, Square};
use num_integer::Integer;
use std::ops::Range;

/// With no more open rows than this, planning would take longer than counting.
const FEW_ROWS: usize = 9;
/// A job has at most this many open rows, which makes it some milliseconds of work.
const JOB_ROWS: u32 = 14;

struct Seed {
    lines: Lines,
    weight: u32,
}

pub struct Counter<K = Fast> {
    n: u8,
    seeds: Vec<Seed>,
    /// The same for every seed.
    open_rows: u32,
    jobs: u32,
    /// Shares no factor with `jobs`, so that its multiples visit every job once.
    stride: u32,
    kernel: K,
}

pub fn count(board: &Board) -> u64 {
    Counter::<Fast>::new(board).total()
}

impl<K: Kernel> Counter<K> {
    pub fn new(board: &Board) -> Self {
        let (seeds, open_rows) = plan(board);
        let jobs = seeds.len() as u32 * (JOB_ROWS + 1..open_rows + 1).product::<u32>();
        // Steps of the golden ratio spread evenly, so any run of jobs is a fair sample of them all.
        let mut stride = (u64::from(jobs) * 618 / 1000) as u32 + 1;
        while jobs > 0 && stride.gcd(&jobs) != 1 {
            stride += 1;
        }
        Self { n: board.n, seeds, open_rows, jobs, stride, kernel: K::default() }
    }

    pub fn jobs(&self) -> u32 {
        self.jobs
    }

    pub fn total(&mut self) -> u64 {
        self.sum(0..self.jobs)
    }

    /// The solutions that some jobs stand for. Those of all the jobs add up to the count.
    pub fn sum(&mut self, jobs: Range<u32>) -> u64 {
        (jobs.start..jobs.end.min(self.jobs)).map(|job| self.run(job)).sum()
    }

    /// A job's number picks a seed, and then one of the unused columns for each of its top rows.
    fn run(&mut self, job: u32) -> u64 {
        let index = (u64::from(job) * u64::from(self.stride) % u64::from(self.jobs)) as usize;
        let Seed { mut lines, weight } = self.seeds[index % self.seeds.len()];
        let mut digits = index / self.seeds.len();
        for unused in (JOB_ROWS as usize + 1..self.open_rows as usize + 1).rev() {
            let column = bits(!lines.columns).nth(digits % unused).unwrap_or_default();
            let square = Square { row: lines.rows.trailing_ones() as u8, column };
            if !lines.is_free(self.n, square) {
                return 0;
            }
            lines = lines.with(square);
            digits /= unused;
        }
        let mut rows = [OpenRow::default(); MAX_SIDE];
        u64::from(weight) * self.kernel.count(self.n, open_rows(self.n, lines, &mut rows))
    }
}

/// The seeds of a board, and how many open rows each has.
fn plan(board: &Board) -> (Vec<Seed>, u32) {
    let open_rows = board.open_rows().count() as u32;
    if open_rows as usize <= FEW_ROWS {
        return (vec![Seed { lines: board.lines, weight: 1 }], open_rows);
    }
    let central = 1 << (board.n / 2 - 1) | 1 << (board.n - board.n / 2);
    let uncovered = |taken: u32| (central & !taken).count_ones();
    let mut planner = Planner {
        central,
        // Given queens spoil every symmetry that moves them.
        symmetries: Symmetry::ALL.into_iter().filter(|each| each.preserves(board)).collect(),
        open_rows: open_rows - uncovered(board.lines.rows) - uncovered(board.lines.columns),
        seeds: Vec::new(),
    };
    planner.cover(board);
    (planner.seeds, planner.open_rows)
}

struct Planner {
    /// The central rows as a mask, and so the central columns too.
    central: u32,
    symmetries: Vec<Symmetry>,
    open_rows: u32,
    seeds: Vec<Seed>,
}

impl Planner {
    /// Goes through the ways to put a queen on each central line.
    fn cover(&mut self, board: &Board) {
        let row = bits(self.central & !board.lines.rows).next();
        let column = bits(self.central & !board.lines.columns).next();
        for other in 0..board.n {
            let square = match (row, column) {
                (Some(row), _) => Square { row, column: other },
                (_, Some(column)) => Square { row: other, column },
                _ => return self.keep_if_first(board),
            };
            if board.is_free(square) {
                self.cover(&board.with(square));
            }
        }
    }

    /// Keeps the member of each family that has the smallest key.
    fn keep_if_first(&mut self, board: &Board) {
        let own = self.key(board, Symmetry::ALL[0]);
        let mut unchanged = 0;
        for &symmetry in &self.symmetries {
            match self.key(board, symmetry) {
                key if key < own => return,
                key => unchanged += u32::from(key == own),
            }
        }
        self.plant(board.n, narrowest_side_up(board), self.symmetries.len() as u32 / unchanged);
    }

    /// Where the queens of the central lines stand after a symmetry, a byte for each line.
    fn key(&self, board: &Board, symmetry: Symmetry) -> u32 {
        let byte = |line: u8, place: u8| match self.central >> line {
            1 => u32::from(place) << 8,
            above => u32::from(place) * (above & 1),
        };
        let images = board.queens().iter().map(|&queen| symmetry.apply(board.n, queen));
        images.map(|Square { row, column }| byte(row, column) << 16 | byte(column, row)).sum()
    }

    /// A queen that covers two central lines leaves a row more to fill, so that seed is split.
    fn plant(&mut self, n: u8, lines: Lines, weight: u32) {
        if u32::from(n) - lines.rows.count_ones() == self.open_rows {
            return self.seeds.push(Seed { lines, weight });
        }
        let row = lines.rows.trailing_ones() as u8;
        for column in bits(lines.free(n, row)) {
            self.plant(n, lines.with(Square { row, column }), weight);
        }
    }
}

/// Turns a board so that the search, which goes from the top down, starts with the fewest choices.
fn narrowest_side_up(board: &Board) -> Lines {
    let mut best = (u64::MAX, board.lines);
    for symmetry in Symmetry::SIDES_UP {
        let images = board.queens().iter().map(|&queen| symmetry.apply(board.n, queen));
        let lines = images.fold(Lines::default(), Lines::with);
        let open = first_bits(board.n) & !lines.rows;
        let upper_half = bits(open).take(open.count_ones() as usize / 2);
        let choices =
            upper_half.map(|row| u64::from(lines.free(board.n, row).count_ones())).product();
        if choices < best.0 {
            best = (choices, lines);
        }
    }
    best.1
}
