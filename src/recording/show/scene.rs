//! All that a view shows of one step, as data. The words are the view's.

use super::state::StatePicture;
use super::value::{NamedValue, RecordedValue, cut, recorded};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val, position};
use crate::recording::infer::continues;
use crate::recording::infer::roles::Role;
use crate::recording::infer::steps::{Act, Step};
use crate::recording::program::Term;
use crate::recording::run::{Cell, END, Time, What};
use serde::Serialize;

/// How many facts a look back for a test, or on for the rest of a print, goes through.
const NEARBY: Time = 200;
const MOST_SOURCE: usize = 200;

/// The `scene` of a snapshot's `focus`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CodeScene {
    /// The lines to light, the main one first.
    pub lines: Vec<u32>,
    pub deed: Deed,
    /// The call's own variables, its parameters first.
    pub variables: Vec<NamedValue>,
    /// Those that it uses from outside.
    pub shared: Vec<NamedValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<StatePicture>,
}

/// What a step did.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Deed {
    Enter {
        /// False for a root that only gathers several searches.
        is_search: bool,
    },
    Return {
        /// False if it threw, or if the run stopped first.
        is_finished: bool,
        /// Left out if it returned nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<RecordedValue>,
    },
    Prune {
        reason: TestReason,
    },
    Solution {
        how: Given,
        /// The statement or expression that gave it.
        source: String,
        /// What was saved, yielded, printed or returned. If that is just a count or a yes, then
        /// the state that the search has built, if it has any.
        answer: RecordedValue,
        /// The variable that it was saved or counted in, as it is after this step.
        #[serde(skip_serializing_if = "Option::is_none")]
        into: Option<NamedValue>,
        /// The test that found the answer whole.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<TestReason>,
        /// The step of an earlier solution that was the same.
        #[serde(skip_serializing_if = "Option::is_none")]
        repeats: Option<u32>,
    },
    Memo {
        value: RecordedValue,
        /// True for `@cache`, and false for a table of the program's own.
        is_cache: bool,
    },
    Change {
        role: Role,
        source: String,
        /// The variable that it changed, as it is after this step.
        target: NamedValue,
    },
}

/// How an answer was given.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    Saved,
    Counted,
    /// As the best so far, or as a flag.
    Kept,
    Yielded,
    Printed,
    Returned,
}

/// The tests that decided something. It is also a prune's `event.reason`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TestReason {
    /// One, or several that all came out the same, as those of `a and b` do.
    pub tests: Vec<String>,
    pub outcome: bool,
    pub line: u32,
    /// What they read.
    pub values: Vec<NamedValue>,
    /// If a helper such as `is_safe` was asked, what settled it there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<Box<TestReason>>,
}

impl Story {
    pub fn scene(&self, number: u32) -> CodeScene {
        let step = self.steps.steps[number as usize];
        let seen = self.seen(step.node(), step.time);
        CodeScene {
            lines: self.lines(number),
            deed: self.deed(number),
            variables: self.named_values(&seen[0], step.time),
            shared: self.named_values(&seen[1], step.time),
            picture: self.picture(&seen, number),
        }
    }

    pub fn lines(&self, number: u32) -> Vec<u32> {
        let (run, step) = (&self.run, self.steps.steps[number as usize]);
        let call = run.call(self.inferred.tree.nodes[step.node()].call);
        let own = run.site_at(step.time).line;
        let mut lines = match step.act {
            Act::Enter => {
                vec![run.program.function(call.function).line, self.call_line(step.node())]
            }
            Act::Memo(_) => vec![own, self.call_line(step.node())],
            Act::GiveUp(test) => vec![run.site_at(test).line],
            Act::Return if own == 0 => vec![run.program.function(call.function).line],
            Act::Solution => vec![run.site_at(run.origin(step.time)).line],
            _ => vec![own],
        };
        lines.retain(|&line| line > 0);
        lines.dedup();
        lines
    }

    pub fn reason_for(&self, number: u32) -> TestReason {
        let step = self.steps.steps[number as usize];
        self.reason(if let Act::GiveUp(test) = step.act { test } else { step.time })
    }

