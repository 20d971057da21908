//! The answers of a run. None is stored: each is found again from the checkpoint before it.

use super::Timeline;
use crate::search::{Cursor, Frame, Until};
use serde::Serialize;

/// One answer, and where the run finds it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Solution {
    /// Its place among the run's solutions, from 1.
    pub number: u32,
    /// The step that finds it.
    pub step: u32,
    /// Whether the strategy knows it for a repeat of an earlier one.
    pub repeat: bool,
    /// The node that is the answer.
    pub focus: Frame,
}

impl Timeline {
    /// Solutions `first..=last`, counted from 1, as far as they have been indexed.
    pub fn solutions(&mut self, first: u32, last: u32) -> Vec<Solution> {
        let mut solutions = Vec::new();
        let mut previous: Option<Box<dyn Cursor>> = None;
        for number in first.max(1)..=last {
            let Some(cursor) = self.first_where(Until::Solutions(number), previous) else { break };
            let (step, repeat) = (cursor.position().step, cursor.is_repeat());
            solutions.push(Solution { number, step, repeat, focus: cursor.focus() });
            previous = Some(cursor);
        }
        solutions
    }
}
