//! A row of signs, and the one rule: a move turns `++` into `--`.

use super::FlipFault;
use crate::input::{CommonFault, Result};
use crate::input::{Fields, typing};

/// True where the sign is a plus. A move is named by the index of its left sign.
#[derive(Clone)]
pub struct Row(pub Vec<bool>);

impl Row {
    pub fn read(fields: &Fields, max: usize) -> Result<Self> {
        let value = fields.required("row")?;
        let mut signs = Vec::new();
        for sign in typing::bare(value.text()?).chars().filter(|&sign| sign != ' ') {
            if sign != '+' && sign != '-' {
                let position = signs.len() + 1;
                return Err(value.error(FlipFault::NotASign { found: sign.into(), position }));
            }
            if signs.len() == max {
                return Err(value.error(CommonFault::TooLong { max }));
            }
            signs.push(sign == '+');
        }
        Ok(Self(signs))
    }

    pub fn moves(&self) -> Vec<u32> {
        let pairs = (0..).zip(self.0.windows(2));
        pairs.filter(|(_, pair)| pair[0] && pair[1]).map(|(index, _)| index).collect()
    }

    pub fn after(&self, index: u32) -> Self {
        let mut row = self.clone();
        row.0[index as usize..][..2].fill(false);
        row
    }

    /// The lengths of the stretches of pluses between the minuses, empty ones too.
    pub fn runs(&self) -> impl Iterator<Item = usize> {
        self.0.split(|&plus| !plus).map(<[bool]>::len)
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|&plus| if plus { '+' } else { '-' }).collect()
    }
}
