//! Rule 1 of distinct solutions: when are two expressions the same rational function?
//!
//! Each card is used once, so nothing can cancel or be multiplied out. Two expressions can differ
//! only in the order and grouping of a sum or product, and in where the minus signs sit, as in
//! (a − b)(c − d) and (b − a)(d − c). So give each operand of a sum or product a scrambled number,
//! add those up, which forgets order and grouping, and carry the sign outside.
//!
//! Could two forms get one number by chance? Forms depend only on the places of at most six cards,
//! so the tests go through them all, and none do.

use crate::puzzles::twenty_four::rules::Operator;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Card,
    Sum,
    Product,
}

#[derive(Clone, Copy)]
pub struct Form {
    kind: Kind,
    /// The total of its operands' numbers.
    total: u64,
    /// The total of its inverse: of the sum negated, or the product turned over.
    inverse: u64,
    /// 1 or −1; or 0 if exchanging equal cards changes the sign, as in 8 − 8. Of a sum and its
    /// negation, the one with the greater total counts as positive.
    sign: i8,
}

impl Form {
    /// Cards that go by the same place are exchangeable.
    #[inline]
    pub fn card(place: usize) -> Self {
        Self { kind: Kind::Card, total: place as u64, inverse: 0, sign: 1 }
    }

    #[inline]
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let kind = if operator.is_additive() { Kind::Sum } else { Kind::Product };
        let ((a, a_inverse), (b, b_inverse)) = (self.within(kind), right.within(kind));
        let (b, b_inverse) = if operator.commutes() { (b, b_inverse) } else { (b_inverse, b) };
        let (total, inverse) = (a.wrapping_add(b), a_inverse.wrapping_add(b_inverse));
        let sign =
            if kind == Kind::Sum { total.cmp(&inverse) as i8 } else { self.sign * right.sign };
        Self { kind, total, inverse, sign }
    }

    /// A number that two expressions share exactly if they are the same function.
    #[inline]
    pub fn key(self) -> u64 {
        if self.sign < 0 { !self.unsigned() } else { self.unsigned() }
    }

    /// What it adds to the total of a sum or product, and to the total of that one's inverse.
    #[inline]
    fn within(self, kind: Kind) -> (u64, u64) {
        if self.kind == kind {
            return (self.total, self.inverse);
        }
        let number = scramble(self.unsigned());
        let inverted = number.rotate_left(23);
        match (kind, self.sign) {
            (Kind::Sum, -1) => (inverted, number),
            (Kind::Sum, 0) => (number, number),
            _ => (number, inverted),
        }
    }

    /// A number that it shares only with its negation.
    #[inline]
    fn unsigned(self) -> u64 {
        if self.kind == Kind::Sum {
            self.total.max(self.inverse).rotate_left(7)
        } else {
            self.total
        }
    }
}

/// Spreads every bit of a number over the whole word, as the generator SplitMix64 does.
#[inline]
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
