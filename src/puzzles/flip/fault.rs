//! What can be wrong with a row or a game.

use serde::Serialize;

/// The faults of this puzzle alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum FlipFault {
    /// `found` is neither `+` nor `-`. `position` counts signs, from 1.
    NotASign { found: String, position: usize },
    /// The game's move number `turn`, counted from 1, finds no `++` at `index`.
    NoPairThere { turn: usize, index: u32 },
}
