//! Evidence that the way to a node matters to a search, and not just the node: a base case that
//! measures the way, or answers that spell it out.

use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::flow::{Trend, inputs, stores};
use crate::recording::infer::roles::Role;
use crate::recording::infer::signal::Signal;
use crate::recording::infer::steps::{Act, Step};
use crate::recording::infer::tree::Move;
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Change, Part, Time, What};
use std::collections::{BTreeMap, HashSet};

/// What the base cases measure, such as `row == n` or `len(path) == k`.
#[derive(Default)]
pub struct Gauges {
    pub parameters: HashSet<VariableId>,
    /// The statements that write what they read.
    pub writers: HashSet<SiteId>,
    /// Whether an answer is judged by what its way has added up to.
    pub weighs_ways: bool,
}

/// The tests that every call passes in the same way before it recurses, and that depend on nothing
/// but how far the search has come.
pub fn gauges(story: &Story) -> Gauges {
    let (run, inferred) = (&story.run, &story.inferred);
    let mut passed: BTreeMap<SiteId, (Time, bool)> = BTreeMap::new();
    inferred.tree.walk(run, &mut |step, node| {
        let Move::Fact(time) = step else { return };
        let fact = run.fact(time);
        if fact.what == What::Test
            && !leads_to_a_print(story, time)
            && inferred.tree.nodes[node].children > 0
            && inferred.tree.is_search(run, node)
        {
            let (first, is_steady) = passed.entry(fact.site).or_insert((time, true));
            *is_steady &= run.fact(*first).data == fact.data;
        }
    });

    let mut gauges = Gauges { weighs_ways: weighs_ways(story), ..Gauges::default() };
    for (time, _) in passed.into_values().filter(|(_, is_steady)| *is_steady).take(200) {
        let mut found = Gauges::default();
        let is_gauge = run.site_at(time).terms.iter().take(8).all(|term| {
            let read = stores(run, term, run.moment(time));
            let writers: Vec<_> =
                read.into_iter().flat_map(|store| inferred.flow.writers(store)).collect();
            let owner = run.program.variable(term.variable).owner;
            let is_fixed = run.parts[usize::from(owner)] == Part::Driver
                && !run.program.function(owner).is_callback
                || run.program.variable(term.variable).is_receiver
                || inferred.flow.trends.get(&term.variable) == Some(&Trend::Steady)
                || is_alias(story, term.variable);
            let is_progress = inferred.flow.is_progress(term.variable);
            found.parameters.extend(is_progress.then_some(term.variable));
            found.writers.extend(writers.iter().copied());
            let is_chosen = |&&site: &&SiteId| {
                matches!(inferred.roles.habit(site).role, Role::Choose | Role::Undo)
            };
            term.indices().next().is_none()
                && (is_progress || is_fixed && writers.iter().all(is_chosen))
        });
        if is_gauge {
            gauges.parameters.extend(found.parameters);
            gauges.writers.extend(found.writers);
        }
    }
    gauges
}

/// As `if depth < 5: print(…)` does, which limits a trace and not the search.
fn leads_to_a_print(story: &Story, test: Time) -> bool {
    let run = &story.run;
    run.value_at(test) == Val::TRUE
        && run.facts.get(test as usize + 1).is_some_and(|next| next.what == What::Print)
}

/// As where a stock is taken from, tested and put back. A depth is none: a flood fill may keep that too.
fn weighs_ways(story: &Story) -> bool {
    let (run, inferred) = (&story.run, &story.inferred);
    inferred.roles.sites(Role::Choose).any(|site| {
        let habit = inferred.roles.habit(site);
        let is_a_depth = run.change_at(habit.times[0]).and_then(Change::growth) == Some(1);
        habit.is_single && habit.is_undone && inferred.flow.is_tested(site) && !is_a_depth
    })
}

/// Whether a call's own variable is the same in every call, as `n = len(board)` is.
fn is_alias(story: &Story, variable: VariableId) -> bool {
    let bindings = &story.run.bindings[usize::from(variable)];
    !story.run.assignments[usize::from(variable)].is_empty()
        && bindings.iter().take(1000).all(|one| one.value == bindings[0].value)
}

/// Whether a statement reads the path: a list that choices build, or a parameter that grows.
pub fn is_from_the_path(story: &Story, site: SiteId) -> bool {
    let (run, inferred) = (&story.run, &story.inferred);
    let Some(&time) = inferred.roles.habit(site).times.last() else { return false };
    let is_a_path = |term: &&Term| {
        let shape = run.heap.shape(run.term(term, run.moment(time)).unwrap_or(Val::NULL));
        match inferred.flow.trends.get(&term.variable).filter(|_| term.keys.is_empty()) {
            Some(Trend::Grows) => shape != Shape::Plain,
            Some(Trend::Varies) => shape == Shape::List,
            _ => false,
        }
    };
    inputs(run, time).iter().any(is_a_path)
        || inferred.roles.sites(Role::Choose).any(|writer| inferred.flow.is_read_by(writer, site))
}

/// Whether all the answers are saved by calls that were given the same numbers.
pub fn saves_ways_to_one_place(story: &Story) -> bool {
    let place = |step: &Step| -> Vec<_> {
        let arguments = story.run.arguments(story.inferred.tree.nodes[step.node()].call);
        arguments.filter_map(|(_, value)| value.as_whole()).collect()
    };
    let solutions = story.steps.steps.iter().filter(|step| step.act == Act::Solution);
    let places: HashSet<_> = solutions.take(32).map(place).collect();
    matches!(story.inferred.signal, Signal::Saved) && places.len() == 1
}

/// Whether the search goes on after an answer, to list or count every way to one.
pub fn lists_ways(story: &Story) -> bool {
    let (run, inferred) = (&story.run, &story.inferred);
    let solutions: Vec<_> =
        story.steps.steps.iter().filter(|step| step.act == Act::Solution).take(32).collect();
    let Some(first) = solutions.first() else { return false };
    let call = |node: usize| inferred.tree.nodes[node].call;
    let site = run.fact(first.time).site;
    let may_stop = run.call(call(first.node())).result == Val::TRUE
        || inferred.flow.is_tested(site)
        || inferred.roles.sites(Role::Tally).any(|site| inferred.flow.is_tested(site));
    let is_counted =
        run.value_at(first.time).as_whole().is_some() && !matches!(inferred.signal, Signal::Saved);
    let has_one_goal = || {
        let place =
            |node| run.arguments(call(node)).filter(|&(id, _)| !inferred.flow.is_progress(id));
        solutions.len() > 1
            && solutions.iter().all(|step| place(step.node()).eq(place(first.node())))
    };
    let is_listed = || {
        let is_given = matches!(inferred.signal, Signal::Saved | Signal::Printed(_));
        is_given && inferred.roles.habit(site).is_at_leaves() && is_from_the_path(story, site)
    };
    !may_stop
        && if is_counted {
            has_one_goal()
        } else {
            is_listed() || matches!(inferred.signal, Signal::Yielded) && has_one_goal()
        }
}
