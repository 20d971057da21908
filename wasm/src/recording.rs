//! A recording of a reader's own program, as a JavaScript object.

use crate::trace::Trace;
use retrace::js::{plain, untyped};
use retrace::recording::{self, RunReport};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Recording(recording::Recording);

#[wasm_bindgen]
impl Recording {
    /// Reads the bytes of docs/recording.md, or throws a `RecordingFault`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsValue> {
        recording::Recording::open(bytes).map(Self).map_err(|fault| untyped(&fault))
    }

    /// Its timeline. Either may be freed before the other.
    pub fn trace(&self) -> Trace {
        Trace(self.0.timeline())
    }

    pub fn report(&self) -> Result<Ts<RunReport>, JsValue> {
        Ok(plain(&self.0.report()))
    }

    /// The first step in `after + 1..=last` that lights `line`.
    #[wasm_bindgen(js_name = findLine)]
    pub fn find_line(&self, line: u32, after: u32, last: u32) -> Option<u32> {
        self.0.find_line(line, after, last)
    }
}
