//! Distinct solutions, by three rules.
//!
//! 1. Expressions with the same [`Form`] are one.
//! 2. A factor or divisor worth 1 is idle, as is an addend or subtrahend worth 0. Expressions are
//!    one if removing an idle part from each leaves remainders with the same form.
//! 3. What is one with a third is one.
//!
//! So every solution is tied to its form and to those of its remainders, and the classes are the
//! connected pieces.

use super::classes::{Classes, Member};
use super::form::Form;
use super::search::each_candidate;
use super::sorted;
use super::spelling::Spelling;
use super::survey::{Survey, Word};
use crate::input::Page;
use crate::puzzles::twenty_four::expression::{Expression, Root};
use crate::puzzles::twenty_four::rules::Hand;
use num_traits::ToPrimitive;
use std::ops::ControlFlow;

/// The most that a line takes: six cards, five operators, four pairs of brackets and its end.
const MAX_LINE_BYTES: usize = 6 * 4 + 5 + 8 + 1;

/// A hand's distinct solutions, shortest first and then by code point.
pub struct Solutions {
    sorted: Hand,
    spellings: Vec<Spelling>,
}

impl Solutions {
    pub fn of(hand: &Hand) -> Self {
        Self::other_than(hand, None)
    }

    /// Leaves out the class of a solution that is `known` already.
    pub fn other_than(dealt: &Hand, known: Option<Expression>) -> Self {
        let sorted = sorted(dealt);
        let mut classes = Classes::new();
        if fits_64_bits(&sorted) {
            classify::<i64>(&sorted, &mut classes);
        } else {
            classify::<i128>(&sorted, &mut classes);
        }
        if let Some(known) = known {
            classes.silence(form_in(&sorted, known, dealt));
        }
        let mut spellings = classes.spellings();
        spellings.sort_unstable();
        Self { sorted, spellings }
    }

    pub fn count(&self) -> usize {
        self.spellings.len()
    }

    /// The solutions on a page, each ended by a line break. Six cards have fewer than a million
    /// forms, so no page is too long.
    pub fn lines(&self, page: &Page) -> String {
        let limit = page.limit.as_ref().and_then(ToPrimitive::to_usize).unwrap_or(usize::MAX);
        let spellings = self.spellings.iter().skip(page.start()).take(limit);
        let mut text = String::with_capacity(spellings.len() * MAX_LINE_BYTES);
        for spelling in spellings {
            spelling.write(&self.sorted.cards, &mut text);
            text.push('\n');
        }
        text
    }
}

fn classify<T: Word>(hand: &Hand, classes: &mut Classes) {
    let mut survey = Survey::new(hand);
    _ = each_candidate(hand, &mut |tree| {
        // Most trees are a tidy one regrouped, and add nothing unless they have an idle part.
        if let Some(form) = survey.solution::<T>(tree)
            && (survey.tidy || !survey.remainders.is_empty())
        {
            let class = classes.of(form);
            if survey.tidy {
                let (spelling, negative) = (Spelling::of(tree), survey.negative);
                classes.offer(class, Member { spelling, negative });
            }
            for &remainder in &survey.remainders {
                classes.absorb(class, remainder);
            }
        }
        ControlFlow::Continue(())
    });
}

/// No top or bottom passes the product of the cards' heights, as `Fraction` explains.
fn fits_64_bits(hand: &Hand) -> bool {
    let heights: f64 = hand.cards.iter().map(|&card| f64::from(card) + 1.0).product();
    heights * (f64::from(hand.target).abs() + 1.0) < 1e18
}

/// The form of a tree over the cards as `dealt`, with each at its first place once `sorted`.
pub fn form_in(sorted: &Hand, tree: Expression, dealt: &Hand) -> Form {
    match tree.root() {
        Root::Card(place) => {
            Form::card(sorted.cards.iter().take_while(|&&card| card != dealt.cards[place]).count())
        }
        Root::Operation(left, operator, right) => {
            form_in(sorted, left, dealt).join(operator, form_in(sorted, right, dealt))
        }
    }
}
