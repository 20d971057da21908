//! Where the search's state comes from and goes: which changes are shared between calls, which
//! sites read what they write, and how each parameter moves from a call to its child.

use super::tree::{Move, Tree};
use crate::recording::heap::{Shape, Val};
use crate::recording::program::{Key, SiteId, Term, VariableId};
use crate::recording::run::{Cell, Change, Moment, Part, Run, Time, What};
use std::collections::{HashMap, HashSet};

/// How many calls are compared with their parents, and how many of a site's first facts are looked into.
const SAMPLED_CALLS: usize = 2000;
const SAMPLED_FACTS: u32 = 32;

pub struct Flow {
    shared: HashSet<Store>,
    writers: HashMap<Store, Vec<SiteId>>,
    /// A site that writes, a site that reads what it wrote, and what the reader is.
    readers: HashMap<SiteId, HashMap<SiteId, What>>,
    pub trends: HashMap<VariableId, Trend>,
    /// The parameters that a call hands on as they are or with more at the end, as an answer so far is.
    pub extended: HashSet<VariableId>,
}

/// What the reader thinks of as one piece of state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Store {
    /// A variable, or a field of an object.
    Single(Cell),
    Container(Val),
}

/// How a parameter of a call compares with its parent's. Strings and lists go by their length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    Steady,
    Grows,
    Shrinks,
    Varies,
}

impl Store {
    fn of(run: &Run, change: &Change) -> Self {
        match change.cell.container() {
            Some(holder) if run.heap.shape(holder) != Shape::Object => Self::Container(holder),
            _ => Self::Single(change.cell),
        }
    }
}

impl Flow {
    pub fn of(run: &Run, tree: &Tree) -> Self {
        let (writers, readers) = (HashMap::new(), HashMap::new());
        let (trends, extended) = (trends(run, tree), extended(run, tree));
        let mut flow = Self { shared: shared(run, tree), writers, readers, trends, extended };
        let is_spent = run.heap.allowance();
        let mut counts = vec![0u32; run.program.sites.len()];
        let mut samples = Vec::new();
        tree.walk(run, &mut |step, node| {
            let Move::Fact(time) = step else { return };
            if run.change_at(time).is_some_and(|change| flow.is_shared(run, change)) && !is_spent()
            {
                flow.note_writer(run, time);
            }
            let count = &mut counts[usize::from(run.fact(time).site)];
            // What a driver does with the results is no part of the search.
            if tree.is_search(run, node) {
                *count += 1;
                samples
                    .extend((*count <= SAMPLED_FACTS || count.is_power_of_two()).then_some(time));
            }
        });
        for time in samples.into_iter().take_while(|_| !is_spent()) {
            let fact = run.fact(time);
            for writer in flow.writers_read_at(run, time) {
                flow.readers.entry(writer).or_default().insert(fact.site, fact.what);
            }
        }
        flow
    }

    pub fn is_shared(&self, run: &Run, change: &Change) -> bool {
        self.shared.contains(&Store::of(run, change))
    }

    /// The sites that write to a store. Those that write to a row count for its grid too.
    pub fn writers(&self, store: Store) -> &[SiteId] {
        self.writers.get(&store).map_or(&[], Vec::as_slice)
    }

    pub fn readers(&self, writer: SiteId) -> impl Iterator<Item = (SiteId, What)> {
        self.readers.get(&writer).into_iter().flatten().map(|(&site, &what)| (site, what))
    }

    pub fn is_read_by(&self, writer: SiteId, reader: SiteId) -> bool {
        self.readers.get(&writer).is_some_and(|readers| readers.contains_key(&reader))
    }

    pub fn is_tested(&self, writer: SiteId) -> bool {
        self.readers(writer).any(|(_, what)| matches!(what, What::Test | What::Verdict))
    }

    /// Whether a parameter measures how far the search has come.
    pub fn is_progress(&self, variable: VariableId) -> bool {
        matches!(self.trends.get(&variable), Some(Trend::Grows | Trend::Shrinks))
    }

    fn note_writer(&mut self, run: &Run, time: Time) {
        let Some(change) = run.change_at(time) else { return };
        let (site, own) = (run.fact(time).site, Store::of(run, change));
        if self.writers(own).contains(&site) {
            return;
        }
        let target = run.site_at(time).terms.first().filter(|_| change.cell.container().is_some());
        let around = target.map(|term| stores(run, term, run.moment(time))).unwrap_or_default();
        let containers = around.into_iter().filter(|store| matches!(store, Store::Container(_)));
        for store in containers.chain([own]) {
            let writers = self.writers.entry(store).or_default();
            if writers.len() < 16 && !writers.contains(&site) {
                writers.push(site);
            }
        }
    }

