//! JavaScript values in, and results and errors out.

use crate::error::{CommonFault, InputError, Result};
use crate::input::{Fields, MAX_CODE_POINTS, Raw};
use js_sys::{Array, ArrayBuffer, BigInt, JsString, Number, Object, Reflect};
use num_bigint::BigUint;
use serde::Serialize;
use std::fmt::Write;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// No field takes a longer array, so the rest need not be copied in order to be refused.
const MAX_ARRAY_ITEMS: u32 = 10_000;

/// Thrown as plain data; the TypeScript side adds the wording.
impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        plain(&error).into()
    }
}

/// Reads an object of parameters. A field that is `undefined` or `null` counts as absent.
pub fn fields(input: &JsValue) -> Result<Fields> {
    if !input.is_object() || input.is_array() {
        return Err(InputError::new("input", CommonFault::NotAnObject));
    }
    let mut fields = Fields::default();
    for key in Object::keys(input.unchecked_ref::<Object>()).iter() {
        let value = Reflect::get(input, &key).unwrap_or_default();
        if !value.is_null_or_undefined() {
            fields = field(fields, key.as_string().unwrap_or_default(), &value)?;
        }
    }
    Ok(fields)
}

/// Adds one named JavaScript value to `fields`.
pub fn field(fields: Fields, name: String, value: &JsValue) -> Result<Fields> {
    let read = if value.is_array() || ArrayBuffer::is_view(value) {
        let array = value.unchecked_ref::<Array>();
        let items = (0..array.length().min(MAX_ARRAY_ITEMS)).map(|index| scalar(&array.get(index)));
        items.collect::<Option<_>>().map(Raw::List)
    } else {
        scalar(value)
    };
    match read {
        Some(raw) => Ok(fields.with(name, raw)),
        None => Err(InputError::new(&name, CommonFault::BrokenText)),
    }
}

/// Nothing if the value is a string with half a surrogate pair, which UTF-8 cannot hold.
fn scalar(value: &JsValue) -> Option<Raw> {
    // The same as `as_f64`, at a fraction of its cost: that answers through the wasm's memory.
    Some(if Number::is_finite(value) {
        Raw::Number(value.unchecked_into_f64())
    } else if let Some(number) = value.as_f64() {
        Raw::Number(number)
    } else if let Some(string) = value.dyn_ref::<JsString>() {
        Raw::Text(text(string)?)
    } else if let Some(big) = value.dyn_ref::<BigInt>() {
        big.to_string(10).map_or(Raw::Other, |digits| Raw::Text(digits.into()))
    } else {
        value.as_bool().map_or(Raw::Other, Raw::Flag)
    })
}

/// In NFC, by the host, whose Unicode tables cost the download nothing.
fn text(string: &JsString) -> Option<String> {
    let text = String::from(string);
    if text.is_ascii() {
        return Some(text);
    }
    if text.chars().any(|found| found == char::REPLACEMENT_CHARACTER) && !string.is_valid_utf16() {
        return None;
    }
    let is_too_long = text.chars().nth(MAX_CODE_POINTS).is_some();
    Some(if is_too_long { text } else { string.normalize("NFC").into() })
}

/// Declare the export with `unchecked_return_type = "bigint"`.
pub fn bigint(value: &BigUint) -> JsValue {
    // Hexadecimal takes no division here, and no multiplication in the host.
    let mut text = String::from("0x0");
    for digit in value.iter_u32_digits().rev() {
        _ = write!(text, "{digit:08X}");
    }
    JsValue::bigint_from_str(&text)
}

/// A struct or enum as a plain JavaScript object, typed by its generated declaration.
pub fn plain<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(untyped(value))
}

/// Any data as plain JavaScript; declare the export's type with `unchecked_return_type`.
pub fn untyped<T: Serialize + ?Sized>(value: &T) -> JsValue {
    // `expect` would bring in the code that formats errors, for a case that cannot arise.
    serde_wasm_bindgen::to_value(value)
        .unwrap_or_else(|_| panic!("numbers past 2^53 cross as text"))
}
