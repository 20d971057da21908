//! Reads a recording into a [`Run`]. The bytes are a stranger's, so every number is checked here,
//! and what comes after may trust the ids and places that it finds.

mod events;
mod survey;
mod things;

pub use events::RecordingFault;

use super::heap::{MOST_WORK, Shape, Val, character};
use super::program::{Function, FunctionId, Key, NOWHERE, Program, SiteId, TOP_LEVEL, VariableId};
use super::run::{Binding, Call, CallId, Cell, Change, Fact, Part, Run, Stop, Time, What};
use events::{Events, Halt, Op, Read, require};
use std::collections::HashMap;
use things::Things;

/// The format's limit, with room for callbacks.
const MOST_DEPTH: usize = 4000;
const MOST_FACTS: usize = 10_000_000;
const MOST_CALLS: usize = 3_000_000;
const MOST_THINGS: usize = 4_000_000;

pub fn read(bytes: &[u8]) -> Result<Run, RecordingFault> {
    let survey = survey::survey(Events::open(bytes)?);
    let mut events = Events::open(bytes)?;
    let mut reader = Reader::new(survey);
    let halt = loop {
        if let Err(halt) = events.next().and_then(|(op, index)| reader.take(op, index, &mut events))
        {
            break halt;
        }
    };
    let cause = match halt {
        Halt::Damaged => return Err(events.damage()),
        Halt::Full => "events",
        Halt::Cut => "stopped",
    };
    let mut run = reader.run;
    if run.result.is_none() {
        run.stop.get_or_insert(Stop { cause: cause.into(), message: String::new(), line: None });
    }
    for bindings in &mut run.bindings {
        bindings.sort_unstable_by_key(|binding| (binding.call, binding.time));
    }
    run.program = events.program;
    // A function that just ends does not run its last line again.
    let is_an_end = |line: &str| line.contains("return") || line.trim_start().starts_with('}');
    let ends: Vec<_> = run.program.source.lines().map(is_an_end).collect();
    for site in run.program.sites.iter_mut().filter(|site| site.is_bare) {
        if ends.get((site.line as usize).wrapping_sub(1)) == Some(&false) {
            site.line = 0;
        }
    }
    // The last declaration may have been cut off before it was given its rows.
    run.bindings.resize_with(run.program.variables.len(), Vec::new);
    run.assignments.resize_with(run.program.variables.len(), Vec::new);
    run.parts.resize(run.parts.len().max(run.program.functions.len()), Part::Helper);
    if run.program.functions.is_empty() {
        run.program.functions.push(Function::default());
    }
    Ok(run)
}

struct Reader {
    run: Run,
    things: Things,
    /// The top level is always at the bottom.
    stack: Vec<Frame>,
    /// The id of each call of the format, where a cache's hits have no number.
    numbered: Vec<CallId>,
    /// For each function, its calls on the stack, above the latest that has left it.
    active: Vec<Vec<CallId>>,
    /// The variables that functions other than their owner assign.
    outer_values: HashMap<Cell, Val>,
    values: Vec<Val>,
}

struct Frame {
    call: CallId,
    /// The calls that it has announced and not yet made, the innermost last.
    announced: Vec<SiteId>,
    /// In a helper, the tests of the latest condition in this turn of its loop.
    verdict: Vec<Fact>,
}

impl Reader {
    fn new(survey: survey::Survey) -> Self {
        let [facts, calls, changes] = survey.room;
        let active = vec![vec![0]; survey.parts.len()];
        let mut run = Run { parts: survey.parts, ..Run::default() };
        // A little more than was counted, since to outgrow the room doubles it.
        run.facts.reserve((facts + facts / 8).min(MOST_FACTS));
        run.calls.reserve(calls.min(MOST_CALLS));
        run.changes.reserve((changes + changes / 8).min(MOST_FACTS));
        run.bindings = survey.bindings.into_iter().map(Vec::with_capacity).collect();
        run.assignments.resize_with(run.bindings.len(), Vec::new);
        let (function, result) = (TOP_LEVEL, Val::ABSENT);
        run.calls.push(Call {
            function,
            site: NOWHERE,
            caller: 0,
            outer: 0,
            entered: 0,
            result,
            is_cached: false,
        });
        run.facts.push(Fact { what: What::Enter, site: NOWHERE, call: 0, data: Val::NULL.0 });
        Self {
            run,
            things: Things::default(),
            stack: vec![Frame { call: 0, announced: Vec::new(), verdict: Vec::new() }],
            numbered: Vec::new(),
            active,
            outer_values: HashMap::new(),
            values: Vec::new(),
        }
    }

