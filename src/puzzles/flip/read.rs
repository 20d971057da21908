//! Rows as people type them.

use super::rules::{MAX_TO_WATCH, Row};
use crate::input::{Fields, Result, typing};

pub fn to_watch(fields: &Fields) -> Result<Row> {
    row(fields, MAX_TO_WATCH)
}

pub fn row(fields: &Fields, max_signs: usize) -> Result<Row> {
    Row::of_at_most(max_signs, &typing::bare(fields.required("row")?.text()?))
}
