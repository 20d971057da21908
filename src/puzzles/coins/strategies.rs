//! The recursion, with and without a memo: take this coin again, or move to the next smaller one.
//!
//! `ways(kinds, left)` counts the ways to make `left` from the `kinds` smallest coins, so each
//! call is the cell `ways[kinds][left]` of the table.

use super::Change;
use crate::input::Fields;
use crate::input::{CommonFault, InputError, Result};
use crate::search::{Answer, Branch, Leaf, Search};
use serde::Serialize;

const MAX_KINDS: usize = 8;
const MAX_AMOUNT: u32 = 200;
const TAKE: usize = 0;
const MOVE_ON: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CoinsScene {
    pub amount: u32,
    /// Distinct and ascending.
    pub coins: Vec<u32>,
    /// How many of the smallest coins may be used: the row of the table.
    pub kinds: u32,
    /// What is still to be made: the column of the table.
    pub left: u32,
    /// How many of each coin the recursion has taken. Empty for the table.
    pub taken: Vec<u32>,
    /// The table so far, row by row from the row of no coins. Empty for the recursion.
    pub cells: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum CoinsReason {
    /// This coin is worth more than what is left.
    CoinTooLarge { coin: u32 },
    /// This coin is the smallest, so there is none to move on to.
    NoSmallerCoin { coin: u32 },
}

impl CoinsReason {
    fn anchor(&self) -> &'static str {
        match self {
            Self::CoinTooLarge { .. } => "prune.large",
            Self::NoSmallerCoin { .. } => "prune.last",
        }
    }
}

/// A question small enough to watch. No count reaches 2^32.
pub struct Watched {
    pub amount: u32,
    pub coins: Vec<u32>,
    modulus: Option<u64>,
}

impl Watched {
    pub fn read(fields: &Fields) -> Result<Self> {
        let change = Change::read(fields)?;
        let amount = change.amount_up_to(MAX_AMOUNT)?;
        let Change { coins, modulus, .. } = change;
        if coins.len() > MAX_KINDS {
            return Err(InputError::new("coins", CommonFault::TooManyItems { max: MAX_KINDS }));
        }
        Ok(Self { amount, coins, modulus })
    }

    /// The steps show exact counts; only the result is reduced.
    pub fn answer(&self, ways: u64) -> Answer {
        Answer::Count(self.modulus.map_or(ways, |modulus| ways % modulus))
    }

    pub fn scene(&self, kinds: u32, left: u32, taken: Vec<u32>, cells: Vec<u32>) -> CoinsScene {
        let (amount, coins) = (self.amount, self.coins.clone());
        CoinsScene { amount, coins, kinds, left, taken, cells }
    }
}

#[derive(Clone, Copy)]
pub struct Pile {
    taken: [u8; MAX_KINDS],
    kinds: u8,
    left: u8,
}

pub struct Recursion {
    pub change: Watched,
    pub memo: bool,
}

impl Search for Recursion {
    type Node = Pile;
    type Reason = CoinsReason;
    type Scene = CoinsScene;

    fn root(&self) -> Pile {
        let Watched { amount, coins, .. } = &self.change;
        Pile { taken: [0; MAX_KINDS], kinds: coins.len() as u8, left: *amount as u8 }
    }

    fn leaf(&self, pile: &Pile) -> Option<Leaf<CoinsReason>> {
        (pile.left == 0).then_some(Leaf::Solution)
    }

    fn branch(&self, pile: &Pile, choice: usize) -> Branch<Pile, CoinsReason> {
        let kind = usize::from(pile.kinds) - 1;
        let coin = self.change.coins[kind];
        match choice {
            TAKE if coin > pile.left.into() => Branch::Pruned(CoinsReason::CoinTooLarge { coin }),
            TAKE => {
                let mut child = Pile { left: pile.left - coin as u8, ..*pile };
                child.taken[kind] += 1;
                Branch::Child(child)
            }
            MOVE_ON if kind == 0 => Branch::Pruned(CoinsReason::NoSmallerCoin { coin }),
            MOVE_ON => Branch::Child(Pile { kinds: pile.kinds - 1, ..*pile }),
            _ => Branch::Done,
        }
    }

    /// The coins already taken are no part of the key: they change nothing about what is left.
    fn memo_key(&self, pile: &Pile) -> Option<u64> {
        (self.memo && pile.left > 0).then(|| u64::from(pile.kinds) << 8 | u64::from(pile.left))
    }

    fn answer(&self, ways: u64) -> Answer {
        self.change.answer(ways)
    }

    fn anchor(&self, reason: &CoinsReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, pile: &Pile, choice: usize) -> String {
        match (choice, &self.change.coins[..pile.kinds.into()]) {
            (TAKE, [.., coin]) => coin.to_string(),
            (_, [.., next, _]) => format!("→{next}"),
            _ => "→".to_owned(),
        }
    }

    fn call(&self, pile: &Pile) -> String {
        format!("ways(kinds={}, left={})", u32::from(pile.kinds), u32::from(pile.left))
    }

    fn scene(&self, pile: &Pile) -> CoinsScene {
        let taken = pile.taken[..self.change.coins.len()].iter().map(|&n| n.into()).collect();
        self.change.scene(pile.kinds.into(), pile.left.into(), taken, Vec::new())
    }
}
