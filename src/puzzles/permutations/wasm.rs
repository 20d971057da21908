//! The exports to JavaScript.

use super::calls;
use super::meant::{self, PermutationsOffer};
use crate::input::Result;
use crate::js::{bigint, blocks, bytes, fields, plain};
use js_sys::{Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = permutationsCount, unchecked_return_type = "bigint")]
pub fn count(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&calls::count(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsRank, unchecked_return_type = "bigint")]
pub fn rank(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&calls::rank(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsFind, unchecked_return_type = "bigint")]
pub fn find(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&calls::find(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsList, unchecked_return_type = "Blocks")]
pub fn list(input: &JsValue) -> Result<Array> {
    Ok(blocks(&calls::list(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsLines, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn lines(input: &JsValue) -> Result<Uint8Array> {
    Ok(bytes(&calls::lines(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsOffer)]
pub fn offer(text: &str) -> Result<Option<Ts<PermutationsOffer>>> {
    Ok(meant::offer(text).as_ref().map(plain))
}
