//! The question: an amount, the coins to make it from, and perhaps a modulus.

use crate::detail::Detail;
use crate::input::{CommonFault, InputError, Result};
use crate::input::{Fields, Value};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;

const DEFAULT_COINS: [u32; 4] = [1, 5, 10, 25];
const MAX_COINS: usize = 1000;
const MAX_VALUE: i64 = 1_000_000;
const MAX_MODULUS: u64 = 1 << 63;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum CoinsFault {
    /// Money with a decimal part, such as `1.50`.
    NotSmallestUnit,
    /// With these coins the work would be too long. Amounts up to 10^`exponent` are within reach.
    TooLargeForCoins { exponent: u32 },
}

pub struct Change {
    pub amount: BigUint,
    /// Distinct and ascending.
    pub coins: Vec<u32>,
    /// Whether some coin was given more than once. It still counts as one.
    pub repeated: bool,
    pub modulus: Option<u64>,
}

impl Change {
    /// The largest amount depends on the job, so the caller checks it.
    pub fn read(fields: &Fields) -> Result<Self> {
        let amount = fields.required("amount")?.natural().map_err(as_money)?;
        let given = match fields.optional("coins") {
            Some(list) => list.list(1..=MAX_COINS, coin).map_err(as_money)?,
            None => DEFAULT_COINS.to_vec(),
        };
        let mut coins = Vec::new();
        for &coin in &given {
            if let Err(place) = coins.binary_search(&coin) {
                coins.insert(place, coin);
            }
        }
        let modulus = fields.optional("modulus").map(modulus).transpose()?;
        Ok(Self { amount, repeated: coins.len() < given.len(), coins, modulus })
    }

    pub(super) fn amount_up_to(&self, max: u32) -> Result<u32> {
        let amount = self.amount.to_u32().filter(|&amount| amount <= max);
        amount.ok_or_else(|| too_large("amount", &max.to_string()))
    }
}

pub(super) fn too_large(field: &str, max: &str) -> InputError {
    InputError::new(field, CommonFault::TooLarge { max: max.to_owned() })
}

fn coin(value: Value<'_>) -> Result<u32> {
    Ok(value.whole(1..=MAX_VALUE)? as u32)
}

fn modulus(value: Value<'_>) -> Result<u64> {
    // This checks the lower end only: the upper one is just past `i64`.
    value.whole(1..=i64::MAX)?;
    let modulus = value.natural()?.to_u64().filter(|&modulus| modulus <= MAX_MODULUS);
    modulus.ok_or_else(|| too_large("modulus", "2^63"))
}

fn as_money(mut error: InputError) -> InputError {
    if let Some(CommonFault::NotWhole { .. }) = error.fault.get() {
        error.fault = Detail::new(CoinsFault::NotSmallestUnit);
    }
    error
}
