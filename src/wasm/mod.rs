//! The boundary with JavaScript: coarse calls, plain data, one error conversion, and no logic.
//!
//! An export that returns a JavaScript value returns a `Result`, even if it cannot fail. Node 20's
//! V8 inlines a call that returns one bare reference, and aborts the process if it deoptimises there.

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
