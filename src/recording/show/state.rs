//! The variables that a step can see, and which of them makes the best picture.

use super::value::{NamedValue, RecordedValue, brief, cut, recorded};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val, position};
use crate::recording::infer::Inferred;
use crate::recording::infer::flow::{Store, Trend};
use crate::recording::infer::roles::Role;
use crate::recording::infer::steps::{Act, Step};
use crate::recording::infer::tree::{Move, NodeId};
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Cell, Moment, Part, Run, Time, What};
use serde::Serialize;
use std::collections::HashSet;

/// Of a call's own variables, and of those from outside.
const MOST_VARIABLES: usize = 24;

/// The variable to draw.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StatePicture {
    pub name: String,
    /// Whether `value` is a list of rows, each a list or a string. If not, it is a list or a string.
    #[serde(rename = "isGrid")]
    pub is_grid: bool,
    pub value: RecordedValue,
    /// The cells that this step changed; on `enter` the choice just made, and on a prune those that
    /// its test read. Each is `[index]` or `[row, column]`. After a removal, the index is where the item was.
    pub marked: Vec<Vec<usize>>,
}

pub struct Seen {
    pub name: String,
    pub value: Val,
    /// Where it is kept.
    cell: Cell,
    is_growing: bool,
}

/// The variables of other functions that the search uses.
pub fn outer_variables(run: &Run, inferred: &Inferred) -> Vec<VariableId> {
    let mut is_used = vec![false; run.program.sites.len()];
    inferred.tree.walk(run, &mut |step, node| {
        if let Move::Fact(time) = step {
            is_used[usize::from(run.fact(time).site)] |= inferred.tree.is_search(run, node);
        }
    });
    let used = run.program.sites.iter().zip(is_used).filter(|(_, is_used)| *is_used);
    let named: HashSet<_> =
        used.flat_map(|(site, _)| &site.terms).flat_map(Term::variables).collect();
    let assigned = named.iter().flat_map(|&variable| &run.assignments[usize::from(variable)]);
    let is_local = |site: &&SiteId| {
        run.parts
            [usize::from(run.program.variable(run.program.site(**site).terms[0].variable).owner)]
            == Part::Search
    };
    let behind = assigned
        .filter(is_local)
        .flat_map(|&site| &run.program.site(site).terms)
        .map(|term| term.variable);
    let attributes = (0..)
        .zip(&run.program.variables)
        .filter(|(_, one)| one.is_class_attribute)
        .map(|(id, _)| id);
    let all: HashSet<_> = named.iter().copied().chain(behind).chain(attributes).collect();
    let is_outer = |&id: &VariableId| {
        let owner = run.program.variable(id).owner;
        run.parts[usize::from(owner)] == Part::Driver && !run.program.function(owner).is_callback
    };
    (0..run.program.variables.len() as VariableId)
        .filter(|id| all.contains(id))
        .filter(is_outer)
        .take(4 * MOST_VARIABLES)
        .collect()
}

impl Story {
    /// The node's own variables, and those from outside. A receiver's fields are among the latter.
    pub fn seen(&self, node: NodeId, time: Time) -> [Vec<Seen>; 2] {
        let (run, call) = (&self.run, self.inferred.tree.nodes[node].call);
        let function = run.call(call).function;
        // A callback's variables are the call's own while it runs.
        let inner =
            Some(run.fact(time).call).filter(|&inner| run.is_callback(inner)).unwrap_or(call);
        let owners = [function, run.call(inner).function];
        let parameters = run.program.function(function).parameters.iter().copied();
        let own = (0..)
            .zip(&run.program.variables)
            .filter(|(_, one)| owners.contains(&one.owner))
            .map(|(id, _)| id);

        let mut seen = [Vec::<Seen>::new(), Vec::new()];
        let mut known = HashSet::new();
        let outer = self.outer.iter().map(|&id| (id, 1));
        for (id, side) in parameters.chain(own).map(|id| (id, 0)).take(256).chain(outer) {
            let at = Moment { call: inner, time };
            let Some(value) = run.variable(id, at).filter(|_| known.insert(id)) else { continue };
            let variable = run.program.variable(id);
            let name = cut(variable.name.chars(), 40);
            if variable.is_receiver && run.heap.shape(value) == Shape::Object {
                for field in run.heap.contents(value, time).chunks_exact(2).take(MOST_VARIABLES) {
                    let name = format!("{name}.{}", brief(&run.heap, field[0], time, 40, false));
                    seen[1].push(Seen {
                        name,
                        value: field[1],
                        cell: Cell::Entry(value, field[0]),
                        is_growing: false,
                    });
                }
            } else {
                let is_growing = self.inferred.flow.trends.get(&id) == Some(&Trend::Grows);
                seen[side].push(Seen {
                    name,
                    value,
                    cell: Cell::Variable(id, run.owner(id, inner)),
                    is_growing,
                });
            }
        }
        let mut names = HashSet::new();
        for side in &mut seen {
            side.retain(|one| {
                run.heap.shape(one.value) != Shape::Code && names.insert(one.name.clone())
            });
            side.truncate(MOST_VARIABLES);
        }
        seen
    }

