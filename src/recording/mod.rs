//! A reader's own program, as a run to watch and a list of what is wrong with it.
//!
//! A recorder runs the program and writes down what it does, in the format of `docs/recording.md`.
//! All that follows is the same for every language:
//!
//! - `read` checks the bytes, and makes a `run` of them: facts in order of time, over a `heap` that
//!   can show any value as it was. The `program` is what is known of the source.
//! - `infer` finds the tree, what each change is for, and the steps.
//! - `diagnose` looks for the common bugs.
//! - `show` describes a step, and is the timeline's [`Cursor`].

mod diagnose;
mod heap;
mod infer;
mod program;
mod read;
mod run;
mod show;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use diagnose::{Finding, FindingCode};
pub use read::RecordingFault;
pub use run::Stop;

use crate::search::{Counts, Cursor, Ledger, Until};
use crate::timeline::{Limits, Timeline};
use infer::Inferred;
use infer::signal::Signal;
use infer::steps::{Act, Step, Steps};
use run::{END, Run, Time};
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

/// A recording that has been read. Its copies share it.
#[derive(Clone)]
pub struct Recording(Arc<Story>);

/// A run, and all that was inferred from it.
struct Story {
    run: Run,
    inferred: Inferred,
    steps: Steps,
    /// For each solution that repeats an earlier one, the step of the first.
    repeats: HashMap<u32, u32>,
    /// The variables from outside the search that it uses.
    outer: Vec<program::VariableId>,
    findings: Vec<Finding>,
}

/// How a run ended, and what is wrong with the program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    /// The program's language.
    pub language: String,
    /// The program, so that a saved recording can be checked against the code that it comes with.
    pub source: String,
    /// Its input.
    pub input: String,
    /// What it returned, as JSON, if it came to an end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// What it printed.
    pub output: String,
    /// Calls of the program's own functions.
    pub calls: usize,
    /// Whether anything recursed. If not, the run is just an `enter` and a `return`.
    pub has_tree: bool,
    /// Whether the search looks for answers at all, as a flood fill does not.
    pub seeks_answers: bool,
    /// The totals at the last step.
    pub counts: Counts,
    /// The lines that any step lights, in order.
    pub stepped_lines: Vec<u32>,
    /// Why the run is not complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
    /// The last step that happened. If the run was stopped, any after it only close the open calls.
    pub last_real_step: u32,
    /// The likeliest cause first.
    pub findings: Vec<Finding>,
}

impl Recording {
    /// Reads a recording, infers its steps and looks for bugs.
    pub fn open(bytes: &[u8]) -> Result<Self, RecordingFault> {
        let run = read::read(bytes)?;
        let inferred = Inferred::of(&run);
        let steps = infer::steps::steps(&run, &inferred);
        let outer = show::outer_variables(&run, &inferred);
        let mut story =
            Story { run, inferred, steps, repeats: HashMap::new(), outer, findings: Vec::new() };
        story.repeats = diagnose::repeats(&story);
        story.findings = diagnose::findings(&story);
        Ok(Self(Arc::new(story)))
    }

    /// The run, paused at step 0.
    pub fn start(&self) -> Box<dyn Cursor> {
        show::start(Arc::clone(&self.0))
    }

    /// The run, to be read at any step.
    pub fn timeline(&self) -> Timeline {
        Timeline::new(self.start(), Limits { memo_entries: 1 << 24, ..Limits::default() })
    }

    /// The first step in `after + 1..=last` that lights `line`.
    pub fn find_line(&self, line: u32, after: u32, last: u32) -> Option<u32> {
        let last = last.min(self.0.steps.steps.len() as u32 - 1);
        (after.saturating_add(1)..=last).find(|&step| self.0.lines(step).contains(&line))
    }

    /// How the run ended, and what is wrong with the program.
    pub fn report(&self) -> RunReport {
        let Story { run, inferred, steps, findings, .. } = &*self.0;
        let too_long = || Stop { cause: "steps".into(), message: String::new(), line: None };
        let is_own_call = |&call: &u32| !run.is_callback(call) && !run.call(call).is_cached;
        let is_real = |step: &Step| step.act != Act::Return || self.0.has_returned(step);
        let mut end = self.start();
        end.run(u32::MAX, Until::Last, &mut Ledger::default());
        let mut is_stepped = vec![false; run.program.source.lines().count() + 2];
        for line in (0..steps.steps.len() as u32).flat_map(|step| self.0.lines(step)) {
            is_stepped.get_mut(line as usize).into_iter().for_each(|is_stepped| *is_stepped = true);
        }
        RunReport {
            seeks_answers: !matches!(inferred.signal, Signal::None { .. }),
            counts: end.position().counts,
            stepped_lines: (0..)
                .zip(is_stepped)
                .filter_map(|(line, is_stepped)| is_stepped.then_some(line))
                .collect(),
            language: run.program.language.clone(),
            source: run.program.source.clone(),
            input: run.program.input.clone(),
            result: run.result.as_ref().map(|(_, json)| json.clone()),
            output: run.output.clone(),
            calls: (1..run.calls.len() as u32).filter(is_own_call).count(),
            has_tree: inferred.tree.nodes.len() > 1,
            stop: run.stop.clone().or(steps.is_cut.then(too_long)),
            last_real_step: steps.steps.iter().rposition(is_real).unwrap_or(0) as u32,
            findings: findings.clone(),
        }
    }
}

impl Story {
    /// Whether it is an object that was there before the search, as the nodes of a given tree were.
    fn is_given_object(&self, value: heap::Val) -> bool {
        let start = self.inferred.tree.nodes[infer::tree::ROOT].entered;
        self.run.heap.shape(value) == heap::Shape::Object && self.run.heap.born(value) <= start
    }

    /// The last step that is not after `time`.
    fn step_at(&self, time: Time) -> u32 {
        self.steps.steps.partition_point(|step| step.time <= time).saturating_sub(1) as u32
    }

    /// The first step that is not before `time`.
    fn step_from(&self, time: Time) -> u32 {
        let steps = &self.steps.steps;
        steps.partition_point(|step| step.time < time).min(steps.len() - 1) as u32
    }

    /// Whether a `return` step is one that the program took, and was not cut short or thrown out of.
    fn has_returned(&self, step: &Step) -> bool {
        let left = self.inferred.tree.nodes[step.node()].left;
        match left {
            END => self.run.stop.is_none() && !self.steps.is_cut,
            _ => left == step.time && self.run.fact(left).what != run::What::Throw,
        }
    }
}
