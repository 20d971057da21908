//! Bad input, as data: which field, and what is wrong with it.

use crate::puzzles::Fault;
use serde::Serialize;
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, InputError>;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "Refusal")]
pub struct InputError {
    pub field: String,
    /// If the fault is in one item of a list, its place, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<usize>,
    pub fault: Box<Fault>,
}

impl InputError {
    #[cold]
    pub fn new(field: &str, fault: impl Into<Fault>) -> Self {
        Self { field: field.to_owned(), item: None, fault: Box::new(fault.into()) }
    }
}

/// Faults that any puzzle can have. Numbers are text, since limits reach 10^100.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum CommonFault {
    NotAnObject,
    Missing,
    UnknownField {
        known: Vec<String>,
    },
    UnknownChoice {
        found: String,
        known: Vec<String>,
    },
    NotText,
    BrokenText,
    NotAFlag,
    NotAList,
    NotANumber {
        found: String,
    },
    NotWhole {
        found: String,
    },
    UnsafeNumber,
    LeadingZero {
        found: String,
    },
    TooSmall {
        min: String,
    },
    TooLarge {
        max: String,
    },
    TooFewItems {
        min: usize,
    },
    TooManyItems {
        max: usize,
    },
    TooLong {
        max: usize,
    },
    /// The page asked for does not fit in one call; `max` items would.
    NeedsLimit {
        max: usize,
    },
    NotAStep {
        found: String,
    },
    NoSuchStep {
        found: String,
        last: u32,
    },
}
