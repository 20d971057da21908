//! Disjoint sets of forms, each with its best member so far.

use super::spelling::Spelling;

/// The least of these speaks for its class: the shortest, then one that stays clear of negative
/// numbers, then the first by code point.
type Member = (u32, bool, Spelling);

#[derive(Default)]
pub struct Classes {
    nodes: Vec<Node>,
    /// A hash table of the nodes, counting from 1. Its length is a power of two.
    slots: Vec<usize>,
}

struct Node {
    form: u64,
    parent: usize,
    /// Only a class's root has one.
    best: Option<Member>,
}

impl Classes {
    /// The node of a form, which starts as a class of its own.
    pub fn of(&mut self, form: u64) -> usize {
        if self.slots.len() <= 2 * self.nodes.len() {
            self.slots = vec![0; (4 * self.slots.len()).max(32)];
            self.nodes.reserve_exact(self.slots.len() / 2 - self.nodes.len());
            for node in 0..self.nodes.len() {
                let slot = self.slot(self.nodes[node].form);
                self.slots[slot] = node + 1;
            }
        }
        let slot = self.slot(form);
        if self.slots[slot] == 0 {
            self.nodes.push(Node { form, parent: self.nodes.len(), best: None });
            self.slots[slot] = self.nodes.len();
        }
        self.slots[slot] - 1
    }

    /// Where a form is, or would go.
    fn slot(&self, form: u64) -> usize {
        let mut slot = (form.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        loop {
            slot = (slot + 1) & (self.slots.len() - 1);
            if self.slots[slot] == 0 || self.nodes[self.slots[slot] - 1].form == form {
                return slot;
            }
        }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.nodes[node].parent != node {
            self.nodes[node].parent = self.nodes[self.nodes[node].parent].parent;
            node = self.nodes[node].parent;
        }
        node
    }

    pub fn offer(&mut self, node: usize, member: Member) {
        let root = self.root(node);
        let best = &mut self.nodes[root].best;
        if best.is_none_or(|best| member < best) {
            *best = Some(member);
        }
    }

    pub fn merge(&mut self, node: usize, into: usize) {
        let (node, into) = (self.root(node), self.root(into));
        self.nodes[node].parent = into;
        if let Some(member) = self.nodes[node].best.take() {
            self.offer(into, member);
        }
    }

    /// Leaves a class with no member to speak for it.
    pub fn silence(&mut self, node: usize) {
        let root = self.root(node);
        self.nodes[root].best = None;
    }

    pub fn speakers(&self) -> impl Iterator<Item = Member> {
        self.nodes.iter().filter_map(|node| node.best)
    }
}
