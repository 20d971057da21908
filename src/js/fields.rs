//! The parameters of a call, from JavaScript's values.

use crate::input::{CommonFault, Fields, InputError, MAX_CODE_POINTS, Raw, Result};
use js_sys::{Array, ArrayBuffer, BigInt, JsString, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

/// No field takes a longer array, so the rest need not be copied in order to be refused.
const MAX_ARRAY_ITEMS: u32 = 10_000;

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

/// A lone argument, as a field called `name`.
pub fn one_field(name: &str, value: &JsValue) -> Result<Fields> {
    field(Fields::default(), name.to_owned(), value)
}

fn field(fields: Fields, name: String, value: &JsValue) -> Result<Fields> {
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

/// In NFC, by the host.
fn text(string: &JsString) -> Option<String> {
    let text = String::from(string);
    if text.is_ascii() {
        return Some(text);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) && !string.is_valid_utf16() {
        return None;
    }
    let is_too_long = text.chars().nth(MAX_CODE_POINTS).is_some();
    Some(if is_too_long { text } else { string.normalize("NFC").into() })
}
