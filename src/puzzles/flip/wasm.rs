//! The exports to JavaScript.

use super::calls::{self, Explanation, FlipGame};
use super::fast::Analysis;
use crate::input::Result;
use crate::js::{fields, plain};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = flipCanWin)]
pub fn can_win(input: &JsValue) -> Result<bool> {
    calls::can_win(&fields(input)?)
}

#[wasm_bindgen(js_name = flipWinningMoves)]
pub fn winning_moves(input: &JsValue) -> Result<Vec<u32>> {
    calls::winning_moves(&fields(input)?)
}

/// Typed arrays, because a row may have a million signs.
#[wasm_bindgen(
    js_name = flipAnalyse,
    unchecked_return_type = "[row: string, values: Uint8Array, total: number, winning: Uint32Array, from?: number]"
)]
pub fn analyse(input: &JsValue) -> Result<Array> {
    let Explanation { row, analysis, winning, from } = calls::explain(&fields(input)?)?;
    let Analysis { values, total } = analysis;
    Ok(Array::of5(&row.into(), &values.into(), &total.into(), &winning.into(), &from.into()))
}

#[wasm_bindgen(js_name = flipPlay)]
pub fn play(input: &JsValue) -> Result<Ts<FlipGame>> {
    Ok(plain(&calls::play(&fields(input)?)?))
}
