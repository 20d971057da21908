//! Exact arithmetic.

use num_integer::Integer;
use num_traits::Num;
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

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// The top and bottom of the result for a/b and c/d.
    fn on<T: Num + Copy>(self, [a, b, c, d]: [T; 4]) -> (T, T) {
        match self {
            Self::Add => (a * d + c * b, b * d),
            Self::Subtract => (a * d - c * b, b * d),
            Self::Multiply => (a * c, b * d),
            Self::Divide => (a * d, b * c),
        }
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
    pub fn whole(number: i32) -> Self {
        Self { top: number.into(), bottom: 1 }
    }

    /// A divisor worth 0 leaves a bottom of 0.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let (Self { top: a, bottom: b }, Self { top: c, bottom: d }) = (self, other);
        // WebAssembly multiplies 128 bits by a slow routine, and most hands need no more than 32.
        const HALF: i128 = 1 << 30;
        if ((a + HALF) | (b + HALF) | (c + HALF) | (d + HALF)) >> 31 != 0 {
            return self.apply_to_large(operator, other);
        }
        let (top, bottom) = operator.on([a as i64, b as i64, c as i64, d as i64]);
        Self { top: top.into(), bottom: bottom.into() }
    }

    #[cold]
    fn apply_to_large(self, operator: Operator, other: Self) -> Self {
        let (top, bottom) = operator.on([self.top, self.bottom, other.top, other.bottom]);
        Self { top, bottom }
    }

    pub fn is(self, number: i32) -> bool {
        self.top == self.bottom * i128::from(number)
    }

    pub fn is_whole(self) -> bool {
        self.top % self.bottom == 0
    }

    pub fn is_negative(self) -> bool {
        self.top != 0 && (self.top < 0) != (self.bottom < 0)
    }

    pub fn reduced(self) -> Self {
        let common = self.top.gcd(&self.bottom).max(1);
        Self { top: self.top / common, bottom: self.bottom / common }
    }
}

/// In lowest terms: `24`, `-8/3`.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { top, bottom } = self.reduced();
        if self.is_negative() {
            out.write_str("-")?;
        }
        write_digits(top.unsigned_abs(), out)?;
        if bottom.abs() > 1 {
            out.write_str("/")?;
            write_digits(bottom.unsigned_abs(), out)?;
        }
        Ok(())
    }
}

/// Far smaller than the standard library's printer of 128-bit numbers.
fn write_digits(number: u128, out: &mut fmt::Formatter) -> fmt::Result {
    if number >= 10 {
        write_digits(number / 10, out)?;
    }
    write!(out, "{}", (number % 10) as u32)
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
