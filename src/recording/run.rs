//! What a program did, as read from its recording: facts in order of time, and no judgement.

use super::heap::{Heap, Shape, Val};
use super::program::{FunctionId, Key, Program, Site, SiteId, TOP_LEVEL, Term, VariableId};
use serde::Serialize;

/// The number of a fact. The state "at" a time includes what that fact did.
pub type Time = u32;
/// Call 0 is the top level.
pub type CallId = u32;

pub const END: Time = Time::MAX;

#[derive(Default)]
pub struct Run {
    pub program: Program,
    pub parts: Vec<Part>,
    pub heap: Heap,
    pub facts: Vec<Fact>,
    pub calls: Vec<Call>,
    pub changes: Vec<Change>,
    /// For each variable, in the order of calls and then of time.
    pub bindings: Vec<Vec<Binding>>,
    /// For each variable, the statements that assigned it.
    pub assignments: Vec<Vec<SiteId>>,
    /// The parameters whose default is a container.
    pub defaults: Vec<(VariableId, Val)>,
    /// Where and when a generator first called itself as a whole statement.
    pub dropped_generator: Option<(SiteId, Time)>,
    pub output: String,
    /// When the entry point was called.
    pub start: Option<Time>,
    pub result: Option<(Val, String)>,
    pub second_result: Option<String>,
    pub stop: Option<Stop>,
}

/// The part that a function plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Its calls are the nodes of the tree.
    Search,
    /// It calls the search, as an entry point does.
    Driver,
    /// It never leads to the search. Only its changes and its verdict are kept.
    Helper,
}

/// Why a run ended badly.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stop {
    /// `syntax`, `exception`, the name of a limit, or another cause that docs/recording.md lists.
    pub cause: String,
    /// The language's own message, or a detail.
    pub message: String,
    /// Where it happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub what: What,
    pub site: SiteId,
    pub call: CallId,
    /// A value, or the number of a change.
    pub data: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    /// A call is about to be made.
    At,
    Enter,
    Return,
    Throw,
    Yield,
    Turn,
    Test,
    /// The test or `return` that settled the helper which has just ended.
    Verdict,
    Change,
    Print,
}

#[derive(Clone, Copy)]
pub struct Call {
    pub function: FunctionId,
    /// Where its caller made it.
    pub site: SiteId,
    pub caller: CallId,
    /// The nearest of its callers that runs another function.
    pub outer: CallId,
    pub entered: Time,
    /// Absent unless it returned.
    pub result: Val,
    /// A cache answered in its place.
    pub is_cached: bool,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub call: CallId,
    pub time: Time,
    pub value: Val,
}

/// The smallest piece of state that can be changed and restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cell {
    Variable(VariableId, CallId),
    /// An index, key or field of a container, or a member of a set.
    Entry(Val, Val),
    /// How long a list is.
    Length(Val),
    /// A stretch of a list that was replaced by another as long.
    Stretch(Val),
}

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    pub before: Val,
    pub after: Val,
    /// What was written, added or removed: the last of them, if there were several.
    pub item: Val,
}

/// The call and the time from which variables are looked up.
#[derive(Clone, Copy)]
pub struct Moment {
    pub call: CallId,
    pub time: Time,
}

impl Cell {
    pub fn container(self) -> Option<Val> {
        match self {
            Self::Variable(..) => None,
            Self::Entry(holder, _) | Self::Length(holder) | Self::Stretch(holder) => Some(holder),
        }
    }
}

impl Change {
    /// By how much a number or a length grew.
    pub fn growth(&self) -> Option<i32> {
        let before = if self.before == Val::ABSENT { 0 } else { self.before.as_whole()? };
        Some(self.after.as_whole()? - before)
    }

    pub fn lengthens(&self) -> bool {
        matches!(self.cell, Cell::Length(_)) && self.after > self.before
    }
}

impl Run {
    pub fn fact(&self, time: Time) -> Fact {
        self.facts[time as usize]
    }

    pub fn call(&self, id: CallId) -> &Call {
        &self.calls[id as usize]
    }

    pub fn site_at(&self, time: Time) -> &Site {
        self.program.site(self.fact(time).site)
    }

    pub fn change_at(&self, time: Time) -> Option<&Change> {
        let fact = self.fact(time);
        (fact.what == What::Change).then(|| &self.changes[fact.data as usize])
    }

