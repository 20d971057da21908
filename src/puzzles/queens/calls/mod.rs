//! What the library and the views ask, with parameters as people type them.

mod gallery;
mod play;

pub use gallery::{QueensGallery, gallery};
pub use play::{QueensGame, replay};

use super::fast::{self, MAX_TO_COUNT, MAX_TO_FIND, MAX_TO_LIST};
use super::rules::{Board, MAX_SIDE};
use super::{QueensFault, read};
use crate::input::{Fields, InputError, Page, Result};

pub fn count(fields: &Fields) -> Result<u64> {
    fields.allow(&["n", "given", "fundamental"])?;
    let board = read::board(fields, MAX_TO_COUNT)?;
    match fields.optional("fundamental") {
        Some(flag) if flag.flag()? => match board.queens() {
            [] => fast::count_fundamental(board.n.into()),
            _ => Err(flag.error(QueensFault::FundamentalWithGiven)),
        },
        _ => fast::count(&board),
    }
}

/// n, and a page of solutions end to end.
pub fn list(fields: &Fields) -> Result<(u8, Vec<u8>)> {
    fields.allow(&["n", "given", "from", "limit"])?;
    let board = read::board(fields, MAX_TO_LIST)?;
    Ok((board.n, fast::list_end_to_end(&board, &Page::read(fields)?)?))
}

pub fn find(fields: &Fields) -> Result<Option<Vec<u32>>> {
    fields.allow(&["n", "given"])?;
    match read_any_size(fields)? {
        (_, Some(board)) if !board.queens().is_empty() => {
            Ok(fast::complete(&board).map(|columns| columns.into_iter().map(u32::from).collect()))
        }
        (n, _) => fast::find(n),
    }
}

/// n, and its board unless that is too large to have names for its squares.
fn read_any_size(fields: &Fields) -> Result<(usize, Option<Board>)> {
    let n = read::side(fields, MAX_TO_FIND)?;
    if n <= MAX_SIDE {
        return Ok((n, Some(read::board(fields, MAX_SIDE)?)));
    }
    if let Some(given) = fields.optional("given") {
        let refusal = || InputError::new("n", QueensFault::TooLargeForGiven { max: MAX_SIDE });
        given.list(0..=usize::MAX, |_| Err::<(), _>(refusal()))?;
    }
    Ok((n, None))
}
