//! What a run learns once and every replay shares: the memo, and the nodes at each depth.
//!
//! It lives outside the checkpoints and only grows. Each memo entry is stamped with the step that
//! wrote it, and a replay sees only earlier stamps: otherwise it would skip work that the first
//! pass did, and its steps would differ.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Remembered {
    pub value: u64,
    /// The id of the node that worked the value out.
    pub node: u32,
    pub stamp: u32,
}

/// A timeline keeps one, and lends it to each of its cursors.
#[derive(Default)]
pub struct Ledger {
    /// In the order of their stamps.
    entries: Vec<Remembered>,
    entry_by_key: HashMap<u64, usize>,
    nodes_by_depth: Vec<u32>,
    last_counted: u32,
}

impl Ledger {
    pub(crate) fn recall(&self, key: u64, now: u32) -> Option<Remembered> {
        let entry = self.entries[*self.entry_by_key.get(&key)?];
        (entry.stamp < now).then_some(entry)
    }

    pub(crate) fn remember(&mut self, key: u64, entry: Remembered) {
        if self.entries.last().is_none_or(|last| last.stamp < entry.stamp) {
            self.entry_by_key.insert(key, self.entries.len());
            self.entries.push(entry);
        }
    }

    /// The memo as it stood after `step`.
    pub(crate) fn memo_at(&self, step: u32) -> &[Remembered] {
        &self.entries[..self.entries.partition_point(|entry| entry.stamp <= step)]
    }

    /// Notes that `step` entered a node `level` choices below the root, unless this is a replay.
    pub(crate) fn count_node(&mut self, step: u32, level: usize) {
        if step > self.last_counted {
            self.last_counted = step;
            if self.nodes_by_depth.len() < level {
                self.nodes_by_depth.push(0);
            }
            self.nodes_by_depth[level - 1] += 1;
        }
    }

    /// How many nodes were entered one choice below the root, two choices below it, and so on.
    pub(crate) fn nodes_below_root(&self) -> &[u32] {
        &self.nodes_by_depth
    }
}
