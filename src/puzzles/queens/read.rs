//! Boards and squares as people type them.

use super::QueensFault;
use super::rules::{Board, Coordinates, MAX_SIDE, Square};
use crate::input::{Fields, Raw, Result, Value, typing};

/// The largest board that a figure draws a search or a game on.
const MAX_TO_WATCH: usize = 16;
const UNITS: [&str; 9] =
    ["-queens", "queens", "queen", "chessboard", "board", "个", "皇后", "的", "棋盘"];

/// Reads `coordinates` too.
pub fn to_watch(fields: &Fields) -> Result<Board> {
    let chosen =
        fields.optional("coordinates").map_or(Ok(0), |value| value.choice(&["chess", "index"]))?;
    Ok(board(fields, MAX_TO_WATCH)?.named_by([Coordinates::Chess, Coordinates::Index][chosen]))
}

/// Reads `n` and `given`.
pub fn board(fields: &Fields, max_side: usize) -> Result<Board> {
    let n = side(fields, max_side)?;
    let given = fields.optional("given").map(|given| given_queens(given, n as u8));
    Board::with_given(n, &given.transpose()?.unwrap_or_default())
}

/// Reads `n`, which may also be the board's size, as in `8x8`.
pub fn side(fields: &Fields, max: usize) -> Result<usize> {
    let value = fields.required("n")?.with_units(&UNITS);
    let text = value.bare().unwrap_or_default();
    let is_number = |side: &str| side.trim().parse::<u32>().is_ok();
    let side = match text.split_once(['x', 'X', '×', '*']) {
        Some((width, height)) if is_number(width) && is_number(height) => {
            if width.trim() != height.trim() {
                return Err(
                    value.error(QueensFault::UnequalSides { found: typing::excerpt(&text) })
                );
            }
            &Raw::Text(width.to_owned())
        }
        _ => value.raw,
    };
    Ok(value.replaced(side).whole(1..=max as i64)? as usize)
}

/// Squares by name, or a whole board drawn in `Q` and `.`
fn given_queens(value: Value<'_>, n: u8) -> Result<Vec<Square>> {
    let Some(cells) = drawn_cells(value.raw) else { return squares(value, n, MAX_SIDE * MAX_SIDE) };
    let side = usize::from(n);
    // One dot more is a full stop.
    if cells.len() != side * side && cells.get(side * side..) != Some(".") {
        return Err(value.error(QueensFault::WrongBoardSize { squares: cells.len(), n }));
    }
    let square = |(index, _)| Square { row: (index / side) as u8, column: (index % side) as u8 };
    Ok(cells.match_indices('Q').map(square).collect())
}

/// The cells of a drawn board in reading order, whatever stands between its rows.
fn drawn_cells(raw: &Raw) -> Option<String> {
    let cells = match raw {
        Raw::List(rows) => rows.iter().map(drawn_cells).collect::<Option<_>>()?,
        Raw::Text(text) => typing::unlabelled(&typing::cleaned(text), |_| true)
            // Word processors turn three dots into an ellipsis.
            .replace('…', "...")
            .replace(['q', '♛', '♕'], "Q")
            .replace('·', ".")
            .replace([' ', ',', ';', '/', '|', '[', ']', '"', '\''], ""),
        _ => return None,
    };
    (!cells.is_empty() && cells.chars().all(|cell| cell == 'Q' || cell == '.')).then_some(cells)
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
