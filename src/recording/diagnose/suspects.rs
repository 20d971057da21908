//! Which choices ought to be undone.
//!
//! Plenty of right code leaves its marks: a flood fill, a set of states already seen, a slot that the
//! next choice overwrites. What sets backtracking apart is that the way to a node matters, and not just
//! the node.

use super::answers::outcome;
use super::ways::{Gauges, gauges, lists_ways, saves_ways_to_one_place};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::flow::{Trend, inputs};
use crate::recording::infer::roles::Role;
use crate::recording::infer::signal::Signal;
use crate::recording::infer::tree::Loop;
use crate::recording::infer::{continues, moves_an_item};
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Cell, Change, Part, Time};
use std::collections::BTreeMap;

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
        let by_loop = self.uses_loop_variable() || first.lengthens() && self.is_in_loop();
        let is_measured = !gauges.parameters.is_empty()
            || gauges
                .writers
                .iter()
                .any(|&site| if site == self.site { by_loop } else { habit(site).is_undone });
        let is_gauge = gauges.writers.contains(&self.site);
        let way_matters = (is_measured || lists_ways || gauges.weighs_ways || self.uses_up())
            && !self.is_a_memo(lists_ways);
        let none = Suspect::default();

        match first.cell {
            _ if self.is_a_move() || self.builds_the_result() => none,
            Cell::Length(_) if first.lengthens() => Suspect {
                if_saved: way_matters
                    || by_loop
                    || !matches!(
                        story.inferred.signal,
                        Signal::Printed(_) | Signal::Returned { .. }
                    ),
                if_tested: way_matters && (by_loop || is_gauge && !gauges.parameters.is_empty()),
                accumulates: true,
                ..none
            },
            // A parser uses its input up for good, but in a `while`, with no measure but what is left.
            Cell::Length(_) => Suspect {
                if_left: way_matters && !self.loop_variables().is_empty(),
                accumulates: true,
                ..none
            },
            Cell::Stretch(_) => none,
            // Swaps that are left in place still give every order in Heap's method, and sort in quicksort.
            _ if self.is_a_swap(time) => Suspect {
                if_left: !story.repeats.is_empty() && !habit(self.site).is_undone,
                ..none
            },
            _ if self.accumulates() => {
                // What a loop takes from a stock may be read only by the next loop.
                let is_taken = by_loop
                    && first.growth() == Some(-1)
                    && !story.inferred.flow.is_tested(self.site);
                Suspect {
                    if_tested: way_matters,
                    if_saved: way_matters,
                    if_left: way_matters && is_taken,
                    accumulates: true,
                    ..none
                }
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

    fn is_in_loop(&self) -> bool {
        self.samples.iter().any(|&(time, _)| self.turn(time).is_some())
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

    /// Whether a loop marks its choice as used, and no argument says where the child is. Then the
    /// marks are all that tells one node from another.
    fn uses_up(&self) -> bool {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let is_placeless = |&(time, _): &(Time, &Change)| {
            let nodes = &inferred.tree.nodes;
            let child = nodes.get(nodes.partition_point(|node| node.entered < time));
            child.is_some_and(|child| {
                let mut trends =
                    run.arguments(child.call).map(|(id, _)| inferred.flow.trends.get(&id));
                child.turn.is_some_and(|turn| turn < time)
                    && trends.all(|trend| trend.is_some_and(|&trend| trend != Trend::Varies))
            })
        };
        self.uses_loop_variable() && self.samples.iter().all(is_placeless)
    }

    /// Whether it moves an item from list to list between two calls, as in the towers of Hanoi.
    fn is_a_move(&self) -> bool {
        self.story.inferred.roles.habit(self.site).follows
            && self.loop_variables().is_empty()
            && moves_an_item(&self.story.run, self.samples[0].0)
    }

    /// Whether it builds up the text or list that is returned, which the search only prints on the way.
    fn builds_the_result(&self) -> bool {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let is_traced = matches!(inferred.signal, Signal::Printed(_))
            && !inferred.roles.habit(self.site).is_undone
            && !inferred.flow.is_tested(self.site);
        let is_built = |result: Val| {
            let last = run.facts.iter().rposition(|fact| fact.site == self.site);
            last.and_then(|time| run.change_at(time as Time)).is_some_and(|change| {
                change.lengthens() && change.cell.container() == Some(result)
                    || run.heap.shape(result) == Shape::String
                        && run.heap.text(result).eq(run.heap.text(change.after))
            })
        };
        is_traced && outcome(self.story).is_some_and(is_built)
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
                    _ => false,
                }
            })
        };
        let adds_letters = |&(time, change): &(Time, &Change)| {
            let [before, after] =
                [change.before, change.after].map(|text| heap.contents(text, time));
            heap.shape(change.after) == Shape::String
                && after.len() > before.len()
                && after.starts_with(&before)
        };
        if is_single && self.samples.iter().all(adds_letters) {
            return true;
        }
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
    fn is_a_memo(&self, lists_ways: bool) -> bool {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let (time, first) = self.samples[0];
        if inferred.roles.habit(self.site).is_single {
            return false;
        }
        // The numbers of a graph's nodes may rise along every way by chance.
        if lists_ways && key(first).as_whole().is_some() && saves_ways_to_one_place(self.story) {
            return false;
        }
        let is_undone = |writer| {
            let habit = inferred.roles.habit(writer);
            habit.is_undone
                && run.change_at(habit.times[0]).is_some_and(|other| {
                    other.cell.container() != first.cell.container()
                        || other.cell.container().is_none()
                })
        };
        let marks_the_path = inferred
            .roles
            .sites(Role::Choose)
            .any(|writer| is_undone(writer) && inferred.flow.is_read_by(writer, self.site));
        if marks_the_path && !first.lengthens() && run.heap.shape(key(first)) != Shape::Plain {
            return true;
        }
        if !self.is_in_loop() {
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
        inferred.flow.trends.keys().filter(|&&parameter| inferred.flow.is_progress(parameter)).any(
            |&parameter| {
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
            },
        )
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
