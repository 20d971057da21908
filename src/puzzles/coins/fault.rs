//! What can be wrong with an amount or a coin.

use crate::input::{CommonFault, InputError};
use serde::Serialize;

/// The faults of this puzzle alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum CoinsFault {
    /// Money in a larger unit, such as `1.50` or `$1`.
    NotSmallestUnit,
    /// With these coins the work would be too long. Amounts up to 10^`exponent` are within reach.
    TooLargeForCoins { exponent: u32 },
}

pub fn too_large(field: &str, max: &str) -> InputError {
    InputError::new(field, CommonFault::TooLarge { max: max.to_owned() })
}
