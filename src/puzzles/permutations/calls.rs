//! What the library and the views ask, with parameters as people type them.

use super::{fast, read};
use crate::input::{Fields, Page, Result};
use crate::lines::Lines;
use num_bigint::BigUint;

pub fn count(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["text"])?;
    Ok(fast::count(&read::word(fields)?))
}

pub fn rank(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["text"])?;
    Ok(fast::rank(&read::word(fields)?))
}

pub fn find(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["text", "entry"])?;
    fast::find(&read::word(fields)?, fields.required("entry")?.text()?)
}

pub fn list(fields: &Fields) -> Result<Lines<'_>> {
    fields.allow(&["text", "from", "limit"])?;
    fast::list_as_lines(&read::word(fields)?, &Page::read(fields)?)
}

pub fn lines(fields: &Fields) -> Result<Lines<'_>> {
    fields.allow(&["text", "from", "limit"])?;
    let word = read::word(fields)?;
    // A fault in the text is named before one in the page.
    fast::refuse_line_breaks(&word)?;
    fast::lines(&word, &Page::read(fields)?)
}
