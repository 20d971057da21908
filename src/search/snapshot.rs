//! One step of a run, described in full.

use crate::detail::Detail;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Snapshot {
    pub step: u32,
    pub event: StepEvent,
    /// The calls in progress after this step, the root first.
    pub stack: Vec<Frame>,
    /// The node that the step is about: the top of the stack, the node that just left it,
    /// or a remembered child.
    pub focus: Frame,
    pub counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Enter,
    Prune,
    Solution,
    Memo,
    Cutoff,
    Return,
    Fill,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StepEvent {
    pub kind: Kind,
    pub anchor: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub reason: Option<Detail>,
    /// The label of a choice that was refused. A leaf that fails has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
    /// On a memo hit, the id of the node that worked the value out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Frame {
    /// The step that entered this node.
    pub id: u32,
    /// The choice that led here; empty for the root.
    pub label: String,
    pub call: String,
    /// The value gathered so far.
    pub value: u64,
    /// The strategy's [`Scene`](super::Search::Scene) of this node.
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub scene: Detail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Counts {
    pub nodes: u32,
    pub pruned: u32,
    pub solutions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Answer {
    Count(u64),
    YesOrNo(bool),
}
