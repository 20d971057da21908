//! What the library and the views ask, with parameters as people type them.

use super::fast::{self, Ways};
use super::read;
use crate::input::{Fields, Page, Result};
use num_bigint::BigUint;

pub fn count(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["amount", "coins", "modulus"])?;
    fast::count(&read::change(fields)?)
}

pub fn list(fields: &Fields) -> Result<Ways> {
    fields.allow(&["amount", "coins", "from", "limit"])?;
    fast::list_end_to_end(&read::change(fields)?, &Page::read(fields)?)
}
