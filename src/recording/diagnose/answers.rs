//! Answers that are spoiled after they were saved, or given twice.

use super::ways::is_from_the_path;
use super::{Finding, FindingCode};
use crate::recording::Story;
use crate::recording::heap::{Edit, Shape, Val};
use crate::recording::infer::roles::Role;
use crate::recording::infer::steps::Act;
use crate::recording::infer::tree::{NodeId, ROOT};
use crate::recording::run::{Cell, Change, END, Time, What};
use crate::recording::show::brief;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// How many of an answer's inner lists are looked at.
const MOST_PARTS: usize = 64;
/// A list of more characters is not looked for in the output.
const MOST_PRINTED: usize = 20_000;

/// Each solution's step and time.
fn solutions(story: &Story) -> impl Iterator<Item = (u32, Time)> {
    let is_spent = story.run.heap.allowance();
    let steps = (0..).zip(&story.steps.steps).filter(|(_, step)| step.act == Act::Solution);
    steps.map(|(number, step)| (number, step.time)).take_while(move |_| !is_spent())
}

/// What the search came to: the result or, in a script, what the outermost call around it returned.
pub fn outcome(story: &Story) -> Option<Val> {
    let run = &story.run;
    let returned =
        run.callers(story.inferred.tree.nodes[ROOT].call).map(|call| run.call(call).result);
    let candidates = returned.chain(run.result.as_ref().map(|(value, _)| *value));
    candidates.filter(|value| !value.is_nothing()).last()
}

/// Innocent code fills in a list after saving it, or sorts its results. So the change must be an
/// undo, or else two answers must share the list.
pub fn not_copied(story: &Story) -> Option<Finding> {
    let (run, heap, roles) = (&story.run, &story.run.heap, &story.inferred.roles);
    let end = story.inferred.tree.nodes[ROOT].left;
    // What is yielded or returned may still be copied by whoever takes it.
    let kept: HashSet<_> =
        outcome(story).map(|value| heap.parts(value, END, 100_000)).into_iter().flatten().collect();
    let mut first_seen = HashMap::new();
    let is_alone = solutions(story).nth(1).is_none();
    for (number, time) in solutions(story) {
        let answer = run.value_at(time);
        // The first edit that spoils a part, with the solution that first held the part.
        let spoiled = |part: Val| {
            let is_saved = run.fact(time).what == What::Change || kept.contains(&part);
            // The objects in an answer are the input's, which a search may mark as it likes.
            let is_input = part != answer && heap.shape(part) == Shape::Object;
            if !is_saved || is_input || heap.edits_after(part, 0).is_empty() {
                return None;
            }
            let (first, saved) = *first_seen.entry(part).or_insert((number, time));
            let spoils = |edit: &&Edit| match roles.at(run, edit.time) {
                Role::Undo => true,
                Role::Choose => first != number,
                _ => false,
            };
            let edit = heap.edits_after(part, saved).iter().take(64).find(spoils)?;
            let differs = |time| heap.fingerprint(part, time) != heap.fingerprint(part, end);
            // After `if path not in results`, the saved path always finds itself there, however it ends.
            let bars_the_rest = is_alone
                && part == answer
                && heap.shape(part) == Shape::List
                && story.inferred.flow.is_tested(run.fact(time).site)
                && roles.at(run, edit.time) == Role::Undo;
            (differs(time) || differs(saved) || bars_the_rest).then_some((edit.time, first, saved))
        };
        if let Some((edit, first, saved)) =
            heap.parts(answer, time, MOST_PARTS).into_iter().filter_map(spoiled).min()
        {
            let (line, name) = (run.site_at(run.origin(saved)).line, story.target(edit).name);
            return Some(
                Finding::new(FindingCode::NotCopied, line, &name, story.step_from(edit))
                    .after(first),
            );
        }
    }
    best_not_copied(story)
}

/// `best = path` keeps the list itself, which the undos then empty.
fn best_not_copied(story: &Story) -> Option<Finding> {
    let (run, heap, roles) = (&story.run, &story.run.heap, &story.inferred.roles);
    let end = story.inferred.tree.nodes[ROOT].left;
    let keepers = roles
        .habits
        .iter()
        .filter(|habit| habit.is_single && matches!(habit.role, Role::Tally | Role::Other));
    keepers.take(64).find_map(|habit| {
        let saved = habit.times[0];
        let list = run.value_at(saved);
        let is_undo = |edit: &&Edit| roles.at(run, edit.time) == Role::Undo;
        let edit = heap.edits_after(list, saved).iter().take(64).find(is_undo)?.time;
        let is_spoiled = heap.shape(list) == Shape::List
            && habit.times.iter().all(|&time| run.value_at(time) == list)
            && heap.contents(list, habit.times[habit.times.len() - 1]) != heap.contents(list, end);
        let (line, name) = (run.site_at(saved).line, story.target(edit).name);
        let finding = Finding::new(FindingCode::NotCopied, line, &name, story.step_from(edit));
        is_spoiled.then(|| finding.after(story.step_from(saved)))
    })
}