    fn now(&self) -> Time {
        self.run.facts.len() as Time
    }

    fn top(&mut self) -> &mut Frame {
        self.stack.last_mut().expect("the top level never leaves")
    }

    fn is_in_helper(&mut self) -> bool {
        let call = self.top().call;
        self.run.part(call) == Part::Helper
    }

    fn note(&mut self, what: What, site: SiteId, data: i32) {
        let call = self.top().call;
        self.run.facts.push(Fact { what, site, call, data });
    }

    fn note_unless_in_helper(&mut self, what: What, site: SiteId, value: Val) {
        if !self.is_in_helper() {
            self.note(what, site, value.0);
        }
    }

    fn note_change(&mut self, site: SiteId, change: Change) {
        self.note(What::Change, site, self.run.changes.len() as i32);
        self.run.changes.push(change);
    }

    fn take(&mut self, op: Op, index: usize, events: &mut Events) -> Read<()> {
        let is_full = self.run.facts.len() > MOST_FACTS
            || self.run.calls.len() > MOST_CALLS
            || self.things.count() > MOST_THINGS
            || self.run.heap.work() > MOST_WORK;
        if is_full {
            return Err(Halt::Full);
        }
        let mut values = std::mem::take(&mut self.values);
        values.clear();
        for (place, &integer) in events.operands.iter().enumerate() {
            values.push(match op {
                Op::String | Op::Number | Op::Other | Op::Print | Op::Resume | Op::Mark => {
                    Val(integer)
                }
                Op::Splice if place == 1 || place == 2 => Val::whole(integer),
                _ => self.things.value(integer)?,
            });
        }
        let (holder, first_key) = match op {
            Op::Object => (Shape::Object, 0),
            Op::Fill | Op::Put | Op::Drop => (self.run.heap.shape(values[0]), 1),
            _ => (Shape::Plain, values.len()),
        };
        for key in values.iter_mut().skip(first_key).step_by(2) {
            *key = self.run.heap.key_in(holder, *key);
        }
        self.apply(op, index, &values, events)?;
        self.values = values;
        Ok(())
    }

