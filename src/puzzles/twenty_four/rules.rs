//! The rules: every card is used once, and two numbers combine by one of four operators.
//!
//! Fractions are exact, and nothing may be divided by zero. There is no unary minus, and digits
//! cannot be joined.

use crate::input::{CommonFault, InputError, Result, within};
use arrayvec::ArrayVec;

pub const MIN_CARDS: usize = 2;
pub const MAX_CARDS: usize = 6;
pub const MAX_CARD: u16 = 9_999;
pub const MAX_TARGET: i32 = 1_000_000_000;

/// The cards, and the number to make from them.
#[derive(Clone, Debug)]
pub struct Hand {
    pub(super) cards: ArrayVec<u16, MAX_CARDS>,
    pub(super) target: i32,
}

impl Hand {
    /// Two to six cards of 0 to 9,999, and a target within ±10^9.
    ///
    /// ```
    /// # use retrace::puzzles::twenty_four::Hand;
    /// assert_eq!(Hand::new(&[4, 6], 24)?.cards(), [4, 6]);
    /// assert_eq!(Hand::new(&[4, 10_000], 24).unwrap_err().item, Some(2));
    /// assert_eq!(Hand::new(&[24], 24).unwrap_err().field, "cards");
    /// assert_eq!(Hand::new(&[1; 7], 24).unwrap_err().field, "cards");
    /// assert_eq!(Hand::new(&[4, 6], i32::MIN).unwrap_err().field, "target");
    /// # Ok::<(), retrace::input::InputError>(())
    /// ```
    pub fn new(cards: &[u16], target: i32) -> Result<Self> {
        if cards.len() < MIN_CARDS {
            return Err(InputError::new("cards", CommonFault::TooFewItems { min: MIN_CARDS }));
        }
        if cards.len() > MAX_CARDS {
            return Err(InputError::new("cards", CommonFault::TooManyItems { max: MAX_CARDS }));
        }
        for (place, &card) in cards.iter().enumerate() {
            within("cards", card, 0..=MAX_CARD).map_err(|error| error.in_item(place))?;
        }
        let target = within("target", target, -MAX_TARGET..=MAX_TARGET)?;
        Ok(Self { cards: cards.iter().copied().collect(), target })
    }

    /// In the order in which they were dealt.
    pub fn cards(&self) -> &[u16] {
        &self.cards
    }

    /// The number to make.
    pub fn target(&self) -> i32 {
        self.target
    }

    /// Some of the cards: bit i of `places` stands for card i.
    pub(super) fn select(&self, places: u8) -> Vec<u16> {
        (0..self.cards.len()).filter(|i| places >> i & 1 == 1).map(|i| self.cards[i]).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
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
}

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
}
