//! A recording as the timeline sees it: a cursor over its steps.

mod label;
mod scene;
mod state;
mod value;

pub(super) use value::brief;

pub use state::outer_variables;

use super::Story;
use super::heap::Val;
use super::infer::steps::{Act, Step};
use super::infer::tree::{NodeId, ROOT};
use crate::detail::Detail;
use crate::search::{
    Answer, Counts, Cursor, Frame, Kind, Ledger, Position, Remembered, StepEvent, Until,
};
use serde::Serialize;
use std::fmt;
use std::sync::Arc;

pub(super) fn start(story: Arc<Story>) -> Box<dyn Cursor> {
    Box::new(Playhead { story, step: 0, counts: Counts { nodes: 1, ..Counts::default() } })
}

#[derive(Clone)]
struct Playhead {
    story: Arc<Story>,
    step: u32,
    counts: Counts,
}

/// A part of a step's description. The tree asks for thousands and uses none, so it is worked out
/// only when it is serialised.
struct Lazy {
    story: Arc<Story>,
    step: u32,
    is_whole_scene: bool,
}

/// The scene of a frame of the stack.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct CallScene {
    /// Where the call was made, or 0.
    line: u32,
}

impl Playhead {
    fn current(&self) -> Step {
        self.story.steps.steps[self.step as usize]
    }

    /// The end of the path. A remembered call is never on it.
    fn top(&self) -> NodeId {
        let step = self.current();
        let parent = self.story.inferred.tree.nodes[step.node()].parent();
        parent.filter(|_| matches!(step.act, Act::Memo(_))).unwrap_or(step.node())
    }

    fn node_at(&self, depth: usize) -> Option<NodeId> {
        let tree = &self.story.inferred.tree;
        let above = (tree.nodes[self.top()].level() + 1).checked_sub(depth)?;
        tree.lineage(self.top()).nth(above)
    }

    fn frame(&self, node: NodeId, scene: Detail) -> Frame {
        let (story, step) = (&self.story, self.current());
        let is_settled = node == step.node() && matches!(step.act, Act::Return | Act::Memo(_));
        Frame {
            id: story.steps.spans[node].id,
            label: story.label(node),
            call: story.call_text(node),
            value: if is_settled { self.worth(node) } else { 0 },
            scene,
        }
    }

    /// What a node returned, as far as a count can say it.
    fn worth(&self, node: NodeId) -> u64 {
        let result = self.story.run.call(self.story.inferred.tree.nodes[node].call).result;
        result.as_whole().map_or(u64::from(result == Val::TRUE), |number| number.max(0) as u64)
    }

    fn lazy(&self, is_whole_scene: bool) -> Detail {
        Detail::new(Lazy { story: Arc::clone(&self.story), step: self.step, is_whole_scene })
    }

    fn advance(&mut self, ledger: &mut Ledger) {
        self.step += 1;
        let step = self.current();
        let span = self.story.steps.spans[step.node()];
        match step.act {
            Act::Enter => {
                self.counts.nodes += 1;
                ledger.count_node(self.step, self.story.inferred.tree.nodes[step.node()].level());
            }
            Act::Refuse(_) | Act::GiveUp(_) => self.counts.pruned += 1,
            Act::Solution => self.counts.solutions += 1,
            Act::Return if span.is_remembered => {
                let entry =
                    Remembered { value: self.worth(step.node()), node: span.id, stamp: self.step };
                ledger.remember(span.id.into(), entry);
            }
            Act::Return | Act::Memo(_) | Act::Change => {}
        }
    }
}

impl Cursor for Playhead {
    fn position(&self) -> Position {
        let kind = match self.current().act {
            Act::Enter => Kind::Enter,
            Act::Return => Kind::Return,
            Act::Refuse(_) | Act::GiveUp(_) => Kind::Prune,
            Act::Solution => Kind::Solution,
            Act::Memo(_) => Kind::Memo,
            Act::Change => Kind::Change,
        };
        let depth = self.story.inferred.tree.nodes[self.top()].level() + 1;
        let finished = self.step as usize + 1 == self.story.steps.steps.len();
        Position { step: self.step, kind, counts: self.counts, cutoffs: 0, depth, finished }
    }

    fn run(&mut self, last: u32, until: Until, ledger: &mut Ledger) {
        loop {
            self.advance(ledger);
            let position = self.position();
            if self.step >= last || position.finished || until.holds(&position) {
                return;
            }
        }
    }

    fn duplicate(&self) -> Box<dyn Cursor> {
        Box::new(self.clone())
    }

    fn event(&self) -> StepEvent {
        let (story, step, kind) = (&self.story, self.current(), self.position().kind);
        let (mut refused, mut source) = (None, None);
        let anchor = match step.act {
            Act::Enter => "enter",
            Act::Return => "return",
            Act::Solution => "solution",
            Act::GiveUp(_) => "prune",
            Act::Refuse(turn) => {
                refused = Some(story.turn_label(turn, step.time));
                "prune"
            }
            Act::Memo(node) => {
                source = Some(story.steps.spans[node as usize].id);
                "memo"
            }
            Act::Change => "change",
        };
        let reason = (kind == Kind::Prune).then(|| self.lazy(false));
        StepEvent { kind, anchor, reason, refused, decisive: None, source }
    }

    fn focus(&self) -> Frame {
        self.frame(self.current().node(), self.lazy(true))
    }

    fn answer(&self) -> Answer {
        let result = self.story.run.call(self.story.inferred.tree.nodes[ROOT].call).result;
        if result.is_boolean() {
            Answer::YesOrNo(result == Val::TRUE)
        } else {
            Answer::Count(self.counts.solutions.into())
        }
    }

    fn frame_at(&self, depth: usize) -> Option<Frame> {
        let node = self.node_at(depth)?;
        Some(self.frame(node, Detail::new(CallScene { line: self.story.call_line(node) })))
    }

    fn id_at(&self, depth: usize) -> Option<u32> {
        Some(self.story.steps.spans[self.node_at(depth)?].id)
    }

    fn partial(&self) -> Option<String> {
        self.story.partial(self.current().node())
    }

    fn choices(&self) -> usize {
        self.story.steps.spans[self.top()].choices as usize
    }

    fn is_repeat(&self) -> bool {
        self.story.repeats.contains_key(&self.step)
    }
}

impl Serialize for Lazy {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole_scene {
            self.story.scene(self.step).serialize(serializer)
        } else {
            self.story.reason_for(self.step).serialize(serializer)
        }
    }
}

impl PartialEq for Lazy {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.story, &other.story)
            && (self.step, self.is_whole_scene) == (other.step, other.is_whole_scene)
    }
}

impl fmt::Debug for Lazy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "step {} of a recording", self.step)
    }
}
