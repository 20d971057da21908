//! Distinct solutions, by three rules.
//!
//! 1. Expressions with the same [`form`] are one.
//! 2. A factor or divisor worth 1 is idle, as is an addend or subtrahend worth 0. Expressions are
//!    one if removing an idle part from each leaves remainders with the same form.
//! 3. What is one with a third is one.
//!
//! So every solution is tied to its form and to those of its remainders, and the classes are the
//! connected pieces.

use super::classes::Classes;
use super::expression::Expression;
use super::form::form;
use super::hand::Hand;
use super::solver::each_candidate;
use super::spelling::Spelling;
use super::survey::Survey;
use crate::input::Page;
use crate::input::Result;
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
        let mut survey = Survey::new(&hand);
        _ = each_candidate(&hand, &mut |tree| {
            // Most trees are a tidy one regrouped, and add nothing unless they have an idle part.
            if survey.solves(tree) && (survey.tidy || !survey.remainders.is_empty()) {
                let class = classes.of(form(tree));
                if survey.tidy {
                    let spelling = Spelling::of(tree);
                    classes.offer(class, (spelling.symbols(), survey.negative, spelling));
                }
                for &remainder in &survey.remainders {
                    let other = classes.of(form(remainder));
                    classes.merge(class, other);
                }
            }
            ControlFlow::Continue(())
        });
        if let Some(known) = known {
            let place = |place| hand.cards.iter().position(|card| *card == dealt.cards[place]);
            let class = classes.of(form(known.renumbered(&|old| place(old).unwrap_or(old))));
            classes.silence(class);
        }
        let mut spellings = BinaryHeap::new();
        for (.., spelling) in classes.speakers() {
            spellings.push(spelling);
        }
        Self { cards: hand.cards, spellings: spellings.into_sorted_vec() }
    }

    pub fn count(&self) -> usize {
        self.spellings.len()
    }

    /// The solutions on a page, each ended by a line break.
    pub fn lines(&self, page: &Page) -> Result<String> {
        let length = page.list_length(&self.count().into(), MAX_TEXT_BYTES)?;
        let mut text = String::with_capacity(length * MAX_TEXT_BYTES);
        for spelling in self.spellings.iter().skip(page.start()).take(length) {
            spelling.write(&self.cards, &mut text);
            text.push('\n');
        }
        Ok(text)
    }
}
