//! The tree of a run's calls, and a walk through its facts that knows where in the tree each one is.

use crate::recording::program::{FunctionId, NOWHERE, SiteId};
use crate::recording::run::{CallId, END, Part, Run, Time, What};
use std::collections::HashMap;

pub type NodeId = usize;
pub const ROOT: NodeId = 0;

pub struct Tree {
    /// In the order in which they were entered.
    pub nodes: Vec<Node>,
    /// For each call, the node that it is or works for.
    node_of: Vec<u32>,
    /// The loops whose turns are choices.
    pub choosing: HashMap<Loop, Recursion>,
}

/// The last place in a loop that recurses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recursion {
    pub line: u32,
    pub call: SiteId,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub call: CallId,
    parent: u32,
    /// The root's is 0.
    level: u32,
    pub entered: Time,
    /// When it returned, or was left suspended for good. [`END`] if the run stopped first.
    pub left: Time,
    /// The turn of its parent's loop that led to it.
    pub turn: Option<Time>,
    pub children: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Loop {
    Statement(SiteId),
    /// Each call of it is a turn, as under `forEach`.
    Callback(FunctionId),
}

/// What a walk meets. Each comes with the node that it belongs to.
#[derive(Clone, Copy)]
pub enum Move {
    /// The node is entered, from the given turn of its parent.
    Open(Option<Time>),
    Close,
    TurnStart(Time),
    TurnEnd(Time),
    Fact(Time),
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        (self.level > 0).then_some(self.parent as NodeId)
    }

    pub fn level(&self) -> usize {
        self.level as usize
    }
}

impl Loop {
    /// The loop whose turn starts at `time`, if one does.
    pub fn at(run: &Run, time: Time) -> Option<Self> {
        let fact = run.fact(time);
        match fact.what {
            What::Turn => Some(Self::Statement(fact.site)),
            What::Enter if run.is_callback(fact.call) => {
                Some(Self::Callback(run.call(fact.call).function))
            }
            _ => None,
        }
    }
}

impl Tree {
    pub fn of(run: &Run) -> Self {
        let mut tree = Self::nest(run, root_call(run));
        let (mut turns, mut choosing) = (Vec::new(), HashMap::new());
        tree.walk_loops(run, &|_| true, &mut |step, node| {
            let Move::Open(turn) = step else { return };
            turns.push(turn);
            if let Some(around) = turn.and_then(|turn| Loop::at(run, turn)) {
                let call = run.call(tree.nodes[node].call).site;
                let line = if call == NOWHERE { u32::MAX } else { run.program.site(call).line };
                let last = choosing.entry(around).or_insert(Recursion { line, call });
                *last = Recursion { line, call }.max(*last);
            }
        });
        tree.nodes.iter_mut().zip(turns).for_each(|(node, turn)| node.turn = turn);
        Self { choosing, ..tree }
    }

    /// A generator stays on the path while it is suspended, until its caller moves on.
    fn nest(run: &Run, root: CallId) -> Self {
        let entered = run.call(root).entered;
        let first =
            Node { call: root, parent: 0, level: 0, entered, left: END, turn: None, children: 0 };
        let mut tree = Self {
            nodes: vec![first],
            node_of: vec![0; run.calls.len()],
            choosing: HashMap::new(),
        };
        tree.nodes.reserve(
            (0..run.calls.len() as CallId).filter(|&call| run.part(call) == Part::Search).count(),
        );
        let (mut path, mut known) = (vec![ROOT], root as usize);
        for (time, fact) in (0..).zip(&run.facts).skip(entered as usize + 1) {
            while known < fact.call as usize {
                known += 1;
                tree.node_of[known] = tree.node_of[run.calls[known].caller as usize];
            }
            let node = tree
                .open_node(fact.call, |level| path.get(level).copied())
                .unwrap_or(path[path.len() - 1]);
            let level = tree.nodes[node].level();
            let opens = fact.what == What::Enter && run.part(fact.call) == Part::Search;
            let closes = matches!(fact.what, What::Return | What::Throw)
                && tree.nodes[node].call == fact.call;
            if opens || closes {
                path.drain(level + 1..).for_each(|dropped| tree.nodes[dropped].left = time - 1);
            }
            if opens && level < super::MOST_LEVELS {
                tree.node_of[fact.call as usize] = tree.nodes.len() as u32;
                path.push(tree.nodes.len());
                tree.nodes[node].children += 1;
                let (parent, level) = (node as u32, level as u32 + 1);
                tree.nodes.push(Node { call: fact.call, parent, level, entered: time, ..first });
            } else if closes {
                tree.nodes[node].left = time;
                path.pop();
                if path.is_empty() {
                    break;
                }
            }
        }
        tree
    }

