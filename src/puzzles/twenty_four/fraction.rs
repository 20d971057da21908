//! Exact arithmetic.

use super::rules::Operator;
use num_integer::Integer;
use num_traits::Num;
use serde::{Serialize, Serializer};
use std::fmt;

/// An exact number, which prints in lowest terms: `24`, `-8/3`.
// It is reduced only to be shown or compared: reducing every result makes `Combine` 1.9 times as slow.
//
// Call |top| + |bottom| its height. No operation gives more than the product of its operands'
// heights, so six cards stay within 10^24, and within 10^33 times a target: nothing wraps.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    top: i128,
    bottom: i128,
}

/// The top and bottom of a/b `operator` c/d, unreduced. A divisor worth 0 leaves a bottom of 0.
#[inline]
pub fn operate<T: Num + Copy>((a, b): (T, T), operator: Operator, (c, d): (T, T)) -> (T, T) {
    match operator {
        Operator::Add => (a * d + c * b, b * d),
        Operator::Subtract => (a * d - c * b, b * d),
        Operator::Multiply => (a * c, b * d),
        Operator::Divide => (a * d, b * c),
    }
}

impl Fraction {
    /// The numerator and the denominator, which is above 0.
    pub fn lowest_terms(self) -> (i128, i128) {
        let common = self.top.gcd(&self.bottom) * self.bottom.signum();
        (self.top / common, self.bottom / common)
    }

    pub(super) fn whole(card: u16) -> Self {
        Self { top: card.into(), bottom: 1 }
    }

    /// Nothing, for a division by zero.
    #[inline]
    pub(super) fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let (top, bottom) = if self.is_small() && other.is_small() {
            // WebAssembly multiplies 128 bits by a routine, which makes hints 1.5 times as slow.
            let narrow = |Self { top, bottom }| (top as i64, bottom as i64);
            let (top, bottom) = operate(narrow(self), operator, narrow(other));
            (top.into(), bottom.into())
        } else {
            operate((self.top, self.bottom), operator, (other.top, other.bottom))
        };
        (bottom != 0).then_some(Self { top, bottom })
    }

    /// Whether its top and bottom are within ±2^30, so that results fit 64 bits.
    #[inline]
    fn is_small(self) -> bool {
        const HALF: i128 = 1 << 30;
        ((self.top + HALF) | (self.bottom + HALF)) >> 31 == 0
    }

    pub(super) fn is(self, number: i32) -> bool {
        self.top == self.bottom * i128::from(number)
    }

    pub(super) fn is_whole(self) -> bool {
        self.top % self.bottom == 0
    }

    pub(super) fn is_negative(self) -> bool {
        self.top != 0 && (self.top < 0) != (self.bottom < 0)
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.lowest_terms() == other.lowest_terms()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.lowest_terms() {
            (top, 1) => write!(formatter, "{top}"),
            (top, bottom) => write!(formatter, "{top}/{bottom}"),
        }
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
