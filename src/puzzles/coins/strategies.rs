//! The recursion, with and without a memo: take this coin again, or move to the next smaller one.
//!
//! `ways(kinds, left)` counts the ways to make `left` from the `kinds` smallest coins, so each
//! call is the cell `ways[kinds][left]` of the table. Under [`Order::Given`](super::Order), read
//! "earlier" for "smaller".

use super::rules::{Change, MAX_KINDS_TO_WATCH, SmallChange};
use super::scene::CoinsScene;
use crate::input::Result;
use crate::search::{Answer, Branch, Leaf, Search};
use CoinsReason::{CoinTooLarge, NoSmallerCoin};
use serde::Serialize;

const TAKE: usize = 0;
const MOVE_ON: usize = 1;

/// Starts from the largest coin, and never goes back to a larger one, so no way is found twice.
///
/// ```
/// use retrace::puzzles::coins::{Change, Recursion};
/// use retrace::search::Answer;
/// use retrace::timeline::{Target, Timeline};
///
/// let change = Change::new(100u32, &[1, 5, 10, 25])?;
/// let mut timeline = Timeline::of(Recursion::new(&change)?.with_memo());
/// timeline.reach(Target::End);
/// assert_eq!(timeline.overview().result, Some(Answer::Count(242)));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Recursion {
    change: SmallChange,
    has_memo: bool,
}

impl Recursion {
    /// A search for an amount of at most 200, with at most 8 kinds of coin.
    pub fn new(change: &Change) -> Result<Self> {
        Ok(Self { change: SmallChange::new(change)?, has_memo: false })
    }

    /// The same search, but it remembers the answer of every call that has something left.
    pub fn with_memo(self) -> Self {
        Self { has_memo: true, ..self }
    }
}

/// The arguments of a call, and the coins taken on the way to it.
#[derive(Clone, Copy)]
pub struct Pile {
    kinds: usize,
    left: u32,
    taken: [u8; MAX_KINDS_TO_WATCH],
}

impl Pile {
    /// A copy with one more of the largest coin allowed, which is worth `coin`.
    #[inline]
    fn with(mut self, coin: u32) -> Self {
        self.taken[self.kinds - 1] += 1;
        self.left -= coin;
        self
    }
}

impl Search for Recursion {
    type Node = Pile;
    type Reason = CoinsReason;
    type Scene = CoinsScene;

    fn root(&self) -> Pile {
        Pile { kinds: self.change.coins.len(), left: self.change.amount, taken: Default::default() }
    }

    #[inline]
    fn leaf(&self, pile: &Pile) -> Option<Leaf<CoinsReason>> {
        (pile.left == 0).then_some(Leaf::Solution)
    }

    #[inline]
    fn branch(&self, pile: &Pile, choice: usize) -> Branch<Pile, CoinsReason> {
        let coin = self.change.coins[pile.kinds - 1];
        match choice {
            TAKE if coin > pile.left => Branch::Pruned(CoinTooLarge { coin }),
            TAKE => Branch::Child(pile.with(coin)),
            MOVE_ON if pile.kinds == 1 => Branch::Pruned(NoSmallerCoin { coin }),
            MOVE_ON => Branch::Child(Pile { kinds: pile.kinds - 1, ..*pile }),
            _ => Branch::Done,
        }
    }

    /// The coins already taken are no part of the key: they change nothing about what is left.
    #[inline]
    fn memo_key(&self, pile: &Pile) -> Option<u64> {
        let cell = pile.kinds as u32 * (self.change.amount + 1) + pile.left;
        (self.has_memo && pile.left > 0).then_some(cell.into())
    }

    fn answer(&self, ways: u64) -> Answer {
        self.change.answer(ways)
    }

    fn anchor(&self, reason: &CoinsReason) -> &'static str {
        match reason {
            CoinTooLarge { .. } => "prune.large",
            NoSmallerCoin { .. } => "prune.last",
        }
    }

    fn label(&self, pile: &Pile, choice: usize) -> String {
        match (choice, &self.change.coins[..pile.kinds]) {
            (TAKE, [.., coin]) => coin.to_string(),
            (_, [.., next, _]) => format!("→{next}"),
            _ => "→".to_owned(),
        }
    }

    fn call(&self, pile: &Pile) -> String {
        format!("ways(kinds={}, left={})", pile.kinds, pile.left)
    }

    /// The coins in the order taken, such as `[10,2×5]`.
    fn partial(&self, pile: &Pile) -> Option<String> {
        let written = |(coin, count): (&u32, &u8)| match count {
            0 => None,
            1 => Some(coin.to_string()),
            _ => Some(format!("{count}×{coin}")),
        };
        let taken: Vec<_> =
            self.change.coins.iter().zip(&pile.taken).rev().filter_map(written).collect();
        Some(format!("[{}]", taken.join(",")))
    }

    fn scene(&self, pile: &Pile) -> CoinsScene {
        let taken = pile.taken.map(u32::from)[..self.change.coins.len()].to_vec();
        CoinsScene { taken, ..CoinsScene::at(&self.change, pile.kinds as u32, pile.left) }
    }
}

/// Why a choice is refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum CoinsReason {
    /// This coin is worth more than what is left.
    CoinTooLarge { coin: u32 },
    /// This coin is the smallest, so there is none to move on to.
    NoSmallerCoin { coin: u32 },
}
