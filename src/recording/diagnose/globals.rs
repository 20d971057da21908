//! Variables that live longer, or are seen more widely, than their writer meant.

use super::{Finding, FindingCode};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::steps::Act;
use crate::recording::infer::tree::{Move, ROOT};
use crate::recording::program::{TOP_LEVEL, VariableId};
use crate::recording::run::{Cell, END, Moment, Time, What};
use std::collections::HashSet;

/// The second call's result differed. To blame is something that was there before the first call,
/// and that the call left changed: the answers if they are such a thing, else the first to be changed.
pub fn state_survives(story: &Story) -> Option<Finding> {
    let (run, heap) = (&story.run, &story.run.heap);
    let start = run.start?;
    if run.second_result.as_ref()? == &run.result.as_ref()?.1 {
        return None;
    }
    let at = |time| Moment { call: 0, time };
    let globals = (0..).zip(&run.program.variables).filter(|(_, one)| one.owner == TOP_LEVEL);
    let globals = globals
        .filter_map(|(id, _)| Some((id, run.variable(id, at(start))?, run.variable(id, at(END))?)));
    let defaults = run.defaults.iter().map(|&(id, value)| (id, value, value));

    let first_change = |(id, before, after): (VariableId, Val, Val)| {
        let parts = heap.parts(before, start, 256).into_iter();
        let is_left_changed = |&part: &Val| {
            !heap.edits_after(part, start).is_empty()
                && heap.contents(part, start) != heap.contents(part, END)
        };
        let edited =
            parts.filter(is_left_changed).map(|part| heap.edits_after(part, start)[0].time).min();
        let bindings = &run.bindings[usize::from(id)];
        let rebound = bindings
            .iter()
            .map(|binding| binding.time)
            .find(|&time| time > start && (time as usize) < run.facts.len());
        let time = if before == after {
            edited?
        } else {
            rebound.filter(|_| heap.shape(after) != Shape::Code)?
        };
        // One that the entry point sets afresh carries nothing over.
        let is_reset = before != after && story.inferred.tree.nodes[ROOT].entered > time;
        (!is_reset).then_some((id, time))
    };
    let is_spent = heap.allowance();
    let changed = defaults.chain(globals).take_while(|_| !is_spent()).filter_map(first_change);
    let is_a_solution =
        |time: Time| story.steps.steps[story.step_from(time) as usize].act == Act::Solution;
    let (id, time) = changed.min_by_key(|&(_, time)| (!is_a_solution(time), time))?;
    let variable = run.program.variable(id);
    let name = match run.change_at(time).map(|change| change.cell) {
        // `Solution.count`, and not just `Solution`.
        Some(Cell::Entry(holder, _)) if heap.shape(holder) == Shape::Object => {
            story.target(time).name
        }
        _ => variable.name.clone(),
    };
    Some(Finding::new(FindingCode::StateSurvives, variable.line, &name, story.step_from(time)))
}

/// A loop takes over the undeclared variable of a loop that is still running in a call above.
pub fn leaked_variable(story: &Story) -> Option<Finding> {
    let run = &story.run;
    let undeclared = |time: Time| {
        let terms = run
            .site_at(time)
            .terms
            .iter()
            .take(4)
            .filter(move |_| run.fact(time).what == What::Turn);
        terms.map(|term| term.variable).filter(|&id| run.program.variable(id).is_undeclared)
    };
    let mut in_use = HashSet::new();
    let mut clash = None;
    story.inferred.tree.walk(run, &mut |step, _| match step {
        Move::TurnStart(time) => {
            clash = clash.or(undeclared(time).find(|&id| !in_use.insert(id)).map(|id| (id, time)))
        }
        Move::TurnEnd(time) => in_use.retain(|&id| undeclared(time).all(|own| own != id)),
        // A helper's loop, or another of the same call's.
        Move::Fact(time) if !story.inferred.tree.is_a_choice(run, time) => {
            clash = clash.or(undeclared(time).find(|id| in_use.contains(id)).map(|id| (id, time)));
        }
        _ => {}
    });
    let (id, time) = clash?;
    Some(Finding::new(
        FindingCode::LeakedVariable,
        run.site_at(time).line,
        &run.program.variable(id).name,
        story.step_from(time),
    ))
}
