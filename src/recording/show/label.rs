//! A few characters for a node: the choice that led to it, and its call.

use super::value::{brief, cut};
use crate::recording::Story;
use crate::recording::heap::{Shape, Val, position};
use crate::recording::infer::flow::{Store, Trend};
use crate::recording::infer::moves_an_item;
use crate::recording::infer::roles::Role;
use crate::recording::infer::steps::Act;
use crate::recording::infer::tree::{Loop, Node, NodeId};
use crate::recording::program::{SiteId, Term, VariableId};
use crate::recording::run::{Moment, Time, What};

const LABEL: usize = 14;
const ARGUMENT: usize = 24;
/// The choice to add nothing.
const SKIP: &str = "–";

impl Story {
    /// The choice that led to a node: what was added to the answer, else the loop's turn, else the
    /// arguments that set it apart.
    pub fn label(&self, node: NodeId) -> String {
        let own = self.inferred.tree.nodes[node];
        let Some(parent) = own.parent().map(|parent| self.inferred.tree.nodes[parent]) else {
            return String::new();
        };
        if let Some(candidate) = own.turn.and_then(|turn| self.candidate(turn, own.entered)) {
            return candidate;
        }
        let descends = |&(_, now, before): &(VariableId, Val, Val)| {
            now != before && self.is_given_object(before)
        };
        if let Some((_, child, _)) = self.argument_pairs(own, parent).find(descends) {
            return self.word(child, own.entered);
        }
        let added = self.pushed(node).map(|time| self.word(self.run.value_at(time), time));
        added
            .or_else(|| self.grown(own, parent))
            .or_else(|| self.skips(own).then(|| SKIP.into()))
            .or_else(|| self.loop_label(own.turn?, own.entered, self.run.call(own.call).site))
            .unwrap_or_else(|| self.moved(own, parent))
    }

    /// The choice of a turn that was refused at `time`.
    pub fn turn_label(&self, turn: Time, time: Time) -> String {
        let site = self.recursion_in(turn).unwrap_or_default();
        self.candidate(turn, time).or_else(|| self.loop_label(turn, time, site)).unwrap_or_default()
    }

    /// As the source would write it, without the arguments that never change.
    pub fn call_text(&self, node: NodeId) -> String {
        let (run, name, node) =
            (&self.run, self.function_name(node), self.inferred.tree.nodes[node]);
        let is_shown = |&(parameter, value): &(VariableId, Val)| {
            let writers = self.inferred.flow.writers(Store::Container(value)).iter();
            let is_path = || {
                writers
                    .map(|&site| self.inferred.roles.habit(site).role)
                    .any(|role| role == Role::Choose)
            };
            run.heap.shape(value) != Shape::Code
                && !value.is_nothing()
                && (self.inferred.flow.trends.get(&parameter) != Some(&Trend::Steady)
                    || is_path() && self.is_flat(value, node.entered))
        };
        let arguments =
            run.arguments(node.call).filter(is_shown).take(8).map(|(parameter, value)| {
                format!(
                    "{}={}",
                    self.name(parameter),
                    brief(&run.heap, value, node.entered, ARGUMENT, true)
                )
            });
        match node.call {
            0 => "…".into(),
            _ => format!("{}({})", cut(name.chars(), 40), arguments.collect::<Vec<_>>().join(", ")),
        }
    }

    pub fn function_name(&self, node: NodeId) -> &str {
        &self.run.program.function(self.run.call(self.inferred.tree.nodes[node].call).function).name
    }

    pub fn call_line(&self, node: NodeId) -> u32 {
        self.run.program.site(self.run.call(self.inferred.tree.nodes[node].call).site).line
    }

    pub fn is_flat(&self, value: Val, time: Time) -> bool {
        let heap = &self.run.heap;
        heap.shape(value) == Shape::List
            && heap
                .contents(value, time)
                .first()
                .is_none_or(|&item| !heap.shape(item).is_container() && !item.is_boolean())
    }

    fn name(&self, variable: VariableId) -> String {
        cut(self.run.program.variable(variable).name.chars(), 24)
    }

    /// A node of a given tree or graph goes by its first field.
    fn word(&self, value: Val, time: Time) -> String {
        let heap = &self.run.heap;
        let field = self.is_given_object(value).then(|| heap.contents(value, time).get(1).copied());
        let field = field.flatten().filter(|&field| !heap.shape(field).has_items());
        brief(heap, field.unwrap_or(value), time, LABEL, false)
    }

    /// The letter that a term such as `letters[i]` picks.
    fn letter(&self, term: &Term, at: Moment) -> Option<String> {
        let (run, heap) = (&self.run, &self.run.heap);
        let (_, text) = run.follow(term, at).nth(term.keys.len().checked_sub(1)?)?;
        let place = position(run.key(*term.keys.last()?, at)?, heap.contents(text, at.time).len())?;
        heap.text(text).nth(place).filter(|_| heap.shape(text) == Shape::String).map(String::from)
    }

