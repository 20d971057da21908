//! What the Solve view shows of a board: its counts, and the page that holds one chosen solution.

use super::read_any_size;
use crate::input::{Fields, Page, Result};
use crate::puzzles::queens::fast::{MAX_TO_COUNT, MAX_TO_LIST, counter, lister, symmetry};
use crate::puzzles::queens::rules::{Board, Square};
use num_traits::ToPrimitive;
use serde::Serialize;

const SOLUTIONS_A_PAGE: u32 = 18;
const FAMILIES_A_PAGE: u32 = 3;
/// With more open rows than this, a count takes over a few seconds.
const QUICK_ROWS: usize = 17;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct QueensGallery {
    pub n: usize,
    pub given: Vec<Square>,
    /// What counting would take: `quick`, `slow`, or `too-large`.
    #[cfg_attr(feature = "wasm", tsify(type = "'quick' | 'slow' | 'too-large'"))]
    pub effort: &'static str,
    /// Absent if the board is too large to list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<QueensPage>,
}

/// An *entry* is a solution or, when grouped, a family of solutions that differ by a symmetry.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct QueensPage {
    pub solutions: u32,
    /// 0 with given queens, which rule out grouping.
    pub families: u32,
    pub grouped: bool,
    /// How many entries a full page has, and the place of this page's first.
    pub size: u32,
    pub first: u32,
    /// The place of the chosen entry, and which of its members is chosen.
    pub from: u32,
    pub image: usize,
    /// The members of each entry, end to end.
    pub entries: Vec<Vec<u8>>,
}

pub fn gallery(fields: &Fields) -> Result<QueensGallery> {
    fields.allow(&["n", "given", "grouped", "from", "image"])?;
    let (n, board) = read_any_size(fields)?;
    let given = board.map_or(Vec::new(), |board| board.queens().to_vec());
    let effort = match n - given.len() {
        _ if n > MAX_TO_COUNT => "too-large",
        0..=QUICK_ROWS => "quick",
        _ => "slow",
    };
    let page = board.filter(|_| n <= MAX_TO_LIST).map(|board| page(&board, fields)).transpose()?;
    Ok(QueensGallery { n, given, effort, page })
}

/// A choice past the end means the last.
fn page(board: &Board, fields: &Fields) -> Result<QueensPage> {
    let from = Page::read(fields)?.from.to_u32().unwrap_or(u32::MAX);
    let image = fields.optional("image").map_or(Ok(0), |image| image.whole(0..=7))? as usize;
    let symmetric = board.queens().is_empty();
    let grouped = fields.optional("grouped").map_or(Ok(false), |flag| flag.flag())? && symmetric;

    let solutions = counter::count(board) as u32;
    let families =
        if symmetric { symmetry::fundamental(board.n, solutions.into()) as u32 } else { 0 };
    let (total, size) =
        if grouped { (families, FAMILIES_A_PAGE) } else { (solutions, SOLUTIONS_A_PAGE) };
    let from = from.min(total.saturating_sub(1));
    let first = from - from % size;
    let length = size.min(total - first) as usize;
    let listed = match grouped {
        true => lister::fundamental_solutions(board.n, first.into(), length),
        false => lister::solutions(board, first.into(), length),
    };
    let n = usize::from(board.n);
    let members = if grouped { lister::family } else { <[u8]>::to_vec };
    let entries: Vec<_> = listed.chunks(n).map(members).collect();
    let last_image = entries.get((from - first) as usize).map_or(0, |entry| entry.len() / n - 1);
    let image = image.min(last_image);
    Ok(QueensPage { solutions, families, grouped, size, first, from, image, entries })
}