    fn apply(&mut self, op: Op, index: usize, values: &[Val], events: &mut Events) -> Read<()> {
        let (program, site, now) = (&events.program, index as SiteId, self.now());
        let mut define = |shape| self.things.define(&mut self.run.heap, shape, values, now);
        match op {
            Op::String => define(Shape::String),
            Op::Number => define(Shape::Number),
            Op::Other => define(if index == 1 { Shape::Code } else { Shape::Other }),
            Op::Tuple => define(Shape::Tuple),
            Op::List => define(Shape::List),
            Op::Set => define(Shape::Set),
            Op::Map => define(Shape::Map),
            Op::Object => define(Shape::Object),
            Op::Fill => {
                let shape = self.run.heap.shape(values[0]);
                require(shape.is_container() && (!shape.has_keys() || index.is_multiple_of(2)))?;
                self.run.heap.fill(values[0], &values[1..]).ok_or(Halt::Damaged)?;
            }
            Op::Program | Op::Function | Op::Variable => {}
            Op::Site => self.settle_keys(&mut events.program)?,
            Op::At => {
                let announced = &mut self.top().announced;
                // A call that was announced may turn out to be none of the program's.
                if announced.len() == 16 {
                    announced.remove(0);
                }
                announced.push(site);
                self.watch_generator(site, program);
                self.note_unless_in_helper(What::At, site, Val::NULL);
            }
            Op::Call => {
                self.numbered.push(self.run.calls.len() as CallId);
                self.enter(index as FunctionId, values, program)?;
            }
            Op::Hit => {
                self.enter(index as FunctionId, &values[1..], program)?;
                self.run.calls.last_mut().expect("it was just made").is_cached = true;
                self.leave(What::Return, NOWHERE, values[0], program)?;
            }
            Op::Return => self.leave(What::Return, site, values[0], program)?,
            Op::Throw => self.leave(What::Throw, NOWHERE, Val::NULL, program)?,
            Op::Yield => self.leave(What::Yield, site, values[0], program)?,
            Op::Resume => {
                let call = self.numbered.get(values[0].0 as usize).ok_or(Halt::Damaged)?;
                self.push(*call)?;
            }
            Op::Turn => self.turn(site, values, program),
            Op::False | Op::True => {
                let outcome = if op == Op::True { Val::TRUE } else { Val::FALSE };
                self.test(site, outcome, program);
            }
            Op::Bind => self.assign(site, values[0], program),
            Op::Default if self.run.defaults.len() < 256 => {
                self.run.defaults.push((program.site(site).terms[0].variable, values[0]));
            }
            Op::Default => {}
            Op::Put | Op::Drop | Op::Push | Op::Pop | Op::Splice => {
                let change = self.things.change(&mut self.run.heap, op, values, now)?;
                self.note_change(site, change);
            }
            Op::Print => {
                self.run.output.extend(values.iter().map(|point| character(point.0)));
                let text = self.things.constant(&mut self.run.heap, Shape::String, values);
                self.note(What::Print, site, text.0);
            }
            Op::Mark => return self.mark(index, values, std::mem::take(&mut events.texts)),
        }
        Ok(())
    }

    /// A generator that is thrown away never starts, so its announcement is all there is to see.
    fn watch_generator(&mut self, id: SiteId, program: &Program) {
        let (call, site) = (self.top().call, program.site(id));
        let function = program.functions.get(usize::from(self.run.call(call).function));
        if site.discards_result
            && function.is_some_and(|own| own.is_generator && own.name == site.callee())
        {
            self.run.dropped_generator = self.run.dropped_generator.or(Some((id, self.now())));
        }
    }

    /// Turns the literal keys of the latest site into values of the heap.
    fn settle_keys(&self, program: &mut Program) -> Read<()> {
        let terms = program.sites.last_mut().into_iter().flat_map(|site| &mut site.terms);
        for key in terms.flat_map(|term| &mut term.keys) {
            if let Key::Literal(value) = key {
                *value = self.things.value(value.0)?;
            }
        }
        Ok(())
    }

    fn mark(&mut self, kind: usize, values: &[Val], mut texts: Vec<String>) -> Read<()> {
        let text = texts.pop().unwrap_or_default();
        match kind {
            0 => {
                self.run.start = Some(self.now());
                self.note(What::At, NOWHERE, Val::NULL.0);
            }
            1 => self.run.result = Some((self.things.value(values[0].0)?, text)),
            2 => self.run.second_result = Some(text),
            _ => {
                let line = u32::try_from(values[0].0).ok().filter(|&line| line > 0);
                self.run.stop = Some(Stop { cause: texts.remove(0), message: text, line });
                return Err(Halt::Cut);
            }
        }
        Ok(())
    }

    fn push(&mut self, call: CallId) -> Read<()> {
        if self.stack.len() >= MOST_DEPTH {
            return Err(Halt::Full);
        }
        self.stack.push(Frame { call, announced: Vec::new(), verdict: Vec::new() });
        self.active[usize::from(self.run.call(call).function)].push(call);
        Ok(())
    }

    fn enter(&mut self, id: FunctionId, arguments: &[Val], program: &Program) -> Read<()> {
        let function = program.function(id);
        let is_own = |&one: &VariableId| {
            program.variables.get(usize::from(one)).is_some_and(|one| one.owner == id)
        };
        require(function.parameters.iter().all(is_own))?;
        let top = self.top();
        let site = if function.is_callback { None } else { top.announced.pop() };
        let caller = top.call;
        let above = self.run.call(caller);
        self.run.calls.push(Call {
            function: id,
            site: site.unwrap_or(NOWHERE),
            caller,
            outer: if above.function == id { above.outer } else { caller },
            entered: self.now(),
            result: Val::ABSENT,
            is_cached: false,
        });
        self.push(self.run.calls.len() as CallId - 1)?;
        for (&parameter, &argument) in function.parameters.iter().zip(arguments) {
            self.bind(parameter, argument, program);
        }
        self.note_unless_in_helper(What::Enter, NOWHERE, Val::NULL);
        Ok(())
    }