    /// The variables of a turn, with their values. A callback's first parameter is its variable.
    pub fn loop_values(&self, turn: Time) -> impl Iterator<Item = (VariableId, Val)> {
        let (run, fact) = (&self.run, self.run.fact(turn));
        let own = run
            .site_at(turn)
            .terms
            .iter()
            .filter_map(move |term| Some((term.variable, run.term(term, run.moment(turn))?)));
        own.take(4).chain(run.arguments(fact.call).take(usize::from(fact.what == What::Enter)))
    }

    /// A call that recursed from this loop.
    fn recursion_in(&self, turn: Time) -> Option<SiteId> {
        let around = Loop::at(&self.run, turn)?;
        Some(self.inferred.tree.choosing.get(&around)?.call)
    }

    /// What the turn picks, where its variable is only an index: the `nums[i]` or the `piece` that
    /// the loop adds to the answer or hands on.
    fn candidate(&self, turn: Time, time: Time) -> Option<String> {
        let (run, fact) = (&self.run, self.run.fact(turn));
        let indices: Vec<_> = self.loop_values(turn).map(|(variable, _)| variable).collect();
        let roles = &self.inferred.roles;
        let is_an_answer = |&site: &SiteId| {
            run.change_at(roles.habit(site).times[0]).is_some_and(|change| {
                change.lengthens() || change.before != Val::ABSENT && !change.item.is_boolean()
            })
        };
        let choices = roles
            .sites(Role::Choose)
            .take(16)
            .filter(is_an_answer)
            .map(|site| run.program.site(site));
        let in_loop = choices.filter(|site| site.inside == fact.site && fact.what == What::Turn);
        let chosen = in_loop.flat_map(|site| site.terms.iter().skip(1).map(|term| (term, true)));
        let handed =
            run.program.site(self.recursion_in(turn)?).terms.iter().map(|term| (term, false));
        let picked = |(term, is_chosen): (&Term, bool)| {
            let is_indexed = term.indices().any(|index| indices.contains(&index));
            if is_indexed && let Some(letter) = self.letter(term, run.moment(turn)) {
                return Some(letter);
            }
            let value =
                if is_indexed || indices.contains(&term.variable) && self.appends_alone(term) {
                    run.term(term, run.moment(turn))?
                } else {
                    let binding = run.binding(term.variable, Moment { call: fact.call, time })?;
                    let is_fresh =
                        binding.time > turn && binding.call == fact.call && term.keys.is_empty();
                    let is_piece = run.heap.shape(binding.value) == Shape::String && is_chosen;
                    (is_fresh && is_piece).then_some(binding.value)?
                };
            (!value.is_boolean() && !run.heap.shape(value).is_container())
                .then(|| self.word(value, turn))
        };
        chosen.chain(handed).take(32).find_map(picked)
    }

    /// Whether a statement adds just this term to a list.
    fn appends_alone(&self, term: &Term) -> bool {
        let (run, roles) = (&self.run, &self.inferred.roles);
        roles.sites(Role::Choose).take(16).map(|site| roles.habit(site).times[0]).any(|time| {
            matches!(&run.site_at(time).terms[..], [_, only] if std::ptr::eq(only, term))
                && run.change_at(time).is_some_and(|change| {
                    change.lengthens() && Some(change.item) == run.term(term, run.moment(time))
                })
        })
    }

    /// The loop's variables. Those of outer loops go with them if `call` is given both, as (r, c).
    fn loop_label(&self, turn: Time, time: Time, call: SiteId) -> Option<String> {
        let run = &self.run;
        let mut values: Vec<_> = self.loop_values(turn).collect();
        if let Some(&(_, text)) =
            values.iter().find(|(_, value)| run.heap.shape(*value) == Shape::String)
        {
            return Some(self.word(text, turn));
        }
        let given: Vec<_> = run.program.site(call).terms.iter().flat_map(Term::variables).collect();
        if values.is_empty() {
            // A `while` has no variable, so take what the turn has set and the call is given.
            let at = Moment { call: run.fact(turn).call, time };
            let fresh = given.iter().find_map(|&id| {
                Some((id, run.binding(id, at).filter(|binding| binding.time > turn)?.value))
            });
            return self.named(fresh.as_slice(), time);
        }
        let outer = run
            .program
            .loops_around(run.fact(turn).site)
            .take(1)
            .flat_map(|site| &run.program.site(site).terms);
        for term in outer.take(2).filter(|term| given.contains(&term.variable)) {
            values
                .splice(..0, run.term(term, run.moment(turn)).map(|value| (term.variable, value)));
        }
        // Of an index and an item, as `enumerate` gives, the item is the choice.
        let is_given = |(variable, _): &(VariableId, Val)| given.contains(variable);
        let is_a_direction = values.iter().all(|one| one.1.as_whole().is_some() && !is_given(one));
        if values.len() > 1 && !values.iter().all(is_given) && !is_a_direction {
            values.drain(..values.len() - 1);
        }
        self.named(&values, turn)
    }

