//! Brute force: write out every expression, then test it.

use super::{TwentyFourReason, TwentyFourScene, append, judge, scene};
use crate::puzzles::twenty_four::expression::{Expression, Root, Term};
use crate::puzzles::twenty_four::fraction::Operator;
use crate::puzzles::twenty_four::hand::{Hand, MAX_CARDS};
use crate::search::{Branch, Leaf, Search};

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
    type Scene = TwentyFourScene;

    fn root(&self) -> Draft {
        Draft::default()
    }

    fn leaf(&self, draft: &Draft) -> Option<Leaf<TwentyFourReason>> {
        let finished = draft.made == 2 * self.hand.cards.len();
        finished.then(|| judge(&self.hand, self.expression(draft)))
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

    /// The listings have one line for both causes.
    fn anchor(&self, _: &TwentyFourReason) -> &'static str {
        "prune.total"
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

    fn scene(&self, draft: &Draft) -> TwentyFourScene {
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
