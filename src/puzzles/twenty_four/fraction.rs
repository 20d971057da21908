//! Exact arithmetic.

use num_bigint::BigUint;
use num_integer::Integer;
use serde::{Serialize, Serializer};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operator {
    #[default]
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// As it is typed.
    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// As it is printed.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    #[inline(always)]
    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    #[inline(always)]
    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}

/// A fraction that is reduced only to be shown, so `==` compares how two are written.
///
/// Call |top| + |bottom| its height. No operation gives more than the product of its operands'
/// heights, so six cards stay within 10^24, and within 10^33 times a target: nothing wraps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fraction {
    pub top: i128,
    pub bottom: i128,
}

impl Fraction {
    #[inline(always)]
    pub fn whole(number: i32) -> Self {
        Self { top: number.into(), bottom: 1 }
    }

    /// A divisor worth 0 leaves a bottom of 0.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let (Self { top: a, bottom: b }, Self { top: c, bottom: d }) = (self, other);
        let (top, bottom) = match operator {
            Operator::Add => (times(a, d) + times(c, b), times(b, d)),
            Operator::Subtract => (times(a, d) - times(c, b), times(b, d)),
            Operator::Multiply => (times(a, c), times(b, d)),
            Operator::Divide => (times(a, d), times(b, c)),
        };
        Self { top, bottom }
    }

    #[inline(always)]
    pub fn is(self, number: i32) -> bool {
        self.top == times(self.bottom, number.into())
    }

    pub fn is_whole(self) -> bool {
        self.top % self.bottom == 0
    }

    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.top != 0 && (self.top < 0) != (self.bottom < 0)
    }

    pub fn reduced(self) -> Self {
        let common = self.top.gcd(&self.bottom).max(1);
        Self { top: self.top / common, bottom: self.bottom / common }
    }
}

/// WebAssembly multiplies 128 bits by a slow routine, and most hands never need more than 32.
#[inline(always)]
fn times(a: i128, b: i128) -> i128 {
    match (i32::try_from(a), i32::try_from(b)) {
        (Ok(a), Ok(b)) => (i64::from(a) * i64::from(b)).into(),
        _ => a * b,
    }
}

/// In lowest terms: `24`, `-8/3`.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { top, bottom } = self.reduced();
        // The download already holds the code that prints a BigUint, and not that for an i128.
        let [top, bottom] = [top, bottom].map(|part| BigUint::from(part.unsigned_abs()));
        write!(out, "{}{top}", if self.is_negative() { "-" } else { "" })?;
        if bottom.bits() > 1 { write!(out, "/{bottom}") } else { Ok(()) }
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
