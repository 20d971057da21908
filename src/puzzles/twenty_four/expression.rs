//! Expression trees, and what they are worth.

use super::fraction::Fraction;
use super::rules::{Hand, Operator};

/// A tree of up to six cards. Build one with `card` and `join`, and take it apart with `root`.
///
/// Searches make millions, so it is one word and needs no allocation: up to eleven tokens in
/// postfix order, the root in the lowest bits. Tokens 1 to 6 are cards, by their place. A token from
/// 8 up is an operator (its low two bits) with the size of its right operand (the rest).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expression(u64);

const TOKEN_BITS: u32 = 5;

pub enum Root {
    Card(usize),
    Operation(Expression, Operator, Expression),
}

/// A division whose divisor is worth 0.
#[derive(Clone, Copy, Debug)]
pub struct ZeroDivisor {
    pub dividend: Expression,
    pub divisor: Expression,
}

impl Expression {
    pub fn card(place: usize) -> Self {
        Self(place as u64 + 1)
    }

    #[inline]
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let tokens = (u64::BITS - right.0.leading_zeros()).div_ceil(TOKEN_BITS);
        let root = (tokens / 2 + 2) << 2 | operator as u32;
        Self((self.0 << (tokens * TOKEN_BITS) | right.0) << TOKEN_BITS | u64::from(root))
    }

    #[inline]
    pub fn root(self) -> Root {
        let (token, operands) = (self.0 as usize % (1 << TOKEN_BITS), self.0 >> TOKEN_BITS);
        if operands == 0 {
            return Root::Card(token - 1);
        }
        let right_bits = (token as u32 / 4 * 2 - 3) * TOKEN_BITS;
        let (left, right) = (operands >> right_bits, operands & ((1 << right_bits) - 1));
        Root::Operation(Self(left), Operator::ALL[token % 4], Self(right))
    }

    /// The cards that it uses, bit i for card i.
    pub fn places(self) -> u8 {
        match self.root() {
            Root::Card(place) => 1 << place,
            Root::Operation(left, _, right) => left.places() | right.places(),
        }
    }

    pub fn value(self, hand: &Hand) -> Result<Fraction, ZeroDivisor> {
        match self.root() {
            Root::Card(place) => Ok(Fraction::whole(hand.cards[place])),
            Root::Operation(left, operator, right) => {
                let result = left.value(hand)?.apply(operator, right.value(hand)?);
                result.ok_or(ZeroDivisor { dividend: left, divisor: right })
            }
        }
    }

    pub fn makes_target(self, hand: &Hand) -> bool {
        self.value(hand).is_ok_and(|value| value.is(hand.target))
    }
}
