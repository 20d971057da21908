//! What the library and the views ask, with parameters as people type them.

use super::fast::{self, MAX_PAIRS};
use super::read;
use crate::input::{Fields, Page, Result, typing};
use crate::lines::Lines;
use num_bigint::BigUint;

pub fn count(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["n"])?;
    fast::count(read::pairs(fields, MAX_PAIRS)?)
}

pub fn rank(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["text"])?;
    fast::rank(fields.required("text")?.text()?)
}

pub fn find(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["n", "entry"])?;
    let n = read::pairs(fields, MAX_PAIRS)?;
    fast::find(n, &typing::bare(fields.required("entry")?.text()?).replace(' ', ""))
}

pub fn list(fields: &Fields) -> Result<Lines<'static>> {
    fields.allow(&["n", "from", "limit"])?;
    fast::list_as_lines(read::pairs(fields, MAX_PAIRS)?, &Page::read(fields)?)
}

pub fn lines(fields: &Fields) -> Result<Lines<'static>> {
    fields.allow(&["n", "from", "limit"])?;
    fast::lines(read::pairs(fields, MAX_PAIRS)?, &Page::read(fields)?)
}
