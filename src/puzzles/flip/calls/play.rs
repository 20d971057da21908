//! A game against the computer, replayed from its list of moves.

use crate::input::{Fields, InputError, Result};
use crate::puzzles::flip::{FlipFault, Row, read, winning_moves};
use serde::Serialize;

const MAX_TO_PLAY: usize = 60;

/// The game as it stands when it is the reader's turn, or over.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FlipGame {
    pub row: String,
    pub turns: Vec<FlipTurn>,
    /// The moves open to the reader. There are none once the game is over.
    pub legal: Vec<u32>,
    /// Those of them that force a win.
    pub winning: Vec<u32>,
    /// Whether the reader has won, or can force a win.
    pub ahead: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FlipTurn {
    pub index: u32,
    pub yours: bool,
    /// If this move threw away a forced win, the moves that would have kept it.
    pub missed: Vec<u32>,
}

/// Replays `moves`, which holds both sides' moves, and adds the computer's if it is due.
/// That reply depends on the position alone, so a link always shows the same game.
pub fn play(fields: &Fields) -> Result<FlipGame> {
    fields.allow(&["row", "moves", "side", "opponent"])?;
    let is_second = |name, known: [&str; 2]| -> Result<bool> {
        fields.optional(name).map_or(Ok(false), |value| Ok(value.choice(&known)? == 1))
    };
    let mut row = read::row(fields, MAX_TO_PLAY)?;
    let mut yours = !is_second("side", ["first", "second"])?;
    let careless = is_second("opponent", ["perfect", "careless"])?;
    let moves = match fields.optional("moves") {
        Some(list) => {
            list.list(0..=MAX_TO_PLAY, |item| Ok(item.whole(0..=MAX_TO_PLAY as i64)? as u32))?
        }
        None => Vec::new(),
    };

    let mut turns = Vec::new();
    loop {
        let (legal, winning) = (row.moves(), winning_moves(&row));
        let index = match moves.get(turns.len()) {
            Some(&index) if legal.contains(&index) => index,
            Some(&index) => {
                let fault = FlipFault::NoPairThere { turn: turns.len() + 1, index };
                return Err(InputError::new("moves", fault));
            }
            None if yours || legal.is_empty() => {
                let ahead = !yours || !winning.is_empty();
                return Ok(FlipGame { row: row.text(), turns, legal, winning, ahead });
            }
            None if careless => any_of(&legal, &row),
            None if winning.is_empty() => most_stubborn(&legal, &row),
            None => any_of(&winning, &row),
        };
        let missed = if winning.contains(&index) { Vec::new() } else { winning };
        turns.push(FlipTurn { index, yours, missed });
        row = row.after(index);
        yours = !yours;
    }
}

/// A choice that looks random but is a hash of the row (FNV-1a). Links depend on this very hash,
/// and the standard library's may change.
fn any_of(moves: &[u32], row: &Row) -> u32 {
    let mix = |hash: u32, &plus: &bool| (hash ^ u32::from(plus)).wrapping_mul(0x0100_0193);
    let hash = row.signs.iter().fold(0x811c_9dc5, mix);
    moves[(hash >> 16) as usize % moves.len()]
}

/// In a lost position, the move that leaves the reader the fewest ways to stay ahead.
fn most_stubborn(moves: &[u32], row: &Row) -> u32 {
    let replies = |&index: &u32| winning_moves(&row.after(index)).len();
    moves.iter().copied().min_by_key(replies).unwrap_or_default()
}
