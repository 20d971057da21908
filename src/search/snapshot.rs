//! One step of a run, described in full.

use crate::detail::Detail;
use serde::Serialize;

/// All that a view shows of one step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Snapshot {
    /// Its number, from 0.
    pub step: u32,
    /// What it did.
    pub event: StepEvent,
    /// Every anchor that it lights: the event's, and then `choose` or `undo`.
    pub anchors: Vec<&'static str>,
    /// The calls in progress after this step, the root first.
    pub stack: Vec<Frame>,
    /// The node that the step is about: the top of the stack, the node that just left it,
    /// or a remembered child.
    pub focus: Frame,
    /// The totals up to and including it.
    pub counts: Counts,
    /// The cutoffs up to and including it.
    pub cutoffs: u32,
    /// What the run found, on its last step only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Answer>,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Makes a choice, and calls the search on the node that it leads to.
    Enter,
    /// Refuses a choice, or fails a leaf.
    Prune,
    /// Finds an answer.
    Solution,
    /// Takes a child's value from the memo.
    Memo,
    /// Settles a node, so that its other choices need no try.
    Cutoff,
    /// Leaves a node, and so takes back its choice.
    Return,
    /// Works out one cell of a table.
    Fill,
    /// Alters state that calls share. Only recorded code has it.
    Change,
}

impl Kind {
    /// The kind with this name, as JavaScript spells it.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "enter" => Self::Enter,
            "prune" => Self::Prune,
            "solution" => Self::Solution,
            "memo" => Self::Memo,
            "cutoff" => Self::Cutoff,
            "return" => Self::Return,
            "fill" => Self::Fill,
            "change" => Self::Change,
            _ => return None,
        })
    }
}

/// What a step did, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StepEvent {
    /// Which sort of step it is.
    pub kind: Kind,
    /// The line of the listings that it runs.
    pub anchor: &'static str,
    /// On a prune, the strategy's [`Reason`](super::Search::Reason).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub reason: Option<Detail>,
    /// The label of a choice that was refused. A leaf that fails has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
    /// On a cutoff and the return after it, the label of the choice that settled the node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisive: Option<String>,
    /// On a memo hit, the id of the node that worked the value out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
}

/// One call of the search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Frame {
    /// The step that entered this node.
    pub id: u32,
    /// The choice that led here; empty for the root.
    pub label: String,
    /// As the listings would write it, such as `place(row=2)`.
    pub call: String,
    /// The value gathered so far.
    pub value: u64,
    /// The strategy's [`Scene`](super::Search::Scene) of this node.
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub scene: Detail,
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Counts {
    /// Nodes entered, the root included.
    pub nodes: u32,
    /// Choices refused and leaves failed.
    pub pruned: u32,
    /// Solutions found, repeats included.
    pub solutions: u32,
}

/// What a whole run found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Answer {
    /// How many ways there are.
    Count(u64),
    /// Whether there is a way, or a win.
    YesOrNo(bool),
}
