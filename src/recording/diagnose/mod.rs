//! The common bugs of backtracking, each found by its evidence in the run.
//!
//! A false alarm is worse than a miss, so each check says what innocent code looks much the same,
//! and how it is told apart.

mod answers;
mod botched;
mod calls;
mod globals;
mod suspects;
mod undo;
mod ways;

pub(super) use answers::repeats;

use super::Story;
use serde::Serialize;

/// One bug.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Finding {
    /// Which.
    pub code: FindingCode,
    /// The line to look at.
    pub line: u32,
    /// The variable at fault or, where a call is at fault, the function.
    pub variable: String,
    /// The step that shows it.
    pub step: u32,
    /// The earlier step that it goes back to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<u32>,
}

/// The kinds of bug. Each says what its finding's `line`, `step` and `earlier` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FindingCode {
    /// An answer is changed after it was saved: the saving line, the change, the solution.
    NotCopied,
    /// A choice is still there when another is tried: the choosing line, the step that meets it, the choice.
    NotUndone,
    /// A call's answer is thrown away: the calling line, and the call's return.
    ResultDropped,
    /// A call repeats one that is still on the stack: the calling line, and the two calls.
    NoProgress,
    /// An answer is given twice: the saving line, and the two solutions.
    RepeatedAnswers,
    /// A second call gives another result: where the variable is made, and its first change.
    StateSurvives,
    /// Calls share a loop variable that was never declared: the loop, and where it is overwritten.
    LeakedVariable,
}

/// Bugs in the order of cause and effect. Where one explains another, only it is reported.
pub(super) fn findings(story: &Story) -> Vec<Finding> {
    let cause = globals::leaked_variable(story)
        .or_else(|| calls::no_progress(story))
        .or_else(|| calls::generator_dropped(story))
        .or_else(|| calls::result_dropped(story));
    let mut findings = match cause {
        Some(cause) => vec![cause],
        None => undo::not_undone(story),
    };
    findings.extend(answers::not_copied(story));
    if findings.is_empty() {
        findings.extend(botched::botched_undo(story));
    }
    if findings.is_empty() {
        findings.extend(answers::repeated_answers(story));
    }
    // A choice that is never undone outlives the run too.
    let survivor = globals::state_survives(story);
    findings.extend(
        survivor.filter(|survivor| findings.iter().all(|one| one.variable != survivor.variable)),
    );
    findings
}

impl Finding {
    fn new(code: FindingCode, line: u32, variable: &str, step: u32) -> Self {
        Self { code, line, variable: variable.chars().take(60).collect(), step, earlier: None }
    }

    fn after(self, earlier: u32) -> Self {
        Self { earlier: Some(earlier), ..self }
    }
}
