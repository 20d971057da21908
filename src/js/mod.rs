//! JavaScript values in, and results and errors out: what every puzzle's `wasm.rs` is made of.
//!
//! Those exports are coarse calls on plain data, with no logic. One that returns a JavaScript value
//! returns a `Result`, even if it cannot fail: Node 20's V8 inlines a call that returns one bare
//! reference, and aborts the process if it deoptimises there.

mod fields;
mod lines;

pub use fields::{fields, one_field};
pub use lines::{blocks, bytes};

use crate::input::InputError;
use num_bigint::BigUint;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// Thrown as plain data; the TypeScript side adds the wording.
impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        untyped(&error)
    }
}

/// Declare the export with `unchecked_return_type = "bigint"`.
pub fn bigint(value: &BigUint) -> JsValue {
    // Hexadecimal takes no division here, and no multiplication in the host.
    JsValue::bigint_from_str(&format!("{value:#x}"))
}

/// A struct or enum as a plain JavaScript object, typed by its generated declaration.
pub fn plain<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(untyped(value))
}

/// Any data as plain JavaScript; declare the export's type with `unchecked_return_type`.
pub fn untyped<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value)
        .unwrap_or_else(|_| panic!("a number past 2^53 must cross as text"))
}
