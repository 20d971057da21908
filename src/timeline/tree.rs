//! The visible part of the search tree: the current path, its siblings, and what the reader opened.
//!
//! One cursor sweeps from step 0 to the present, and leaps over every subtree that is folded.

use super::Timeline;
use crate::search::{Cursor, Kind, Until};
use serde::Serialize;

/// What an item of the tree stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    /// A node that was entered.
    Node,
    /// A finished subtree, summed up in `nodes` and `solutions`.
    Folded,
    /// A node that is an answer.
    Solution,
    /// A solution that was found before.
    Repeat,
    /// A leaf that was entered and failed.
    Failed,
    /// A choice that was never entered.
    Refused,
    /// A child whose value was remembered.
    Memo,
    /// The choices that a settled node left untried.
    Cutoff,
}

/// One mark of the drawn tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TreeItem {
    /// The step at which the item appears.
    pub id: u32,
    /// The id of the node above it.
    pub parent: Option<u32>,
    /// What it stands for.
    pub kind: ItemKind,
    /// The choice that leads to it.
    pub label: String,
    /// Its [partial answer](crate::search::Search::partial), in a [whole tree](Timeline::whole_tree).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partial: Option<String>,
    /// How many children it can come to have, so that a layout can keep room for them.
    pub choices: usize,
    /// The step at which it returned. The three fields below are known only from then.
    pub end: Option<u32>,
    /// What it returned.
    pub value: u64,
    /// The nodes of its subtree, itself included.
    pub nodes: u32,
    /// The solutions in its subtree.
    pub solutions: u32,
    /// For a memo hit, the id of the node that worked the value out.
    pub source: Option<u32>,
}

/// Cursors at the returns of the subtrees last folded, by id. While a search plays, the same
/// ones fold again and again, and each would cost a replay.
pub(super) type Folds = Vec<(u32, Box<dyn Cursor>)>;

impl Timeline {
    /// The tree as it stands at step `now`, in the order of ids.
    /// A finished subtree folds unless `is_open` says otherwise.
    pub fn tree(&mut self, now: u32, is_open: &dyn Fn(u32) -> bool) -> Vec<TreeItem> {
        self.sweep(now, is_open, |_| None)
    }

    /// The same with nothing folded, and with each node's partial answer. It suits a small tree.
    pub fn whole_tree(&mut self, now: u32) -> Vec<TreeItem> {
        self.sweep(now, &|_| true, |cursor| cursor.partial())
    }

    fn sweep(
        &mut self,
        now: u32,
        is_open: &dyn Fn(u32) -> bool,
        partial_at: fn(&dyn Cursor) -> Option<String>,
    ) -> Vec<TreeItem> {
        let present = self.replay(now);
        let now = present.position().step;
        let mut earlier_folds = std::mem::take(&mut self.folds);
        let mut items: Vec<TreeItem> = Vec::new();
        // For each node that the sweep is inside: its index in `items`, and the counts before it.
        let mut path: Vec<(usize, u32, u32)> = Vec::new();
        let mut cursor = self.replay(0);
        loop {
            let position = cursor.position();
            let top = path.last().map(|&(index, ..)| index);
            let parent = top.map(|index| items[index].id);
            let item = |kind, label| TreeItem::new(position.step, parent, kind, label);
            match (position.kind, top) {
                (Kind::Enter, _) => {
                    let (id, choices) = (position.step, cursor.choices());
                    let on_path = present.id_at(position.depth) == Some(id);
                    let folds = choices > 0 && !on_path && !is_open(id);
                    let kind = if folds { ItemKind::Folded } else { ItemKind::Node };
                    path.push((items.len(), position.counts.nodes - 1, position.counts.solutions));
                    let partial = partial_at(cursor.as_ref());
                    items.push(TreeItem { choices, partial, ..item(kind, cursor.focus().label) });
                    if folds {
                        cursor = self.fold(cursor.as_ref(), &mut earlier_folds);
                        continue;
                    }
                }
                (Kind::Return, Some(index)) => {
                    let (_, nodes, solutions) = path.pop().expect("the top was just seen");
                    let returned = &mut items[index];
                    returned.end = Some(position.step);
                    returned.value = cursor.focus().value;
                    returned.nodes = position.counts.nodes - nodes;
                    returned.solutions = position.counts.solutions - solutions;
                }
                (Kind::Solution, Some(index)) if cursor.is_repeat() => {
                    items[index].kind = ItemKind::Repeat;
                }
                (Kind::Solution, Some(index)) => items[index].kind = ItemKind::Solution,
                (Kind::Prune, Some(index)) => match cursor.event().refused {
                    Some(label) => items.push(item(ItemKind::Refused, label)),
                    None => items[index].kind = ItemKind::Failed,
                },
                (Kind::Memo, _) => {
                    let (child, source) = (cursor.focus(), cursor.event().source);
                    let hit = item(ItemKind::Memo, child.label);
                    let partial = partial_at(cursor.as_ref());
                    items.push(TreeItem { value: child.value, partial, source, ..hit });
                }
                (Kind::Cutoff, _) => items.push(item(ItemKind::Cutoff, String::new())),
                (Kind::Change, _) => {}
                _ => return items,
            }
            if position.step >= now {
                return items;
            }
            cursor.run(0, Until::Last, &mut self.ledger);
        }
    }

    /// Leaps from a node's entry to its return.
    fn fold(&mut self, entered: &dyn Cursor, earlier: &mut Folds) -> Box<dyn Cursor> {
        let id = entered.position().step;
        let returned = match earlier.binary_search_by_key(&id, |&(id, _)| id) {
            Ok(index) => earlier.remove(index).1,
            Err(_) => self.finish(entered).expect("a node off the path has returned"),
        };
        self.folds.push((id, returned.duplicate()));
        returned
    }
}

impl TreeItem {
    fn new(id: u32, parent: Option<u32>, kind: ItemKind, label: String) -> Self {
        let (partial, end, source) = (None, None, None);
        Self {
            id,
            parent,
            kind,
            label,
            partial,
            choices: 0,
            end,
            value: 0,
            nodes: 0,
            solutions: 0,
            source,
        }
    }
}
