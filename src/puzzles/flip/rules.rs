//! A row of signs, and the one rule: a move turns `++` into `--`.

use super::FlipFault;
use crate::input::{CommonFault, InputError, Result};

pub const MAX_SIGNS: usize = 1_000_000;
pub const MAX_TO_WATCH: usize = 24;

/// A position of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// True where the sign is a plus.
    pub(super) signs: Vec<bool>,
}

impl Row {
    /// A row of up to a million signs, `+` and `-`. Spaces are ignored.
    pub fn new(text: &str) -> Result<Self> {
        Self::of_at_most(MAX_SIGNS, text)
    }

    pub(super) fn of_at_most(max: usize, text: &str) -> Result<Self> {
        let mut signs = Vec::new();
        for sign in text.chars() {
            match sign {
                ' ' => {}
                '+' | '-' if signs.len() < max => signs.push(sign == '+'),
                '+' | '-' => return Err(InputError::new("row", CommonFault::TooLong { max })),
                _ => {
                    let (found, position) = (sign.into(), signs.len() + 1);
                    return Err(InputError::new("row", FlipFault::NotASign { found, position }));
                }
            }
        }
        Ok(Self { signs })
    }

    pub(super) fn moves(&self) -> Vec<u32> {
        let pairs = (0..).zip(self.signs.windows(2));
        pairs.filter(|(_, pair)| pair[0] && pair[1]).map(|(index, _)| index).collect()
    }

    pub(super) fn after(&self, index: u32) -> Self {
        let mut row = self.clone();
        row.signs[index as usize..][..2].fill(false);
        row
    }

    /// The lengths of the runs, empty ones too.
    pub(super) fn runs(&self) -> impl Iterator<Item = usize> {
        self.signs.split(|&plus| !plus).map(<[bool]>::len)
    }

    pub(super) fn text(&self) -> String {
        self.signs.iter().map(|&plus| if plus { '+' } else { '-' }).collect()
    }
}

/// A row short enough to watch, as one number: bit i is set where sign i is a plus. That makes it
/// quick to copy, and its own key in a memo.
#[derive(Clone, Copy)]
pub struct ShortRow(u32);

impl ShortRow {
    pub(super) fn new(row: &Row) -> Result<Self> {
        if row.signs.len() > MAX_TO_WATCH {
            return Err(InputError::new("row", CommonFault::TooLong { max: MAX_TO_WATCH }));
        }
        Ok(Self(row.signs.iter().rev().fold(0, |bits, &plus| bits << 1 | u32::from(plus))))
    }

    #[inline]
    pub(super) fn has_plus_from(self, index: usize) -> bool {
        self.0 >> index != 0
    }

    #[inline]
    pub(super) fn has_pair_at(self, index: usize) -> bool {
        self.0 >> index & 0b11 == 0b11
    }

    #[inline]
    pub(super) fn after(self, index: usize) -> Self {
        Self(self.0 & !(0b11 << index))
    }

    pub(super) fn pluses(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn key(self) -> u64 {
        self.0.into()
    }

    pub(super) fn text(self, length: usize) -> String {
        Row { signs: (0..length).map(|index| self.0 >> index & 1 == 1).collect() }.text()
    }
}
