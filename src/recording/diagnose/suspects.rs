//! Which choices ought to be undone.
//!
//! Plenty of right code leaves its marks: a flood fill, a set of states already seen, a slot that the
//! next choice overwrites. What sets backtracking apart is that the way to a node matters, and not just
//! the node. The evidence is a base case that measures the way, or answers that spell it out.

use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::continues;
use crate::recording::infer::flow::{Trend, inputs, stores};
use crate::recording::infer::roles::Role;
use crate::recording::infer::signal::Signal;
use crate::recording::infer::steps::Act;
use crate::recording::infer::tree::{Loop, Move};
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Cell, Change, Part, Time, What};
use std::collections::{BTreeMap, BTreeSet};

/// What would make a statement's leftover a bug.
#[derive(Clone, Copy, Default)]
pub struct Suspect {
    /// That a test meets it.
    pub if_tested: bool,
    /// That an answer takes it in.
    pub if_saved: bool,
    /// That another choice is tried at all.
    pub if_left: bool,
    /// It adds to what is there, so a later write does not wipe it out.
    pub accumulates: bool,
    /// It writes the loop's choice to a slot, so only a look at that very slot meets it.
    pub is_slot: bool,
    /// If it ever overwrites its own leftover, it is keeping a table up to date.
    pub may_be_table: bool,
}

/// What the base cases measure, such as `row == n` or `len(path) == k`.
#[derive(Default)]
struct Gauges {
    parameters: BTreeSet<VariableId>,
    /// The statements that write what they read.
    writers: BTreeSet<SiteId>,
}

pub fn suspects(story: &Story) -> BTreeMap<SiteId, Suspect> {
    let gauges = gauges(story);
    let lists_ways = lists_ways(story);
    let sites = story.inferred.roles.sites(Role::Choose).take(64);
    sites.map(|site| (site, Choice::of(story, site).suspect(&gauges, lists_ways))).collect()
}

/// A statement that makes choices, and the first few that it made.
struct Choice<'a> {
    story: &'a Story,
    site: SiteId,
    samples: Vec<(Time, &'a Change)>,
}

impl<'a> Choice<'a> {
    fn of(story: &'a Story, site: SiteId) -> Self {
        let times = story.inferred.roles.habit(site).times.iter();
        Self {
            story,
            site,
            samples: times.filter_map(|&time| Some((time, story.run.change_at(time)?))).collect(),
        }
    }

    fn suspect(&self, gauges: &Gauges, lists_ways: bool) -> Suspect {
        let (story, (time, first)) = (self.story, self.samples[0]);
        let habit = |site| story.inferred.roles.habit(site);
        let by_loop = self.uses_loop_variable()
            || first.lengthens() && self.samples.iter().all(|&(time, _)| self.turn(time).is_some());
        let is_measured = !gauges.parameters.is_empty()
            || gauges
                .writers
                .iter()
                .any(|&site| if site == self.site { by_loop } else { habit(site).is_undone });
        let way_matters = (is_measured || lists_ways) && !self.is_a_memo(gauges);
        let none = Suspect::default();

        match first.cell {
            Cell::Length(_) if first.lengthens() => Suspect {
                if_saved: way_matters
                    || by_loop
                    || !matches!(
                        story.inferred.signal,
                        Signal::Printed(_) | Signal::Returned { .. }
                    ),
                if_tested: way_matters && (by_loop || !gauges.parameters.is_empty()),
                accumulates: true,
                ..none
            },
            // A parser uses its input up for good, but from the front and not by a loop's choice.
            Cell::Length(_) => {
                Suspect { if_left: way_matters && by_loop, accumulates: true, ..none }
            }
            Cell::Stretch(_) => none,
            // Swaps that are left in place still give every order in Heap's method, and sort in quicksort.
            _ if self.is_a_swap(time) => Suspect {
                if_left: !story.repeats.is_empty() && !habit(self.site).is_undone,
                ..none
            },
            _ if self.accumulates() => {
                Suspect { if_tested: way_matters, if_saved: way_matters, accumulates: true, ..none }
            }
            _ if habit(self.site).is_single => none,
            _ if self.writes_the_choice() => Suspect { if_tested: true, is_slot: true, ..none },
            _ => {
                let is_constant =
                    self.samples.iter().all(|(_, change)| change.after == first.after);
                let if_saved = is_constant && (is_measured || lists_ways);
                Suspect { if_tested: way_matters, if_saved, may_be_table: !is_constant, ..none }
            }
        }
    }

