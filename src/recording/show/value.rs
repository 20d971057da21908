//! Values as a view gets them, and as a few characters of text.

use crate::recording::heap::{Heap, Shape, Val};
use crate::recording::run::Time;
use serde::Serialize;

/// Of one container, of a whole value, of containers in containers, and of a string.
const MOST_ITEMS: usize = 64;
const MOST_IN_ALL: usize = 600;
const MOST_DEPTH: usize = 4;
const MOST_CHARACTERS: usize = 400;

/// The same shape as `Value` in www/kit/value.ts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum RecordedValue {
    #[cfg_attr(feature = "wasm", serde(serialize_with = "crate::recording::wasm::null"))]
    Null(#[cfg_attr(feature = "wasm", tsify(type = "null"))] ()),
    Boolean(bool),
    Number(i32),
    String(String),
    Compound(CompoundValue),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CompoundValue {
    List(Items),
    Tuple(Items),
    Set(Items),
    Map {
        entries: Vec<(RecordedValue, RecordedValue)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        omitted: Option<usize>,
    },
    Other {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Items {
    pub items: Vec<RecordedValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
}

/// The same shape as `Variable` in www/kit/value.ts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NamedValue {
    pub name: String,
    pub value: RecordedValue,
}

/// A value as it was at `time`.
pub fn recorded(heap: &Heap, value: Val, time: Time) -> RecordedValue {
    let mut room = MOST_IN_ALL;
    unfold(heap, value, time, 0, &mut room)
}

fn unfold(heap: &Heap, value: Val, time: Time, depth: usize, room: &mut usize) -> RecordedValue {
    let other = |text| RecordedValue::Compound(CompoundValue::Other { text });
    let shape = heap.shape(value);
    match shape {
        Shape::Plain => {
            return match value.as_whole() {
                Some(number) => RecordedValue::Number(number),
                None if value.is_boolean() => RecordedValue::Boolean(value == Val::TRUE),
                None if value == Val::UNDEFINED => other("undefined".into()),
                None => RecordedValue::Null(()),
            };
        }
        Shape::String => return RecordedValue::String(cut(heap.text(value), MOST_CHARACTERS)),
        Shape::Number | Shape::Other | Shape::Code => {
            return other(cut(heap.text(value), MOST_CHARACTERS));
        }
        _ => {}
    }
    let contents = heap.contents(value, time);
    let width = if shape.has_keys() { 2 } else { 1 };
    let mut shown = Vec::new();
    for entry in contents.chunks_exact(width).take(if depth < MOST_DEPTH { MOST_ITEMS } else { 0 })
    {
        // An item is left out whole rather than cut, unless it is the first.
        if *room == 0 || depth == 0 && !shown.is_empty() && *room < MOST_ITEMS {
            break;
        }
        *room -= 1;
        shown.extend(entry.iter().map(|&item| unfold(heap, item, time, depth + 1, room)));
    }
    let omitted = Some((contents.len() - shown.len()) / width).filter(|&omitted| omitted > 0);
    RecordedValue::Compound(match shape {
        Shape::List => CompoundValue::List(Items { items: shown, omitted }),
        Shape::Tuple => CompoundValue::Tuple(Items { items: shown, omitted }),
        Shape::Set => CompoundValue::Set(Items { items: shown, omitted }),
        _ => {
            let entries = shown.chunks_exact(2).map(|entry| (entry[0].clone(), entry[1].clone()));
            CompoundValue::Map { entries: entries.collect(), omitted }
        }
    })
}

/// A value in at most `most` characters. A string has quotes only if `is_quoted`.
pub fn brief(heap: &Heap, value: Val, time: Time, most: usize, is_quoted: bool) -> String {
    let mut text = String::new();
    write(heap, value, time, most * 4, is_quoted, &mut text);
    cut(text.chars(), most)
}

fn write(heap: &Heap, value: Val, time: Time, most: usize, is_quoted: bool, text: &mut String) {
    let shape = heap.shape(value);
    let (open, close) = match shape {
        Shape::List => ("[", "]"),
        Shape::Tuple => ("(", ")"),
        Shape::Set | Shape::Map | Shape::Object => ("{", "}"),
        Shape::String if is_quoted || heap.text(value).next().is_none() => ("\"", "\""),
        _ => ("", ""),
    };
    text.push_str(open);
    match (shape, value.as_whole()) {
        (_, Some(number)) => text.push_str(&number.to_string()),
        (Shape::Plain, _) if value.is_boolean() => {
            text.push_str(if value == Val::TRUE { "true" } else { "false" })
        }
        (Shape::Plain, _) => text.push('∅'),
        _ if !shape.has_items() => text.extend(heap.text(value).take(most)),
        _ => {
            for (place, &item) in heap.contents(value, time).iter().enumerate() {
                if text.len() > most {
                    break;
                }
                if place > 0 {
                    text.push(if shape.has_keys() && place % 2 == 1 { ':' } else { ',' });
                }
                write(heap, item, time, most, is_quoted, text);
            }
        }
    }
    if shape == Shape::Tuple && heap.contents(value, time).len() == 1 {
        text.push(',');
    }
    text.push_str(close);
}

pub fn cut(characters: impl Iterator<Item = char>, most: usize) -> String {
    let mut kept: Vec<_> = characters.take(most + 1).collect();
    if kept.len() > most {
        kept.truncate(most - 1);
        kept.push('…');
    }
    kept.into_iter().collect()
}
