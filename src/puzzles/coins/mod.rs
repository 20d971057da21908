//! Not written yet: only the types that the registry needs.

use super::Puzzle;
use serde::Serialize;
use tsify::Tsify;

pub const PUZZLE: Puzzle = Puzzle { id: "coins", parameters: &[], strategies: &[] };

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CoinsScene {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum CoinsReason {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum CoinsFault {}
