//! From facts to meaning. Each stage builds on those before it: the [`tree`] of calls, the [`flow`]
//! of state, the [`roles`] of changes, the [`signal`] of an answer, and last the [`steps`].

pub mod flow;
pub mod roles;
pub mod signal;
pub mod steps;
pub mod tree;

use super::run::{Cell, Run, Time};

/// No tree is deeper. Suspended generators could pile up past the limit on the stack.
const MOST_LEVELS: usize = 4000;

pub struct Inferred {
    pub tree: tree::Tree,
    pub flow: flow::Flow,
    pub roles: roles::Roles,
    pub signal: signal::Signal,
}

impl Inferred {
    pub fn of(run: &Run) -> Self {
        let tree = tree::Tree::of(run);
        let flow = flow::Flow::of(run, &tree);
        let roles = roles::Roles::of(run, &tree, &flow);
        let signal = signal::Signal::of(run, &tree, &flow, &roles);
        Self { tree, flow, roles, signal }
    }
}

/// Whether the change at `time` appends what has just been taken from another list.
pub fn moves_an_item(run: &Run, time: Time) -> bool {
    let changes = run.change_at(time.saturating_sub(1)).zip(run.change_at(time));
    changes.is_some_and(|(taken, put)| {
        matches!(taken.cell, Cell::Length(_))
            && !taken.lengthens()
            && put.lengthens()
            && taken.cell != put.cell
            && taken.item == put.item
    })
}

/// Whether the change at `time` is made by the same run of a statement as the fact before it.
pub fn continues(run: &Run, time: Time) -> bool {
    let earlier = time.saturating_sub(1);
    let (Some(change), Some(first)) = (run.change_at(time), run.change_at(earlier)) else {
        return false;
    };
    let (fact, before) = (run.fact(time), run.fact(earlier));
    // A swap may span two rows. To move an item from one list to another is two changes.
    let is_alike = matches!((change.cell, first.cell), (Cell::Entry(..), Cell::Entry(..)))
        || change.cell == first.cell;
    is_alike
        && fact.call == before.call
        && (fact.site == before.site || run.site_at(time).continues)
}