/// For each solution that equals an earlier one, the step of that. Numbers are not compared: two
/// different answers may well have the same sum.
pub fn repeats(story: &Story) -> HashMap<u32, u32> {
    let (run, heap) = (&story.run, &story.run.heap);
    let (mut first_with, mut repeats) = (HashMap::new(), HashMap::new());
    for (number, time) in solutions(story) {
        let value = run.value_at(time);
        let has_content = heap.shape(value).has_items() || heap.shape(value) == Shape::String;
        let (place, fingerprint) = match run.fact(time).what {
            What::Print => {
                let text = story.printed(time);
                heap.spend(text.len() + 100);
                (None, Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(text)))
            }
            What::Return => continue,
            _ if !has_content => continue,
            _ => (
                run.change_at(time).and_then(|change| change.cell.container()),
                heap.fingerprint(value, time),
            ),
        };
        let Some(fingerprint) = fingerprint else { continue };
        let first = *first_with.entry((place, fingerprint)).or_insert(number);
        if first != number {
            repeats.insert(number, first);
        }
    }
    repeats
}

/// Whether two answers that look the same lie in different places of the input: they end at different
/// nodes of a tree, or are the numbers along two ways through a grid.
fn are_told_apart(story: &Story, first: u32, second: u32) -> bool {
    let (run, tree) = (&story.run, &story.inferred.tree);
    let [one, other] = [first, second].map(|step| story.steps.steps[step as usize]);
    let places = |node: NodeId| {
        let given = run.arguments(tree.nodes[node].call).map(|(_, value)| value);
        given.filter(|&value| story.is_given_object(value))
    };
    let takes_a_cell = |time: Time| {
        run.site_at(time).terms.iter().any(|term| {
            let cell = run.term(term, run.moment(time));
            term.indices().count() == 2 && cell.is_some_and(|cell| cell.as_whole().is_some())
        })
    };
    // What the last call was given, and what it or its caller added, up to the answer itself.
    let since = tree.nodes[other.node()].entered.saturating_sub(4);
    let mut additions = (since..=other.time).take(64).filter(|&time| {
        run.fact(time).what == What::At || run.change_at(time).is_some_and(Change::lengthens)
    });
    !places(one.node()).eq(places(other.node())) || additions.any(takes_a_cell)
}

/// Whether the output has all the letters and digits of a list, in their order.
fn is_printed(story: &Story, list: Val) -> bool {
    let bare = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    let written = brief(&story.run.heap, list, END, MOST_PRINTED, false);
    let letters = bare(&written);
    !letters.is_empty() && !written.ends_with('…') && bare(&story.run.output).contains(&letters)
}

/// Innocent code weeds the repeats out afterwards, so they must still be there in the end. And the
/// answer must be built by the search: two leaves of a tree may hold the same word.
pub fn repeated_answers(story: &Story) -> Option<Finding> {
    let (run, heap, inferred) = (&story.run, &story.run.heap, &story.inferred);
    let (&step, &first) = story.repeats.iter().min()?;
    let time = story.steps.steps[step as usize].time;
    let has_twins = |list: Val| {
        let (mut seen, is_spent) = (HashSet::new(), heap.allowance());
        let items = heap.contents(list, END);
        let mut fingerprints = items
            .iter()
            .take_while(|_| !is_spent())
            .filter_map(|&item| heap.fingerprint(item, END));
        matches!(heap.shape(list), Shape::List | Shape::Set)
            && fingerprints.any(|fingerprint| !seen.insert(fingerprint))
    };
    let is_still_there = match run.change_at(time).map(|change| change.cell) {
        _ if are_told_apart(story, first, step) => false,
        // A set of JavaScript's does not know that two arrays are equal.
        Some(Cell::Entry(..)) if !heap.shape(run.value_at(time)).is_container() => false,
        // Moves, as in the towers of Hanoi, are printed by calls that go on to make more.
        None if run.fact(time).what == What::Print => {
            inferred.tree.is_search(run, ROOT) && is_from_the_path(story, run.fact(time).site)
        }
        None => outcome(story).is_some_and(has_twins),
        Some(cell) => {
            let is_shown = |list| has_twins(list) && is_printed(story, list);
            is_from_the_path(story, run.fact(time).site)
                && (outcome(story).is_some_and(has_twins) || cell.container().is_some_and(is_shown))
        }
    };
    let name = story.target(time).name;
    let name = if name.is_empty() {
        story.function_name(story.steps.steps[step as usize].node())
    } else {
        &name
    };
    let line = run.site_at(run.origin(time)).line;
    is_still_there
        .then(|| Finding::new(FindingCode::RepeatedAnswers, line, name, step).after(first))
}
