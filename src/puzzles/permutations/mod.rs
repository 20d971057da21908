//! Not written yet: only the types that the registry needs.

use super::Puzzle;
use serde::Serialize;
use tsify::Tsify;

pub const PUZZLE: Puzzle = Puzzle { id: "permutations", parameters: &[], strategies: &[] };

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PermutationsScene {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum PermutationsReason {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PermutationsFault {}