    /// The changes of the statement whose last is at `end`.
    pub fn statement(&self, end: Time) -> impl Iterator<Item = Time> {
        std::iter::successors(Some(end), |&time| continues(&self.run, time).then(|| time - 1))
            .take(16)
    }

    fn deed(&self, number: u32) -> Deed {
        let (run, step) = (&self.run, self.steps.steps[number as usize]);
        let call = run.call(self.inferred.tree.nodes[step.node()].call);
        let result = || recorded(&run.heap, call.result, step.time);
        match step.act {
            Act::Enter => Deed::Enter { is_search: self.inferred.tree.is_search(run, step.node()) },
            Act::Return => {
                let is_finished = self.has_returned(&step);
                Deed::Return {
                    is_finished,
                    value: (is_finished && !call.result.is_nothing()).then(result),
                }
            }
            Act::Refuse(_) | Act::GiveUp(_) => Deed::Prune { reason: self.reason_for(number) },
            Act::Solution => self.solution(number, step),
            Act::Memo(_) => Deed::Memo { value: result(), is_cache: call.is_cached },
            Act::Change => Deed::Change {
                role: self.inferred.roles.at(run, step.time),
                source: self.source(step.time),
                target: self.target(step.time),
            },
        }
    }

    fn source(&self, time: Time) -> String {
        cut(self.run.site_at(time).source.chars(), MOST_SOURCE)
    }

    fn solution(&self, number: u32, step: Step) -> Deed {
        let (run, time) = (&self.run, step.time);
        let value = run.value_at(time);
        let how = match (run.fact(time).what, run.change_at(time)) {
            (What::Yield, _) => Given::Yielded,
            (What::Print, _) => Given::Printed,
            (_, None) => Given::Returned,
            _ if self.inferred.roles.at(run, time) == Role::Save => Given::Saved,
            (_, Some(change)) if change.growth() == Some(1) && self.counts_up(time) => {
                Given::Counted
            }
            _ => Given::Kept,
        };
        let says_little = matches!(how, Given::Counted)
            || value == Val::TRUE
            || matches!(how, Given::Returned) && value == Val::whole(1);
        let seen = self.seen(step.node(), time);
        let built = self.best(&seen, time).filter(|best| says_little && self.is_built(best, time));
        let answer = match how {
            Given::Printed => RecordedValue::String(self.printed(time)),
            _ => recorded(&run.heap, built.map_or(value, |best| best.value), time),
        };
        let node = self.inferred.tree.nodes[step.node()];
        let is_own_test =
            |&test: &Time| run.fact(test).what == What::Test && run.fact(test).call == node.call;
        let test = (node.entered.max(time.saturating_sub(NEARBY))..time).rev().find(is_own_test);
        Deed::Solution {
            how,
            source: self.source(time),
            answer,
            into: run.change_at(time).map(|_| self.target(time)),
            reason: test.map(|test| self.reason(test)),
            repeats: self.repeats.get(&number).copied(),
        }
    }

    fn counts_up(&self, time: Time) -> bool {
        let times = &self.inferred.roles.habit(self.run.fact(time).site).times;
        times
            .iter()
            .filter_map(|&time| self.run.change_at(time))
            .all(|change| change.growth() == Some(1))
    }

    /// What is printed from `time` on, until the search moves.
    pub fn printed(&self, time: Time) -> String {
        let run = &self.run;
        let next =
            self.steps.steps.get(self.step_at(time) as usize + 1).map_or(END, |step| step.time);
        let times = time..next.min(time + 10 * NEARBY).min(run.facts.len() as Time).max(time + 1);
        let prints = times.filter(|&time| run.fact(time).what == What::Print);
        cut(prints.flat_map(|time| run.heap.text(run.value_at(time))), 2000).trim_end().to_owned()
    }

