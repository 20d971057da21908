//! Amounts and coins as people type them.

use super::CoinsFault;
use super::rules::{Change, MAX_COINS, MAX_VALUE, Order};
use crate::detail::Detail;
use crate::input::{CommonFault, Fields, InputError, Result, Value};
use num_traits::ToPrimitive;

const DEFAULT_COINS: [u32; 4] = [1, 5, 10, 25];
const SMALLEST_UNITS: [&str; 9] = ["cents", "cent", "pence", "c", "p", "¢", "￠", "美分", "分"];
/// How many of the smallest unit these are worth is not ours to guess.
const LARGER_UNITS: [&str; 13] =
    ["$", "£", "€", "¥", "￡", "￥", "₹", "dollar", "pound", "euro", "元", "角", "块"];

/// Reads `amount`, `coins` and `modulus`.
pub fn change(fields: &Fields) -> Result<Change> {
    let amount =
        fields.required("amount")?.with_units(&SMALLEST_UNITS).natural().map_err(as_money)?;
    let coins = match fields.optional("coins") {
        Some(list) => {
            list.with_units(&SMALLEST_UNITS).list(1..=MAX_COINS, coin).map_err(as_money)?
        }
        None => DEFAULT_COINS.to_vec(),
    };
    let change = Change::new(amount, &coins)?;
    match fields.optional("modulus") {
        Some(value) => change.modulo(modulus(value)?),
        None => Ok(change),
    }
}

/// Reads `order` too.
pub fn to_watch(fields: &Fields) -> Result<Change> {
    let order =
        fields.optional("order").map_or(Ok(0), |value| value.choice(&["ascending", "given"]))?;
    Ok(change(fields)?.in_order([Order::Ascending, Order::Given][order]))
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
    let is_in_larger_units = match error.fault.get() {
        Some(CommonFault::NotWhole { .. }) => true,
        Some(CommonFault::NotANumber { found }) => {
            LARGER_UNITS.iter().any(|unit| found.to_ascii_lowercase().contains(unit))
        }
        _ => false,
    };
    if is_in_larger_units {
        error.fault = Detail::new(CoinsFault::NotSmallestUnit);
    }
    error
}
