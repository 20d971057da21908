//! The exports to JavaScript.

use super::calls::{self, QueensGallery, QueensGame};
use super::fast::MAX_TO_COUNT;
use super::fast::counter::Counter;
use super::read;
use crate::input::Result;
use crate::js::{fields, plain};
use js_sys::{Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = queensCount)]
pub fn count(input: &JsValue) -> Result<u64> {
    calls::count(&fields(input)?)
}

/// n, and the solutions end to end: JavaScript makes small arrays faster than calls to it can.
#[wasm_bindgen(js_name = queensList, unchecked_return_type = "[number, Uint8Array]")]
pub fn list(input: &JsValue) -> Result<Array> {
    let (n, columns) = calls::list(&fields(input)?)?;
    Ok(Array::of2(&n.into(), &Uint8Array::from(&columns[..])))
}

#[wasm_bindgen(js_name = queensFind)]
pub fn find(input: &JsValue) -> Result<Option<Vec<u32>>> {
    calls::find(&fields(input)?)
}

#[wasm_bindgen(js_name = queensGallery)]
pub fn gallery(input: &JsValue) -> Result<Ts<QueensGallery>> {
    Ok(plain(&calls::gallery(&fields(input)?)?))
}

#[wasm_bindgen(js_name = queensPlay)]
pub fn play(input: &JsValue) -> Result<Ts<QueensGame>> {
    Ok(plain(&calls::replay(&fields(input)?)?))
}

/// A count in numbered jobs. Every instance numbers them alike, so workers can share them out.
#[wasm_bindgen]
pub struct QueensCounter(Counter);

#[wasm_bindgen]
impl QueensCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &JsValue) -> Result<Self> {
        Ok(Self(Counter::new(&read::board(&fields(input)?, MAX_TO_COUNT)?)))
    }

    pub fn jobs(&self) -> u32 {
        self.0.jobs()
    }

    /// The solutions that the jobs from `start` to just before `end` stand for.
    pub fn sum(&mut self, start: u32, end: u32) -> u64 {
        self.0.sum(start..end)
    }
}

/// [`QueensCounter::sum`] by the plain kernel.
#[cfg(feature = "twins")]
#[wasm_bindgen(js_name = queensPlainSum)]
pub fn plain_sum(input: &JsValue, start: u32, end: u32) -> Result<u64> {
    let board = read::board(&fields(input)?, MAX_TO_COUNT)?;
    Ok(Counter::<super::fast::kernel::plain::Plain>::new(&board).sum(start..end))
}
