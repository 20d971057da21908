//! Two ways to search. Both extend a string by `(` and then by `)`.

use crate::input::Fields;
use crate::input::Result;
use crate::search::{Branch, Leaf, Search};
use serde::Serialize;

const MAX_PAIRS: i64 = 16;
const SIGNS: [char; 2] = ['(', ')'];

pub fn pairs_to_watch(fields: &Fields) -> Result<u32> {
    Ok(fields.required("n")?.whole(0..=MAX_PAIRS)? as u32)
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ParenthesesScene {
    pub n: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum ParenthesesReason {
    /// All n opening brackets are placed.
    NoOpensLeft,
    /// Every bracket opened so far is closed.
    NothingToClose,
    /// In a full string, the `)` at this 0-based index has no partner.
    ClosesTooEarly { index: u32 },
    /// A full string leaves this many brackets open.
    LeftOpen { count: u32 },
}

impl ParenthesesReason {
    fn anchor(&self) -> &'static str {
        match self {
            Self::NoOpensLeft => "prune.open",
            Self::NothingToClose => "prune.close",
            Self::ClosesTooEarly { .. } | Self::LeftOpen { .. } => "prune.unbalanced",
        }
    }
}

/// The string so far. Bit i of `closing` is set where character i is `)`.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    closing: u32,
    length: u32,
}

impl Prefix {
    fn closes(self) -> u32 {
        self.closing.count_ones()
    }

    fn opens(self) -> u32 {
        self.length - self.closes()
    }

    fn extended(self, choice: usize) -> Self {
        Self { closing: self.closing | (choice as u32) << self.length, length: self.length + 1 }
    }

    fn text(self) -> String {
        (0..self.length).map(|index| SIGNS[(self.closing >> index & 1) as usize]).collect()
    }
}

/// Writes all 2^2n strings, and checks each only when it is full.
pub struct Brute {
    pub n: u32,
}

impl Search for Brute {
    type Node = Prefix;
    type Reason = ParenthesesReason;
    type Scene = ParenthesesScene;

    fn root(&self) -> Prefix {
        Prefix::default()
    }

    fn leaf(&self, prefix: &Prefix) -> Option<Leaf<ParenthesesReason>> {
        if prefix.length < 2 * self.n {
            return None;
        }
        let mut open = 0;
        for index in 0..prefix.length {
            match (prefix.closing >> index & 1, open) {
                (0, _) => open += 1,
                (_, 0) => return Some(Leaf::Fails(ParenthesesReason::ClosesTooEarly { index })),
                _ => open -= 1,
            }
        }
        Some(match open {
            0 => Leaf::Solution,
            count => Leaf::Fails(ParenthesesReason::LeftOpen { count }),
        })
    }

    fn branch(&self, prefix: &Prefix, choice: usize) -> Branch<Prefix, ParenthesesReason> {
        if choice < SIGNS.len() { Branch::Child(prefix.extended(choice)) } else { Branch::Done }
    }

    fn anchor(&self, reason: &ParenthesesReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, _: &Prefix, choice: usize) -> String {
        SIGNS[choice].into()
    }

    fn call(&self, prefix: &Prefix) -> String {
        format!("extend(\"{}\")", prefix.text())
    }

    fn scene(&self, prefix: &Prefix) -> ParenthesesScene {
        ParenthesesScene { n: self.n, text: prefix.text() }
    }
}

/// Opens while opens < n and closes while closes < opens, so every full string is balanced.
pub struct Counts {
    pub n: u32,
}

impl Search for Counts {
    type Node = Prefix;
    type Reason = ParenthesesReason;
    type Scene = ParenthesesScene;

    fn root(&self) -> Prefix {
        Prefix::default()
    }

    fn leaf(&self, prefix: &Prefix) -> Option<Leaf<ParenthesesReason>> {
        (prefix.length == 2 * self.n).then_some(Leaf::Solution)
    }

    fn branch(&self, prefix: &Prefix, choice: usize) -> Branch<Prefix, ParenthesesReason> {
        match SIGNS.get(choice) {
            Some('(') if prefix.opens() == self.n => Branch::Pruned(ParenthesesReason::NoOpensLeft),
            Some(')') if prefix.closes() == prefix.opens() => {
                Branch::Pruned(ParenthesesReason::NothingToClose)
            }
            Some(_) => Branch::Child(prefix.extended(choice)),
            None => Branch::Done,
        }
    }

    fn anchor(&self, reason: &ParenthesesReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, _: &Prefix, choice: usize) -> String {
        SIGNS[choice].into()
    }

    fn call(&self, prefix: &Prefix) -> String {
        format!(
            "extend(\"{}\", opens={}, closes={})",
            prefix.text(),
            prefix.opens(),
            prefix.closes()
        )
    }

    fn scene(&self, prefix: &Prefix) -> ParenthesesScene {
        ParenthesesScene { n: self.n, text: prefix.text() }
    }
}
