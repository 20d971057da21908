//! What a strategy is, and the one machine that runs any of them a step at a time.

mod cursor;
mod ledger;
mod machine;
mod snapshot;

pub use cursor::{Cursor, Position, Until};
pub use ledger::{Ledger, Remembered};
pub use machine::start;
pub use snapshot::{Answer, Counts, Frame, Kind, Snapshot, StepEvent};

use crate::puzzles::{Reason, Scene};
use std::ops::ControlFlow;

/// A strategy. It is passive: it answers questions about nodes, and the machine does the walking.
/// Nodes are small immutable values, so there is nothing to undo.
pub trait Search: 'static {
    type Node: Clone;
    type Reason: Cause;

    fn root(&self) -> Self::Node;

    /// The verdict on a node that is a leaf. A solution is worth 1 and a failure 0.
    fn leaf(&self, node: &Self::Node) -> Option<Leaf<Self::Reason>>;

    /// Where a choice leads. The machine asks for 0, 1, 2… until it hears [`Branch::Done`].
    fn branch(&self, node: &Self::Node, choice: usize) -> Branch<Self::Node, Self::Reason>;

    /// Folds a child's value into its parent's, which starts at 0. `Break` settles the parent.
    fn absorb(&self, so_far: u64, child: u64) -> ControlFlow<u64, u64> {
        ControlFlow::Continue(so_far + child)
    }

    /// Nodes with equal keys have equal values, so only the first of them is entered.
    fn memo_key(&self, _node: &Self::Node) -> Option<u64> {
        None
    }

    /// Whether this solution was found before, so that the tree can mark it.
    fn is_repeat(&self, _leaf: &Self::Node) -> bool {
        false
    }

    /// What the root's value means.
    fn answer(&self, value: u64) -> Answer {
        Answer::Count(value)
    }

    /// A few characters that name a choice on its edge of the tree, in no particular language.
    fn label(&self, node: &Self::Node, choice: usize) -> String;

    /// The node as a call of the listings' function, such as `place(row=2)`.
    fn call(&self, node: &Self::Node) -> String;

    fn scene(&self, node: &Self::Node) -> Scene;
}

pub enum Branch<Node, Reason> {
    Child(Node),
    Pruned(Reason),
    /// Not a choice at all, such as a letter already used. It takes no step.
    Skip,
    Done,
}

pub enum Leaf<Reason> {
    Solution,
    Fails(Reason),
}

/// Why something was pruned: data with a witness, which the views put into words.
pub trait Cause: Into<Reason> {
    /// The line of the listings that does this pruning, such as `prune.diagonal`.
    fn anchor(&self) -> &'static str;
}
