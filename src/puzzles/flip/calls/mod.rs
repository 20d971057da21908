//! What the library and the views ask, with parameters as people type them.

mod play;

pub use play::{FlipGame, play};

use super::fast::{self, Analysis};
use super::read;
use super::rules::MAX_SIGNS;
use crate::input::{Fields, Result};

pub fn can_win(fields: &Fields) -> Result<bool> {
    fields.allow(&["row"])?;
    Ok(fast::can_win(&read::row(fields, MAX_SIGNS)?))
}

pub fn winning_moves(fields: &Fields) -> Result<Vec<u32>> {
    fields.allow(&["row"])?;
    Ok(fast::winning_moves(&read::row(fields, MAX_SIGNS)?))
}

/// All that Solve shows.
pub struct Explanation {
    pub row: String,
    pub analysis: Analysis,
    pub winning: Vec<u32>,
    /// The sign whose page is asked for.
    pub from: Option<u32>,
}

pub fn explain(fields: &Fields) -> Result<Explanation> {
    let row = read::row(fields, MAX_SIGNS)?;
    let from = fields.optional("from").map(|from| from.whole(0..=MAX_SIGNS as i64)).transpose()?;
    let analysis = Analysis::of(&row);
    let winning = analysis.moves_to_zero(&row);
    Ok(Explanation { row: row.text(), analysis, winning, from: from.map(|index| index as u32) })
}
