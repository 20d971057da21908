//! Works a tree out, and notes on the way what the rules for distinct solutions need.

use super::expression::{Expression, Root};
use super::fraction::{Fraction, Operator};
use super::hand::Hand;

pub struct Survey<'a> {
    hand: &'a Hand,
    /// The tree without each of its idle parts in turn.
    pub remainders: Vec<Expression>,
    /// Whether any result on the way is below 0.
    pub negative: bool,
    /// Whether each sum and product takes its operands one at a time, subtracting and dividing
    /// last. Every solution can be regrouped so, and is then no longer to write.
    pub tidy: bool,
    divides_by_zero: bool,
}

impl<'a> Survey<'a> {
    pub fn new(hand: &'a Hand) -> Self {
        Self { hand, remainders: Vec::new(), negative: false, tidy: true, divides_by_zero: false }
    }

    /// Surveys a tree, and says whether it is a solution.
    pub fn solves(&mut self, tree: Expression) -> bool {
        self.remainders.clear();
        (self.negative, self.tidy, self.divides_by_zero) = (false, true, false);
        self.operand(tree).0.is(self.hand.target) && !self.divides_by_zero
    }

    /// Its value, and its last operator.
    fn operand(&mut self, tree: Expression) -> (Fraction, Option<Operator>) {
        match tree.root() {
            Root::Card(place) => (Fraction::whole(self.hand.cards[place].into()), None),
            Root::Operation(left, operator, right) => {
                (self.operation(left, operator, right), Some(operator))
            }
        }
    }

    fn operation(&mut self, left: Expression, operator: Operator, right: Expression) -> Fraction {
        let start = self.remainders.len();
        let (left_value, left_operator) = self.operand(left);
        let middle = self.remainders.len();
        let (right_value, right_operator) = self.operand(right);

        for index in start..self.remainders.len() {
            let inner = self.remainders[index];
            let (left, right) = if index < middle { (inner, right) } else { (left, inner) };
            self.remainders[index] = left.join(operator, right);
        }
        let is_idle =
            |value: Fraction| value.top == if operator.is_additive() { 0 } else { value.bottom };
        if is_idle(right_value) {
            self.remainders.push(left);
        }
        if is_idle(left_value) && operator.commutes() {
            self.remainders.push(right);
        }

        let alike = |inner: &Operator| inner.is_additive() == operator.is_additive();
        self.tidy &= match (left_operator.filter(alike), right_operator.filter(alike)) {
            (None, None) => true,
            (Some(inner), None) => inner.commutes() || !operator.commutes(),
            (None, Some(inner)) => inner.commutes() && operator.commutes(),
            (Some(_), Some(_)) => false,
        };

        let value = left_value.apply(operator, right_value);
        self.divides_by_zero |= value.bottom == 0;
        self.negative |= value.is_negative();
        value
    }
}
