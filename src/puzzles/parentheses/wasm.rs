//! Balanced parentheses, for JavaScript.

use crate::input::Result;
use crate::js::{bigint, fields};
use crate::js::{blocks, bytes};
use crate::puzzles::parentheses;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = parenthesesCount, unchecked_return_type = "bigint")]
pub fn parentheses_count(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&parentheses::count(&fields(input)?)?))
}

#[wasm_bindgen(js_name = parenthesesRank, unchecked_return_type = "bigint")]
pub fn parentheses_rank(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&parentheses::rank(&fields(input)?)?))
}

#[wasm_bindgen(js_name = parenthesesFind, unchecked_return_type = "bigint")]
pub fn parentheses_find(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&parentheses::find(&fields(input)?)?))
}

#[wasm_bindgen(js_name = parenthesesList, unchecked_return_type = "Blocks")]
pub fn parentheses_list(input: &JsValue) -> Result<Array> {
    Ok(blocks(&parentheses::list(&fields(input)?)?))
}

#[wasm_bindgen(js_name = parenthesesLines, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn parentheses_lines(input: &JsValue) -> Result<Uint8Array> {
    Ok(bytes(&parentheses::lines(&fields(input)?)?))
}