    fn writers_read_at(&self, run: &Run, time: Time) -> HashSet<SiteId> {
        // To return a container is to pass it on, and not to read it.
        let passed =
            (run.fact(time).what == What::Return).then(|| Store::Container(run.value_at(time)));
        let read =
            inputs(run, time).into_iter().flat_map(|term| stores(run, term, run.moment(time)));
        read.filter(|&store| Some(store) != passed)
            .flat_map(|store| self.writers(store))
            .copied()
            .collect()
    }
}

/// The terms whose values go into a fact, directly or through the variables that they were put in.
pub fn inputs(run: &Run, time: Time) -> Vec<&Term> {
    let skipped = match run.fact(time).what {
        What::At | What::Turn => return Vec::new(),
        What::Change => 1,
        _ => 0,
    };
    let mut terms: Vec<_> = run.site_at(time).terms.iter().skip(skipped).collect();
    let mut seen = HashSet::new();
    let mut next = 0;
    while next < terms.len().min(16) {
        for variable in terms[next].variables() {
            let is_local =
                run.parts[usize::from(run.program.variable(variable).owner)] != Part::Driver;
            if is_local && seen.insert(variable) {
                let sites = run.assignments[usize::from(variable)].iter();
                terms.extend(sites.flat_map(|&site| &run.program.site(site).terms[1..]).take(16));
            }
        }
        next += 1;
    }
    terms.truncate(32);
    run.heap.spend(terms.len());
    terms
}

/// The stores that a term reads. To read one field of an object is not to read the others.
pub fn stores(run: &Run, term: &Term, at: Moment) -> Vec<Store> {
    let is_receiver = run.program.variable(term.variable).is_receiver;
    let mut stores = Vec::new();
    for (place, (cell, value)) in run.follow(term, at).enumerate() {
        stores.push(Store::Single(cell));
        let shape = run.heap.shape(value);
        let takes_field =
            matches!(term.keys.get(place), Some(Key::Literal(_))) || place == 0 && is_receiver;
        if shape.is_container() && !(shape == Shape::Object && takes_field) {
            stores.push(Store::Container(value));
        }
    }
    stores
}

/// A store is shared once a call of the search has changed it which began after it was made.
fn shared(run: &Run, tree: &Tree) -> HashSet<Store> {
    let mut shared = HashSet::new();
    tree.walk(run, &mut |step, node| {
        let Move::Fact(time) = step else { return };
        let Some(change) = run.change_at(time) else { return };
        let born = match change.cell {
            Cell::Variable(_, owner) => run.call(owner).entered,
            Cell::Entry(holder, _) | Cell::Length(holder) | Cell::Stretch(holder) => {
                run.heap.born(holder)
            }
        };
        if tree.is_search(run, node) && born < tree.nodes[node].entered {
            shared.insert(Store::of(run, change));
        }
    });
    shared
}

fn extended(run: &Run, tree: &Tree) -> HashSet<VariableId> {
    let (heap, is_spent) = (&run.heap, run.heap.allowance());
    let (mut longer, mut others) = (HashSet::new(), HashSet::new());
    for node in tree.nodes.iter().take(SAMPLED_CALLS).take_while(|_| !is_spent()) {
        let Some(parent) = node.parent().map(|parent| tree.nodes[parent]) else { continue };
        let pairs = run.arguments(node.call).zip(run.arguments(parent.call));
        for ((parameter, now), (_, before)) in pairs.filter(|(one, other)| one.0 == other.0) {
            let (more, less) =
                (heap.contents(now, node.entered), heap.contents(before, parent.entered));
            if heap.shape(now).has_keys() || !more.starts_with(&less) {
                others.insert(parameter);
            } else if now != before && more.len() > less.len() {
                longer.insert(parameter);
            }
        }
    }
    &longer - &others
}

fn trends(run: &Run, tree: &Tree) -> HashMap<VariableId, Trend> {
    let is_spent = run.heap.allowance();
    let size = |value: Val, time: Time| match run.heap.shape(value) {
        Shape::Plain => value.as_whole(),
        Shape::Number | Shape::Other | Shape::Code | Shape::Object => None,
        _ => Some(run.heap.contents(value, time).len() as i32),
    };
    let mut trends = HashMap::new();
    for node in tree.nodes.iter().take(SAMPLED_CALLS).take_while(|_| !is_spent()) {
        let Some(parent) = node.parent().map(|parent| tree.nodes[parent]) else { continue };
        if run.call(node.call).function != run.call(parent.call).function {
            continue;
        }
        for ((parameter, now), (_, before)) in
            run.arguments(node.call).zip(run.arguments(parent.call))
        {
            let trend = match size(now, node.entered).zip(size(before, parent.entered)) {
                _ if now == before => Trend::Steady,
                Some((now, before)) if now > before => Trend::Grows,
                Some((now, before)) if now < before => Trend::Shrinks,
                _ => Trend::Varies,
            };
            let so_far = trends.entry(parameter).or_insert(trend);
            if *so_far != trend {
                *so_far = Trend::Varies;
            }
        }
    }
    trends
}
