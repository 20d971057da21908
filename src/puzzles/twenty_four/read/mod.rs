//! Hands as people type them. `answer` reads their expressions.

pub mod answer;

use super::TwentyFourFault;
use super::rules::{Hand, MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS};
use crate::input::{Fields, Raw, Result, Value, typing};

const SUITS: [&str; 8] = ["♠", "♥", "♦", "♣", "♤", "♡", "♢", "♧"];

/// Reads `cards` and `target`.
pub fn hand(fields: &Fields) -> Result<Hand> {
    let value = fields.required("cards")?.with_units(&SUITS);
    let cards =
        value.list(MIN_CARDS..=MAX_CARDS, card).map_err(|error| match spaced_out(value) {
            Some(suggestion) => value.error(TwentyFourFault::AmbiguousCards { suggestion }),
            None => error,
        })?;
    Hand::new(&cards, target(fields)?)
}

pub fn target(fields: &Fields) -> Result<i32> {
    let max = i64::from(MAX_TARGET);
    Ok(fields.optional("target").map_or(Ok(24), |value| value.whole(-max..=max))? as i32)
}

/// What an ace, jack, queen or king is worth.
fn face(letter: char) -> Option<u16> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

fn card(value: Value) -> Result<u16> {
    if let Raw::Text(_) = value.raw {
        let text = value.bare()?;
        if let [letter] = text.as_bytes()
            && let Some(worth) = face(char::from(*letter))
        {
            return Ok(worth);
        }
        if !text.contains(|character: char| character.is_ascii_digit()) {
            return Err(value.error(TwentyFourFault::NotACard { found: typing::excerpt(&text) }));
        }
    }
    Ok(value.whole(0..=MAX_CARD.into())? as u16)
}

/// For cards typed with nothing between them, such as `3388`, the likeliest reading.
fn spaced_out(value: Value) -> Option<String> {
    let text = match value.raw {
        Raw::Text(text) => typing::bare(text),
        _ => value.whole(0..=i64::MAX).ok()?.to_string(),
    };
    let mut spaced = String::new();
    let mut cards = 0;
    for character in text.chars() {
        if !character.is_ascii_digit() {
            face(character)?;
        }
        if character != '0' || !spaced.ends_with('1') {
            spaced.push(' ');
            cards += 1;
        }
        spaced.push(character);
    }
    (MIN_CARDS..=MAX_CARDS).contains(&cards).then(|| spaced[1..].to_owned())
}