    pub fn named_values(&self, seen: &[Seen], time: Time) -> Vec<NamedValue> {
        let named = |one: &Seen| NamedValue {
            name: one.name.clone(),
            value: recorded(&self.run.heap, one.value, time),
        };
        seen.iter().map(named).collect()
    }

    /// The answer so far, for a node of the tree. A grid is too large for that.
    pub fn partial(&self, node: NodeId) -> Option<String> {
        let time = self.inferred.tree.nodes[node].entered;
        let seen = self.seen(node, time);
        let best = self.best(&seen, time).filter(|best| self.merit(best, time) == Merit::Answer)?;
        let is_empty_string = self.run.heap.shape(best.value) == Shape::String
            && self.run.heap.text(best.value).next().is_none();
        Some(if is_empty_string {
            String::new()
        } else {
            brief(&self.run.heap, best.value, time, 24, false)
        })
    }

    /// The variable that says most of where the search stands. Of equals, the first.
    pub fn best<'a>(&self, seen: &'a [Vec<Seen>; 2], time: Time) -> Option<&'a Seen> {
        let rated = seen.iter().flatten().map(|one| (self.merit(one, time), one));
        rated
            .filter(|(merit, _)| *merit > Merit::None)
            .rev()
            .max_by_key(|(merit, _)| *merit)
            .map(|(_, one)| one)
    }

    /// Whether the search builds its answer in this variable.
    pub fn is_built(&self, seen: &Seen, time: Time) -> bool {
        self.merit(seen, time) >= Merit::Slots
    }

    fn merit(&self, seen: &Seen, time: Time) -> Merit {
        let (run, Inferred { flow, roles, .. }) = (&self.run, &self.inferred);
        let writers = [Store::Container(seen.value), Store::Single(seen.cell)]
            .into_iter()
            .flat_map(|store| flow.writers(store));
        let habits: Vec<_> = writers.map(|&site| (site, roles.habit(site))).collect();
        let choices = || habits.iter().filter(|(_, habit)| habit.role == Role::Choose);
        let changes = || choices().filter_map(|(_, habit)| run.change_at(habit.times[0]));
        let is_kept =
            |site| flow.readers(site).any(|(reader, _)| roles.habit(reader).role == Role::Save);
        let shape = run.heap.shape(seen.value);
        let is_grid = self.is_grid(seen.value, time);
        let variable = if let Cell::Variable(id, _) = seen.cell { Some(id) } else { None };
        // A loop's word, or the name of a peg, says nothing of the search as a whole.
        let is_passing = |id: VariableId| {
            run.parts[usize::from(run.program.variable(id).owner)] == Part::Search
                && match flow.trends.get(&id) {
                    Some(trend) => {
                        *trend == Trend::Varies && run.heap.text(seen.value).count() == 1
                    }
                    None => self.inferred.tree.nodes.len() > 1,
                }
        };
        if !matches!(shape, Shape::List | Shape::Tuple | Shape::String)
            || habits.iter().any(|(_, habit)| habit.role == Role::Save)
        {
            Merit::None
        } else if changes()
            .any(|change| change.cell.container().is_some_and(|holder| holder != seen.value))
            && is_grid
        {
            if changes().all(|change| change.item.is_boolean()) {
                Merit::Flags
            } else {
                Merit::Board
            }
        } else if seen.is_growing
            || variable.is_some_and(|id| flow.extended.contains(&id))
            || changes().any(|change| change.lengthens() || change.cell == seen.cell)
        {
            Merit::Answer
        } else if changes().any(|change| change.item.is_boolean()) {
            Merit::Flags
        } else if choices().any(|(site, _)| is_kept(*site)) {
            Merit::Answer
        } else if choices().next().is_some() {
            Merit::Slots
        } else if !habits.is_empty() {
            Merit::Table
        } else if is_grid {
            Merit::GivenGrid
        } else if shape == Shape::String && variable.is_some_and(is_passing) {
            Merit::None
        } else {
            Merit::Given
        }
    }

    /// Whether it is a list of several lists, or of several strings, that are all as long.
    fn is_grid(&self, value: Val, time: Time) -> bool {
        let heap = &self.run.heap;
        let rows = heap.contents(value, time);
        let mut widths = rows
            .iter()
            .take(64)
            .map(|&row| (heap.shape(row) == Shape::List).then(|| heap.contents(row, time).len()));
        let first = widths.next().flatten().filter(|&width| width > 0);
        heap.shape(value) == Shape::List && first.is_some() && widths.all(|width| width == first)
    }

    /// The lists and indices that a test named, or that the helper did which it asked.
    fn tested_cells(&self, test: Time) -> Vec<(Val, usize)> {
        let run = &self.run;
        let verdicts =
            (1..test).rev().take(4).take_while(|&time| run.fact(time).what == What::Verdict);
        let cell = |(time, term): (Time, &Term)| {
            let (Cell::Entry(list, key), _) =
                run.follow(term, run.moment(time)).nth(term.keys.len())?
            else {
                return None;
            };
            Some((list, position(key, run.heap.contents(list, time).len())?))
        };
        let terms = verdicts
            .chain([test])
            .flat_map(|time| run.site_at(time).terms.iter().map(move |term| (time, term)));
        terms.take(16).filter_map(cell).collect()
    }

    pub fn picture(&self, seen: &[Vec<Seen>; 2], number: u32) -> Option<StatePicture> {
        let Step { time, act, .. } = self.steps.steps[number as usize];
        let (heap, best) = (&self.run.heap, self.best(seen, time)?);
        let merit = self.merit(best, time);
        let is_grid = merit != Merit::Answer && self.is_grid(best.value, time);
        let rows = heap.contents(best.value, time);

        let earlier = self.steps.steps[..number as usize].iter().rev().take(8);
        let choices = earlier.take_while(|step| {
            step.act == Act::Change && self.inferred.roles.at(&self.run, step.time) == Role::Choose
        });
        let turn = self.inferred.tree.nodes[self.steps.steps[number as usize].node()].turn;
        let ends: Vec<_> = match act {
            Act::Change => vec![time],
            Act::Enter => choices.map(|step| step.time).filter(|&time| Some(time) > turn).collect(),
            _ => Vec::new(),
        };
        let changed = ends.into_iter().flat_map(|end| self.statement(end)).filter_map(|time| {
            let holder = self.run.change_at(time)?.cell.container()?;
            Some((holder, heap.edits_after(holder, time - 1).first()?.at as usize))
        });
        let tested = match act {
            Act::Refuse(_) => self.tested_cells(time),
            Act::GiveUp(test) => self.tested_cells(test),
            _ => Vec::new(),
        };
        let place = |(holder, index)| match is_grid {
            true => Some(vec![rows.iter().position(|&row| row == holder)?, index]),
            false => (holder == best.value).then(|| vec![index]),
        };
        let mut marked: Vec<_> = changed.chain(tested).filter_map(place).collect();
        if act == Act::Enter && best.is_growing && !rows.is_empty() {
            marked.push(vec![rows.len() - 1]);
        }
        marked.dedup();
        Some(StatePicture {
            name: best.name.clone(),
            is_grid,
            value: recorded(heap, best.value, time),
            marked,
        })
    }
}

/// How good a picture a variable makes, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    None,
    /// It never changes.
    Given,
    /// It is written, but not by choices.
    Table,
    /// Choices tick its cells, as in `used`.
    Flags,
    GivenGrid,
    /// Choices write to its cells.
    Slots,
    /// It is the answer so far.
    Answer,
    /// A grid that choices write to.
    Board,
}
