//! Choices that leave nothing in a shared cell, and yet reach the next choice: the undo takes back the
//! wrong thing, or the choice piles up in a parameter.

use super::{Finding, FindingCode};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::roles::Role;
use crate::recording::infer::tree::{Node, ROOT};
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Cell, Moment, Time};

/// How many calls are compared with their next sibling.
const SAMPLED_CALLS: usize = 500;

pub fn botched_undo(story: &Story) -> Option<Finding> {
    let (run, roles) = (&story.run, &story.inferred.roles);
    let is_spent = run.heap.allowance();
    let is_saved = |&site: &SiteId| {
        story.inferred.flow.readers(site).any(|(reader, _)| roles.habit(reader).role == Role::Save)
    };
    let appends = roles.sites(Role::Choose).filter(is_saved).take(16);
    let mut appends = appends.flat_map(|site| &roles.habit(site).times).take_while(|_| !is_spent());
    let in_list = appends.find_map(|&made| {
        let change = run.change_at(made).filter(|change| change.lengthens())?;
        let (list, length) = (change.cell.container()?, change.before.as_whole()? as usize);
        let met = wrong_removal(story, made, list, length)
            .or_else(|| short_slice(story, made, list, length))
            .or_else(|| undone_too_late(story, made, list, length))?;
        let (line, name) = (run.site_at(made).line, story.target(made).name);
        let finding = Finding::new(FindingCode::NotUndone, line, &name, story.step_from(met));
        Some(finding.after(story.step_from(made)))
    });
    in_list.or_else(|| piled_in_parameter(story))
}

/// The list gets its length back, but not its contents, as by `shift()` or by `remove(x)` with an
/// earlier x. The same items in another order are harmless, unless they make answers equal.
fn wrong_removal(story: &Story, made: Time, list: Val, length: usize) -> Option<Time> {
    let (run, heap) = (&story.run, &story.run.heap);
    let undo = heap.edits_after(list, made).iter().take(1000).find(|edit| {
        run.change_at(edit.time).is_some_and(|change| {
            change.cell == Cell::Length(list) && change.after.as_whole() == Some(length as i32)
        })
    })?;
    let mut contents = [made - 1, undo.time].map(|time| heap.contents(list, time).into_owned());
    if story.repeats.is_empty() {
        contents.iter_mut().for_each(|items| items.sort_unstable());
    }
    let is_meant = story.inferred.roles.at(run, undo.time) == Role::Undo
        && run.fact(undo.time).call == run.fact(made).call;
    (is_meant && undo.at as usize != length && contents[0] != contents[1])
        .then(|| next_choice(story, made, undo.time))?
}

/// `path = path[:-1]` makes a new list, and so cuts off nothing that the calls below appended.
fn short_slice(story: &Story, made: Time, list: Val, length: usize) -> Option<Time> {
    let (run, heap) = (&story.run, &story.run.heap);
    let term = run.site_at(made).terms.first().filter(|term| term.keys.is_empty())?;
    let (call, bindings) = (run.fact(made).call, &run.bindings[usize::from(term.variable)]);
    let next = bindings.partition_point(|one| (one.call, one.time) <= (call, made));
    let slice = bindings.get(next).filter(|binding| binding.call == call)?;
    let [kept, whole] = [slice.value, list].map(|value| heap.contents(value, slice.time - 1));
    ((length + 1..whole.len()).contains(&kept.len()) && whole.starts_with(&kept))
        .then(|| next_choice(story, made, slice.time - 1))?
}

/// The undo comes after the loop. Innocent code that piles its choices up takes them all back there.
fn undone_too_late(story: &Story, made: Time, list: Val, length: usize) -> Option<Time> {
    let (run, Node { call, left, .. }) = (&story.run, story.inferred.tree.nodes[ROOT]);
    let (site, is_over) = (run.fact(made).site, !run.call(call).result.is_nothing());
    let habit = story.inferred.roles.habit(site);
    let again = habit.times.iter().find(|&&time| time > made && run.fact(time).call == call)?;
    let is_piled = run.fact(made).call == call
        && habit.is_undone
        && run.change_at(*again)?.before.as_whole()? as usize > length;
    let has_flag = story.inferred.roles.sites(Role::Tally).next().is_some();
    (is_piled && !is_over && !has_flag && run.heap.contents(list, left).len() > length)
        .then_some(*again)
}

