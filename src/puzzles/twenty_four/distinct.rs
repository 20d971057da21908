//! Distinct solutions, by three rules.
//!
//! 1. Expressions with the same [`form`] are one.
//! 2. A factor or divisor worth 1 is idle, as is an addend or subtrahend worth 0. Expressions are
//!    one if removing an idle part from each leaves remainders with the same form.
//! 3. What is one with a third is one.
//!
//! So every solution is tied to its form and to those of its remainders, and the classes are the
//! connected pieces.

use super::expression::{Expression, Root};
use super::form::form;
use super::fraction::Fraction;
use super::hand::Hand;
use super::solver::each_solution;
use super::spelling::Spelling;
use crate::error::Result;
use crate::input::Page;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

/// The most that a solution's text takes: six cards, five operators and four pairs of brackets.
const MAX_TEXT_BYTES: usize = 6 * 4 + 5 + 8;

/// A hand's distinct solutions, shortest first and then by code point.
pub struct Solutions {
    cards: Vec<u16>,
    spellings: Vec<Spelling>,
}

impl Solutions {
    pub fn of(hand: &Hand) -> Self {
        Self::other_than(hand, None)
    }

    /// Leaves out the class of a solution that is `known` already.
    pub fn other_than(dealt: &Hand, known: Option<Expression>) -> Self {
        let hand = dealt.sorted();
        let mut classes = Classes::default();
        let mut survey = Survey { cards: &hand.cards, remainders: Vec::new(), negative: false };
        _ = each_solution(&hand, &mut |solution| {
            survey.negative = false;
            survey.walk(solution);
            let spelling = Spelling::of(solution);
            let class = classes.of(form(solution));
            classes.offer(class, (spelling.symbols(), survey.negative, spelling));
            while let Some(remainder) = survey.remainders.pop() {
                let other = classes.of(form(remainder));
                classes.merge(class, other);
            }
            ControlFlow::Continue(())
        });
        if let Some(known) = known {
            let place = |place| hand.cards.iter().position(|card| *card == dealt.cards[place]);
            let class = classes.of(form(known.renumbered(&|old| place(old).unwrap_or(old))));
            let root = classes.root(class);
            classes.nodes[root].best = None;
        }
        let mut spellings = BinaryHeap::new();
        for node in &classes.nodes {
            if let Some((.., spelling)) = node.best {
                spellings.push(spelling);
            }
        }
        Self { cards: hand.cards, spellings: spellings.into_sorted_vec() }
    }

    pub fn count(&self) -> usize {
        self.spellings.len()
    }

    /// The solutions on a page, each ended by a line break.
    pub fn lines(&self, page: &Page) -> Result<String> {
        let length = page.list_length(&self.count().into(), MAX_TEXT_BYTES)?;
        let from = usize::try_from(&page.from).unwrap_or(usize::MAX);
        let mut text = String::with_capacity(length * MAX_TEXT_BYTES);
        for spelling in self.spellings.iter().skip(from).take(length) {
            spelling.write(&self.cards, &mut text);
            text.push('\n');
        }
        Ok(text)
    }
}

/// What working a solution out shows.
struct Survey<'a> {
    cards: &'a [u16],
    /// The solution without each of its idle parts in turn.
    remainders: Vec<Expression>,
    /// Whether any result on the way is below 0.
    negative: bool,
}

impl Survey<'_> {
    fn walk(&mut self, expression: Expression) -> Fraction {
        let (left, operator, right) = match expression.root() {
            Root::Card(place) => return Fraction::whole(self.cards[place].into()),
            Root::Operation(left, operator, right) => (left, operator, right),
        };
        let start = self.remainders.len();
        let left_value = self.walk(left);
        let middle = self.remainders.len();
        let right_value = self.walk(right);
        for (index, remainder) in self.remainders.iter_mut().enumerate().skip(start) {
            let (left, right) =
                if index < middle { (*remainder, right) } else { (left, *remainder) };
            *remainder = left.join(operator, right);
        }
        let idle = if operator.is_additive() { 0 } else { 1 };
        if right_value.is(idle) {
            self.remainders.push(left);
        }
        if left_value.is(idle) && operator.commutes() {
            self.remainders.push(right);
        }
        let value = left_value.apply(operator, right_value);
        self.negative |= value.is_negative();
        value
    }
}

/// The least of these speaks for its class: the shortest, then one that stays clear of negative
/// numbers, then the first by code point.
type Member = (u32, bool, Spelling);

/// Disjoint sets of forms.
#[derive(Default)]
struct Classes {
    nodes: Vec<Node>,
    /// A hash table of the nodes, counting from 1. Its length is a power of two.
    slots: Vec<usize>,
}

struct Node {
    form: u64,
    parent: usize,
    /// Only a class's root has one.
    best: Option<Member>,
}

impl Classes {
    /// The node of a form, which starts as a class of its own.
    fn of(&mut self, form: u64) -> usize {
        if self.slots.len() <= 2 * self.nodes.len() {
            self.slots = vec![0; (4 * self.slots.len()).max(32)];
            self.nodes.reserve_exact(self.slots.len() / 2 - self.nodes.len());
            for node in 0..self.nodes.len() {
                let slot = self.slot(self.nodes[node].form);
                self.slots[slot] = node + 1;
            }
        }
        let slot = self.slot(form);
        if self.slots[slot] == 0 {
            self.nodes.push(Node { form, parent: self.nodes.len(), best: None });
            self.slots[slot] = self.nodes.len();
        }
        self.slots[slot] - 1
    }

    /// Where a form is, or would go.
    fn slot(&self, form: u64) -> usize {
        let mut slot = (form.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        loop {
            slot = (slot + 1) & (self.slots.len() - 1);
            if self.slots[slot] == 0 || self.nodes[self.slots[slot] - 1].form == form {
                return slot;
            }
        }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.nodes[node].parent != node {
            self.nodes[node].parent = self.nodes[self.nodes[node].parent].parent;
            node = self.nodes[node].parent;
        }
        node
    }

    fn offer(&mut self, node: usize, member: Member) {
        let root = self.root(node);
        let best = &mut self.nodes[root].best;
        if best.is_none_or(|best| member < best) {
            *best = Some(member);
        }
    }

    fn merge(&mut self, node: usize, into: usize) {
        let (node, into) = (self.root(node), self.root(into));
        self.nodes[node].parent = into;
        if let Some(member) = self.nodes[node].best.take() {
            self.offer(into, member);
        }
    }
}
