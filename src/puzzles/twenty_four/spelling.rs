//! How an expression is written: in ASCII, with no needless brackets.

use super::expression::{Expression, Root};
use super::fraction::Operator;

/// In code point order. The digits come after them all.
const PUNCTUATION: &[u8; 6] = b"()*+-/";
const OPEN: Spelling = Spelling(1);
const CLOSE: Spelling = Spelling(2);
/// The symbols of [`Operator::ALL`].
const OPERATORS: [u8; 4] = [4, 5, 3, 6];
const FIRST_CARD: usize = 7;

/// Up to 19 symbols of four bits, none of them 0: punctuation, then the cards of a sorted hand.
/// Two spellings of one hand compare as their texts do: by length, then by code point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling(u128);

impl Spelling {
    /// The first in order of the ways to write it, since `+` and `*` may have their sides swapped.
    pub fn of(expression: Expression) -> Self {
        let (left, operator, right) = match expression.root() {
            Root::Card(place) => return Self((FIRST_CARD + place) as u128),
            Root::Operation(left, operator, right) => (left, operator, right),
        };
        let is_product = !operator.is_additive();
        let left = Self::operand(left, is_product, false);
        let right = Self::operand(right, operator != Operator::Add, operator == Operator::Divide);
        let symbol = Self(OPERATORS[operator as usize].into());
        let written = left.then(symbol).then(right);
        if operator.commutes() { written.min(right.then(symbol).then(left)) } else { written }
    }

    fn operand(expression: Expression, bracket_sum: bool, bracket_product: bool) -> Self {
        let bracketed = match expression.root() {
            Root::Card(_) => false,
            Root::Operation(_, operator, _) if operator.is_additive() => bracket_sum,
            Root::Operation(..) => bracket_product,
        };
        let bare = Self::of(expression);
        if bracketed { OPEN.then(bare).then(CLOSE) } else { bare }
    }

    pub fn symbols(self) -> u32 {
        (u128::BITS - self.0.leading_zeros()).div_ceil(4)
    }

    fn then(self, next: Self) -> Self {
        Self(self.0 << (4 * next.symbols()) | next.0)
    }

    pub fn write(self, cards: &[u16], text: &mut String) {
        for index in (0..self.symbols()).rev() {
            match (self.0 >> (4 * index)) as usize % 16 {
                symbol @ ..FIRST_CARD => text.push(PUNCTUATION[symbol - 1].into()),
                symbol => write_numeral(cards[symbol - FIRST_CARD], text),
            }
        }
    }
}

fn write_numeral(card: u16, text: &mut String) {
    if card >= 10 {
        write_numeral(card / 10, text);
    }
    text.push((b'0' + (card % 10) as u8).into());
}
