//! The steps of a run: which facts a reader should stop at, and what each of them means.

use super::flow::Trend;
use super::roles::{Role, is_deed};
use super::signal::Signal;
use super::tree::{Loop, Move, NodeId, ROOT};
use super::{Inferred, continues};
use crate::recording::heap::{MOST_WORK, Shape, Val};
use crate::recording::program::{FunctionId, NOWHERE, SiteId};
use crate::recording::run::{Fact, Run, Time, What};
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A longer run is cut short.
const MOST_STEPS: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Step {
    pub act: Act,
    /// The state that it shows is that at this time.
    pub time: Time,
    node: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Enter,
    Return,
    /// The turn that began at this time recursed nowhere. The step's fact is the test that saw to it.
    Refuse(Time),
    /// The call returned at once, because of the fact at this time.
    GiveUp(Time),
    Solution,
    /// The node was answered with the value of this one.
    Memo(u32),
    Change,
}

/// What the steps say of a node.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub id: u32,
    pub choices: u32,
    /// Its value went into a memo.
    pub is_remembered: bool,
}

pub struct Steps {
    pub steps: Vec<Step>,
    pub spans: Vec<Span>,
    /// Whether [`MOST_STEPS`] cut them short.
    pub is_cut: bool,
}

impl Step {
    pub fn node(&self) -> NodeId {
        self.node as NodeId
    }
}

/// A node of the path.
#[derive(Default)]
struct Level {
    node: NodeId,
    turns: Vec<Turn>,
    last_test: Option<Time>,
    /// Its tests outside any loop, since it last recursed.
    guards: Vec<Time>,
    /// It has a solution, and has made no choice since.
    is_solved: bool,
    has_solution: bool,
    has_chosen: bool,
    remembers: bool,
    consults_memo: bool,
}

struct Turn {
    /// Tests on later lines come after the choice is settled.
    last_line: u32,
    reason: Option<Time>,
    is_fruitful: bool,
}

struct Builder<'a> {
    run: &'a Run,
    inferred: &'a Inferred,
    done: Steps,
    path: Vec<Level>,
    /// The latest remembered call with each function and arguments.
    remembered: HashMap<(FunctionId, u64), NodeId>,
    /// Functions that a cache stands in front of.
    is_cached: Vec<bool>,
    /// For each site, whether it reads a table of the program's own.
    reads_memo: Vec<bool>,
    /// The tests, with their outcomes, that calls have passed on their way to recursing.
    passed: HashSet<(SiteId, i32)>,
    work_limit: u64,
}

pub fn steps(run: &Run, inferred: &Inferred) -> Steps {
    let mut is_cached = vec![false; run.parts.len()];
    for call in run.calls.iter().filter(|call| call.is_cached) {
        is_cached[usize::from(call.function)] = true;
    }
    let mut reads_memo = vec![false; run.program.sites.len()];
    for (reader, _) in
        inferred.roles.sites(Role::Remember).flat_map(|site| inferred.flow.readers(site))
    {
        reads_memo[usize::from(reader)] = true;
    }
    let spans = vec![Span::default(); inferred.tree.nodes.len()];
    let may_be_step = |fact: &&Fact| matches!(fact.what, What::Turn | What::Change | What::Yield);
    let room = 3 * spans.len() + run.facts.iter().filter(may_be_step).count();
    let mut builder = Builder {
        run,
        inferred,
        done: Steps { steps: Vec::with_capacity(room.min(MOST_STEPS)), spans, is_cut: false },
        path: Vec::new(),
        remembered: HashMap::new(),
        is_cached,
        reads_memo,
        passed: HashSet::new(),
        work_limit: run.heap.work() + MOST_WORK,
    };
    inferred.tree.walk(run, &mut |step, node| builder.take(step, node));
    builder.done
}