/// When the call that chose at `made` next recurses, after `time`.
fn next_choice(story: &Story, made: Time, time: Time) -> Option<Time> {
    let (run, nodes) = (&story.run, &story.inferred.tree.nodes);
    let next = nodes.get(nodes.partition_point(|node| node.entered <= time))?;
    (run.call(next.call).caller == run.fact(made).call).then_some(next.entered)
}

/// `word += letter` or `total += item` in the loop hands each call its elder siblings' choices too.
fn piled_in_parameter(story: &Story) -> Option<Finding> {
    let (run, nodes) = (&story.run, &story.inferred.tree.nodes);
    let is_spent = run.heap.allowance();
    let mut calls = nodes.iter().take(SAMPLED_CALLS).take_while(|_| !is_spent());
    calls.find_map(|elder| {
        let next = nodes.get(nodes.partition_point(|node| node.entered <= elder.left))?;
        let (turn, call) = (next.turn?, nodes[elder.parent()?].call);
        if next.parent() != elder.parent()
            || elder.turn? == turn
            || run.call(next.call).site != run.call(elder.call).site
        {
            return None;
        }
        let mut pairs = run.arguments(elder.call).zip(run.arguments(next.call)).take(16);
        let ((parameter, _), _) = pairs.find(|&((parameter, first), (_, second))| {
            let held = |time| run.variable(parameter, Moment { call, time });
            first != second
                && [elder.entered, turn, next.entered].map(held) == [first, first, second].map(Some)
                && match first.as_whole().zip(second.as_whole()) {
                    Some((first, second)) => {
                        is_put_on_the_path(story, next, first.abs_diff(second))
                    }
                    None => lengthens_in_place(story, [elder, next], [first, second]),
                }
        })?;
        let line = line_that_adds_the_choice(story, parameter, turn)?;
        let name = &run.program.variable(parameter).name;
        let finding = Finding::new(FindingCode::NotUndone, line, name, story.step_at(next.entered));
        Some(finding.after(story.step_at(elder.entered)))
    })
}

/// A sum may run on from turn to turn on purpose, but not one of the very items that a path takes back.
fn is_put_on_the_path(story: &Story, node: &Node, amount: u32) -> bool {
    let (run, roles) = (&story.run, &story.inferred.roles);
    let mut turn = (node.turn.unwrap_or(node.entered)..node.entered).rev().take(16);
    turn.any(|time| {
        let Some(change) = run.change_at(time).filter(|change| change.lengthens()) else {
            return false;
        };
        let was_at =
            |elder: Time| run.change_at(elder).is_some_and(|one| one.before == change.before);
        let habit = roles.habit(run.fact(time).site);
        let is_elder = |&elder: &Time| elder < time && run.fact(elder).call == run.fact(time).call;
        change.item.as_whole().map(i32::unsigned_abs) == Some(amount)
            && habit.times.iter().copied().filter(is_elder).any(was_at)
    })
}

/// Innocent code that lengthens a piece also moves on by as much. So the two siblings must have come
/// equally far, though they may stand on different cells.
fn lengthens_in_place(story: &Story, [elder, next]: [&Node; 2], [first, second]: [Val; 2]) -> bool {
    let (run, heap) = (&story.run, &story.run.heap);
    let place = |(parameter, value): (VariableId, Val), node: &Node| match heap.shape(value) {
        Shape::Plain => story.inferred.flow.is_progress(parameter).then_some(value),
        _ => Some(Val::whole(heap.contents(value, node.entered).len() as i32)),
    };
    let pairs = run.arguments(elder.call).zip(run.arguments(next.call));
    matches!(heap.shape(first), Shape::String | Shape::List | Shape::Tuple)
        && heap.contents(second, next.entered).starts_with(&heap.contents(first, elder.entered))
        && pairs.filter(|&(one, other)| place(one, elder) != place(other, next)).count() == 1
}

/// To add one more of the same item in each turn, which needs no loop variable, is innocent.
fn line_that_adds_the_choice(story: &Story, variable: VariableId, turn: Time) -> Option<u32> {
    let run = &story.run;
    let sites = |variable: VariableId| {
        run.assignments[usize::from(variable)].iter().map(|&site| run.program.site(site))
    };
    let is_own = |used| story.loop_values(turn).any(|(own, _)| own == used);
    // The choice may have a name of its own, as after `item = items[i]`.
    let is_chosen = |used| {
        is_own(used)
            || sites(used).any(|site| site.terms.iter().flat_map(Term::variables).any(is_own))
    };
    let adds = sites(variable).find(|site| {
        site.terms.iter().flat_map(Term::variables).filter(|&used| used != variable).any(is_chosen)
    })?;
    Some(adds.line)
}
