//! N-Queens: place n queens on an n × n board so that none attacks another.
//!
//! `strategies` holds the searches to watch, `play` the game and `gallery` the Solve view's pages.
//! The solvers are `count`, with its `kernel` and `symmetry`; `list`, which counts in order to
//! skip; and `find`.

mod board;
mod count;
mod find;
mod gallery;
pub mod kernel;
mod list;
mod play;
mod strategies;
mod symmetry;

pub use board::{Board, Square};
pub use count::Counter;
pub use gallery::{QueensGallery, gallery};
pub use list::{family, fundamental_solutions};
pub use play::{QueensGame, replay};
pub use strategies::{QueensReason, QueensScene};

use super::{Puzzle, Strategy};
use crate::error::Result;
use crate::input::{Fields, Page};
use crate::search::start;
use board::MAX_SIDE;
use num_traits::ToPrimitive;
use serde::Serialize;
use strategies::{Backtrack, Brute, Forward};
use tsify::Tsify;

const MAX_TO_WATCH: usize = 16;
const MAX_TO_LIST: usize = 16;
pub const MAX_TO_COUNT: usize = 22;
const MAX_TO_FIND: i64 = 1_000_000;
/// A page this short is always allowed, so it can be filled without counting the whole list.
const SHORT_PAGE: usize = 100_000;

pub const PUZZLE: Puzzle = Puzzle {
    id: "queens",
    parameters: &["n", "given"],
    strategies: &[
        Strategy { id: "backtrack", start: |fields| Ok(start(Backtrack(to_watch(fields)?))) },
        Strategy { id: "brute", start: |fields| Ok(start(Brute(to_watch(fields)?))) },
        Strategy { id: "forward", start: |fields| Ok(start(Forward(to_watch(fields)?))) },
    ],
};

fn to_watch(fields: &Fields) -> Result<Board> {
    Board::read(fields, MAX_TO_WATCH)
}

pub fn count(fields: &Fields) -> Result<u64> {
    fields.allow(&["n", "given", "fundamental"])?;
    let board = Board::read(fields, MAX_TO_COUNT)?;
    match fields.optional("fundamental") {
        Some(flag) if flag.flag()? => match board.queens() {
            [] => Ok(symmetry::fundamental(board.n, count::count(&board))),
            _ => Err(flag.error(QueensFault::FundamentalWithGiven)),
        },
        _ => Ok(count::count(&board)),
    }
}

/// n, and a page of solutions end to end.
pub fn list(fields: &Fields) -> Result<(usize, Vec<u8>)> {
    fields.allow(&["n", "given", "from", "limit"])?;
    let board = Board::read(fields, MAX_TO_LIST)?;
    let page = Page::read(fields)?;
    let n = usize::from(board.n);
    let limit = match page.limit.as_ref().and_then(ToPrimitive::to_u64) {
        Some(limit) if limit <= SHORT_PAGE as u64 => limit as usize,
        _ => page.list_length(&count::count(&board).into(), n * size_of::<f64>())?,
    };
    Ok((n, list::solutions(&board, page.start() as u64, limit)))
}

pub fn find(fields: &Fields) -> Result<Option<Vec<u32>>> {
    fields.allow(&["n", "given"])?;
    let (n, board) = read_any_size(fields)?;
    Ok(match board.filter(|board| !board.queens().is_empty()) {
        Some(board) => find::complete(&board)
            .map(|columns| columns[..n].iter().map(|&column| column.into()).collect()),
        None => find::construct(n as u32),
    })
}

/// n, and its board unless that is too large to have names for its squares.
fn read_any_size(fields: &Fields) -> Result<(usize, Option<Board>)> {
    let side = fields.required("n")?;
    let n = side.whole(1..=MAX_TO_FIND)? as usize;
    if n <= MAX_SIDE {
        return Ok((n, Some(Board::read(fields, MAX_SIDE)?)));
    }
    if let Some(given) = fields.optional("given") {
        let refusal = || side.error(QueensFault::TooLargeForGiven { max: MAX_SIDE });
        given.list(0..=usize::MAX, |_| Err::<(), _>(refusal()))?;
    }
    Ok((n, None))
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum QueensFault {
    NotASquare {
        found: String,
    },
    /// `last` names the top right corner.
    OffTheBoard {
        found: String,
        last: String,
    },
    QueensAttack {
        first: String,
        second: String,
    },
    FundamentalWithGiven,
    TooLargeForGiven {
        max: usize,
    },
    LiftsGiven {
        square: String,
    },
    TooManyQueens {
        max: usize,
    },
}
