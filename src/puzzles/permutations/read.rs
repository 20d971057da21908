//! Words as people type them. The text is literal: spaces and quotes are letters too.

use super::order::MAX_TILES;
use super::rules::Word;
use crate::input::{Fields, Result};

pub fn to_watch(fields: &Fields) -> Result<Word<'_>> {
    Word::of_at_most(MAX_TILES, fields.required("text")?.text()?)
}

pub fn word(fields: &Fields) -> Result<Word<'_>> {
    Word::new(fields.required("text")?.text()?)
}