    /// What was returned, yielded, printed or written, or how a test came out.
    pub fn value_at(&self, time: Time) -> Val {
        self.change_at(time).map_or(Val(self.fact(time).data), |change| change.item)
    }

    /// The `yield` that a value started from, before others passed it on. Any other fact is its own.
    pub fn origin(&self, time: Time) -> Time {
        let passed = (0..=time)
            .rev()
            .take_while(|&time| matches!(self.fact(time).what, What::Yield | What::Turn));
        passed.take(64).filter(|&time| self.fact(time).what == What::Yield).last().unwrap_or(time)
    }

    pub fn moment(&self, time: Time) -> Moment {
        Moment { call: self.fact(time).call, time }
    }

    pub fn part(&self, call: CallId) -> Part {
        self.parts[usize::from(self.call(call).function)]
    }

    pub fn is_callback(&self, call: CallId) -> bool {
        self.program.function(self.call(call).function).is_callback
    }

    /// A call and its callers, out to the top level.
    pub fn callers(&self, call: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(Some(call), |&call| (call > 0).then(|| self.call(call).caller))
    }

    /// The call whose `variable` is meant, seen from `call`.
    pub fn owner(&self, variable: VariableId, mut call: CallId) -> CallId {
        let function = self.program.variable(variable).owner;
        let seen_from = call;
        while function != TOP_LEVEL && call > 0 {
            if self.call(call).function == function {
                return call;
            }
            call = self.call(call).outer;
            self.heap.spend(1);
        }
        // A closure has outlived its maker.
        let bindings = &self.bindings[usize::from(variable)];
        let earlier = &bindings[..bindings.partition_point(|binding| binding.call <= seen_from)];
        earlier.last().map_or(0, |binding| binding.call)
    }

    pub fn binding(&self, variable: VariableId, at: Moment) -> Option<Binding> {
        self.heap.spend(8);
        let call = self.owner(variable, at.call);
        let bindings = &self.bindings[usize::from(variable)];
        let count = bindings.partition_point(|one| (one.call, one.time) <= (call, at.time));
        bindings[..count].last().filter(|binding| binding.call == call).copied()
    }

    pub fn variable(&self, variable: VariableId, at: Moment) -> Option<Val> {
        Some(self.binding(variable, at)?.value)
    }

    pub fn key(&self, key: Key, at: Moment) -> Option<Val> {
        match key {
            Key::Literal(value) => Some(value),
            Key::Variable(variable, 0) => self.variable(variable, at),
            Key::Variable(variable, offset) => {
                Some(Val::whole(self.variable(variable, at)?.as_whole()?.wrapping_add(offset)))
            }
        }
    }

    /// The cells that a term goes through, each with what it holds. It ends where a key is missing.
    pub fn follow(&self, term: &Term, at: Moment) -> impl Iterator<Item = (Cell, Val)> {
        let cell = Cell::Variable(term.variable, self.owner(term.variable, at.call));
        let first = self.variable(term.variable, at).map(|value| (cell, value));
        let mut keys = term.keys.iter();
        std::iter::successors(first, move |&(_, holder)| {
            let key = self.heap.key_in(self.heap.shape(holder), self.key(*keys.next()?, at)?);
            let value = self.heap.get(holder, key, at.time);
            Some((Cell::Entry(holder, key), value.or_else(|| self.inherited(holder, key, at))?))
        })
    }

    pub fn term(&self, term: &Term, at: Moment) -> Option<Val> {
        Some(self.follow(term, at).nth(term.keys.len())?.1)
    }

    /// The class attribute that stands in for a field which an instance lacks.
    fn inherited(&self, holder: Val, key: Val, at: Moment) -> Option<Val> {
        if self.heap.shape(holder) != Shape::Object {
            return None;
        }
        self.heap.spend(self.program.variables.len());
        let (id, _) = (0..).zip(&self.program.variables).find(|(_, variable)| {
            variable.is_class_attribute && variable.name.chars().eq(self.heap.text(key))
        })?;
        self.variable(id, at)
    }

    /// A call's parameters and their first values, but for the receiver.
    pub fn arguments(&self, call: CallId) -> impl Iterator<Item = (VariableId, Val)> {
        let Call { function, entered, .. } = *self.call(call);
        let parameters = self.program.function(function).parameters.iter();
        parameters
            .filter(|&&id| !self.program.variable(id).is_receiver)
            .filter_map(move |&id| Some((id, self.variable(id, Moment { call, time: entered })?)))
    }
}
