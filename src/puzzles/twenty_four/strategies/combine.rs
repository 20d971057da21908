//! Backtracking: each choice is one operation, and leaves a smaller puzzle of the same kind.

use super::{TwentyFourReason, bracketed, judge, zero_divisor};
use crate::puzzles::twenty_four::expression::Expression;
use crate::puzzles::twenty_four::fraction::Fraction;
use crate::puzzles::twenty_four::rules::{Hand, MAX_CARDS, Operator, Way};
use crate::puzzles::twenty_four::scene::{Term, TwentyFourScene};
use crate::search::{Branch, Leaf, Search};
use arrayvec::ArrayVec;

const MAX_LABEL_CHARACTERS: usize = 7;

/// Replaces two numbers by their result, until one is left.
///
/// ```
/// use retrace::puzzles::twenty_four::{Combine, Hand};
/// use retrace::timeline::{Target, Timeline};
///
/// let mut timeline = Timeline::of(Combine(Hand::new(&[3, 3, 8, 8], 24)?));
/// let step = timeline.reach(Target::Solution(1)).expect("this hand has a solution");
/// let calls: Vec<_> = timeline.at(step).stack.into_iter().map(|frame| frame.call).collect();
/// assert_eq!(calls[1..], ["combine([3, 8, 8/3])", "combine([8, 1/3])", "combine([24])"]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Combine(pub Hand);

/// The numbers still in play.
type Numbers = ArrayVec<Number, MAX_CARDS>;

/// A card or a result, and how it was made.
#[derive(Clone, Copy)]
pub struct Number {
    value: Fraction,
    expression: Expression,
}

impl Search for Combine {
    type Node = Numbers;
    type Reason = TwentyFourReason;
    type Scene = TwentyFourScene;

    fn root(&self) -> Numbers {
        let number = |(place, &card)| Number {
            value: Fraction::whole(card),
            expression: Expression::card(place),
        };
        self.0.cards.iter().enumerate().map(number).collect()
    }

    fn leaf(&self, numbers: &Numbers) -> Option<Leaf<TwentyFourReason>> {
        (numbers.len() == 1).then(|| judge(numbers[0].value, &self.0))
    }

    fn branch(&self, numbers: &Numbers, choice: usize) -> Branch<Numbers, TwentyFourReason> {
        let Some((i, operator, j)) = operation(numbers, choice) else { return Branch::Done };
        let (a, b) = (&numbers[i], &numbers[j]);
        let Some(value) = a.value.apply(operator, b.value) else {
            return Branch::Pruned(zero_divisor(a.expression, b.expression));
        };
        let mut rest = Numbers::new();
        for k in (0..numbers.len()).filter(|&k| k != i && k != j) {
            rest.push(numbers[k]);
        }
        rest.push(Number { value, expression: a.expression.join(operator, b.expression) });
        Branch::Child(rest)
    }

    fn anchor(&self, reason: &TwentyFourReason) -> &'static str {
        match reason {
            TwentyFourReason::ZeroDivisor { .. } => "prune.zero",
            TwentyFourReason::WrongTotal { .. } => "prune.total",
        }
    }

    /// The operation, such as `8÷(1/3)`, or only its sign where the numbers are too long.
    fn label(&self, numbers: &Numbers, choice: usize) -> String {
        let Some((i, operator, j)) = operation(numbers, choice) else { return String::new() };
        let (a, sign, b) = (numbers[i].value, operator.sign(), numbers[j].value);
        let label = if b.is_negative() || operator == Operator::Divide && !b.is_whole() {
            format!("{a}{sign}({b})")
        } else {
            format!("{a}{sign}{b}")
        };
        if label.chars().count() <= MAX_LABEL_CHARACTERS { label } else { sign.into() }
    }

    fn call(&self, numbers: &Numbers) -> String {
        format!("combine({})", bracketed(numbers.iter().map(|number| number.value)))
    }

    fn partial(&self, numbers: &Numbers) -> Option<String> {
        Some(bracketed(numbers.iter().map(|number| number.value)).replace(' ', ""))
    }

    fn scene(&self, numbers: &Numbers) -> TwentyFourScene {
        let terms = numbers.iter().map(|number| Term::of(number.expression, &self.0));
        TwentyFourScene::new(&self.0, terms)
    }
}

/// Which number goes on the left, the operator, and which on the right. Choices run through the
/// pairs i < j, and for each pair through the six ways.
fn operation(numbers: &Numbers, choice: usize) -> Option<(usize, Operator, usize)> {
    let (mut pair, way) = (choice / Way::ALL.len(), Way::ALL[choice % Way::ALL.len()]);
    for i in 0..numbers.len() {
        for j in i + 1..numbers.len() {
            if pair == 0 {
                let (left, right) = way.operands(i, j);
                return Some((left, way.operator, right));
            }
            pair -= 1;
        }
    }
    None
}
