//! Not written yet: only the types that the registry needs.

use super::Puzzle;
use serde::Serialize;
use tsify::Tsify;

pub const PUZZLE: Puzzle = Puzzle { id: "queens", parameters: &[], strategies: &[] };

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensScene {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum QueensReason {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum QueensFault {}
