//! A page of solutions, with all that the views say about them.

use super::checker::check;
use super::distinct::Solutions;
use super::expression::Term;
use super::hand::Hand;
use super::play::{Position, needs_fractions};
use crate::input::Page;
use crate::input::{InputError, Result};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TwentyFourSolutions {
    pub cards: Vec<u16>,
    pub target: i32,
    pub count: usize,
    /// Whether every solution passes through a fraction.
    pub fractions: bool,
    pub from: usize,
    pub solutions: Vec<TwentyFourSolution>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TwentyFourSolution {
    pub text: String,
    pub term: Term,
}

/// If `moves` win the game, their solution is left out. A page past the end shows the last solution.
pub fn report(hand: &Hand, mut page: Page, moves: &str) -> Result<TwentyFourSolutions> {
    let position = Position::after(hand, moves).map_err(|fault| InputError::new("moves", fault))?;
    let all = Solutions::other_than(hand, position.solution(hand));
    let count = all.count();
    let from = page.start().min(count.saturating_sub(1));
    page.from = from.into();
    let mut solutions = Vec::new();
    for text in all.lines(&page)?.split_terminator('\n') {
        // Read back from its text, so that the tree has the operands in the order printed.
        if let Ok(expression) = check(hand, text) {
            let term = expression.term(&hand.cards);
            solutions.push(TwentyFourSolution { text: text.to_owned(), term });
        }
    }
    let (cards, target, fractions) = (hand.cards.clone(), hand.target, needs_fractions(hand));
    Ok(TwentyFourSolutions { cards, target, count, fractions, from, solutions })
}
