//! Choices that are never taken back.
//!
//! The run is followed with a list of leftovers: choices whose turn or call has ended without an undo.
//! One becomes a finding when, on another branch, the search meets it in a way that [`Suspect`] forbids.

use super::suspects::{Suspect, key, suspects, values};
use super::{Finding, FindingCode};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val};
use crate::recording::infer::flow::inputs;
use crate::recording::infer::roles::{Role, is_deed, is_same};
use crate::recording::infer::tree::{Move, NodeId, ROOT};
use crate::recording::program::SiteId;
use crate::recording::run::{Cell, Change, Time, What};
use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Copy)]
struct Leftover {
    made: Time,
    /// When its turn or call ended.
    left: Time,
}

struct Watch<'a> {
    story: &'a Story,
    suspects: BTreeMap<SiteId, Suspect>,
    /// The sites that read what a suspect writes.
    readers: HashSet<SiteId>,
    /// For each node of the path, its choices that are in force.
    path: Vec<Vec<Time>>,
    leftovers: BTreeMap<Cell, Leftover>,
    now: Time,
    /// When the latest branch was started.
    branched: Time,
    /// A flag was raised, which may tell the search to stop and leave all as it is.
    is_over: bool,
    /// Each statement at fault, with its choice and when that was met.
    met: Vec<(SiteId, Time, Time)>,
    tables: HashSet<SiteId>,
}

pub fn not_undone(story: &Story) -> Vec<Finding> {
    let run = &story.run;
    let mut suspects = suspects(story);
    suspects.retain(|_, suspect| suspect.if_tested || suspect.if_saved || suspect.if_left);
    let readers = suspects
        .keys()
        .flat_map(|&site| story.inferred.flow.readers(site))
        .map(|(site, _)| site)
        .collect();
    let mut watch = Watch {
        story,
        suspects,
        readers,
        path: Vec::new(),
        leftovers: BTreeMap::new(),
        now: 0,
        branched: 0,
        is_over: false,
        met: Vec::new(),
        tables: HashSet::new(),
    };
    let is_spent = run.heap.allowance();
    story.inferred.tree.walk(run, &mut |step, node| {
        if !watch.is_over && !is_spent() {
            watch.take(step, node);
        }
    });

    let mut findings: Vec<Finding> = Vec::new();
    for &(site, made, met) in &watch.met {
        let (line, name) = (run.site_at(made).line, story.target(made).name);
        if !watch.tables.contains(&site) && findings.iter().all(|known| known.variable != name) {
            findings.push(
                Finding::new(FindingCode::NotUndone, line, &name, story.step_from(met))
                    .after(story.step_from(made)),
            );
        }
    }
    findings
}

