//! Backtracking: each choice is one operation, and leaves a smaller puzzle of the same kind.

use super::{TwentyFourReason, TwentyFourScene, append, judge, scene};
use crate::puzzles::twenty_four::expression::{Expression, Way};
use crate::puzzles::twenty_four::fraction::Operator;
use crate::puzzles::twenty_four::hand::{Hand, MAX_CARDS};
use crate::search::{Branch, Leaf, Search};

const MAX_LABEL_CHARACTERS: usize = 7;

/// Replaces two numbers by their result, until one is left.
pub struct Combine(pub Hand);

/// The numbers still in play, each as the expression that made it.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    items: [Expression; MAX_CARDS],
    count: usize,
}

impl Numbers {
    fn push(&mut self, expression: Expression) {
        self.items[self.count] = expression;
        self.count += 1;
    }

    /// Choices run through the pairs i < j, and for each pair through the six ways.
    fn pick(&self, choice: usize) -> Option<(usize, usize, Way)> {
        let mut pair = choice / Way::ALL.len();
        for i in 0..self.count {
            let partners = self.count - 1 - i;
            if pair < partners {
                return Some((i, i + 1 + pair, Way::ALL[choice % Way::ALL.len()]));
            }
            pair -= partners;
        }
        None
    }
}

impl Combine {
    fn written(&self, number: Expression) -> String {
        number.value(&self.0.cards).map_or(String::new(), |value| value.to_string())
    }
}

impl Search for Combine {
    type Node = Numbers;
    type Reason = TwentyFourReason;
    type Scene = TwentyFourScene;

    fn root(&self) -> Numbers {
        Numbers { items: std::array::from_fn(Expression::card), count: self.0.cards.len() }
    }

    fn leaf(&self, numbers: &Numbers) -> Option<Leaf<TwentyFourReason>> {
        (numbers.count == 1).then(|| judge(&self.0, numbers.items[0]))
    }

    fn branch(&self, numbers: &Numbers, choice: usize) -> Branch<Numbers, TwentyFourReason> {
        let Some((i, j, way)) = numbers.pick(choice) else { return Branch::Done };
        let (left, right) = way.operands(numbers.items[i], numbers.items[j]);
        if way.operator == Operator::Divide && right.value(&self.0.cards).is_ok_and(|v| v.is(0)) {
            let (dividend, divisor) = (left.cards(), right.cards());
            return Branch::Pruned(TwentyFourReason::ZeroDivisor { dividend, divisor });
        }
        let mut rest = Numbers::default();
        for k in (0..numbers.count).filter(|&k| k != i && k != j) {
            rest.push(numbers.items[k]);
        }
        rest.push(left.join(way.operator, right));
        Branch::Child(rest)
    }

    /// The operation, such as `8÷(1/3)`, or only its sign where the numbers are too long.
    fn anchor(&self, reason: &TwentyFourReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, numbers: &Numbers, choice: usize) -> String {
        let Some((i, j, way)) = numbers.pick(choice) else { return String::new() };
        let (left, right) = way.operands(numbers.items[i], numbers.items[j]);
        let (left, sign, right) = (self.written(left), way.operator.sign(), self.written(right));
        let label = if right.starts_with('-') || sign == '÷' && right.contains('/') {
            format!("{left}{sign}({right})")
        } else {
            format!("{left}{sign}{right}")
        };
        if label.chars().count() <= MAX_LABEL_CHARACTERS { label } else { sign.into() }
    }

    fn call(&self, numbers: &Numbers) -> String {
        let mut list = String::new();
        for &number in &numbers.items[..numbers.count] {
            append(&mut list, &self.written(number));
        }
        format!("combine([{list}])")
    }

    fn scene(&self, numbers: &Numbers) -> TwentyFourScene {
        let numbers = &numbers.items[..numbers.count];
        scene(&self.0, numbers.iter().map(|number| number.term(&self.0.cards)).collect())
    }
}
