//! A page of solutions, with all that the views say about them.

use super::hint::needs_fractions;
use super::play::Position;
use crate::input::Page;
use crate::puzzles::twenty_four::TwentyFourFault as Fault;
use crate::puzzles::twenty_four::fast::distinct::Solutions;
use crate::puzzles::twenty_four::read::answer::solution;
use crate::puzzles::twenty_four::rules::Hand;
use crate::puzzles::twenty_four::scene::Term;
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
pub fn report(hand: &Hand, mut page: Page, moves: &str) -> Result<TwentyFourSolutions, Fault> {
    let position = Position::after(hand, moves)?;
    let all = Solutions::other_than(hand, position.solution(hand));
    let count = all.count();
    let from = page.start().min(count.saturating_sub(1));
    page.from = from.into();
    let mut solutions = Vec::new();
    for text in all.lines(&page).lines() {
        // Read back from its text, so that the tree has the operands in the order printed.
        let term = Term::of(solution(hand, text)?, hand);
        solutions.push(TwentyFourSolution { text: text.to_owned(), term });
    }
    let (cards, target, fractions) = (hand.cards.to_vec(), hand.target, needs_fractions(hand));
    Ok(TwentyFourSolutions { cards, target, count, fractions, from, solutions })
}
