//! The tuned solvers. `counter` has its `kernel` and `symmetry`; `lister` counts in order to skip;
//! and `finder` needs no search at all on an empty board.

pub mod counter;
mod finder;
pub mod kernel;
pub mod lister;
pub mod symmetry;

use super::rules::Board;
use crate::input::{Page, Result, within};
use num_traits::ToPrimitive;

pub const MAX_TO_LIST: usize = 16;
pub const MAX_TO_COUNT: usize = 22;
pub const MAX_TO_FIND: usize = 1_000_000;
/// A page this short is always allowed, so it can be filled without counting the whole list.
const SHORT_PAGE: usize = 100_000;

/// The number of ways to fill a board of side up to 22.
///
/// ```
/// # use retrace::puzzles::queens::{self, Board};
/// assert_eq!(queens::count(&Board::new(10)?)?, 724);
/// assert!(queens::count(&Board::new(23)?).is_err());
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn count(board: &Board) -> Result<u64> {
    within("n", board.n.into(), 1..=MAX_TO_COUNT)?;
    Ok(counter::count(board))
}

/// The number of solutions that differ by more than a turn or a mirror, for n up to 22.
///
/// ```
/// assert_eq!(retrace::puzzles::queens::count_fundamental(8), Ok(12));
/// ```
pub fn count_fundamental(n: usize) -> Result<u64> {
    let board = Board::new(within("n", n, 1..=MAX_TO_COUNT)?)?;
    Ok(symmetry::fundamental(board.n, counter::count(&board)))
}

/// A page of the solutions in lexicographic order, for a side up to 16.
///
/// ```
/// # use retrace::{input::Page, puzzles::queens::{self, Board}};
/// assert_eq!(queens::list(&Board::new(4)?, &Page::default())?, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn list(board: &Board, page: &Page) -> Result<Vec<Vec<u8>>> {
    Ok(list_end_to_end(board, page)?.chunks(board.n.into()).map(<[u8]>::to_vec).collect())
}

pub fn list_end_to_end(board: &Board, page: &Page) -> Result<Vec<u8>> {
    let n = within("n", board.n.into(), 1..=MAX_TO_LIST)?;
    let limit = match page.limit.as_ref().and_then(ToPrimitive::to_usize) {
        Some(limit) if limit <= SHORT_PAGE => limit,
        _ => page.list_length(&counter::count(board).into(), n * size_of::<f64>())?,
    };
    Ok(lister::solutions(board, page.start() as u64, limit))
}

/// One solution for an empty board of side up to 1,000,000, if there is any.
///
/// ```
/// # use retrace::puzzles::queens;
/// assert_eq!(queens::find(4), Ok(Some(vec![1, 3, 0, 2])));
/// assert_eq!(queens::find(3), Ok(None));
/// ```
pub fn find(n: usize) -> Result<Option<Vec<u32>>> {
    Ok(finder::construct(within("n", n, 1..=MAX_TO_FIND)? as u32))
}

/// One solution that keeps a board's queens, if there is any.
///
/// ```
/// # use retrace::puzzles::queens::{self, Board, Square};
/// let board = Board::with_given(4, &[Square { row: 0, column: 2 }])?;
/// assert_eq!(queens::complete(&board), Some(vec![2, 0, 3, 1]));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn complete(board: &Board) -> Option<Vec<u8>> {
    finder::complete(board).map(|columns| columns[..board.n.into()].to_vec())
}
