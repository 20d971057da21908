//! What each change is for: a choice, its undo, the saving of an answer, and so on.
//!
//! A statement is judged by all that it did in the run, and never by its names.

use super::flow::Flow;
use super::tree::{Move, Node, ROOT, Tree};
use crate::recording::heap::{Shape, Val};
use crate::recording::program::SiteId;
use crate::recording::run::{CallId, Cell, Change, Moment, Part, Run, Time, What};
use serde::Serialize;

/// How far back an undo looks for the change that it takes back.
const MOST_OPEN: usize = 24;

/// What a change is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It comes before a recursive call, which sees it.
    Choose,
    /// It takes a choice back.
    Undo,
    /// It adds an answer to the results.
    Save,
    /// At a leaf, it counts an answer or keeps the best.
    Tally,
    /// It writes to a table that later calls consult.
    Remember,
    /// Anything else, such as a count of calls.
    #[default]
    Other,
}

/// What a statement that changes or prints did, over the whole run.
#[derive(Clone, Default)]
pub struct Habit {
    pub role: Role,
    /// The first few times that it ran.
    pub times: Vec<Time>,
    count: u32,
    /// How many of its changes took another back.
    undoes: u32,
    /// One of its changes was taken back.
    pub is_undone: bool,
    /// A recursive call came after it in the same turn or, outside a loop, in the same call.
    pub leads: bool,
    /// One came before it.
    pub follows: bool,
    /// It always writes the same variable or field, and is no table's.
    pub is_single: bool,
}

pub struct Roles {
    /// For each site.
    pub habits: Vec<Habit>,
    /// For each change, whether it took another back.
    undoes: Vec<bool>,
}

/// A node of the path.
#[derive(Default)]
struct Level {
    /// Its changes that have not been taken back, and those that its last child left.
    open: Vec<Time>,
    /// For the node and for each turn that it is in: whether it has recursed, and what it did since.
    scopes: Vec<(bool, Vec<SiteId>)>,
}

impl Habit {
    pub fn is_at_leaves(&self) -> bool {
        self.count > 0 && !self.leads && !self.follows
    }
}

impl Roles {
    pub fn of(run: &Run, tree: &Tree, flow: &Flow) -> Self {
        let habits = vec![Habit::default(); run.program.sites.len()];
        let mut roles = Self { habits, undoes: vec![false; run.changes.len()] };
        let mut path: Vec<Level> = Vec::new();
        tree.walk(run, &mut |step, node| {
            let node = tree.nodes[node];
            match step {
                Move::Open(_) => {
                    for (has_recursed, sites) in
                        path.last_mut().into_iter().flat_map(|level| &mut level.scopes)
                    {
                        *has_recursed = true;
                        sites
                            .drain(..)
                            .for_each(|site| roles.habits[usize::from(site)].leads = true);
                    }
                    path.push(Level { open: Vec::new(), scopes: vec![Default::default()] });
                }
                Move::Close => {
                    let left = path.pop().into_iter().flat_map(|level| level.open);
                    let own = left.filter(|&time| host(run, run.fact(time).call) == node.call);
                    if let Some(parent) = path.last_mut() {
                        parent.open.extend(own.rev().take(4).collect::<Vec<_>>().iter().rev());
                    }
                }
                Move::TurnStart(_) => path[node.level()].scopes.push(Default::default()),
                Move::TurnEnd(_) => drop(path[node.level()].scopes.pop()),
                Move::Fact(time) => {
                    if is_deed(run, flow, time) {
                        roles.observe(run, time, &mut path[node.level()]);
                    }
                }
            }
        });
        for site in 0..roles.habits.len() {
            roles.habits[site].is_single = is_single(run, &roles.habits[site].times);
            roles.habits[site].role = roles.judge(run, tree, flow, site as SiteId);
        }
        roles
    }

    pub fn habit(&self, site: SiteId) -> &Habit {
        &self.habits[usize::from(site)]
    }

    /// The sites that have a role.
    pub fn sites(&self, role: Role) -> impl Iterator<Item = SiteId> {
        (0..).zip(&self.habits).filter(move |(_, habit)| habit.role == role).map(|(site, _)| site)
    }

    /// The role of the change at `time`. One statement may choose and undo in turn, as a swap does.
    pub fn at(&self, run: &Run, time: Time) -> Role {
        let fact = run.fact(time);
        match self.habit(fact.site).role {
            _ if fact.what != What::Change => Role::Other,
            Role::Choose if self.undoes[fact.data as usize] => Role::Undo,
            role => role,
        }
    }

    fn observe(&mut self, run: &Run, time: Time, level: &mut Level) {
        let fact = run.fact(time);
        let (has_recursed, since) = level.scopes.last_mut().expect("a node is a scope");
        let habit = &mut self.habits[usize::from(fact.site)];
        habit.count += 1;
        habit.follows |= *has_recursed;
        if habit.times.len() < 32 {
            habit.times.push(time);
        }
        if since.len() < MOST_OPEN && !since.contains(&fact.site) {
            since.push(fact.site);
        }
        let Some(change) = run.change_at(time) else { return };
        level.open.drain(..level.open.len().saturating_sub(MOST_OPEN));
        let Some(place) = level.open.iter().rposition(|&earlier| takes_back(run, time, earlier))
        else {
            return level.open.push(time);
        };
        habit.undoes += 1;
        self.undoes[fact.data as usize] = true;
        // One `del path[k:]` takes back several.
        let mut taken = vec![level.open.remove(place)];
        if change.growth().is_some_and(|growth| growth < -1)
            && matches!(change.cell, Cell::Length(_))
        {
            let is_gone =
                |earlier: &Change| earlier.cell == change.cell && earlier.before >= change.after;
            taken.extend(
                level.open.extract_if(.., |earlier| run.change_at(*earlier).is_some_and(is_gone)),
            );
        }
        for earlier in taken {
            self.habits[usize::from(run.fact(earlier).site)].is_undone = true;
        }
    }

