//! Two ways to search. Both extend a string by `(` and then by `)`.

use super::rules::Bracket::{Close, Open};
use super::rules::{BRACKETS, MAX_TO_WATCH, Prefix};
use crate::input::{Result, within};
use crate::search::{Branch, Leaf, Search};
use ParenthesesReason::{ClosesTooEarly, LeftOpen, NoOpensLeft, NothingToClose};
use serde::Serialize;

/// Opens while opens < n and closes while closes < opens, so every full string is balanced.
///
/// ```
/// use retrace::puzzles::parentheses::Counts;
/// use retrace::timeline::{Target, Timeline};
///
/// let mut timeline = Timeline::of(Counts::new(3)?);
/// let end = timeline.reach(Target::End).expect("the search ends");
/// assert_eq!(timeline.at(end).counts.solutions, 5);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Counts {
    n: usize,
}

impl Counts {
    /// A search for the strings of `n` pairs, at most 16.
    pub fn new(n: usize) -> Result<Self> {
        Ok(Self { n: within("n", n, 0..=MAX_TO_WATCH)? })
    }
}

impl Search for Counts {
    type Node = Prefix;
    type Reason = ParenthesesReason;
    type Scene = ParenthesesScene;

    fn root(&self) -> Prefix {
        Prefix::default()
    }

    #[inline]
    fn leaf(&self, prefix: &Prefix) -> Option<Leaf<ParenthesesReason>> {
        (prefix.length() == 2 * self.n).then_some(Leaf::Solution)
    }

    #[inline]
    fn branch(&self, prefix: &Prefix, choice: usize) -> Branch<Prefix, ParenthesesReason> {
        match BRACKETS.get(choice) {
            Some(Open) if prefix.opens == self.n => Branch::Pruned(NoOpensLeft),
            Some(Close) if prefix.closes == prefix.opens => Branch::Pruned(NothingToClose),
            Some(&bracket) => Branch::Child(prefix.with(bracket)),
            None => Branch::Done,
        }
    }

    fn anchor(&self, reason: &ParenthesesReason) -> &'static str {
        if *reason == NoOpensLeft { "prune.open" } else { "prune.close" }
    }

    fn label(&self, _: &Prefix, choice: usize) -> String {
        BRACKETS[choice].sign().to_owned()
    }

    fn call(&self, prefix: &Prefix) -> String {
        format!("extend(opens={}, closes={})", prefix.opens, prefix.closes)
    }

    fn partial(&self, prefix: &Prefix) -> Option<String> {
        Some(prefix.text())
    }

    fn scene(&self, prefix: &Prefix) -> ParenthesesScene {
        ParenthesesScene { n: self.n, text: prefix.text() }
    }
}

/// Writes every string of 2n brackets, and checks each only when it is full.
pub struct Brute {
    n: usize,
}

impl Brute {
    /// A search for the strings of `n` pairs, at most 16.
    pub fn new(n: usize) -> Result<Self> {
        Ok(Self { n: within("n", n, 0..=MAX_TO_WATCH)? })
    }
}

impl Search for Brute {
    type Node = Prefix;
    type Reason = ParenthesesReason;
    type Scene = ParenthesesScene;

    fn root(&self) -> Prefix {
        Prefix::default()
    }

    #[inline]
    fn leaf(&self, prefix: &Prefix) -> Option<Leaf<ParenthesesReason>> {
        if prefix.length() < 2 * self.n {
            return None;
        }
        let mut height = 0;
        for (index, bracket) in prefix.brackets().enumerate() {
            match bracket.climb(height) {
                Some(next) => height = next,
                None => return Some(Leaf::Fails(ClosesTooEarly { index })),
            }
        }
        Some(if height == 0 { Leaf::Solution } else { Leaf::Fails(LeftOpen { count: height }) })
    }

    #[inline]
    fn branch(&self, prefix: &Prefix, choice: usize) -> Branch<Prefix, ParenthesesReason> {
        match BRACKETS.get(choice) {
            Some(&bracket) => Branch::Child(prefix.with(bracket)),
            None => Branch::Done,
        }
    }

    fn anchor(&self, _: &ParenthesesReason) -> &'static str {
        "prune.unbalanced"
    }

    fn label(&self, _: &Prefix, choice: usize) -> String {
        BRACKETS[choice].sign().to_owned()
    }

    fn call(&self, prefix: &Prefix) -> String {
        format!("extend(place={})", prefix.length())
    }

    fn partial(&self, prefix: &Prefix) -> Option<String> {
        Some(prefix.text())
    }

    fn scene(&self, prefix: &Prefix) -> ParenthesesScene {
        ParenthesesScene { n: self.n, text: prefix.text() }
    }
}

/// Why a bracket is refused, or a full string fails.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum ParenthesesReason {
    /// All n opening brackets are placed.
    NoOpensLeft,
    /// Every bracket opened so far is closed.
    NothingToClose,
    /// In a full string, the `)` at this 0-based index has no partner.
    ClosesTooEarly { index: usize },
    /// A full string leaves this many brackets open.
    LeftOpen { count: usize },
}

/// What a view needs in order to draw a prefix.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ParenthesesScene {
    /// The pairs in a full string.
    pub n: usize,
    /// The string so far.
    pub text: String,
}