    /// The turn in which the choice at `time` is made, if it is made by a loop that recurses.
    fn turn(&self, time: Time) -> Option<Time> {
        let (run, tree) = (&self.story.run, &self.story.inferred.tree);
        let next = tree.nodes.get(tree.nodes.partition_point(|node| node.entered < time))?;
        next.turn.filter(|&turn| {
            turn < time || Loop::at(run, turn) == Some(Loop::Statement(run.site_at(time).inside))
        })
    }

    /// The variables of the loop around the statement.
    fn loop_variables(&self) -> Vec<VariableId> {
        let turn = self.samples.iter().find_map(|&(time, _)| self.turn(time));
        turn.into_iter()
            .flat_map(|turn| self.story.loop_values(turn))
            .map(|(variable, _)| variable)
            .collect()
    }

    fn uses_loop_variable(&self) -> bool {
        let (run, time) = (&self.story.run, self.samples[0].0);
        let variables = self.loop_variables();
        let mut used = inputs(run, time)
            .into_iter()
            .chain(run.site_at(time).terms.first())
            .flat_map(Term::variables);
        // A helper, as in `place(r, c)`, has its own names for them.
        !variables.is_empty()
            && (run.part(run.fact(time).call) == Part::Helper
                || used.any(|used| variables.contains(&used)))
    }

    fn is_a_swap(&self, time: Time) -> bool {
        let run = &self.story.run;
        let next =
            (time as usize + 1 < run.facts.len() && continues(run, time + 1)).then(|| time + 1);
        let others = next.into_iter().chain(continues(run, time).then(|| time - 1));
        others.filter_map(|other| run.change_at(other)).any(|other| {
            other.after == self.samples[0].1.before
                && other.cell.container() == self.samples[0].1.cell.container()
        })
    }

    /// As `total += x`, `left[x] -= 1`, `mask ^= 1 << x` and `word += letter` do.
    fn accumulates(&self) -> bool {
        let (run, heap) = (&self.story.run, &self.story.run.heap);
        let is_single = self.story.inferred.roles.habit(self.site).is_single;
        let adds_an_input = |&(time, change): &(Time, &Change)| {
            values(self.story, time).into_iter().any(|input| {
                match (change.growth(), input.as_whole()) {
                    (Some(growth), Some(input)) => {
                        growth.abs() == input.abs()
                            && (is_single
                                || change.after != Val::whole(input)
                                || change.before.is_blank())
                            || is_single && 1i32.checked_shl(input as u32) == Some(growth.abs())
                    }
                    _ => {
                        heap.shape(change.after) == Shape::String
                            && heap.shape(input) == Shape::String
                            && heap
                                .text(change.before)
                                .chain(heap.text(input))
                                .take(200)
                                .eq(heap.text(change.after).take(200))
                            && is_single
                    }
                }
            })
        };
        let growth = self.samples[0].1.growth().filter(|growth| growth.abs() == 1 && !is_single);
        let is_a_count =
            growth.is_some() && self.samples.iter().all(|(_, change)| change.growth() == growth);
        let builds_up =
            is_single || self.samples.iter().any(|(_, change)| !change.before.is_blank());
        let has_inputs = !run.site_at(self.samples[0].0).terms.is_empty();
        builds_up
            && has_inputs
            && (is_a_count && !self.writes_the_choice() || self.samples.iter().all(adds_an_input))
    }

    /// As `board[r][c] = digit` does, where the loop is over digits.
    fn writes_the_choice(&self) -> bool {
        let (run, heap) = (&self.story.run, &self.story.run.heap);
        let spelled = |value: Val| {
            value
                .as_whole()
                .map_or_else(|| heap.text(value).take(20).collect(), |number| number.to_string())
        };
        let variables = self.loop_variables();
        let is_chosen = |&(time, change): &(Time, &Change)| {
            let terms = inputs(run, time)
                .into_iter()
                .filter(|term| term.variables().any(|one| variables.contains(&one)));
            let by_terms = terms.filter_map(|term| run.term(term, run.moment(time)));
            let by_turn = self
                .turn(time)
                .into_iter()
                .flat_map(|turn| self.story.loop_values(turn))
                .map(|(_, value)| value);
            let is_spelled =
                change.after.as_whole().is_some() || heap.shape(change.after) == Shape::String;
            is_spelled
                && by_terms.chain(by_turn).any(|value| spelled(value) == spelled(change.after))
        };
        self.samples.iter().all(is_chosen)
    }

