//! The 24 Game's exports.

use crate::input::{Fields, Page};
use crate::input::{InputError, Result};
use crate::js::{fields, plain};
use crate::puzzles::twenty_four::play::{self, TwentyFourGame};
use crate::puzzles::twenty_four::report::{TwentyFourSolutions, report};
use crate::puzzles::twenty_four::{self, Hand, Solutions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn read(input: &JsValue, known: &[&str]) -> Result<(Hand, Fields)> {
    let fields = fields(input)?;
    fields.allow(known)?;
    Ok((Hand::read(&fields)?, fields))
}

fn read_hand(input: &JsValue) -> Result<Hand> {
    Ok(read(input, &["cards", "target"])?.0)
}

#[wasm_bindgen(js_name = twentyFourSolvable)]
pub fn solvable(input: &JsValue) -> Result<bool> {
    Ok(twenty_four::solvable(&read_hand(input)?))
}

#[wasm_bindgen(js_name = twentyFourCount)]
pub fn count(input: &JsValue) -> Result<usize> {
    Ok(Solutions::of(&read_hand(input)?).count())
}

/// One string crosses the boundary faster than many.
#[wasm_bindgen(js_name = twentyFourLines)]
pub fn lines(input: &JsValue) -> Result<String> {
    let (hand, fields) = read(input, &["cards", "target", "from", "limit"])?;
    let page = Page::read(&fields)?;
    Solutions::of(&hand).lines(&page)
}

/// Throws if the expression is no solution. Otherwise returns the moves that play it out.
#[wasm_bindgen(js_name = twentyFourCheck)]
pub fn check(input: &JsValue) -> Result<String> {
    let (hand, fields) = read(input, &["cards", "target", "expression"])?;
    let expression = fields.required("expression")?;
    play::moves_of(&hand, expression.text()?).map_err(|fault| expression.error(fault))
}

#[wasm_bindgen(js_name = twentyFourSolutions)]
pub fn solutions(input: &JsValue, moves: &str) -> Result<Ts<TwentyFourSolutions>> {
    let (hand, fields) = read(input, &["cards", "target", "from", "limit"])?;
    Ok(plain(&report(&hand, Page::read(&fields)?, moves)?))
}

#[wasm_bindgen(js_name = twentyFourReplay)]
pub fn replay(input: &JsValue, moves: &str) -> Result<Ts<TwentyFourGame>> {
    let game = play::replay(&read_hand(input)?, moves);
    Ok(plain(&game.map_err(|fault| InputError::new("moves", fault))?))
}

#[wasm_bindgen(js_name = twentyFourHint)]
pub fn hint(input: &JsValue, moves: &str) -> Result<Option<String>> {
    play::hint(&read_hand(input)?, moves).map_err(|fault| InputError::new("moves", fault))
}

#[wasm_bindgen(js_name = twentyFourDeal)]
pub fn deal(input: &JsValue) -> Result<Vec<u16>> {
    twenty_four::read_and_deal(&fields(input)?)
}
