//! Calls that get nowhere, and calls whose answer is lost.

use super::{Finding, FindingCode};
use crate::recording::Story;
use crate::recording::heap::Val;
use crate::recording::infer::roles::{Role, is_deed, is_same};
use crate::recording::infer::tree::{NodeId, ROOT};
use crate::recording::program::SiteId;
use crate::recording::run::{END, Part, Time, What};
use std::collections::{BTreeMap, HashMap};

/// A shallower run did not end by recursing for ever.
const RUNAWAY_DEPTH: usize = 100;

/// A run that ends has made progress, however it looked. So only a runaway recursion is examined.
pub fn no_progress(story: &Story) -> Option<Finding> {
    let (run, tree) = (&story.run, &story.inferred.tree);
    run.stop.as_ref()?;
    let deepest = (0..tree.nodes.len()).max_by_key(|&node| tree.nodes[node].level())?;
    let mut path: Vec<_> = tree.lineage(deepest).collect();
    path.reverse();
    if path.len() < RUNAWAY_DEPTH {
        return None;
    }
    let is_spent = run.heap.allowance();
    let pairs = (1..path.len()).flat_map(|later| {
        (later.saturating_sub(16)..later).rev().map(move |earlier| (earlier, later))
    });
    let (earlier, later) = pairs
        .take_while(|_| !is_spent())
        .map(|(earlier, later)| (path[earlier], path[later]))
        .find(|&(earlier, later)| is_same_call(story, earlier, later))?;
    let id = |node: NodeId| story.step_at(tree.nodes[node].entered);
    Some(
        Finding::new(
            FindingCode::NoProgress,
            story.call_line(later),
            story.function_name(later),
            id(later),
        )
        .after(id(earlier)),
    )
}

/// Whether two calls have the same arguments, and all that the search tests is as it was.
fn is_same_call(story: &Story, earlier: NodeId, later: NodeId) -> bool {
    let (run, inferred) = (&story.run, &story.inferred);
    let (one, other) = (inferred.tree.nodes[earlier], inferred.tree.nodes[later]);
    let looks_same = |first: Val, second: Val| {
        let fingerprint = run.heap.fingerprint(first, one.entered);
        first == second
            || fingerprint.is_some() && fingerprint == run.heap.fingerprint(second, other.entered)
    };
    let mut arguments = run.arguments(one.call).zip(run.arguments(other.call));
    if run.call(one.call).function != run.call(other.call).function
        || !arguments.all(|(first, second)| looks_same(first.1, second.1))
    {
        return false;
    }
    run.heap.spend((other.entered - one.entered) as usize * 8);
    let mut net = HashMap::new();
    for time in
        (one.entered..other.entered).filter(|&time| inferred.flow.is_tested(run.fact(time).site))
    {
        if let Some(change) = run.change_at(time) {
            net.entry(change.cell).or_insert((change.before, change.after)).1 = change.after;
        }
    }
    net.values().all(|&(before, after)| is_same(before, after))
}

/// A generator that calls itself, and takes nothing from the call, has not even run it.
pub fn generator_dropped(story: &Story) -> Option<Finding> {
    let (site, time) = story.run.dropped_generator?;
    let site = story.run.program.site(site);
    Some(Finding::new(FindingCode::ResultDropped, site.line, site.callee(), story.step_at(time)))
}

/// Whether a callback hands the call's result to a `forEach`: its host tests nothing after the last
/// turn, and returns a literal.
fn is_lost_in_callback(story: &Story, node: NodeId) -> bool {
    let (run, nodes) = (&story.run, &story.inferred.tree.nodes);
    let call = run.call(nodes[node].call);
    let Some(host) = nodes[node].parent().map(|parent| nodes[parent]) else { return false };
    let ends_the_loop = |time: Time| {
        run.fact(time).what == What::Return
            && run.call(run.fact(time).call).function == run.call(call.caller).function
    };
    run.is_callback(call.caller)
        && run.call(call.caller).result == call.result
        && run.call(host.call).result != Val::ABSENT
        && host.left != END
        && run.site_at(host.left).is_constant
        && ends_the_loop(host.left - 1)
}

/// Whether a call says yes to its own function, which is asked in turn and says nothing, as after
/// `found = go(a) or go(b)` with no `return found`.
fn is_not_passed_on(story: &Story, node: NodeId) -> bool {
    let run = &story.run;
    let call = run.call(story.inferred.tree.nodes[node].call);
    let caller = run.call(call.caller);
    call.result == Val::TRUE
        && caller.function == call.function
        && caller.result != Val::ABSENT
        && caller.result.is_nothing()
        && !run.program.site(caller.site).discards_result
        && run.part(caller.caller) == Part::Search
        && run.output.is_empty()
        && run.result.as_ref().is_some_and(|(value, _)| value.is_blank())
}

