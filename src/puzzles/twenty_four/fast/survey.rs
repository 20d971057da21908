//! Works a tree out, and notes on the way what the rules for distinct solutions need.

use super::form::Form;
use crate::puzzles::twenty_four::expression::{Expression, Root};
use crate::puzzles::twenty_four::fraction::operate;
use crate::puzzles::twenty_four::rules::{Hand, MAX_CARDS, Operator};
use arrayvec::ArrayVec;
use num_traits::Signed;

/// An integer type that is wide enough for the hand.
pub trait Word: Signed + Copy + From<i32> {}

impl<T: Signed + Copy + From<i32>> Word for T {}

pub struct Survey<'a> {
    hand: &'a Hand,
    /// The form of the tree without each of its idle parts in turn.
    pub remainders: ArrayVec<Form, { 2 * MAX_CARDS }>,
    /// Whether any result on the way is below 0.
    pub negative: bool,
    /// Whether each sum and product takes its operands one at a time, subtracting and dividing
    /// last. Every solution can be regrouped so, and is then no longer to write.
    pub tidy: bool,
    divides_by_zero: bool,
}

/// A subtree.
struct Part<T> {
    /// Its top and bottom.
    value: (T, T),
    form: Form,
    operator: Option<Operator>,
}

impl<'a> Survey<'a> {
    pub fn new(hand: &'a Hand) -> Self {
        let remainders = ArrayVec::new();
        Self { hand, remainders, negative: false, tidy: true, divides_by_zero: false }
    }

    /// Surveys a tree, and gives its form if it is a solution.
    pub fn solution<T: Word>(&mut self, tree: Expression) -> Option<Form> {
        self.remainders.clear();
        (self.negative, self.tidy, self.divides_by_zero) = (false, true, false);
        let Part { value: (top, bottom), form, .. } = self.part::<T>(tree);
        (!self.divides_by_zero && top == bottom * self.hand.target.into()).then_some(form)
    }

    // Then a card costs no call. With the same in `Spelling`, that saves 7% of a six-card list.
    #[inline(always)]
    fn part<T: Word>(&mut self, tree: Expression) -> Part<T> {
        match tree.root() {
            Root::Card(place) => {
                let value = (i32::from(self.hand.cards[place]).into(), T::one());
                Part { value, form: Form::card(place), operator: None }
            }
            Root::Operation(left, operator, right) => self.operation(left, operator, right),
        }
    }

    fn operation<T: Word>(
        &mut self,
        left: Expression,
        operator: Operator,
        right: Expression,
    ) -> Part<T> {
        let start = self.remainders.len();
        let left = self.part::<T>(left);
        let middle = self.remainders.len();
        let right = self.part::<T>(right);

        for index in start..self.remainders.len() {
            let inner = self.remainders[index];
            let (a, b) = if index < middle { (inner, right.form) } else { (left.form, inner) };
            self.remainders[index] = a.join(operator, b);
        }
        let is_idle =
            |(top, bottom)| top == if operator.is_additive() { T::zero() } else { bottom };
        if is_idle(right.value) {
            self.remainders.push(left.form);
        }
        if is_idle(left.value) && operator.commutes() {
            self.remainders.push(right.form);
        }

        let alike = |inner: &Operator| inner.is_additive() == operator.is_additive();
        self.tidy &= match (left.operator.filter(alike), right.operator.filter(alike)) {
            (None, None) => true,
            (Some(inner), None) => inner.commutes() || !operator.commutes(),
            (None, Some(inner)) => inner.commutes() && operator.commutes(),
            (Some(_), Some(_)) => false,
        };

        let value @ (top, bottom) = operate(left.value, operator, right.value);
        self.divides_by_zero |= bottom.is_zero();
        self.negative |= !top.is_zero() && top.is_negative() != bottom.is_negative();
        Part { value, form: left.form.join(operator, right.form), operator: Some(operator) }
    }
}
