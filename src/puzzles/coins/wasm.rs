//! The exports to JavaScript.

use super::{Change, calls, read};
use crate::input::Result;
use crate::js::{bigint, fields};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = coinsCount, unchecked_return_type = "bigint")]
pub fn count(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&calls::count(&fields(input)?)?))
}

#[wasm_bindgen(js_name = coinsList, unchecked_return_type = "[kinds: number, counts: Uint32Array]")]
pub fn list(input: &JsValue) -> Result<Array> {
    let ways = calls::list(&fields(input)?)?;
    Ok(Array::of2(&ways.kinds.into(), &ways.counts.into()))
}

/// The question as it was understood.
#[wasm_bindgen(
    js_name = coinsRead,
    unchecked_return_type = "[amount: bigint, coins: Uint32Array, repeated: boolean, modulus: bigint | undefined]"
)]
pub fn read(input: &JsValue) -> Result<Array> {
    let change = read::change(&fields(input)?)?;
    let repeated = change.has_repeats();
    let Change { amount, coins, modulus, .. } = change;
    Ok(Array::of4(&bigint(&amount), &coins.into(), &repeated.into(), &modulus.into()))
}
