//! In the WebAssembly module, a detail only ever goes to JavaScript.
//!
//! The linker cannot drop what a trait object is able to do, so here it is able to do nothing else.

use super::Detail;
use serde::Serialize;
use serde::ser::Error;
use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::Arc;
use wasm_bindgen::JsValue;

/// Whatever can be serialised. Nobody implements it by hand.
pub trait Data: Any + Send + Sync {
    /// The data as a plain JavaScript value.
    fn to_js(&self) -> Result<JsValue, serde_wasm_bindgen::Error>;
}

impl<T: Serialize + Any + Send + Sync> Data for T {
    fn to_js(&self) -> Result<JsValue, serde_wasm_bindgen::Error> {
        serde_wasm_bindgen::to_value(self)
    }
}

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Debug for Detail {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Detail")
    }
}

impl Serialize for Detail {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = Data::to_js(&*self.0).map_err(S::Error::custom)?;
        serde_wasm_bindgen::preserve::serialize(&value, serializer)
    }
}
