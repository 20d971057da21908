//! The boundary with JavaScript: coarse calls, plain data, one error conversion, and no logic.

mod coins;
mod convert;
mod flip;
mod lines;
mod parentheses;
mod permutations;
mod queens;
mod trace;
mod twenty_four;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
