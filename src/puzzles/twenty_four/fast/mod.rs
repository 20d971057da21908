//! The tuned solver. `search` finds the trees that make the target, with the help of its `table`,
//! and `distinct` decides which of them count as one.
//!
//! - **form**: what expressions share if they are the same function of their cards.
//! - **class**: solutions that count as one. It is printed by the **spelling** of one member.

mod classes;
pub mod distinct;
pub mod form;
mod ratio;
pub mod search;
mod spelling;
mod survey;
mod table;

use super::rules::Hand;
use crate::input::Page;
use distinct::Solutions;
use std::ops::ControlFlow;

/// Whether any expression makes the target.
///
/// ```
/// # use retrace::puzzles::twenty_four::{self, Hand};
/// assert!(twenty_four::solvable(&Hand::new(&[4, 1, 8, 7], 24)?));
/// assert!(!twenty_four::solvable(&Hand::new(&[1, 2, 1, 2], 24)?));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn solvable(hand: &Hand) -> bool {
    let hand = sorted(hand);
    let found = search::each_candidate(&hand, &mut |tree| {
        if tree.makes_target(&hand) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found.is_break()
}

/// The number of distinct solutions. Rearranging an expression does not make it a new one.
///
/// ```
/// # use retrace::puzzles::twenty_four::{self, Hand};
/// assert_eq!(twenty_four::count(&Hand::new(&[2, 4, 8, 10], 24)?), 11);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn count(hand: &Hand) -> usize {
    Solutions::of(hand).count()
}

/// A page of the distinct solutions, shortest first and then by code point.
///
/// ```
/// # use retrace::{input::Page, puzzles::twenty_four::{self, Hand}};
/// let hand = Hand::new(&[2, 2], 4)?;
/// assert_eq!(twenty_four::list(&hand, &Page::default()), ["2*2", "2+2"]);
/// assert_eq!(twenty_four::list(&hand, &Page::new(1u8, 5)), ["2+2"]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn list(hand: &Hand, page: &Page) -> Vec<String> {
    Solutions::of(hand).lines(page).lines().map(str::to_owned).collect()
}

/// The same hand with its cards in the order of their numerals, so 12 before 2. That brings equal
/// cards together, and lets two expressions be put in order without writing them out.
pub fn sorted(hand: &Hand) -> Hand {
    let padded_to_four_digits = |card: u16| match card {
        ..10 => card * 1000,
        10..100 => card * 100,
        100..1000 => card * 10,
        _ => card,
    };
    let mut hand = hand.clone();
    hand.cards.sort_unstable_by_key(|&card| (padded_to_four_digits(card), card));
    hand
}