    /// The node of a call, if that is on the path.
    fn open_node(&self, call: CallId, path: impl Fn(usize) -> Option<NodeId>) -> Option<NodeId> {
        let node = self.node_of[call as usize] as NodeId;
        (path(self.nodes[node].level()) == Some(node)).then_some(node)
    }

    /// A node and those above it, up to the root.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent())
    }

    /// Whether the node is a call of the search, as all are but a root that only gathers them.
    pub fn is_search(&self, run: &Run, node: NodeId) -> bool {
        run.part(self.nodes[node].call) == Part::Search
    }

    /// Whether a turn that is a choice starts at `time`.
    pub fn is_a_choice(&self, run: &Run, time: Time) -> bool {
        Loop::at(run, time).is_some_and(|around| self.choosing.contains_key(&around))
    }

    /// Goes through the facts from the root's entry to its return. Only turns that are choices count.
    pub fn walk(&self, run: &Run, visit: &mut dyn FnMut(Move, NodeId)) {
        self.walk_loops(run, &|around| self.choosing.contains_key(&around), visit);
    }

    fn walk_loops(
        &self,
        run: &Run,
        counts: &dyn Fn(Loop) -> bool,
        visit: &mut dyn FnMut(Move, NodeId),
    ) {
        // Each node of the path, with the turns that it is in.
        let mut path: Vec<(NodeId, Vec<Time>)> = Vec::new();
        let mut next = ROOT;
        let last = run.facts.len() as Time - 1;
        for time in self.nodes[ROOT].entered..=last.min(self.nodes[ROOT].left) {
            if self.nodes.get(next).is_some_and(|node| node.entered == time) {
                visit(Move::Open(path.last().and_then(|(_, turns)| turns.last().copied())), next);
                path.push((next, Vec::new()));
                next += 1;
            } else {
                let own = self.open_node(run.fact(time).call, |level| Some(path.get(level)?.0));
                let level = own.map_or(path.len() - 1, |node| self.nodes[node].level());
                let (node, turns) = &mut path[level];
                while let Some(turn) = turns.pop_if(|turn| ends(run, *turn, time)) {
                    visit(Move::TurnEnd(turn), *node);
                }
                if Loop::at(run, time).is_some_and(counts) && turns.len() < 64 {
                    turns.push(time);
                    visit(Move::TurnStart(time), *node);
                }
                visit(Move::Fact(time), *node);
                let fact = run.fact(time);
                if matches!(fact.what, What::Return | What::Throw) {
                    while let Some(turn) = turns.pop_if(|turn| run.fact(*turn).call == fact.call) {
                        visit(Move::TurnEnd(turn), *node);
                    }
                }
            }
            while let Some((node, _)) =
                path.pop_if(|(node, _)| self.nodes[*node].left.min(last) <= time)
            {
                visit(Move::Close, node);
            }
        }
    }
}

/// Whether the fact at `time` lies outside the loop of `turn`, or starts its next turn.
fn ends(run: &Run, turn: Time, time: Time) -> bool {
    let (turn, fact) = (run.fact(turn), run.fact(time));
    let is_placed = !matches!(fact.what, What::Throw | What::Enter);
    is_placed
        && turn.what == What::Turn
        && turn.call == fact.call
        && !run.program.loops_around(fact.site).any(|around| around == turn.site)
}

/// The first call of the search if it holds all the others, else the nearest call that does.
fn root_call(run: &Run) -> CallId {
    let mut is_within = vec![false; run.calls.len()];
    let (mut root, is_spent) = (None, run.heap.allowance());
    for (id, call) in (0..).zip(&run.calls).skip(1) {
        let is_search = run.part(id) == Part::Search;
        is_within[id as usize] = is_search || is_within[call.caller as usize];
        if is_search && !is_within[call.caller as usize] {
            root = Some(
                root.map_or(id, |root| if is_spent() { 0 } else { common_caller(run, root, id) }),
            );
        }
    }
    let first = root.unwrap_or(0);
    // A single call may be one turn of a loop that chooses where to start.
    let is_a_turn = |call: CallId| {
        let site = run.call(call).site;
        run.part(call) == Part::Search
            && (run.program.loops_around(site).next().is_some() || run.call(call).is_cached)
    };
    run.callers(first)
        .find(|&call| {
            call == 0
                || !(run.is_callback(call)
                    || call == first && is_a_turn(call)
                    || run.part(call) == Part::Helper)
        })
        .unwrap_or(0)
}

fn common_caller(run: &Run, mut one: CallId, mut other: CallId) -> CallId {
    while one != other {
        run.heap.spend(1);
        let later = if one > other { &mut one } else { &mut other };
        *later = run.call(*later).caller;
    }
    one
}
