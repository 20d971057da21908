//! The one value that needs help to reach JavaScript.

use wasm_bindgen::JsValue;

/// A unit would arrive as `undefined`.
pub fn null<S: serde::Serializer>(_: &(), serializer: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&JsValue::NULL, serializer)
}
