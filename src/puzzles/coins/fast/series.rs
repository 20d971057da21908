//! A power series with whole coefficients of any size, cut off after some length.
//!
//! Dividing by `1 - x^coin` is one row of the textbook table: each cell gains the cell `coin`
//! before it. Multiplying by it takes that coin away again.
//!
//! The digits are held here, in flat planes, and not in a `Vec<BigUint>`. With that, the benchmark's
//! count with 300 coins takes 2.4 times as long, and a large count with a modulus 20 times.

use num_bigint::BigUint;
use std::cell::Cell;

/// Leaves room in an `i64` for a sum of two digits and a carry.
pub const DIGIT_BITS: u32 = 62;

pub struct Series {
    /// `planes[d][i]` is digit d of coefficient i. A plane is added when some coefficient needs
    /// it, so small numbers never pay for the size of the last ones. Never empty.
    planes: Vec<Vec<i64>>,
    /// With a modulus the coefficients are residues, and one plane holds them.
    modulus: Option<u64>,
}

impl Series {
    pub fn one(modulus: Option<u64>) -> Self {
        Self { planes: vec![vec![i64::from(modulus != Some(1))]], modulus }
    }

    /// The number of ways to make each amount up to `amount`.
    pub fn table(amount: u32, coins: &[u32]) -> Self {
        let mut table = Self::one(None);
        table.resize(amount as usize + 1);
        coins.iter().rev().for_each(|&coin| table.add_coin(coin as usize));
        table
    }

    pub fn length(&self) -> usize {
        self.planes[0].len()
    }

    pub fn resize(&mut self, length: usize) {
        for plane in &mut self.planes {
            plane.reserve_exact(length.saturating_sub(plane.len()));
            plane.resize(length, 0);
        }
    }

    pub fn coefficient(&self, index: usize) -> BigUint {
        let append = |high: BigUint, plane: &Vec<i64>| {
            (high << DIGIT_BITS) + plane.get(index).map_or(0, |&digit| digit as u64)
        };
        self.planes.iter().rev().fold(BigUint::ZERO, append)
    }

    /// Keeps the coefficients at `first`, `first + stride`, `first + 2 * stride` and so on.
    pub fn keep_every(&mut self, stride: usize, first: usize) {
        for plane in &mut self.planes {
            *plane = plane.iter().skip(first).step_by(stride).copied().collect();
        }
    }

    /// Divides by `1 - x^coin`.
    pub fn add_coin(&mut self, coin: usize) {
        if coin >= self.length() {
            return;
        }
        if let Some(modulus) = self.modulus {
            for (cell, source) in pairs(&mut self.planes[0], coin) {
                cell.set(reduced(cell.get() as u64 + source.get() as u64, modulus));
            }
            return;
        }
        let mut carries = vec![0i8; self.length() - coin];
        for digit in 0.. {
            if digit == self.planes.len() {
                if !carries.contains(&1) {
                    return;
                }
                self.planes.push(vec![0; self.length()]);
            }
            for ((cell, source), carry) in pairs(&mut self.planes[digit], coin).zip(&mut carries) {
                settle(cell, cell.get() + source.get(), carry);
            }
        }
    }

    /// Multiplies by `1 - x^coin`, which must leave no coefficient negative.
    pub fn remove_coin(&mut self, coin: usize) {
        if coin >= self.length() {
            return;
        }
        if let Some(modulus) = self.modulus {
            for (cell, source) in pairs(&mut self.planes[0], coin).rev() {
                cell.set(reduced(cell.get() as u64 + (modulus - source.get() as u64), modulus));
            }
            return;
        }
        let mut carries = vec![0i8; self.length() - coin];
        for plane in &mut self.planes {
            for ((cell, source), carry) in pairs(plane, coin).zip(&mut carries).rev() {
                settle(cell, cell.get() - source.get(), carry);
            }
        }
        while self.planes.len() > 1 && self.planes[self.planes.len() - 1].iter().all(|&d| d == 0) {
            self.planes.pop();
        }
    }
}

type Cells<'a> = std::slice::Iter<'a, Cell<i64>>;

/// Each cell with the one `distance` before it.
#[inline]
fn pairs(plane: &mut [i64], distance: usize) -> std::iter::Zip<Cells<'_>, Cells<'_>> {
    let cells = Cell::from_mut(plane).as_slice_of_cells();
    cells[distance..].iter().zip(&cells[..cells.len() - distance])
}

/// Stores one digit of a sum. `carry` comes from the plane below and goes on to the plane above.
#[inline]
fn settle(cell: &Cell<i64>, sum: i64, carry: &mut i8) {
    let sum = sum + i64::from(*carry);
    cell.set(sum & ((1 << DIGIT_BITS) - 1));
    *carry = (sum >> DIGIT_BITS) as i8;
}

/// `sum` is less than twice the modulus.
#[inline]
fn reduced(sum: u64, modulus: u64) -> i64 {
    sum.min(sum.wrapping_sub(modulus)) as i64
}
