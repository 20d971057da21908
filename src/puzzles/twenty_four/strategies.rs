//! Two ways to search. Neither notices equal cards, so both find a solution many times over.

use super::expression::{Expression, Root, Term, Way, ZeroDivisor};
use super::fraction::{Fraction, Operator};
use super::hand::{Hand, MAX_CARDS};
use crate::puzzles::Scene;
use crate::search::{Branch, Cause, Leaf, Search};
use serde::Serialize;
use tsify::Tsify;

const MAX_LABEL_CHARACTERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TwentyFourScene {
    pub cards: Vec<u16>,
    pub target: i32,
    /// For `combine`, the numbers left, the newest last. For `orders`, the cards laid out so far,
    /// and once they are bracketed, the one expression.
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum TwentyFourReason {
    /// The two sides of the division are named by their cards, bit i for card i.
    ZeroDivisor { dividend: u8, divisor: u8 },
    /// Every card is used, and this is what they make.
    WrongTotal {
        #[tsify(type = "string")]
        total: Fraction,
    },
}

impl Cause for TwentyFourReason {
    fn anchor(&self) -> &'static str {
        match self {
            Self::ZeroDivisor { .. } => "prune.zero",
            Self::WrongTotal { .. } => "prune.total",
        }
    }
}

fn judge(hand: &Hand, expression: Expression) -> Leaf<TwentyFourReason> {
    match expression.value(&hand.cards) {
        Ok(total) if total.is(hand.target) => Leaf::Solution,
        Ok(total) => Leaf::Fails(TwentyFourReason::WrongTotal { total }),
        Err(ZeroDivisor { dividend, divisor }) => {
            Leaf::Fails(TwentyFourReason::ZeroDivisor { dividend, divisor })
        }
    }
}

fn scene(hand: &Hand, terms: Vec<Term>) -> Scene {
    TwentyFourScene { cards: hand.cards.clone(), target: hand.target, terms }.into()
}

/// Adds an item to a list that is being written out.
fn append(list: &mut String, item: &dyn std::fmt::Display) {
    *list = format!("{list}{}{item}", if list.is_empty() { "" } else { ", " });
}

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

    fn scene(&self, numbers: &Numbers) -> Scene {
        let numbers = &numbers.items[..numbers.count];
        scene(&self.0, numbers.iter().map(|number| number.term(&self.0.cards)).collect())
    }
}

/// Lays the cards out in every order, brackets each order in every way, fills in every operator
/// from left to right, and only then works the expression out.
pub struct Orders {
    hand: Hand,
    /// Each bracketing, as a tree over the positions in the order.
    shapes: Vec<Expression>,
}

/// The choices made: a card for each of n positions, one bracketing, then n − 1 operators.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    choices: [u8; 2 * MAX_CARDS],
    made: usize,
}

impl Orders {
    pub fn new(hand: Hand) -> Self {
        Self { shapes: shapes(0, hand.cards.len()), hand }
    }

    fn order<'a>(&self, draft: &'a Draft) -> &'a [u8] {
        &draft.choices[..draft.made.min(self.hand.cards.len())]
    }

    /// The draft must have its bracketing.
    fn expression(&self, draft: &Draft) -> Expression {
        let (order, later) = draft.choices.split_at(self.hand.cards.len());
        fill(self.shapes[usize::from(later[0])], order, &later[1..])
    }
}

/// Every bracketing of the positions `start..end`, from `((ab)c)d` to `a(b(cd))`.
fn shapes(start: usize, end: usize) -> Vec<Expression> {
    let mut all = Vec::new();
    if end - start == 1 {
        all.push(Expression::card(start));
    }
    for middle in (start + 1..end).rev() {
        for left in shapes(start, middle) {
            for right in shapes(middle, end) {
                all.push(left.join(Operator::default(), right));
            }
        }
    }
    all
}

/// Operator k stands between positions k and k + 1.
fn fill(shape: Expression, order: &[u8], operators: &[u8]) -> Expression {
    match shape.root() {
        Root::Card(position) => Expression::card(order[position].into()),
        Root::Operation(left, _, right) => {
            let operator = Operator::ALL[usize::from(operators[left.cards().ilog2() as usize])];
            fill(left, order, operators).join(operator, fill(right, order, operators))
        }
    }
}

/// Rubs out the results, and every operator after the first `chosen`.
fn unfinish(term: &mut Term, chosen: &mut usize) {
    if let [left, right] = &mut term.operands[..] {
        term.value = None;
        unfinish(left, chosen);
        match chosen {
            0 => term.sign = None,
            _ => *chosen -= 1,
        }
        unfinish(right, chosen);
    }
}

impl Search for Orders {
    type Node = Draft;
    type Reason = TwentyFourReason;

    fn root(&self) -> Draft {
        Draft::default()
    }

    fn leaf(&self, draft: &Draft) -> Option<Leaf<TwentyFourReason>> {
        (draft.made == 2 * self.hand.cards.len()).then(|| judge(&self.hand, self.expression(draft)))
    }

    fn branch(&self, draft: &Draft, choice: usize) -> Branch<Draft, TwentyFourReason> {
        let n = self.hand.cards.len();
        let choices = match draft.made {
            made if made < n && self.order(draft).contains(&(choice as u8)) => return Branch::Skip,
            made if made < n => n,
            made if made == n => self.shapes.len(),
            _ => Operator::ALL.len(),
        };
        if choice >= choices {
            return Branch::Done;
        }
        let mut child = Draft { made: draft.made + 1, ..*draft };
        child.choices[draft.made] = choice as u8;
        Branch::Child(child)
    }

    fn label(&self, draft: &Draft, choice: usize) -> String {
        match self.hand.cards.len() {
            n if draft.made < n => usize::from(self.hand.cards[choice]).to_string(),
            n if draft.made == n => format!("( ){}", choice + 1),
            _ => Operator::ALL[choice].sign().into(),
        }
    }

    fn call(&self, draft: &Draft) -> String {
        let order = self.order(draft);
        let mut list = String::new();
        for &place in order {
            append(&mut list, &usize::from(self.hand.cards[usize::from(place)]));
        }
        let [shape, operators @ ..] = &draft.choices[order.len()..draft.made] else {
            return format!("build([{list}])");
        };
        let signs: String = operators.iter().map(|&k| Operator::ALL[k as usize].ascii()).collect();
        format!("build([{list}], shape={}, \"{signs}\")", usize::from(shape + 1))
    }

    fn scene(&self, draft: &Draft) -> Scene {
        let cards = &self.hand.cards;
        let Some(mut chosen) = draft.made.checked_sub(cards.len() + 1) else {
            let card = |&place: &u8| Expression::card(place.into()).term(cards);
            return scene(&self.hand, self.order(draft).iter().map(card).collect());
        };
        let mut term = self.expression(draft).term(cards);
        if chosen < cards.len() - 1 {
            unfinish(&mut term, &mut chosen);
        }
        scene(&self.hand, vec![term])
    }
}