    /// The variable that the change at `time` alters: all of `board`, where it writes to `board[r]`.
    pub fn target(&self, time: Time) -> NamedValue {
        let run = &self.run;
        let named = |name: &str, value| NamedValue {
            name: cut(name.chars(), 60),
            value: recorded(&run.heap, value, time),
        };
        let (Some(change), Some(term)) = (run.change_at(time), run.site_at(time).terms.first())
        else {
            return named("", run.value_at(time));
        };
        let fields = term.name().matches('.').count();
        let whole = run.follow(term, run.moment(time)).nth(fields).map(|(_, value)| value);
        match change.cell {
            Cell::Variable(..) => named(term.name(), change.after),
            Cell::Entry(holder, key)
                if run.heap.shape(holder) == Shape::Object && self.is_field(time, key) =>
            {
                named(&format!("{}.{}", term.source, cut(run.heap.text(key), 40)), change.after)
            }
            cell => named(term.name(), whole.or(cell.container()).unwrap_or(Val::NULL)),
        }
    }

    /// Whether the statement spells the key out after a dot.
    fn is_field(&self, time: Time, key: Val) -> bool {
        let site = self.run.site_at(time);
        let name = cut(self.run.heap.text(key), 40);
        !name.is_empty() && site.source.contains(&format!("{}.{name}", site.terms[0].source))
    }

    /// The condition whose last test is at `time`.
    fn reason(&self, time: Time) -> TestReason {
        let (run, last) = (&self.run, self.run.fact(time));
        let mut tests = vec![time];
        let earlier = (time.saturating_sub(NEARBY)..time).rev();
        for test in earlier
            .filter(|&test| (run.fact(test).what, run.fact(test).call) == (last.what, last.call))
            .take(8)
        {
            let is_same_condition = run.site_at(tests[0]).continues
                && run.site_at(test).inside == run.site_at(time).inside;
            if last.what == What::Return || !is_same_condition || run.fact(test).data != last.data {
                break;
            }
            tests.insert(0, test);
        }
        let mut values: Vec<NamedValue> = Vec::new();
        let terms = tests
            .iter()
            .flat_map(|&test| run.site_at(test).terms.iter().map(move |term| (test, term)));
        for named in terms.take(12).flat_map(|(test, term)| self.look_up(term, test)) {
            if values.iter().all(|known| known.name != named.name) {
                values.push(named);
            }
        }
        let asked = Some(time - 1)
            .filter(|&before| last.what != What::Verdict && run.fact(before).what == What::Verdict);
        TestReason {
            tests: tests.iter().map(|&test| self.source(test)).collect(),
            outcome: run.value_at(time) == Val::TRUE,
            line: run.site_at(time).line,
            values,
            within: asked.map(|verdict| Box::new(self.reason(verdict))),
        }
    }

    /// A term's value. Where `memo[k]` has none, `k` alone still says something.
    fn look_up(&self, term: &Term, time: Time) -> Vec<NamedValue> {
        let (run, at) = (&self.run, self.run.moment(time));
        let named = |name: &str, value| NamedValue { name: cut(name.chars(), 60), value };
        let found: Vec<_> = run.follow(term, at).map(|(_, value)| value).collect();
        let letter = |text: Val| {
            let index =
                position(run.key(*term.keys.last()?, at)?, run.heap.contents(text, time).len())?;
            run.heap.text(text).nth(index).filter(|_| run.heap.shape(text) == Shape::String)
        };
        match found.last() {
            Some(&value) if found.len() > term.keys.len() => {
                let is_receiver =
                    term.keys.is_empty() && run.program.variable(term.variable).is_receiver;
                let is_shown = !is_receiver && run.heap.shape(value) != Shape::Code;
                Vec::from_iter(
                    is_shown.then(|| named(&term.source, recorded(&run.heap, value, time))),
                )
            }
            last => match last
                .filter(|_| found.len() == term.keys.len())
                .and_then(|&text| letter(text))
            {
                Some(letter) => vec![named(&term.source, RecordedValue::String(letter.into()))],
                None => {
                    let indices =
                        term.indices().take(4).filter_map(|id| Some((id, run.variable(id, at)?)));
                    indices
                        .map(|(id, value)| {
                            named(&run.program.variable(id).name, recorded(&run.heap, value, time))
                        })
                        .collect()
                }
            },
        }
    }
}
