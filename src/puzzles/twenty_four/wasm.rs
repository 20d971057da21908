//! The exports to JavaScript.

use super::calls::{self, play::TwentyFourGame, report::TwentyFourSolutions};
use crate::input::Result;
use crate::js::{fields, plain};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = twentyFourSolvable)]
pub fn solvable(input: &JsValue) -> Result<bool> {
    calls::solvable(&fields(input)?)
}

#[wasm_bindgen(js_name = twentyFourCount)]
pub fn count(input: &JsValue) -> Result<usize> {
    calls::count(&fields(input)?)
}

/// One string crosses the boundary faster than many.
#[wasm_bindgen(js_name = twentyFourLines)]
pub fn lines(input: &JsValue) -> Result<String> {
    calls::lines(&fields(input)?)
}

/// Throws if the expression is no solution. Otherwise returns the moves that play it out.
#[wasm_bindgen(js_name = twentyFourCheck)]
pub fn check(input: &JsValue) -> Result<String> {
    calls::check(&fields(input)?)
}

#[wasm_bindgen(js_name = twentyFourSolutions)]
pub fn solutions(input: &JsValue, moves: &str) -> Result<Ts<TwentyFourSolutions>> {
    Ok(plain(&calls::solutions(&fields(input)?, moves)?))
}

#[wasm_bindgen(js_name = twentyFourReplay)]
pub fn replay(input: &JsValue, moves: &str) -> Result<Ts<TwentyFourGame>> {
    Ok(plain(&calls::replay(&fields(input)?, moves)?))
}

#[wasm_bindgen(js_name = twentyFourHint)]
pub fn hint(input: &JsValue, moves: &str) -> Result<Option<String>> {
    calls::hint(&fields(input)?, moves)
}

#[wasm_bindgen(js_name = twentyFourDeal)]
pub fn deal(input: &JsValue) -> Result<Vec<u16>> {
    calls::deal(&fields(input)?)
}
