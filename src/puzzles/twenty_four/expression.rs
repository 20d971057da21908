//! Expression trees, small enough to copy and compare as one word.

use super::fraction::{Fraction, Operator};
use serde::Serialize;

/// One of the six ways to combine two numbers.
#[derive(Clone, Copy)]
pub struct Way {
    pub operator: Operator,
    pub swapped: bool,
}

impl Way {
    /// a + b, a − b, b − a, a × b, a ÷ b, b ÷ a.
    pub const ALL: [Self; 6] = [
        Self { operator: Operator::Add, swapped: false },
        Self { operator: Operator::Subtract, swapped: false },
        Self { operator: Operator::Subtract, swapped: true },
        Self { operator: Operator::Multiply, swapped: false },
        Self { operator: Operator::Divide, swapped: false },
        Self { operator: Operator::Divide, swapped: true },
    ];

    /// The left operand and the right one.
    pub fn operands<T>(self, a: T, b: T) -> (T, T) {
        if self.swapped { (b, a) } else { (a, b) }
    }

    pub fn join(self, a: Expression, b: Expression) -> Expression {
        let (left, right) = self.operands(a, b);
        left.join(self.operator, right)
    }
}

/// A tree of up to six cards, as up to eleven tokens in postfix order, the root in the lowest bits.
///
/// Tokens 1 to 6 are cards, by their place in the hand. A token from 8 up is an operator (its low
/// two bits) with the size of its right operand (the rest), so a tree splits without a scan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Expression(u64);

const TOKEN_BITS: u32 = 5;

pub enum Root {
    Card(usize),
    Operation(Expression, Operator, Expression),
}

/// A division whose divisor is worth 0. Each side is named by its cards, bit i for card i.
#[derive(Clone, Copy, Debug)]
pub struct ZeroDivisor {
    pub dividend: u8,
    pub divisor: u8,
}

impl Expression {
    pub fn card(place: usize) -> Self {
        Self(place as u64 + 1)
    }

    pub fn join(self, operator: Operator, right: Self) -> Self {
        let tokens = (u64::BITS - right.0.leading_zeros()).div_ceil(TOKEN_BITS);
        let root = (tokens / 2 + 2) << 2 | operator as u32;
        Self((self.0 << (tokens * TOKEN_BITS) | right.0) << TOKEN_BITS | u64::from(root))
    }

    pub fn root(self) -> Root {
        let (token, operands) = (self.0 as usize % (1 << TOKEN_BITS), self.0 >> TOKEN_BITS);
        if operands == 0 {
            return Root::Card(token - 1);
        }
        let right_bits = (token as u32 / 4 * 2 - 3) * TOKEN_BITS;
        let (left, right) = (operands >> right_bits, operands & ((1 << right_bits) - 1));
        Root::Operation(Self(left), Operator::ALL[token % 4], Self(right))
    }

    /// A number below 2^55, and above 0, that no other tree has.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The cards that it uses, bit i for card i.
    pub fn cards(self) -> u8 {
        match self.root() {
            Root::Card(place) => 1 << place,
            Root::Operation(left, _, right) => left.cards() | right.cards(),
        }
    }

    /// The same tree, with each card in a new place.
    pub fn renumbered(self, new_place: &dyn Fn(usize) -> usize) -> Self {
        match self.root() {
            Root::Card(place) => Self::card(new_place(place)),
            Root::Operation(left, operator, right) => {
                left.renumbered(new_place).join(operator, right.renumbered(new_place))
            }
        }
    }

    pub fn value(self, cards: &[u16]) -> Result<Fraction, ZeroDivisor> {
        match self.root() {
            Root::Card(place) => Ok(Fraction::whole(cards[place].into())),
            Root::Operation(left, operator, right) => {
                match left.value(cards)?.apply(operator, right.value(cards)?) {
                    Fraction { bottom: 0, .. } => {
                        Err(ZeroDivisor { dividend: left.cards(), divisor: right.cards() })
                    }
                    value => Ok(value),
                }
            }
        }
    }

    pub fn term(self, cards: &[u16]) -> Term {
        let (sign, operands) = match self.root() {
            Root::Card(_) => (None, Vec::new()),
            Root::Operation(left, operator, right) => {
                (Some(operator.sign()), vec![left.term(cards), right.term(cards)])
            }
        };
        Term { cards: self.cards(), value: self.value(cards).ok(), sign, operands }
    }
}

/// An expression as the views draw it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Term {
    /// Bit i is set if it uses card i.
    pub cards: u8,
    /// Absent if it divides by zero, or is not finished.
    #[cfg_attr(feature = "wasm", tsify(type = "string | undefined"))]
    pub value: Option<Fraction>,
    /// Absent for a card, and for an operator yet to be chosen.
    pub sign: Option<char>,
    /// Two, or none for a card.
    pub operands: Vec<Term>,
}
