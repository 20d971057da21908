//! What the library and the views ask, with parameters as people type them.

pub mod deal;
pub mod hint;
pub mod play;
pub mod report;

use super::fast::{self, distinct::Solutions};
use super::rules::Hand;
use super::{TwentyFourFault, read};
use crate::input::{Fields, InputError, Page, Result};
use deal::Difficulty;
use play::TwentyFourGame;
use report::TwentyFourSolutions;

pub fn solvable(fields: &Fields) -> Result<bool> {
    Ok(fast::solvable(&hand_alone(fields)?))
}

pub fn count(fields: &Fields) -> Result<usize> {
    Ok(fast::count(&hand_alone(fields)?))
}

/// A page of solutions, each ended by a line break.
pub fn lines(fields: &Fields) -> Result<String> {
    let (hand, page) = hand_and_page(fields)?;
    Ok(Solutions::of(&hand).lines(&page))
}

/// The moves that play out `expression`. It is an error if that is no solution.
pub fn check(fields: &Fields) -> Result<String> {
    fields.allow(&["cards", "target", "expression"])?;
    let (hand, expression) = (read::hand(fields)?, fields.required("expression")?);
    play::moves_of(&hand, expression.text()?).map_err(|fault| expression.error(fault))
}

pub fn solutions(fields: &Fields, moves: &str) -> Result<TwentyFourSolutions> {
    let (hand, page) = hand_and_page(fields)?;
    report::report(&hand, page, moves).map_err(in_moves)
}

pub fn replay(fields: &Fields, moves: &str) -> Result<TwentyFourGame> {
    play::replay(&hand_alone(fields)?, moves).map_err(in_moves)
}

pub fn hint(fields: &Fields, moves: &str) -> Result<Option<String>> {
    hint::hint(&hand_alone(fields)?, moves).map_err(in_moves)
}

/// Reads `difficulty`, `seed` and `target`, and deals.
pub fn deal(fields: &Fields) -> Result<Vec<u16>> {
    let wanted = match fields.optional("difficulty") {
        Some(name) => Difficulty::ALL[name.choice(&Difficulty::NAMES)?],
        None => Difficulty::Easy,
    };
    let seed = fields.optional("seed").map_or(Ok(0), |seed| seed.whole(0..=u32::MAX.into()))?;
    let cards = deal::deal(read::target(fields)?, wanted, seed as u32);
    cards.map_err(|fault| InputError::new("target", fault))
}

fn hand_alone(fields: &Fields) -> Result<Hand> {
    fields.allow(&["cards", "target"])?;
    read::hand(fields)
}

fn hand_and_page(fields: &Fields) -> Result<(Hand, Page)> {
    fields.allow(&["cards", "target", "from", "limit"])?;
    Ok((read::hand(fields)?, Page::read(fields)?))
}

fn in_moves(fault: TwentyFourFault) -> InputError {
    InputError::new("moves", fault)
}