    fn named(&self, values: &[(VariableId, Val)], time: Time) -> Option<String> {
        let words: Vec<_> = values.iter().map(|&(_, value)| self.word(value, time)).collect();
        match values {
            [] => None,
            [(variable, value)] if value.as_whole().is_some() || value.is_boolean() => {
                Some(format!("{}={}", self.name(*variable), words[0]))
            }
            [_] => words.into_iter().next(),
            _ => Some(cut(format!("({})", words.join(",")).chars(), LABEL)),
        }
    }

    /// Whether the call takes nothing, where its sibling takes an item.
    fn skips(&self, own: Node) -> bool {
        let (run, nodes) = (&self.run, &self.inferred.tree.nodes);
        let Some(parent) = own.parent().filter(|_| own.turn.is_none()) else { return false };
        let is_as_long = |time: Time| {
            let Some(change) = run.change_at(time) else { return false };
            let list = change.cell.container().unwrap_or(Val::NULL);
            Val::whole(run.heap.contents(list, own.entered).len() as i32) == change.before
                && !moves_an_item(run, time)
        };
        let is_kept = |(parameter, now, before): (VariableId, Val, Val)| {
            now == before && self.inferred.flow.extended.contains(&parameter)
        };
        let siblings = [parent + 1, nodes.partition_point(|node| node.entered <= own.left)];
        let mut siblings = siblings
            .into_iter()
            .filter(|&one| nodes.get(one).is_some_and(|one| one.parent() == Some(parent)));
        siblings.any(|sibling| self.pushed(sibling).is_some_and(is_as_long))
            || self.argument_pairs(own, nodes[parent]).any(is_kept)
    }

    /// When the parent appended to a list, just before it made the call.
    fn pushed(&self, node: NodeId) -> Option<Time> {
        let (run, own) = (&self.run, self.inferred.tree.nodes[node]);
        let before = self.steps.steps[..self.steps.spans[node].id as usize].iter().rev().take(8);
        let choices = before.take_while(|step| {
            step.act == Act::Change && self.inferred.roles.at(run, step.time) == Role::Choose
        });
        // A call that begins by adding itself to the path has chosen nothing for its child.
        let is_for_child = |time: Time| match own.turn {
            Some(turn) => time > turn,
            None => !self.is_given(run.value_at(time), own.parent()),
        };
        choices.map(|step| step.time).find(|&time| {
            is_for_child(time) && run.change_at(time).is_some_and(|change| change.lengthens())
        })
    }

    /// Whether the value is a node's own place: its arguments as a pair, or a field of one.
    fn is_given(&self, value: Val, node: Option<NodeId>) -> bool {
        let has_object = |node: NodeId| {
            self.run
                .arguments(self.inferred.tree.nodes[node].call)
                .any(|(_, one)| self.run.heap.shape(one) == Shape::Object)
        };
        self.run.heap.shape(value).has_items() || node.is_some_and(has_object)
    }

    /// What a string or list has at its end that the parent's lacks.
    fn grown(&self, node: Node, parent: Node) -> Option<String> {
        let heap = &self.run.heap;
        self.argument_pairs(node, parent).find_map(|(_, now, before)| {
            let is_sequence = matches!(heap.shape(now), Shape::String | Shape::List | Shape::Tuple);
            let (longer, shorter) =
                (heap.contents(now, node.entered), heap.contents(before, parent.entered));
            let added = longer
                .strip_prefix(&*shorter)
                .filter(|added| is_sequence && now != before && !added.is_empty())?;
            Some(match heap.shape(now) {
                Shape::String => cut(heap.text(now).skip(shorter.len()), LABEL),
                _ => self.word(added[added.len() - 1], node.entered),
            })
        })
    }

    /// The arguments that tell a call from its siblings. A depth does not, unless it is all there is.
    fn moved(&self, node: Node, parent: Node) -> String {
        let mut values: Vec<_> = self.run.arguments(node.call).collect();
        let trend = |variable: &VariableId| self.inferred.flow.trends.get(variable).copied();
        values.retain(|(variable, value)| {
            trend(variable) != Some(Trend::Steady)
                && !matches!(self.run.heap.shape(*value), Shape::Code | Shape::Map)
        });
        let is_step = |variable: VariableId| {
            self.inferred.flow.is_progress(variable)
                && self.argument_pairs(node, parent).any(|(one, now, before)| {
                    one == variable
                        && now
                            .as_whole()
                            .zip(before.as_whole())
                            .is_some_and(|(now, before)| now.abs_diff(before) == 1)
                })
        };
        let telling: Vec<_> =
            values.iter().copied().filter(|&(variable, _)| !is_step(variable)).collect();
        let values = if telling.is_empty() { values } else { telling };
        self.named(&values[..values.len().min(3)], node.entered).unwrap_or_default()
    }

    /// Each parameter, its value in a call, and its value in the parent if that runs the same function.
    fn argument_pairs(
        &self,
        node: Node,
        parent: Node,
    ) -> impl Iterator<Item = (VariableId, Val, Val)> {
        let pairs = self.run.arguments(node.call).zip(self.run.arguments(parent.call)).take(16);
        pairs
            .filter(|(now, before)| now.0 == before.0)
            .map(|(now, before)| (now.0, now.1, before.1))
    }
}
