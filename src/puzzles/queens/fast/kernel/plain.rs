//! The classic recursion on masks.

use super::{Attacks, Kernel, OpenRow};
use crate::puzzles::queens::masks::bits;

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
