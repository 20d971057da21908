//! The registry of puzzles. Nothing outside this folder and `wasm` names one.

use crate::error::{CommonFault, Result};
use crate::input::Fields;
use crate::search::Cursor;
use serde::Serialize;
use tsify::Tsify;

pub mod coins;
pub mod flip;
pub mod parentheses;
pub mod permutations;
pub mod queens;
pub mod twenty_four;

/// What a puzzle offers to the timeline.
pub struct Puzzle {
    pub id: &'static str,
    pub parameters: &'static [&'static str],
    /// The default comes first.
    pub strategies: &'static [Strategy],
}

pub struct Strategy {
    pub id: &'static str,
    /// Reads the puzzle's parameters and pauses at step 0.
    pub start: fn(&Fields) -> Result<Box<dyn Cursor>>,
}

/// Lists the puzzles, and unites their types so that the rest of the crate can carry any of them.
macro_rules! registry {
    ($($module:ident: $scene:ident, $reason:ident, $fault:ident;)*) => {
        $(use $module::{$fault, $reason, $scene};)*
        pub const PUZZLES: &[Puzzle] = &[$($module::PUZZLE),*];
        union_of!(Scene: $($scene),*);
        union_of!(Reason: $($reason),*);
        union_of!(Fault: CommonFault, $($fault),*);
    };
}

macro_rules! union_of {
    ($union:ident: $($member:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum $union { $($member($member)),* }
        $(impl From<$member> for $union {
            fn from(member: $member) -> Self {
                Self::$member(member)
            }
        })*
    };
}

registry! {
    queens: QueensScene, QueensReason, QueensFault;
    twenty_four: TwentyFourScene, TwentyFourReason, TwentyFourFault;
    permutations: PermutationsScene, PermutationsReason, PermutationsFault;
    parentheses: ParenthesesScene, ParenthesesReason, ParenthesesFault;
    coins: CoinsScene, CoinsReason, CoinsFault;
    flip: FlipScene, FlipReason, FlipFault;
}

/// Starts the run that `puzzle`, `strategy` and the puzzle's own parameters describe.
pub fn start(fields: &Fields) -> Result<Box<dyn Cursor>> {
    let ids: Vec<_> = PUZZLES.iter().map(|puzzle| puzzle.id).collect();
    let puzzle = &PUZZLES[fields.required("puzzle")?.choice(&ids)?];
    fields.allow(&[&["puzzle", "strategy"], puzzle.parameters].concat())?;
    let ids: Vec<_> = puzzle.strategies.iter().map(|strategy| strategy.id).collect();
    let chosen = fields.optional("strategy").map_or(Ok(0), |value| value.choice(&ids))?;
    (puzzle.strategies[chosen].start)(fields)
}