impl Builder<'_> {
    fn take(&mut self, step: Move, node: NodeId) {
        if self.done.is_cut {
            return;
        }
        if self.done.steps.len() + self.path.len() + 2 >= MOST_STEPS {
            return self.cut();
        }
        let level = self.inferred.tree.nodes[node].level();
        match step {
            Move::Open(_) => self.open(node),
            Move::Close => self.close(node),
            Move::TurnStart(time) => {
                let around = Loop::at(self.run, time)
                    .and_then(|around| self.inferred.tree.choosing.get(&around));
                let last_line = around.map_or(u32::MAX, |recursion| recursion.line);
                self.path[level].turns.push(Turn { last_line, reason: None, is_fruitful: false });
                self.path[level].is_solved = false;
            }
            Move::TurnEnd(start) => self.end_turn(level, start),
            Move::Fact(time) => self.fact(level, time),
        }
    }

    fn cut(&mut self) {
        self.done.is_cut = true;
        let time = self.done.steps.last().map_or(0, |step| step.time);
        while let Some(level) = self.path.pop() {
            self.done.steps.push(Step { act: Act::Return, time, node: level.node as u32 });
        }
    }

    fn top(&mut self) -> &mut Level {
        self.path.last_mut().expect("facts lie within the root")
    }

    fn push(&mut self, act: Act, time: Time) {
        let node = self.top().node as u32;
        self.done.steps.push(Step { act, time, node });
    }

    fn open(&mut self, node: NodeId) {
        if let Some(parent) = self.path.last_mut() {
            parent.turns.iter_mut().for_each(|turn| turn.is_fruitful = true);
            parent.is_solved = false;
            self.passed.extend(
                parent
                    .guards
                    .drain(..)
                    .map(|time| self.run.fact(time))
                    .map(|test| (test.site, test.data)),
            );
            self.done.spans[parent.node].choices += 1;
        }
        self.done.spans[node].id = self.done.steps.len() as u32;
        self.path.push(Level { node, ..Level::default() });
        self.push(Act::Enter, self.inferred.tree.nodes[node].entered);
    }

    fn end_turn(&mut self, level: usize, start: Time) {
        let Some(Turn { reason: Some(time), is_fruitful: false, .. }) =
            self.path[level].turns.pop()
        else {
            return;
        };
        if level + 1 < self.path.len() {
            return;
        }
        self.top().turns.iter_mut().for_each(|outer| outer.is_fruitful = true);
        let node = self.top().node;
        self.done.spans[node].choices += 1;
        // A choice may be made, tested and taken back. The prune goes between.
        let later = self
            .done
            .steps
            .iter()
            .rev()
            .take_while(|step| step.time > time && step.act == Act::Change);
        let place = self.done.steps.len() - later.count();
        self.done.steps.insert(place, Step { act: Act::Refuse(start), time, node: node as u32 });
    }

    fn fact(&mut self, level: usize, time: Time) {
        let (run, inferred) = (self.run, self.inferred);
        let (fact, site) = (run.fact(time), run.site_at(time));
        let own = &mut self.path[level];
        own.consults_memo |= self.reads_memo[usize::from(fact.site)];
        let is_own_call = fact.call == inferred.tree.nodes[own.node].call;
        let is_test = match fact.what {
            What::Test => true,
            // A callback's `return ok(c) && go(c)` is a test too.
            What::Return => !site.is_constant && run.value_at(time) == Val::FALSE && !is_own_call,
            _ => false,
        };
        if is_test {
            own.last_test = Some(time);
            own.guards.extend((site.inside == NOWHERE && own.guards.len() < 8).then_some(time));
            if let Some(turn) = own.turns.last_mut().filter(|turn| site.line <= turn.last_line) {
                turn.reason =
                    if fact.what == What::Test { Some(time) } else { turn.reason.or(Some(time)) };
            }
        }
        if fact.what == What::Return
            && is_own_call
            && inferred.signal.is_success(run, run.value_at(time), time)
        {
            own.turns.iter_mut().for_each(|turn| turn.is_fruitful = true);
        }

        let is_deed = is_deed(run, &inferred.flow, time);
        let is_answer = match fact.what {
            // An answer is whole when it leaves the outermost generator.
            What::Yield => is_own_call && level == usize::from(!inferred.tree.is_search(run, ROOT)),
            _ => is_deed && inferred.tree.is_search(run, own.node),
        };
        if is_answer && inferred.signal.is_given_at(run, &inferred.roles, time) && self.solve(time)
        {
            return;
        }
        if is_deed && fact.what == What::Change {
            let role = inferred.roles.at(run, time);
            self.top().remembers |= role == Role::Remember;
            self.top().has_chosen |= role == Role::Choose;
            self.change(time);
        }
    }

    /// One answer may be saved, counted and printed line by line. Only the first of those is a solution.
    fn solve(&mut self, time: Time) -> bool {
        let what = self.run.fact(time).what;
        let is_again = self.done.steps.last().is_some_and(|step| {
            step.act == Act::Solution && self.run.fact(step.time).site == self.run.fact(time).site
        });
        if self.top().is_solved && what != What::Yield && !(is_again && what == What::Change) {
            return false;
        }
        let top = self.top();
        (top.is_solved, top.has_solution) = (true, true);
        top.turns.iter_mut().for_each(|turn| turn.is_fruitful = true);
        self.push(Act::Solution, time);
        true
    }

    /// What one statement changes is one step.
    fn change(&mut self, time: Time) {
        let run = self.run;
        match self.done.steps.last_mut() {
            Some(last)
                if last.act == Act::Change && last.time + 1 == time && continues(run, time) =>
            {
                last.time = time;
            }
            _ => self.push(Act::Change, time),
        }
    }

    fn close(&mut self, node: NodeId) {
        let (run, inferred) = (self.run, self.inferred);
        let own = inferred.tree.nodes[node];
        let call = run.call(own.call);
        let time = own.left.min(run.facts.len() as Time - 1);
        let is_bare =
            node != ROOT && self.done.spans[node].id as usize + 1 == self.done.steps.len();
        let may_recall = is_bare && (call.is_cached || self.top().consults_memo);
        let remembers = self.is_cached[usize::from(call.function)] || self.top().remembers;
        let key = (may_recall || remembers).then(|| self.key(node)).flatten();

        let has_same_value = |source: &NodeId| {
            let value = run.call(inferred.tree.nodes[*source].call).result;
            value == call.result
                || [value, call.result].iter().all(|&one| run.heap.shape(one).is_container())
        };
        let source = key.and_then(|key| self.remembered.get(&key).copied()).filter(has_same_value);
        if let Some(source) = source.filter(|_| may_recall) {
            self.done.steps.pop();
            self.push(Act::Memo(source as u32), time);
        } else {
            if let Some(key) = key.filter(|_| remembers && call.result != Val::ABSENT) {
                self.remembered.insert(key, node);
                self.done.spans[node].is_remembered = true;
            }
            if own.children == 0 && call.result != Val::ABSENT && inferred.tree.is_search(run, node)
            {
                self.settle_leaf(node, time);
            }
            self.push(Act::Return, time);
        }
        self.path.pop();
    }

    fn settle_leaf(&mut self, node: NodeId, time: Time) {
        let (run, signal) = (self.run, &self.inferred.signal);
        let (value, entered) = (run.value_at(time), self.inferred.tree.nodes[node].entered);
        let is_made_here = || {
            run.heap.shape(value).is_container()
                && run.heap.born(value) > entered
                && signal.is_success(run, value, time)
        };
        match signal {
            Signal::Returned { .. } if signal.is_success(run, value, time) => {
                return self.push(Act::Solution, time);
            }
            // Whatever else it returns, such as the results so far, it has given no answer.
            _ if value == Val::TRUE || is_made_here() => return,
            _ => {}
        }
        let is_judgement = value == Val::FALSE && !run.site_at(time).is_constant;
        let had_choices = self.done.spans[node].choices > 0;
        let top = &self.path[self.path.len() - 1];
        // A call that passed its tests and found nothing to try has no test to blame.
        let is_to_blame =
            |&test: &Time| !self.passed.contains(&(run.fact(test).site, run.fact(test).data));
        let reason = if is_judgement { Some(time) } else { top.last_test.filter(is_to_blame) };
        let is_failure = value == Val::FALSE
            || !top.has_chosen
                && (value.is_nothing() || !matches!(signal, Signal::None { has_value: true }));
        if let Some(reason) = reason.filter(|_| is_failure && !top.has_solution && !had_choices) {
            self.push(Act::GiveUp(reason), time);
        }
    }

    /// What a memo would know a call by. Containers that calls hand on are not part of it.
    fn key(&self, node: NodeId) -> Option<(FunctionId, u64)> {
        let (run, node) = (self.run, self.inferred.tree.nodes[node]);
        let mut hasher = DefaultHasher::new();
        for (parameter, value) in run.arguments(node.call) {
            let is_handed_on = self.inferred.flow.trends.get(&parameter) == Some(&Trend::Steady);
            match run.heap.shape(value) {
                _ if run.heap.work() > self.work_limit => return None,
                Shape::List | Shape::Set if !is_handed_on => {
                    run.heap.fingerprint(value, node.entered).hash(&mut hasher)
                }
                _ => value.hash(&mut hasher),
            }
        }
        Some((run.call(node.call).function, hasher.finish()))
    }
}
