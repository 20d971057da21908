//! A run paused at one step. This is all that the timeline knows of a strategy.

use super::{Answer, Counts, Frame, Kind, Ledger, StepEvent};

pub trait Cursor {
    fn position(&self) -> Position;

    /// Takes one step, then more until `until` holds, step `last` is reached or the run ends.
    /// The run must not have ended already.
    fn run(&mut self, last: u32, until: Until, ledger: &mut Ledger);

    fn duplicate(&self) -> Box<dyn Cursor>;

    fn event(&self) -> StepEvent;

    /// The node that this step is about.
    fn focus(&self) -> Frame;

    /// What the run found. It means nothing before the last step.
    fn answer(&self) -> Answer;

    /// The node at `depth` of the path, the root being at 1. A node stays on the path through its
    /// own `return`. A run that is not a tree search has no path.
    fn frame_at(&self, _depth: usize) -> Option<Frame> {
        None
    }

    /// The id of that node, without the cost of describing it.
    fn id_at(&self, _depth: usize) -> Option<u32> {
        None
    }

    /// How many choices the current node has, refused ones included.
    fn choices(&self) -> usize {
        0
    }

    /// At a solution, whether it was found before.
    fn is_repeat(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub step: u32,
    pub kind: Kind,
    pub counts: Counts,
    /// The length of the path.
    pub depth: usize,
    /// Whether this is the run's last step.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Until {
    /// Only the last step stops the run.
    Last,
    Solutions(u32),
    Pruned(u32),
    /// The path's node at this depth returns.
    Return(usize),
    Kind(Kind),
}

impl Until {
    pub fn holds(self, position: &Position) -> bool {
        match self {
            Self::Last => false,
            Self::Solutions(count) => position.counts.solutions >= count,
            Self::Pruned(count) => position.counts.pruned >= count,
            Self::Return(depth) => position.kind == Kind::Return && position.depth <= depth,
            Self::Kind(kind) => position.kind == kind,
        }
    }
}
