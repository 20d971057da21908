//! Brute force: write out every expression, then test it.

use super::{TwentyFourReason, bracketed, judge, zero_divisor};
use crate::puzzles::twenty_four::expression::Expression;
use crate::puzzles::twenty_four::rules::{Hand, MAX_CARDS, Operator};
use crate::puzzles::twenty_four::scene::{Term, TwentyFourScene};
use crate::search::{Branch, Leaf, Search};
use arrayvec::ArrayVec;

/// Lays the cards out in every order, brackets each order in every way, fills in every operator
/// from left to right, and only then works the expression out.
///
/// ```
/// use retrace::puzzles::twenty_four::{Hand, Orders};
/// use retrace::timeline::{Target, Timeline};
///
/// let mut timeline = Timeline::of(Orders::new(Hand::new(&[3, 3, 8, 8], 24)?));
/// let end = timeline.reach(Target::End).expect("the search ends");
/// let counts = timeline.at(end).counts;
/// // 24 orders, 5 shapes, and 4 signs in each of 3 gaps.
/// assert_eq!(counts.pruned + counts.solutions, 24 * 5 * 4 * 4 * 4);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Orders {
    hand: Hand,
    shapes: Vec<Shape>,
}

/// An expression as far as it has been written.
#[derive(Clone, Default)]
pub struct Draft {
    /// The places of the cards laid out.
    order: ArrayVec<u8, MAX_CARDS>,
    /// Which of the shapes brackets them.
    shape: Option<usize>,
    /// One for each gap between two cards, from the left.
    signs: ArrayVec<Operator, MAX_CARDS>,
}

impl Orders {
    /// The search of a hand.
    pub fn new(hand: Hand) -> Self {
        Self { shapes: Shape::all(0, hand.cards.len()), hand }
    }

    fn laid_out(&self, draft: &Draft) -> impl Iterator<Item = u16> {
        draft.order.iter().map(|&place| self.hand.cards[usize::from(place)])
    }

    /// The expression, once the draft has all its signs.
    fn finished(&self, draft: &Draft) -> Option<Expression> {
        let shape = &self.shapes[draft.shape?];
        (draft.signs.len() == draft.order.len() - 1).then(|| shape.filled(draft))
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
        Some(match self.finished(draft)?.value(&self.hand) {
            Ok(total) => judge(total, &self.hand),
            Err(zero) => Leaf::Fails(zero_divisor(zero.dividend, zero.divisor)),
        })
    }

    fn branch(&self, draft: &Draft, choice: usize) -> Branch<Draft, TwentyFourReason> {
        let mut next = draft.clone();
        if draft.order.len() < self.hand.cards.len() {
            if choice == self.hand.cards.len() {
                return Branch::Done;
            }
            if draft.order.contains(&(choice as u8)) {
                return Branch::Skip;
            }
            next.order.push(choice as u8);
        } else if draft.shape.is_none() {
            if choice == self.shapes.len() {
                return Branch::Done;
            }
            next.shape = Some(choice);
        } else {
            let Some(&sign) = Operator::ALL.get(choice) else { return Branch::Done };
            next.signs.push(sign);
        }
        Branch::Child(next)
    }

    /// The listings have one line for both causes.
    fn anchor(&self, _: &TwentyFourReason) -> &'static str {
        "prune.total"
    }

    fn label(&self, draft: &Draft, choice: usize) -> String {
        if draft.order.len() < self.hand.cards.len() {
            self.hand.cards[choice].to_string()
        } else if draft.shape.is_none() {
            format!("( ){}", choice + 1)
        } else {
            Operator::ALL[choice].sign().into()
        }
    }

    fn call(&self, draft: &Draft) -> String {
        let order = bracketed(self.laid_out(draft));
        let unused = (0..).zip(&self.hand.cards).filter(|(place, _)| !draft.order.contains(place));
        let rest = bracketed(unused.map(|(_, card)| card));
        let shape = draft.shape.map_or(0, |shape| shape + 1);
        let signs: String = draft.signs.iter().map(|sign| sign.ascii()).collect();
        format!("build({order}, {rest}, {shape}, \"{signs}\")")
    }

    fn partial(&self, draft: &Draft) -> Option<String> {
        let cards: Vec<_> = self.laid_out(draft).collect();
        Some(match draft.shape {
            None => bracketed(cards.iter()).replace(' ', ""),
            Some(shape) => self.shapes[shape].written(&cards, &draft.signs),
        })
    }

    fn scene(&self, draft: &Draft) -> TwentyFourScene {
        let hand = &self.hand;
        let card = |&place: &u8| Term::of(Expression::card(place.into()), hand);
        let terms = match (self.finished(draft), draft.shape) {
            (Some(expression), _) => vec![Term::of(expression, hand)],
            (None, Some(shape)) => vec![self.shapes[shape].sketched(draft, hand)],
            (None, None) => draft.order.iter().map(card).collect(),
        };
        TwentyFourScene::new(hand, terms)
    }
}

/// A way to bracket a row of cards. Gap k lies between positions k and k + 1.
#[derive(Clone)]
enum Shape {
    Card { position: usize },
    Pair { left: Box<Shape>, gap: usize, right: Box<Shape> },
}

impl Shape {
    /// Every shape of the positions `start..end`, from `((ab)c)d` to `a(b(cd))`.
    fn all(start: usize, end: usize) -> Vec<Self> {
        if end - start == 1 {
            return vec![Self::Card { position: start }];
        }
        let mut shapes = Vec::new();
        for gap in (start..end - 1).rev() {
            for left in Self::all(start, gap + 1) {
                for right in Self::all(gap + 1, end) {
                    shapes.push(Self::Pair { left: left.clone().into(), gap, right: right.into() });
                }
            }
        }
        shapes
    }

    fn filled(&self, draft: &Draft) -> Expression {
        match self {
            Self::Card { position } => Expression::card(draft.order[*position].into()),
            Self::Pair { left, gap, right } => {
                left.filled(draft).join(draft.signs[*gap], right.filled(draft))
            }
        }
    }

    /// Such as `(3+8)?3`, where the second sign is yet to be chosen.
    fn written(&self, cards: &[u16], signs: &[Operator]) -> String {
        let side = |shape: &Self| match shape {
            Self::Card { .. } => shape.written(cards, signs),
            Self::Pair { .. } => format!("({})", shape.written(cards, signs)),
        };
        match self {
            Self::Card { position } => cards[*position].to_string(),
            Self::Pair { left, gap, right } => {
                let sign = signs.get(*gap).map_or('?', |operator| operator.sign());
                format!("{}{sign}{}", side(left), side(right))
            }
        }
    }

    /// The picture of a draft that lacks some signs, and so has no results.
    fn sketched(&self, draft: &Draft, hand: &Hand) -> Term {
        match self {
            Self::Card { .. } => Term::of(self.filled(draft), hand),
            Self::Pair { left, gap, right } => {
                let sign = draft.signs.get(*gap).map(|operator| operator.sign());
                Term::unfinished(left.sketched(draft, hand), sign, right.sketched(draft, hand))
            }
        }
    }
}