    fn leave(&mut self, what: What, site: SiteId, value: Val, program: &Program) -> Read<()> {
        require(self.stack.len() > 1)?;
        let was_helper = self.is_in_helper();
        self.note_unless_in_helper(what, site, value);
        let Frame { call, mut verdict, .. } = self.stack.pop().expect("it is not the top level");
        let active = &mut self.active[usize::from(self.run.call(call).function)];
        active.pop();
        active[0] = call;
        if what != What::Return {
            return Ok(());
        }
        self.run.calls[call as usize].result = value;
        if was_helper && value.is_boolean() {
            // An operand that ends `a and b` early has the outcome that is returned.
            let is_decisive = |test: &Fact| {
                test.data == value.0 && program.site(test.site).line >= program.site(site).line
            };
            if !program.site(site).is_constant && !verdict.last().is_some_and(is_decisive) {
                verdict = vec![Fact { what: What::Verdict, site, call, data: value.0 }];
            }
            if self.is_in_helper() {
                self.top().verdict = verdict;
            } else {
                // Only those that came out as the last did had a say.
                let last = verdict.last().map(|test| test.data);
                verdict.drain(
                    ..verdict
                        .iter()
                        .rposition(|test| Some(test.data) != last)
                        .map_or(0, |place| place + 1),
                );
                self.run.facts.extend(verdict);
            }
        }
        Ok(())
    }

    fn test(&mut self, site: SiteId, outcome: Val, program: &Program) {
        if !self.is_in_helper() {
            return self.note(What::Test, site, outcome.0);
        }
        let top = self.top();
        if !program.site(site).continues || top.verdict.len() >= 4 {
            top.verdict.clear();
        }
        top.verdict.push(Fact { what: What::Verdict, site, call: top.call, data: outcome.0 });
    }

    fn turn(&mut self, site: SiteId, values: &[Val], program: &Program) {
        let mut is_shared = false;
        for (term, &value) in program.site(site).terms.iter().zip(values) {
            self.bind(term.variable, value, program);
            is_shared |= program.variable(term.variable).is_undeclared;
        }
        self.top().verdict.clear();
        if is_shared || !self.is_in_helper() {
            self.note(What::Turn, site, Val::NULL.0);
        }
    }

    fn assign(&mut self, site: SiteId, after: Val, program: &Program) {
        let variable = program.site(site).terms[0].variable;
        let assignments = &mut self.run.assignments[usize::from(variable)];
        if assignments.len() < 8 && !assignments.contains(&site) {
            assignments.push(site);
        }
        let owner = self.owner(variable, program);
        let latest =
            self.run.bindings[usize::from(variable)].last().filter(|one| one.call == owner);
        let latest = latest.map(|binding| binding.value);
        self.bind(variable, after, program);
        if owner != self.top().call || owner == 0 {
            let cell = Cell::Variable(variable, owner);
            let before = latest.or(self.outer_values.insert(cell, after)).unwrap_or(Val::ABSENT);
            self.note_change(site, Change { cell, before, after, item: after });
        }
    }

    fn owner(&self, variable: VariableId, program: &Program) -> CallId {
        let active = &self.active[usize::from(program.variable(variable).owner)];
        active[active.len() - 1]
    }

    fn bind(&mut self, variable: VariableId, value: Val, program: &Program) {
        let binding = Binding { call: self.owner(variable, program), time: self.now(), value };
        let bindings = &mut self.run.bindings[usize::from(variable)];
        // No fact can see a value that came and went since the last one.
        bindings.pop_if(|last| (last.call, last.time) == (binding.call, binding.time));
        bindings.push(binding);
    }
}
