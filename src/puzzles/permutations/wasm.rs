//! Permutations, for JavaScript.

use crate::input::Result;
use crate::js::{bigint, fields};
use crate::js::{blocks, bytes};
use crate::puzzles::permutations;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = permutationsCount, unchecked_return_type = "bigint")]
pub fn permutations_count(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&permutations::count(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsRank, unchecked_return_type = "bigint")]
pub fn permutations_rank(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&permutations::rank(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsFind, unchecked_return_type = "bigint")]
pub fn permutations_find(input: &JsValue) -> Result<JsValue> {
    Ok(bigint(&permutations::find(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsList, unchecked_return_type = "Blocks")]
pub fn permutations_list(input: &JsValue) -> Result<Array> {
    Ok(blocks(&permutations::list(&fields(input)?)?))
}

#[wasm_bindgen(js_name = permutationsLines, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn permutations_lines(input: &JsValue) -> Result<Uint8Array> {
    Ok(bytes(&permutations::lines(&fields(input)?)?))
}
