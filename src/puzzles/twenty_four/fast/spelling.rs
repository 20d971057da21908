//! How an expression is written: in ASCII, with no needless brackets.

use crate::puzzles::twenty_four::expression::{Expression, Root};
use crate::puzzles::twenty_four::rules::Operator;

/// The first symbols, in code point order. The cards of a sorted hand come after them.
const PUNCTUATION: [char; 6] = ['(', ')', '*', '+', '-', '/'];
const OPEN: usize = 0;
const CLOSE: usize = 1;
/// The symbols of [`Operator::ALL`].
const OPERATORS: [usize; 4] = [3, 4, 2, 5];
const SYMBOL_BITS: u32 = 4;

/// Up to 19 symbols. Two spellings of one hand compare as their texts do, by length and then by
/// code point, so text is made only for those that are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    length: u32,
    /// The last in the lowest bits.
    symbols: u128,
}

impl Spelling {
    /// The first in order of the ways to write it, since `+` and `*` may have their sides swapped.
    pub fn of(expression: Expression) -> Self {
        Self::operand(expression, false, false)
    }

    // Then a card costs no call. With the same in `Survey`, that saves 7% of a six-card list.
    #[inline(always)]
    fn operand(expression: Expression, bracket_sum: bool, bracket_product: bool) -> Self {
        match expression.root() {
            Root::Card(place) => Self::symbol(PUNCTUATION.len() + place),
            Root::Operation(left, operator, right) => {
                let bracketed = if operator.is_additive() { bracket_sum } else { bracket_product };
                Self::operation(left, operator, right, bracketed)
            }
        }
    }

    fn operation(left: Expression, operator: Operator, right: Expression, bracketed: bool) -> Self {
        let left = Self::operand(left, !operator.is_additive(), false);
        let right = Self::operand(right, operator != Operator::Add, operator == Operator::Divide);
        let sign = Self::symbol(OPERATORS[operator as usize]);
        let mut bare = left.then(sign).then(right);
        if operator.commutes() {
            bare.symbols = bare.symbols.min(right.then(sign).then(left).symbols);
        }
        if bracketed { Self::symbol(OPEN).then(bare).then(Self::symbol(CLOSE)) } else { bare }
    }

    fn symbol(symbol: usize) -> Self {
        Self { length: 1, symbols: symbol as u128 }
    }

    #[inline]
    fn then(self, next: Self) -> Self {
        let symbols = self.symbols << (SYMBOL_BITS * next.length) | next.symbols;
        Self { length: self.length + next.length, symbols }
    }

    pub fn length(self) -> u32 {
        self.length
    }

    pub fn write(self, cards: &[u16], text: &mut String) {
        let mut rest = self.symbols << (u128::BITS - SYMBOL_BITS * self.length);
        for _ in 0..self.length {
            let symbol = (rest >> (u128::BITS - SYMBOL_BITS)) as usize;
            rest <<= SYMBOL_BITS;
            match symbol.checked_sub(PUNCTUATION.len()) {
                None => text.push(PUNCTUATION[symbol]),
                Some(place) => text.push_str(itoa::Buffer::new().format(cards[place])),
            }
        }
    }
}
