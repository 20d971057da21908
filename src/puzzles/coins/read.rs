//! Amounts and coins as people type them.

use super::CoinsFault;
use super::rules::{Change, MAX_COINS, MAX_VALUE};
use crate::detail::Detail;
use crate::input::{CommonFault, Fields, InputError, Result, Value};
use num_traits::ToPrimitive;

const DEFAULT_COINS: [u32; 4] = [1, 5, 10, 25];

/// Reads `amount`, `coins` and `modulus`.
pub fn change(fields: &Fields) -> Result<Change> {
    let amount = fields.required("amount")?.natural().map_err(as_money)?;
    let coins = match fields.optional("coins") {
        Some(list) => list.list(1..=MAX_COINS, coin).map_err(as_money)?,
        None => DEFAULT_COINS.to_vec(),
    };
    let change = Change::new(amount, &coins)?;
    match fields.optional("modulus") {
        Some(value) => change.modulo(modulus(value)?),
        None => Ok(change),
    }
}

fn coin(value: Value<'_>) -> Result<u32> {
    Ok(value.whole(1..=MAX_VALUE.into())? as u32)
}

fn modulus(value: Value<'_>) -> Result<u64> {
    // This checks the lower end only: the upper one is just past `i64`.
    value.whole(1..=i64::MAX)?;
    Ok(value.natural()?.to_u64().unwrap_or(u64::MAX))
}

fn as_money(mut error: InputError) -> InputError {
    if let Some(CommonFault::NotWhole { .. }) = error.fault.get() {
        error.fault = Detail::new(CoinsFault::NotSmallestUnit);
    }
    error
}
