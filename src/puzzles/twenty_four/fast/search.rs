//! Finds the expressions that make the target, by meeting in the middle.
//!
//! From below, a [`Table`] has all that can be made from each set of cards that leaves two or more
//! out. From above, the search asks: if these few cards make `a`, what must the rest make for the
//! two to give the goal? There are six answers, and each is one look in the table, or a goal for
//! fewer cards.
//!
//! A target above 0 needs no negative numbers. Turn each negative result of a solution into its
//! opposite, and mend the sums above it: that is the same function, with the same idle parts, and
//! no longer to write. So for such a target the search passes negative numbers over.

use super::ratio::Ratio;
use super::table::{Bits, Entry, Set, Table};
use crate::puzzles::twenty_four::expression::Expression;
use crate::puzzles::twenty_four::rules::{Hand, Way};
use arrayvec::ArrayVec;
use std::ops::ControlFlow;

pub type Visit<'a> = &'a mut dyn FnMut(Expression) -> ControlFlow<()>;

/// If x is result k of a goal and `a`, then way `UNDO[k]` of x and `a` gives that goal.
const UNDO: [usize; 6] = [1, 0, 2, 4, 3, 5];
const ALL_SIX: u8 = 0b11_1111;
/// After result k, bit j is set if taking result j next leaves the tree tidy, as `Survey` has it.
/// It would not in (x − b) + a, a − (x + b), (x ÷ b) × a and their like.
const TIDY_AFTER: [u8; 6] = [ALL_SIX, 0b11_1010, 0b11_1000, ALL_SIX, 0b01_0111, 0b00_0111];

/// Visits the trees that make the target, but for mirror images about `+` and `×`, and some that
/// only regroup another. It may visit others too, mostly ones that divide by zero, so the visitor
/// works each one out exactly.
///
/// The hand must be [`sorted`](super::sorted). Equal cards all go by the place of the first of them.
pub fn each_candidate(hand: &Hand, visit: Visit) -> ControlFlow<()> {
    let value = Ratio { top: hand.target.into(), bottom: 1 };
    let target = Goal { value, open: ALL_SIX, purpose: None };
    seek(&Table::new(hand), (1 << hand.cards.len()) - 1, &[target], visit)
}

/// A value that some cards must make.
struct Goal<'a> {
    value: Ratio,
    /// Bit k is set if result k is worth trying.
    open: u8,
    /// The way to combine it with other cards, and the goal that this meets. The target has none.
    purpose: Option<(Way, &'a Expression, &'a Goal<'a>)>,
}

impl<'a> Goal<'a> {
    /// What is still to be made, if `a` is used in the kth of the six ways.
    #[inline]
    fn need(&'a self, a: &'a Entry, k: usize, value: Ratio) -> Self {
        // An untidy grouping tells nothing new, unless it brings an idle part to light.
        let may_be_idle = value.is_0_or_1() | a.value.is_0_or_1();
        let open = if may_be_idle { ALL_SIX } else { TIDY_AFTER[k] };
        Self { value, open, purpose: Some((Way::ALL[UNDO[k]], &a.expression, self)) }
    }

    /// The tree over all the cards, given one that meets this goal.
    fn whole(&self, mut tree: Expression) -> Expression {
        let mut goal = self;
        while let Some((way, &other, outer)) = goal.purpose {
            let (left, right) = way.operands(tree, other);
            (tree, goal) = (left.join(way.operator, right), outer);
        }
        tree
    }
}

/// Visits what meets any of the goals from a set that is too large for the table.
fn seek(table: &Table, set: Set, goals: &[Goal], visit: Visit) -> ControlFlow<()> {
    for part in table.parts(set) {
        let rest = table.without(set, part);
        for a in table.entries(part) {
            if table.holds(rest) {
                for index in Bits(sift(table, rest, goals, a.value)) {
                    let (goal, k) = (&goals[index / 8], index % 8);
                    let value = goal.value.results(a.value)[k];
                    if table.wants(value) {
                        look_up(table, rest, &goal.need(a, k, value), visit)?;
                    }
                }
            } else {
                for goal in goals {
                    let mut needs = ArrayVec::<_, 6>::new();
                    for (k, &value) in goal.value.results(a.value).iter().enumerate() {
                        if goal.open >> k & 1 == 1 && table.wants(value) {
                            needs.push(goal.need(a, k, value));
                        }
                    }
                    seek(table, rest, &needs, visit)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// A byte for each goal, with bit k set if result k of that goal and `a` is worth looking up.
/// Nearly all meet an empty bucket, and this finds that out with no branch for the processor to guess.
fn sift(table: &Table, set: Set, goals: &[Goal], a: Ratio) -> u64 {
    goals.iter().rfold(0, |later, goal| {
        let byte = goal.value.quotients(a).map_or(ALL_SIX, |needs| {
            let bit = |k: usize| u8::from(table.may_make(set, needs[k])) << k;
            // Results 1 and 2 differ only in sign, so they share a bucket.
            bit(0) | bit(1) | bit(1) << 1 | bit(3) | bit(4) | bit(5)
        });
        later << 8 | u64::from(byte & goal.open)
    })
}

fn look_up(table: &Table, set: Set, goal: &Goal, visit: Visit) -> ControlFlow<()> {
    let found = |tree| visit(goal.whole(tree));
    if goal.value.is_anything() {
        table.entries(set).iter().map(|any| any.expression).try_for_each(found)
    } else {
        table.making(set, goal.value).try_for_each(found)
    }
}
