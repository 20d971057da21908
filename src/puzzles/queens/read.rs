//! Boards and squares as people type them.

use super::QueensFault;
use super::rules::{Board, MAX_SIDE, Square};
use crate::input::{Fields, Result, Value, typing};

/// The largest board that a figure draws a search or a game on.
const MAX_TO_WATCH: usize = 16;

pub fn to_watch(fields: &Fields) -> Result<Board> {
    board(fields, MAX_TO_WATCH)
}

/// Reads `n` and `given`.
pub fn board(fields: &Fields, max_side: usize) -> Result<Board> {
    let n = fields.required("n")?.whole(1..=max_side as i64)? as u8;
    let given = fields.optional("given").map(|given| squares(given, n, MAX_SIDE * MAX_SIDE));
    Board::with_given(n.into(), &given.transpose()?.unwrap_or_default())
}

pub fn squares(value: Value<'_>, n: u8, most: usize) -> Result<Vec<Square>> {
    value.list(0..=most, |item| square(item, n))
}

fn square(value: Value<'_>, n: u8) -> Result<Square> {
    let text = typing::bare(value.text()?);
    let found = || typing::excerpt(&text);
    let column = match text.as_bytes() {
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && !digits.is_empty()
                && digits.iter().all(u8::is_ascii_digit) =>
        {
            letter.to_ascii_lowercase() - b'a'
        }
        _ => return Err(value.error(QueensFault::NotASquare { found: found() })),
    };
    match text[1..].parse() {
        Ok(rank) if column < n && (1..=n).contains(&rank) => Ok(Square { row: n - rank, column }),
        _ => Err(value.error(QueensFault::off_the_board(found(), n))),
    }
}
