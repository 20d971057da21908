//! The puzzle's parameters.

use super::TwentyFourFault;
use super::expression::Expression;
use crate::input::Result;
use crate::input::{Fields, Raw, Value, typing};

pub const MAX_CARDS: usize = 6;
const MAX_CARD: i64 = 9_999;
const MAX_TARGET: i64 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Hand {
    pub cards: Vec<u16>,
    pub target: i32,
}

impl Hand {
    pub fn read(fields: &Fields) -> Result<Self> {
        let value = fields.required("cards")?;
        let cards = value.list(2..=MAX_CARDS, card).map_err(|error| match spaced_out(value) {
            Some(suggestion) => value.error(TwentyFourFault::AmbiguousCards { suggestion }),
            None => error,
        })?;
        Ok(Self { cards, target: target(fields)? })
    }

    /// The same hand with its cards in the order of their numerals, so 12 before 2. That brings
    /// equal cards together, and lets two expressions be put in order without writing them out.
    pub fn sorted(&self) -> Self {
        let as_numeral = |card: u16| match card {
            ..10 => (card * 1000, card),
            10..100 => (card * 100, card),
            100..1000 => (card * 10, card),
            _ => (card, card),
        };
        let mut cards = self.cards.clone();
        for end in 1..cards.len() {
            let mut i = end;
            while i > 0 && as_numeral(cards[i]) < as_numeral(cards[i - 1]) {
                cards.swap(i, i - 1);
                i -= 1;
            }
        }
        Self { cards, target: self.target }
    }

    /// The cards whose bits are set.
    pub fn select(&self, set: u8) -> Vec<u16> {
        (0..self.cards.len()).filter(|i| set >> i & 1 == 1).map(|i| self.cards[i]).collect()
    }

    pub fn is_solved_by(&self, expression: Expression) -> bool {
        expression.value(&self.cards).is_ok_and(|value| value.is(self.target))
    }
}

pub fn target(fields: &Fields) -> Result<i32> {
    let given = fields.optional("target");
    Ok(given.map_or(Ok(24), |value| value.whole(-MAX_TARGET..=MAX_TARGET))? as i32)
}

/// What an ace, jack, queen or king is worth.
pub fn face(letter: char) -> Option<u16> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

fn card(value: Value) -> Result<u16> {
    if let Raw::Text(text) = value.raw {
        let text = typing::bare(text);
        if let [letter] = text.as_bytes()
            && let Some(worth) = face(char::from(*letter))
        {
            return Ok(worth);
        }
        if !text.contains(|character: char| character.is_ascii_digit()) {
            return Err(value.error(TwentyFourFault::NotACard { found: typing::excerpt(&text) }));
        }
    }
    Ok(value.whole(0..=MAX_CARD)? as u16)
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
    (2..=MAX_CARDS).contains(&cards).then(|| spaced[1..].to_owned())
}