    fn judge(&self, run: &Run, tree: &Tree, flow: &Flow, site: SiteId) -> Role {
        let habit = self.habit(site);
        let Some(change) = habit.times.first().and_then(|&time| run.change_at(time)) else {
            return Role::Other;
        };
        if habit.undoes * 3 > habit.count * 2 {
            return Role::Undo;
        }
        if habit.is_undone {
            return Role::Choose;
        }
        // A driver sets things up, such as a trie, before its first search.
        let is_early = |first: &Node| habit.times.iter().all(|&time| time < first.entered);
        if !tree.is_search(run, ROOT) && habit.count > 1 && tree.nodes.get(1).is_some_and(is_early)
        {
            return Role::Other;
        }
        let shape = change.cell.container().map(|holder| run.heap.shape(holder));
        let is_tested = flow.is_tested(site);
        if change.lengthens() || shape == Some(Shape::Set) && change.after == Val::TRUE {
            let is_unread = flow.readers(site).all(|(reader, _)| reader == site);
            let is_collection = run.heap.shape(change.item).is_container();
            let copies_state = || {
                (0..)
                    .zip(&self.habits)
                    .any(|(writer, habit)| habit.is_undone && flow.is_read_by(writer, site))
            };
            let is_saved = habit.is_at_leaves() && !(is_tested && shape == Some(Shape::Set))
                || is_unread && (!habit.follows || run.heap.shape(change.item) != Shape::Plain)
                || change.lengthens() && is_collection && copies_state();
            if is_saved {
                return Role::Save;
            }
        }
        let is_single = habit.is_single;
        match change.cell {
            _ if habit.leads
                && is_single
                && !is_tested
                && flow.readers(site).all(|(reader, _)| reader == site) =>
            {
                Role::Other
            }
            Cell::Variable(variable, _)
                if habit.leads && run.program.variable(variable).is_undeclared =>
            {
                Role::Other
            }
            _ if habit.leads && is_single && keeps_a_record(run, habit) => Role::Other,
            _ if habit.leads => Role::Choose,
            _ if is_single && habit.is_at_leaves() => Role::Tally,
            Cell::Entry(..) if !is_single && flow.readers(site).next().is_some() => Role::Remember,
            _ => Role::Other,
        }
    }
}

/// Whether the fact prints, or changes what calls share.
pub fn is_deed(run: &Run, flow: &Flow, time: Time) -> bool {
    // JavaScript pads an array that is written to past its end.
    let is_padding = |change: &Change| change.lengthens() && change.item == Val::UNDEFINED;
    let changes = |change| !is_padding(change) && flow.is_shared(run, change);
    run.fact(time).what == What::Print || run.change_at(time).is_some_and(changes)
}

/// As `best = total` and `best = max(best, total)` do: it takes the value of something else, or stays.
fn keeps_a_record(run: &Run, habit: &Habit) -> bool {
    let copies = |&time: &Time| {
        let Some(change) = run.change_at(time) else { return false };
        let before = Moment { time: time - 1, ..run.moment(time) };
        let mut read = run.site_at(time).terms.iter().skip(1);
        change.before == change.after
            || read.any(|term| run.term(term, before) == Some(change.after))
    };
    habit.times.len() > 1 && habit.times.iter().all(copies)
}

fn is_single(run: &Run, times: &[Time]) -> bool {
    let mut changes = times.iter().filter_map(|&time| run.change_at(time));
    let Some(first) = changes.next() else { return false };
    match first.cell {
        Cell::Variable(..) | Cell::Stretch(_) => true,
        Cell::Length(_) => false,
        // A field, or a list of one item that stands in for a variable.
        Cell::Entry(holder, _) => {
            let is_box = run.heap.shape(holder) == Shape::Object
                || run.heap.contents(holder, times[0]).len() <= 2;
            // The receiver's first write to a field may hide a class attribute.
            let target = run.site_at(times[0]).terms.first();
            let was_there = first.before != Val::ABSENT
                || target.is_some_and(|term| {
                    term.keys.is_empty() && run.program.variable(term.variable).is_receiver
                });
            is_box && was_there && changes.all(|other| other.cell == first.cell)
        }
    }
}

pub fn is_same(one: Val, other: Val) -> bool {
    one == other || one.is_blank() && other.is_blank()
}

/// The call that a callback works for, or else the call itself.
fn host(run: &Run, call: CallId) -> CallId {
    run.callers(call).take(8).find(|&call| !run.is_callback(call)).unwrap_or(call)
}

fn takes_back(run: &Run, time: Time, earlier: Time) -> bool {
    let (Some(change), Some(first)) = (run.change_at(time), run.change_at(earlier)) else {
        return false;
    };
    let (fact, first_fact) = (run.fact(time), run.fact(earlier));
    if change.cell != first.cell {
        return false;
    }
    // A loop that writes one slot again and again is choosing each time, and a swap of an item with
    // itself is one change.
    let is_one_statement =
        fact.call == first_fact.call && time == earlier + 1 && run.site_at(time).continues;
    let by_helper = |call| run.part(call) == Part::Helper;
    let is_repeated =
        fact.site == first_fact.site && !(by_helper(fact.call) && fact.call != first_fact.call);
    if is_one_statement || is_repeated {
        return false;
    }
    match (change.cell, change.growth().zip(first.growth())) {
        (Cell::Length(_), Some((growth, first))) => (growth < 0) != (first < 0),
        (_, Some((growth, first))) if growth != 0 && growth == first.wrapping_neg() => true,
        _ => is_same(change.after, first.before),
    }
}
