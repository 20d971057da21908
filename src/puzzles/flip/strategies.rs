//! Minimax, with and without a memo: a row is a win if some move leaves the other player a loss.

use super::rules::{Row, ShortRow};
use crate::input::Result;
use crate::search::{Answer, Branch, Leaf, Search};
use serde::Serialize;
use std::ops::ControlFlow;

/// What a row is worth to the player to move. It is a loss until a move proves otherwise.
const LOSS: u64 = 0;
const WIN: u64 = 1;

/// Tries the moves from left to right, and stops at the first that wins.
///
/// ```
/// use retrace::puzzles::flip::{Minimax, Row};
/// use retrace::search::Answer;
/// use retrace::timeline::{Target, Timeline};
///
/// let mut timeline = Timeline::of(Minimax::new(&Row::new("+++++")?)?.with_memo());
/// timeline.reach(Target::End);
/// assert_eq!(timeline.overview().result, Some(Answer::YesOrNo(false)));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Minimax {
    start: ShortRow,
    length: usize,
    has_memo: bool,
}

impl Minimax {
    /// A search of a row of at most 24 signs.
    pub fn new(row: &Row) -> Result<Self> {
        Ok(Self { start: ShortRow::new(row)?, length: row.signs.len(), has_memo: false })
    }

    /// The same search, but it remembers every row that it has decided.
    pub fn with_memo(self) -> Self {
        Self { has_memo: true, ..self }
    }
}

impl Search for Minimax {
    type Node = ShortRow;
    type Reason = FlipReason;
    type Scene = FlipScene;

    fn root(&self) -> ShortRow {
        self.start
    }

    /// There is no base case: a row with no moves simply finds none that wins.
    fn leaf(&self, _: &ShortRow) -> Option<Leaf<FlipReason>> {
        None
    }

    #[inline]
    fn branch(&self, row: &ShortRow, index: usize) -> Branch<ShortRow, FlipReason> {
        if row.has_pair_at(index) {
            Branch::Child(row.after(index))
        } else if row.has_plus_from(index) {
            Branch::Skip
        } else {
            Branch::Done
        }
    }

    fn absorb(&self, _: u64, for_opponent: u64) -> ControlFlow<u64, u64> {
        if for_opponent == LOSS { ControlFlow::Break(WIN) } else { ControlFlow::Continue(LOSS) }
    }

    #[inline]
    fn memo_key(&self, row: &ShortRow) -> Option<u64> {
        self.has_memo.then_some(row.key())
    }

    fn answer(&self, value: u64) -> Answer {
        Answer::YesOrNo(value == WIN)
    }

    fn label(&self, _: &ShortRow, index: usize) -> String {
        index.to_string()
    }

    fn call(&self, row: &ShortRow) -> String {
        format!("wins(\"{}\")", row.text(self.length))
    }

    fn partial(&self, row: &ShortRow) -> Option<String> {
        Some(row.text(self.length))
    }

    fn scene(&self, row: &ShortRow) -> FlipScene {
        FlipScene { row: row.text(self.length), played: (self.start.pluses() - row.pluses()) / 2 }
    }
}

/// Nothing is ever pruned: the search saves its work by cutoffs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum FlipReason {}

/// What a view needs in order to draw a position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FlipScene {
    /// The signs, such as `+--+`.
    pub row: String,
    /// How many moves led here. The first player is to move when it is even.
    pub played: u32,
}
