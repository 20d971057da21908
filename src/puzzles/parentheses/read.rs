//! Pairs and brackets as people type them, and what can be wrong with them.

use super::rules::{Bracket, MAX_TO_WATCH};
use crate::input::{CommonFault, Fields, InputError, Result};
use ParenthesesFault::{NotABracket, Unopened};
use serde::Serialize;

const UNITS: [&str; 7] = ["pairs", "pair", "of", "parentheses", "brackets", "对", "括号"];

pub fn to_watch(fields: &Fields) -> Result<usize> {
    pairs(fields, MAX_TO_WATCH)
}

/// Reads `n`.
pub fn pairs(fields: &Fields, max: usize) -> Result<usize> {
    Ok(fields.required("n")?.with_units(&UNITS).whole(0..=max as i64)? as usize)
}

/// The start of a balanced string of at most `max` brackets, and its height.
pub fn prefix(field: &str, text: &str, max: usize) -> Result<(Vec<Bracket>, usize)> {
    let (mut brackets, mut height) = (Vec::new(), 0);
    for (position, sign) in (1..).zip(text.chars()) {
        let bracket = match sign {
            _ if position > max => Err(InputError::new(field, CommonFault::TooLong { max })),
            '(' => Ok(Bracket::Open),
            ')' => Ok(Bracket::Close),
            found => Err(InputError::new(field, NotABracket { found, position })),
        }?;
        let unopened = || InputError::new(field, Unopened { position });
        height = bracket.climb(height).ok_or_else(unopened)?;
        brackets.push(bracket);
    }
    Ok((brackets, height))
}

/// The faults of this puzzle alone. Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum ParenthesesFault {
    /// The character `found` is neither `(` nor `)`.
    NotABracket { found: char, position: usize },
    /// A `)` closes nothing.
    Unopened { position: usize },
    /// This many brackets are left open.
    Unclosed { count: usize },
    /// An entry to find opens more brackets than the `n` of the list's strings.
    TooManyPairs { n: usize },
}
