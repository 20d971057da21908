//! The fast solver's numbers.

use crate::puzzles::twenty_four::fraction::operate;
use crate::puzzles::twenty_four::rules::Way;
use num_integer::Integer;

/// A fraction in machine words: either both are below 2^53, or it is in lowest terms. So equal
/// values divide to the same double, and that is what the table hashes.
#[derive(Clone, Copy)]
pub struct Ratio {
    pub top: i64,
    pub bottom: i64,
}

impl Ratio {
    /// As a goal, 0/0 means that any value will do, as when it is to be multiplied by 0.
    pub fn is_anything(self) -> bool {
        self.bottom == 0 && self.top == 0
    }

    /// Any other n/0 means that none will.
    pub fn is_impossible(self) -> bool {
        self.bottom == 0 && self.top != 0
    }

    /// True of a goal that any value meets, too.
    pub fn is_0_or_1(self) -> bool {
        (self.top == 0) | (self.top == self.bottom)
    }

    /// Whether a result of it could pass 2^53.
    fn is_large(self) -> bool {
        const HALF: i64 = 1 << 25;
        ((self.top + HALF) | (self.bottom + HALF)) >> 26 != 0
    }

    pub fn quotient(self) -> f64 {
        self.top as f64 / self.bottom as f64
    }

    /// A short cut to the quotients of all the results, unless a number is large or 0.
    #[inline]
    pub fn quotients(self, other: Self) -> Option<[f64; 6]> {
        let (a, b) = (self.top as f64, self.bottom as f64);
        let (c, d) = (other.top as f64, other.bottom as f64);
        let (ad, cb, bd) = (a * d, c * b, b * d);
        if self.is_large() || other.is_large() || ad * cb == 0.0 {
            return None;
        }
        let difference = (ad - cb) / bd;
        Some([(ad + cb) / bd, difference, -difference, a * c / bd, ad / cb, cb / ad])
    }

    /// In the order of [`Way::ALL`].
    #[inline]
    pub fn results(self, other: Self) -> [Self; 6] {
        if self.is_large() | other.is_large() {
            return self.large_results(other);
        }
        let (Self { top: a, bottom: b }, Self { top: c, bottom: d }) = (self, other);
        let (ad, cb, bd) = (a * d, c * b, b * d);
        let ratio = |top, bottom| Self { top, bottom };
        [
            ratio(ad + cb, bd),
            ratio(ad - cb, bd),
            ratio(cb - ad, bd),
            ratio(a * c, bd),
            ratio(ad, cb),
            ratio(cb, ad),
        ]
    }

    #[cold]
    fn large_results(self, other: Self) -> [Self; 6] {
        let wide = |ratio: Self| (i128::from(ratio.top), i128::from(ratio.bottom));
        Way::ALL.map(|way| {
            let (left, right) = way.operands(wide(self), wide(other));
            let (top, bottom) = operate(left, way.operator, right);
            let common = top.gcd(&bottom).max(1);
            let (top, bottom) = (top / common, bottom / common);
            // Four cards stay within 10^16, so only a goal can be larger, and nothing meets it.
            if (top.unsigned_abs() | bottom.unsigned_abs()) >> 60 == 0 {
                Self { top: top as i64, bottom: bottom as i64 }
            } else {
                Self { top: 1, bottom: 0 }
            }
        })
    }

    /// True of all equal values, and of hardly any others.
    pub fn may_equal(self, other: Self) -> bool {
        self.top.wrapping_mul(other.bottom) == other.top.wrapping_mul(self.bottom)
    }
}
