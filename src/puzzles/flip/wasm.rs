//! The Flip Game's exports.

use crate::input::Result;
use crate::js::{fields, plain};
use crate::puzzles::flip::{self, Analysis, FlipGame, MAX_SIGNS};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = flipCanWin)]
pub fn can_win(input: &JsValue) -> Result<bool> {
    flip::can_win(&fields(input)?)
}

#[wasm_bindgen(js_name = flipWinningMoves)]
pub fn winning_moves(input: &JsValue) -> Result<Vec<u32>> {
    flip::winning_moves(&fields(input)?)
}

/// Typed arrays, because a row may have a million signs.
#[wasm_bindgen(
    js_name = flipAnalyse,
    unchecked_return_type = "[row: string, values: Uint8Array, total: number, winning: Uint32Array, from?: number]"
)]
pub fn analyse(input: &JsValue) -> Result<Array> {
    let fields = fields(input)?;
    let analysis = Analysis::read(&fields)?;
    let from = fields.optional("from").map(|from| from.whole(0..=MAX_SIGNS as i64)).transpose()?;
    let from = from.map(|index| index as u32).into();
    let winning = analysis.winning_moves();
    let Analysis { row, values, total } = analysis;
    Ok(Array::of5(&row.text().into(), &values.into(), &total.into(), &winning.into(), &from))
}

#[wasm_bindgen(js_name = flipPlay)]
pub fn play(input: &JsValue) -> Result<Ts<FlipGame>> {
    Ok(plain(&flip::play(&fields(input)?)?))
}