impl Watch<'_> {
    fn take(&mut self, step: Move, node: NodeId) {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let own = inferred.tree.nodes[node];
        match step {
            Move::Open(_) => {
                self.path.push(Vec::new());
                self.branch(own.entered);
            }
            Move::TurnStart(time) => self.branch(time),
            // A statement that is undone elsewhere may pile up its choices until the loop is over.
            Move::TurnEnd(start) if !self.has_succeeded(node) => {
                let is_due = |time: &mut Time| {
                    *time > start && !inferred.roles.habit(run.fact(*time).site).is_undone
                };
                let open = &mut self.path[own.level()];
                let due: Vec<_> =
                    open.extract_if(open.len().saturating_sub(32).., is_due).collect();
                due.into_iter().for_each(|made| self.leave(made));
            }
            Move::TurnEnd(_) => {}
            Move::Close => {
                let open = self.path.pop().filter(|_| !self.has_succeeded(node));
                open.into_iter().flatten().for_each(|made| self.leave(made));
            }
            Move::Fact(time) => {
                self.now = time;
                if !self.leftovers.is_empty()
                    && self.readers.contains(&run.fact(time).site)
                    && inferred.tree.is_search(run, node)
                {
                    self.read(time);
                }
                if let Some(change) =
                    run.change_at(time).filter(|_| is_deed(run, &inferred.flow, time))
                {
                    self.write(time, change, own.level());
                }
            }
        }
    }

    /// Whether the call found an answer, and its caller took it as the end of the search.
    fn has_succeeded(&self, node: NodeId) -> bool {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let is_found = |node: NodeId| {
            let own = inferred.tree.nodes[node];
            let result = run.call(own.call).result;
            let is_search = inferred.tree.is_search(run, node);
            is_search
                && result.as_whole().is_none()
                && inferred.signal.is_success(run, result, own.left)
        };
        let own = inferred.tree.nodes[node];
        let ends_parent = |parent: NodeId| {
            let next = inferred.tree.nodes.partition_point(|later| later.entered < own.left);
            let is_last = inferred
                .tree
                .nodes
                .get(next)
                .is_none_or(|next| next.entered > inferred.tree.nodes[parent].left);
            !inferred.tree.is_search(run, parent) || is_last && is_found(parent)
        };
        self.now >= own.left
            && is_found(node)
            && (node == ROOT || own.parent().is_some_and(ends_parent))
    }

    fn is_met(&self, site: SiteId) -> bool {
        self.met.iter().any(|met| met.0 == site)
    }

    fn branch(&mut self, time: Time) {
        self.branched = time;
        self.story.run.heap.spend(1);
        let Some(site) = self
            .suspects
            .iter()
            .find(|(site, one)| one.if_left && !self.is_met(**site))
            .map(|(site, _)| *site)
        else {
            return;
        };
        let run = &self.story.run;
        run.heap.spend(self.leftovers.len());
        if let Some(leftover) =
            self.leftovers.values().find(|leftover| run.fact(leftover.made).site == site)
        {
            self.met.push((site, leftover.made, time));
        }
    }

    fn leave(&mut self, made: Time) {
        let Some(change) =
            self.story.run.change_at(made).filter(|change| !is_same(change.before, change.after))
        else {
            return;
        };
        let leftover = Leftover { made, left: self.now };
        // Of several in one cell, the first made knows what the cell should go back to.
        let known = self.leftovers.entry(change.cell).or_insert(leftover);
        if made < known.made {
            *known = Leftover { left: known.left, ..leftover };
        }
    }

    fn write(&mut self, time: Time, change: &Change, level: usize) {
        let (run, site) = (&self.story.run, self.story.run.fact(time).site);
        let role = self.story.inferred.roles.at(run, time);
        self.is_over |= role == Role::Tally && change.after == Val::TRUE;
        if let Some(leftover) = self.leftovers.get(&change.cell) {
            let (maker, first) =
                (run.fact(leftover.made).site, run.change_at(leftover.made).unwrap_or(change));
            let suspect = self.suspects[&maker];
            let is_restored = match change.cell {
                Cell::Length(_) => {
                    change.after.cmp(&first.before) != first.after.cmp(&first.before)
                }
                _ => is_same(change.after, first.before),
            };
            if suspect.may_be_table && maker == site {
                self.tables.insert(site);
            }
            if is_restored || !suspect.accumulates {
                self.leftovers.remove(&change.cell);
            }
        }
        let open = &mut self.path[level];
        if role == Role::Choose && self.suspects.contains_key(&site) {
            open.push(time);
            return;
        }
        // Any other write settles the latest choice in that cell, and a cut of a list all that it cuts off.
        let recent = open.len().saturating_sub(32);
        let in_cell = |made: &Time| run.change_at(*made).filter(|made| made.cell == change.cell);
        let is_cut_off = |made: &mut Time| {
            in_cell(made).is_some_and(|made| made.lengthens() && made.before >= change.after)
        };
        // One reset after the loop settles every choice that the loop wrote over the last.
        let is_restored = |made: &Time| {
            in_cell(made)
                .is_some_and(|made| !made.lengthens() && is_same(made.before, change.after))
        };
        if let Some(first) = open[recent..].iter().rposition(is_restored) {
            open.extract_if(recent + first.., |made| in_cell(made).is_some()).for_each(drop);
        } else if open.extract_if(recent.., is_cut_off).count() == 0
            && let Some(place) = open[recent..]
                .iter()
                .rposition(|made| in_cell(made).is_some_and(|made| !made.lengthens()))
        {
            open.remove(recent + place);
        }
    }

    /// Looks for leftovers in what the fact at `time` reads.
    fn read(&mut self, time: Time) {
        let (run, inferred) = (&self.story.run, &self.story.inferred);
        let is_test = match run.fact(time).what {
            What::Test | What::Verdict => true,
            // What `every` or `some` asks of each item.
            What::Return => run.is_callback(run.fact(time).call) && run.value_at(time).is_boolean(),
            _ => false,
        };
        let is_answer = || {
            matches!(run.fact(time).what, What::Return | What::Yield)
                || inferred.signal.is_given_at(run, &inferred.roles, time)
        };
        if !is_test && !is_answer() {
            return;
        }
        for term in inputs(run, time) {
            let followed: Vec<_> = run.follow(term, run.moment(time)).collect();
            let named = followed.iter().flat_map(|&(cell, value)| [cell, Cell::Length(value)]);
            let mut met: Vec<_> =
                named.filter_map(|cell| Some((*self.leftovers.get(&cell)?, true))).collect();
            if let Some(&(_, whole)) = followed.get(term.keys.len()) {
                // Of `board[r + dr][c + dc]` only the board is known, so a test reads its rows too.
                let mut parts = run.heap.parts(whole, time, 64);
                parts.retain(|&part| {
                    !is_test || part == whole || run.heap.shape(part) == Shape::List
                });
                let entries = |holder| {
                    self.leftovers.range(
                        Cell::Entry(holder, Val(i32::MIN))..=Cell::Entry(holder, Val(i32::MAX)),
                    )
                };
                let is_fields = |part: &Val| {
                    term.keys.is_empty()
                        && run.program.variable(term.variable).is_receiver
                        && *part == whole
                };
                met.extend(
                    parts
                        .into_iter()
                        .filter(|part| !is_fields(part))
                        .flat_map(entries)
                        .take(64)
                        .map(|(_, leftover)| (*leftover, false)),
                );
            }
            for (leftover, is_named) in met {
                let site = run.fact(leftover.made).site;
                let suspect = self.suspects[&site];
                let is_fault = || match is_test {
                    true => {
                        suspect.if_tested
                            && (is_named || self.may_meet(time, leftover.made, suspect))
                    }
                    false => suspect.if_saved,
                };
                if leftover.left < self.branched && !self.is_met(site) && is_fault() {
                    self.met.push((site, leftover.made, time));
                }
            }
        }
    }

    /// Whether a test that looks at a whole container, as `r + c in diagonals` does, may be asking
    /// for the key of the change at `made`. If it cannot be told how keys are formed, it may.
    fn may_meet(&self, test: Time, made: Time, suspect: Suspect) -> bool {
        let run = &self.story.run;
        let Some(change) = run.change_at(made) else { return false };
        if suspect.is_slot {
            return change.before == Val::ABSENT;
        }
        let key = key(change);
        let is_given = |values: &[Val]| values.contains(&key);
        let is_tuple = |values: &[Val]| {
            run.heap.shape(key) == Shape::Tuple
                && run.heap.contents(key, made).iter().take(8).all(|item| values.contains(item))
        };
        let is_sum = |values: &[Val]| {
            let numbers: Vec<_> =
                values.iter().filter_map(|value| value.as_whole()).take(6).collect();
            let mut pairs = (1..numbers.len())
                .flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            pairs.any(|(earlier, later)| {
                let (one, other) = (numbers[earlier], numbers[later]);
                key.as_whole()
                    .is_some_and(|key| [one + other, one - other, other - one].contains(&key))
            })
        };
        let (written, asked) = (values(self.story, made), values(self.story, test));
        let forms = [&is_given as &dyn Fn(&[Val]) -> bool, &is_tuple, &is_sum];
        let mut forms = forms.into_iter().filter(|form| form(&written)).peekable();
        let asks_for_all = asked.iter().all(|&value| run.heap.shape(value).is_container());
        asks_for_all || forms.peek().is_none() || forms.any(|form| form(&asked))
    }
}
