//! Union–find over forms, each class with its best member so far.

use super::form::Form;
use super::spelling::Spelling;
use rustc_hash::FxHashMap;

/// Nearly every hand of four cards has fewer forms.
const USUAL_FORMS: usize = 14;

/// A solution that may speak for its class.
#[derive(Clone, Copy)]
pub struct Member {
    pub spelling: Spelling,
    /// Whether any result on the way is below 0.
    pub negative: bool,
}

impl Member {
    /// The shortest is best, then one that stays clear of negatives, then the first by code point.
    fn is_better_than(&self, other: &Self) -> bool {
        let rank = |member: &Self| (member.spelling.length(), member.negative);
        rank(self).cmp(&rank(other)).then_with(|| self.spelling.cmp(&other.spelling)).is_lt()
    }
}

pub struct Classes {
    node_of_form: FxHashMap<u64, usize>,
    nodes: Vec<Node>,
}

struct Node {
    parent: usize,
    /// Only the root of a class has one.
    best: Option<Member>,
}

impl Classes {
    pub fn new() -> Self {
        let node_of_form = FxHashMap::with_capacity_and_hasher(USUAL_FORMS, Default::default());
        Self { node_of_form, nodes: Vec::with_capacity(USUAL_FORMS) }
    }

    /// The root of a form's class. A new form starts a class of its own.
    pub fn of(&mut self, form: Form) -> usize {
        let nodes = &mut self.nodes;
        let mut node = *self.node_of_form.entry(form.key()).or_insert_with(|| {
            nodes.push(Node { parent: nodes.len(), best: None });
            nodes.len() - 1
        });
        while nodes[node].parent != node {
            nodes[node].parent = nodes[nodes[node].parent].parent;
            node = nodes[node].parent;
        }
        node
    }

    pub fn offer(&mut self, root: usize, member: Member) {
        let best = &mut self.nodes[root].best;
        if best.as_ref().is_none_or(|best| member.is_better_than(best)) {
            *best = Some(member);
        }
    }

    /// Merges a form's class into the one with this root.
    pub fn absorb(&mut self, root: usize, form: Form) {
        let other = self.of(form);
        if other != root {
            self.nodes[other].parent = root;
            if let Some(member) = self.nodes[other].best.take() {
                self.offer(root, member);
            }
        }
    }

    /// Leaves a form's class with no member to speak for it.
    pub fn silence(&mut self, form: Form) {
        let root = self.of(form);
        self.nodes[root].best = None;
    }

    /// The spelling of each class, in no order.
    pub fn spellings(&self) -> Vec<Spelling> {
        self.nodes.iter().filter_map(|node| Some(node.best.as_ref()?.spelling)).collect()
    }
}
