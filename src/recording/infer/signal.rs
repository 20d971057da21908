//! How a program says that it has found an answer. Most say it in one way; where one has several,
//! the most telling is taken.

use super::flow::{Flow, Trend};
use super::roles::{Role, Roles};
use super::tree::{Node, ROOT, Tree};
use crate::recording::heap::{Shape, Val};
use crate::recording::program::SiteId;
use crate::recording::run::{END, Part, Run, Time, What};

pub enum Signal {
    Yielded,
    Saved,
    /// It counts answers, or keeps the best.
    Tallied,
    /// By these statements.
    Printed(Vec<SiteId>),
    /// A base case succeeds.
    Returned {
        /// It fails with -1 or infinity, so 0 is a success.
        has_sentinel: bool,
    },
    None {
        /// Its base cases are neither good nor bad, like the 0 of a sum.
        has_value: bool,
    },
}

impl Signal {
    pub fn of(run: &Run, tree: &Tree, flow: &Flow, roles: &Roles) -> Self {
        let leaves = || {
            tree.nodes
                .iter()
                .filter(|node| node.children == 0 && run.part(node.call) == Part::Search)
        };
        let results = || leaves().map(|node| run.call(node.call).result);
        let has_sentinel = leaves().filter(|node| node.left != END).any(|node| {
            run.fact(node.left).what == What::Return
                && is_sentinel(run, run.value_at(node.left), run.site_at(node.left).is_constant)
        });
        let returned = Self::Returned { has_sentinel };
        let prints = |at_leaves: bool| -> Vec<_> {
            let sites = (0..).zip(&roles.habits).filter(|(site, habit)| {
                habit.times.first().is_some_and(|&time| run.fact(time).what == What::Print)
                    && !run.program.site(*site).terms.is_empty()
                    && !habit.follows
                    && habit.leads != at_leaves
            });
            sites.map(|(site, _)| site).collect()
        };

        if run
            .facts
            .iter()
            .any(|fact| fact.what == What::Yield && run.part(fact.call) == Part::Search)
        {
            Self::Yielded
        } else if roles.sites(Role::Save).next().is_some() {
            Self::Saved
        } else if results().any(|result| result == Val::TRUE) {
            returned
        } else if roles.sites(Role::Tally).next().is_some() {
            Self::Tallied
        } else if leaves().any(|node| {
            returned.is_success(run, run.call(node.call).result, node.left)
                && !hands_back(run, tree, flow, node)
        }) {
            returned
        } else if let Some(sites) =
            [true, false].map(prints).into_iter().find(|sites| !sites.is_empty())
        {
            Self::Printed(sites)
        } else {
            Self::None {
                has_value: returned.is_success(run, run.call(tree.nodes[ROOT].call).result, END),
            }
        }
    }

    /// Whether the fact at `time` is of the kind that gives an answer.
    pub fn is_given_at(&self, run: &Run, roles: &Roles, time: Time) -> bool {
        let fact = run.fact(time);
        match self {
            Self::Yielded => fact.what == What::Yield,
            Self::Saved => roles.at(run, time) == Role::Save,
            Self::Tallied => roles.at(run, time) == Role::Tally,
            Self::Printed(sites) => {
                fact.what == What::Print && sites.binary_search(&fact.site).is_ok()
            }
            Self::Returned { .. } | Self::None { .. } => false,
        }
    }

    /// Whether a call that returns `value` has found something.
    pub fn is_success(&self, run: &Run, value: Val, time: Time) -> bool {
        let has_sentinel = matches!(self, Self::Returned { has_sentinel: true });
        match run.heap.shape(value) {
            Shape::Plain if has_sentinel && value.as_whole().is_some() => value != Val::whole(-1),
            Shape::Plain => !value.is_blank(),
            Shape::Number => !is_sentinel(run, value, false),
            Shape::Object => true,
            _ => !run.heap.contents(value, time).is_empty(),
        }
    }
}

/// Whether a leaf returns what it was given, and has found nothing: the rest of the input, as in a
/// merge sort, or the one container that all calls work on and return.
fn hands_back(run: &Run, tree: &Tree, flow: &Flow, leaf: &Node) -> bool {
    let result = run.call(leaf.call).result;
    let is_the_rest = |(parameter, value)| {
        value == result
            && flow.trends.get(&parameter) == Some(&Trend::Shrinks)
            && run.site_at(leaf.left).terms.iter().any(|term| term.variable == parameter)
    };
    let is_returned_by_all = || {
        let is_as_parent = |node: &Node| {
            let parent = node.parent().filter(|&parent| tree.is_search(run, parent));
            parent.is_none_or(|parent| {
                run.call(tree.nodes[parent].call).result == run.call(node.call).result
            })
        };
        run.heap.shape(result).is_container()
            && run.heap.born(result) <= leaf.entered
            && tree.nodes.iter().take(64).all(is_as_parent)
    };
    leaf.left != END && (run.arguments(leaf.call).any(is_the_rest) || is_returned_by_all())
}

/// -1 as a literal, or a number that prints as `inf` or `-Infinity` do.
fn is_sentinel(run: &Run, value: Val, is_literal: bool) -> bool {
    let is_infinite =
        || run.heap.text(value).take(2).any(|letter| letter.eq_ignore_ascii_case(&'i'));
    is_literal && value == Val::whole(-1) || run.heap.shape(value) == Shape::Number && is_infinite()
}