/// Innocent code ignores a result when the call also leaves its answer somewhere: it saves, counts or
/// prints it. So no call from that line may have done so.
pub fn result_dropped(story: &Story) -> Option<Finding> {
    let (run, inferred, tree) = (&story.run, &story.inferred, &story.inferred.tree);
    let is_lasting = |time: Time| match inferred.roles.at(run, time) {
        _ if !is_deed(run, &inferred.flow, time) => run.fact(time).what == What::Yield,
        Role::Save | Role::Tally => true,
        Role::Undo => false,
        _ => !inferred.roles.habit(run.fact(time).site).is_undone,
    };
    let effects: Vec<_> = (0..run.facts.len() as Time).filter(|&time| is_lasting(time)).collect();
    let is_mark = |&time: &Time| {
        run.fact(time).what == What::Change
            && !matches!(inferred.roles.at(run, time), Role::Save | Role::Tally)
    };
    let answers: Vec<_> = effects.iter().copied().filter(|time| !is_mark(time)).collect();
    let has_any = |times: &[Time], from: Time, to: Time| {
        times.get(times.partition_point(|&time| time < from)).is_some_and(|&time| time <= to)
    };

    // For each line that drops a result: the first call that lost one, unless any call had an effect.
    let mut lost: BTreeMap<SiteId, Result<Option<NodeId>, ()>> = BTreeMap::new();
    for (id, node) in tree.nodes.iter().enumerate() {
        let call = run.call(node.call);
        let is_idle = |parent: NodeId| {
            let parent = tree.nodes[parent];
            !has_any(&effects, parent.entered, parent.left)
        };
        let is_dropped = run.program.site(call.site).discards_result
            || is_lost_in_callback(story, id)
            || is_not_passed_on(story, id) && node.parent().is_some_and(is_idle);
        if !is_dropped {
            continue;
        }
        let caller =
            run.callers(call.caller).take(8).find(|&caller| !run.is_callback(caller)).unwrap_or(0);
        let given = run.call(caller).result;
        // A yes is lost, whatever the search marked, if the caller says no or is asked and says nothing.
        let is_asked = !run.program.site(run.call(caller).site).discards_result
            && run.part(run.call(caller).caller) == Part::Search;
        let is_denied = call.result == Val::TRUE && (given == Val::FALSE || is_asked);
        let is_from_search = node.parent().is_some_and(|parent| tree.is_search(run, parent));
        let is_lost = if inferred.signal.is_success(run, call.result, node.left) {
            given != Val::ABSENT
                && !inferred.signal.is_success(run, given, node.left)
                && (is_from_search || leaves_no_trace(story, id))
        } else {
            let is_only_child =
                node.parent().is_some_and(|parent| tree.nodes[parent].children == 1);
            let is_in_loop = run.program.loops_around(call.site).next().is_some();
            !call.result.is_nothing()
                && given.is_nothing()
                && given != Val::ABSENT
                && is_only_child
                && !is_in_loop
                && effects.is_empty()
        };
        let entry = lost.entry(call.site).or_insert(Ok(None));
        if has_any(&answers, node.entered, node.left) {
            *entry = Err(());
        } else if is_lost
            && (is_denied || !has_any(&effects, node.entered, node.left))
            && *entry == Ok(None)
        {
            *entry = Ok(Some(id));
        }
    }
    let node = lost
        .into_values()
        .filter_map(|entry| entry.ok().flatten())
        .min_by_key(|&node| tree.nodes[node].left)?;
    let step = story.step_at(tree.nodes[node].left);
    Some(Finding::new(
        FindingCode::ResultDropped,
        story.call_line(node),
        story.function_name(node),
        step,
    ))
}

/// Whether the run has no result and no output, and the call left what it was given as it was.
/// A solver that fills its board in place has left a trace.
fn leaves_no_trace(story: &Story, node: NodeId) -> bool {
    let (run, inferred) = (&story.run, &story.inferred);
    let (own, root) = (inferred.tree.nodes[node], inferred.tree.nodes[ROOT]);
    let is_mute =
        run.output.is_empty() && run.result.as_ref().is_some_and(|(value, _)| value.is_blank());
    let chooses = inferred.roles.sites(Role::Choose).next().is_some();
    is_mute
        && (!chooses
            || run.call(root.call).result == Val::FALSE && run.call(own.call).result == Val::TRUE)
}
