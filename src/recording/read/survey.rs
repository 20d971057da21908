//! A first look at a recording, to learn which functions are the search, and how much room it needs.
//! A list that grows by doubling would waste more than it holds.

use super::events::{Events, Op};
use crate::recording::program::{FunctionId, Program, TOP_LEVEL, VariableId};
use crate::recording::run::Part;
use std::collections::HashSet;

/// Past so many pairs of caller and callee, the rest are not looked at.
const MOST_EDGES: usize = 2000;

pub struct Survey {
    pub parts: Vec<Part>,
    /// How many facts, calls and changes to keep room for.
    pub room: [usize; 3],
    /// How many bindings to keep room for, for each variable.
    pub bindings: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Frame {
    function: FunctionId,
    /// The function itself or, for a callback, the one that it works for.
    host: FunctionId,
    /// How often it has called its own function.
    recursions: u32,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// One call of it called it more than once, or from a loop.
    branches: bool,
    facts: usize,
}

pub fn survey(mut events: Events) -> Survey {
    let top_level = Frame { function: TOP_LEVEL, host: TOP_LEVEL, recursions: 0 };
    let (mut stack, mut hosts) = (Vec::<Frame>::new(), Vec::new());
    // Pairs of caller and callee, in order.
    let (mut edges, mut callbacks) = (Vec::new(), Vec::new());
    let mut tallies = vec![Tally::default()];
    let (mut changes, mut is_in_loop) = (0, false);
    let mut bindings = Vec::new();
    while let Ok((op, index)) = events.next() {
        count_bindings(&events.program, op, index, &mut bindings);
        let top = stack.last().copied().unwrap_or(top_level);
        match op {
            Op::Function => tallies.push(Tally::default()),
            Op::At => is_in_loop = events.program.loops_around(index as u16).next().is_some(),
            Op::Call | Op::Hit if stack.len() < super::MOST_DEPTH => {
                let function = index as FunctionId;
                let is_callback = events.program.function(function).is_callback;
                let host = if is_callback { top.host } else { function };
                let pairs = if is_callback { &mut callbacks } else { &mut edges };
                if let Err(place) = pairs.binary_search(&(top.host, function))
                    && pairs.len() < MOST_EDGES
                {
                    pairs.insert(place, (top.host, function));
                }
                if let Some(caller) = stack.last_mut().filter(|_| function == top.host) {
                    caller.recursions += 1;
                    let is_again = caller.recursions > 1 || caller.function != function;
                    tallies[index].branches |= is_again || is_in_loop;
                }
                if op == Op::Call {
                    hosts.push((function, host));
                    stack.push(Frame { function, host, recursions: 0 });
                }
            }
            Op::Resume if stack.len() < super::MOST_DEPTH => {
                let resumed = hosts.get(events.operands[0] as usize);
                stack.extend(resumed.map(|&(function, host)| Frame {
                    function,
                    host,
                    recursions: 0,
                }));
            }
            Op::Return | Op::Throw | Op::Yield => drop(stack.pop()),
            Op::Put | Op::Drop | Op::Push | Op::Pop | Op::Splice => changes += 1,
            _ => {}
        }
        if matches!(op, Op::At | Op::Call | Op::Return | Op::Turn | Op::True | Op::False) {
            tallies[usize::from(top.function)].facts += 1;
        }
    }

    let mut parts = cast(&edges, &tallies);
    for &(host, callback) in &callbacks {
        if parts[usize::from(host)] != Part::Helper {
            parts[usize::from(callback)] = Part::Driver;
        }
    }
    let kept = parts.iter().zip(&tallies).filter(|(part, _)| **part != Part::Helper);
    // A helper's call leaves a verdict. Few of its bindings are kept.
    let facts = kept.map(|(_, tally)| tally.facts).sum::<usize>() + changes + hosts.len();
    for (variable, count) in events.program.variables.iter().zip(&mut bindings) {
        if parts.get(usize::from(variable.owner)).is_none_or(|&part| part == Part::Helper) {
            *count = (*count).min(hosts.len());
        }
    }
    Survey { parts, room: [facts, hosts.len() + 1, changes], bindings }
}

fn count_bindings(program: &Program, op: Op, index: usize, counts: &mut Vec<usize>) {
    let mut count = |variable: VariableId| {
        counts.get_mut(usize::from(variable)).into_iter().for_each(|count| *count += 1)
    };
    match op {
        Op::Call | Op::Hit => program.functions[index].parameters.iter().copied().for_each(count),
        Op::Turn => program.sites[index].terms.iter().for_each(|term| count(term.variable)),
        Op::Bind => count(program.sites[index].terms[0].variable),
        Op::Variable => counts.push(0),
        _ => {}
    }
}

/// The search is the functions that lead back to themselves. One that does so in a straight line,
/// as `gcd` does, is only a helper if there is another that branches.
fn cast(edges: &[(FunctionId, FunctionId)], tallies: &[Tally]) -> Vec<Part> {
    let callers = edges.chunk_by(|one, other| one.0 == other.0).map(|calls| calls[0].0);
    let reaches: Vec<_> = callers.map(|caller| (caller, reached(edges, caller))).collect();
    let recursive = || reaches.iter().filter(|(id, reached)| reached.contains(id));
    let branches = |&id: &FunctionId| {
        tallies[usize::from(id)].branches || edges.binary_search(&(id, id)).is_err()
    };
    let branching: HashSet<_> = recursive().map(|(id, _)| *id).filter(branches).collect();
    let search =
        recursive().filter(|(_, reached)| branching.is_empty() || !reached.is_disjoint(&branching));
    let search: HashSet<_> = search.map(|(id, _)| *id).collect();

    let mut parts = vec![Part::Helper; tallies.len()];
    parts[usize::from(TOP_LEVEL)] = Part::Driver;
    for (id, reached) in &reaches {
        if search.contains(id) {
            parts[usize::from(*id)] = Part::Search;
        } else if !reached.is_disjoint(&search) {
            parts[usize::from(*id)] = Part::Driver;
        }
    }
    parts
}

/// The functions that `from` calls, those that they call, and so on.
fn reached(edges: &[(FunctionId, FunctionId)], from: FunctionId) -> HashSet<FunctionId> {
    let (mut reached, mut pending) = (HashSet::new(), vec![from]);
    while let Some(caller) = pending.pop() {
        let calls = &edges[edges.partition_point(|edge| edge.0 < caller)..];
        let callees = calls.iter().take_while(|edge| edge.0 == caller).map(|edge| edge.1);
        pending.extend(callees.filter(|&callee| reached.insert(callee)));
    }
    reached
}