    /// Whether what it marks includes how far the search has come, so that the way there cannot matter.
    fn is_a_memo(&self, gauges: &Gauges) -> bool {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let (time, first) = self.samples[0];
        let is_undone = |writer| writer != self.site && inferred.roles.habit(writer).is_undone;
        let marks_the_path = inferred
            .roles
            .sites(Role::Choose)
            .any(|writer| is_undone(writer) && inferred.flow.is_read_by(writer, self.site));
        if marks_the_path && !first.lengthens() && run.heap.shape(key(first)) != Shape::Plain {
            return true;
        }
        if self.loop_variables().is_empty() {
            let terms = inputs(run, time).into_iter().chain(run.site_at(time).terms.first());
            let is_value = |variable| {
                self.samples.iter().all(|&(time, change)| {
                    run.variable(variable, run.moment(time)) == Some(change.after)
                })
            };
            return terms
                .flat_map(Term::variables)
                .any(|variable| inferred.flow.is_progress(variable) && !is_value(variable));
        }
        gauges.parameters.iter().any(|&parameter| {
            self.samples.iter().all(|&(time, change)| {
                let nodes = &inferred.tree.nodes;
                let Some(child) = nodes.get(nodes.partition_point(|node| node.entered < time))
                else {
                    return true;
                };
                let mut given = run.arguments(child.call).filter(|(id, _)| *id == parameter);
                let is_in_key = |value| {
                    run.heap.shape(key(change)) == Shape::Tuple
                        && run.heap.contents(key(change), time).contains(&value)
                };
                given.any(|(_, value)| key(change) == value || is_in_key(value))
            })
        })
    }
}

/// What a change marks: an index, a key, a member, or an item of a list.
pub fn key(change: &Change) -> Val {
    if let Cell::Entry(_, key) = change.cell { key } else { change.item }
}

/// The values that go into the fact at `time`.
pub fn values(story: &Story, time: Time) -> Vec<Val> {
    let run = &story.run;
    inputs(run, time).into_iter().filter_map(|term| run.term(term, run.moment(time))).collect()
}

/// The tests that every call passes in the same way before it recurses, and that depend on nothing
/// but how far the search has come.
fn gauges(story: &Story) -> Gauges {
    let (run, inferred) = (&story.run, &story.inferred);
    let mut passed: BTreeMap<SiteId, (Time, bool)> = BTreeMap::new();
    inferred.tree.walk(run, &mut |step, node| {
        let Move::Fact(time) = step else { return };
        let fact = run.fact(time);
        if fact.what == What::Test
            && inferred.tree.nodes[node].children > 0
            && inferred.tree.is_search(run, node)
        {
            let (first, is_steady) = passed.entry(fact.site).or_insert((time, true));
            *is_steady &= run.fact(*first).data == fact.data;
        }
    });

    let mut gauges = Gauges::default();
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
        let is_text = run
            .term(term, run.moment(time))
            .is_some_and(|value| run.heap.shape(value) != Shape::Plain);
        let is_built = |trend: &Trend| {
            matches!(trend, Trend::Grows | Trend::Varies)
                && run.heap.shape(run.term(term, run.moment(time)).unwrap_or(Val::NULL))
                    == Shape::List
                || *trend == Trend::Grows
        };
        is_text
            && term.keys.is_empty()
            && inferred.flow.trends.get(&term.variable).is_some_and(is_built)
    };
    inputs(run, time).iter().any(is_a_path)
        || inferred.roles.sites(Role::Choose).any(|writer| inferred.flow.is_read_by(writer, site))
}

/// Whether the search goes on after an answer, to list or count every way to one.
fn lists_ways(story: &Story) -> bool {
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
