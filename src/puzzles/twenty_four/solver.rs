//! Finds every expression that makes the target, by meeting in the middle.
//!
//! From below, it tables all that can be made from each set of cards that leaves two or more out.
//! From above, it asks: if these few cards make `a`, what must the rest make for the two to give
//! the goal? There are six answers, and each is one look in the table, or a goal for fewer cards.

use super::expression::{Expression, Way};
use super::hand::{Hand, MAX_CARDS};
use super::ratio::Ratio;
use std::ops::{ControlFlow, Range};

type Visit<'a> = &'a mut dyn FnMut(Expression) -> ControlFlow<()>;

/// Bit i is set for card i.
type Set = usize;

pub fn solvable(hand: &Hand) -> bool {
    let hand = hand.sorted();
    let visit = &mut |tree| match hand.is_solved_by(tree) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    each_candidate(&hand, visit).is_break()
}

/// Visits every tree that makes the target, but for mirror images about `+` and `×`. It may visit
/// others too, mostly ones that divide by zero, so the visitor works each one out exactly.
///
/// The hand must be [`Hand::sorted`]. Equal cards all go by the place of the first of them.
pub fn each_candidate(hand: &Hand, visit: Visit) -> ControlFlow<()> {
    let goal = Ratio { top: hand.target.into(), bottom: 1 };
    let table = Table::new(&hand.cards);
    table.seek(&table.splits((1 << hand.cards.len()) - 1), goal, visit)
}

/// If x is result k of a goal and `a`, then way `UNDO[k]` of x and `a` gives that goal.
const UNDO: [usize; 6] = [1, 0, 2, 4, 3, 5];
/// All six results, a bit for each.
const ALL: u32 = 0b11_1111;

#[derive(Clone, Copy)]
struct Entry {
    value: Ratio,
    expression: Expression,
    set: u8,
    /// The entry before this one in its bucket, counting from 1.
    next: u16,
}

/// A set cut in two. The part is never the larger.
#[derive(Clone, Copy, Default)]
struct Split {
    part: u8,
    rest: u8,
}

#[derive(Default)]
struct Splits {
    items: [Split; 1 << (MAX_CARDS - 1)],
    count: usize,
}

impl Splits {
    fn all(&self) -> &[Split] {
        &self.items[..self.count]
    }
}

struct Table {
    /// The cards that equal the one before them.
    repeats: Set,
    /// Sets of up to this many cards are tabled.
    depth: u32,
    /// At most 50,856, for six different cards.
    entries: Vec<Entry>,
    /// Where each set's entries start and end.
    spans: [[u16; 2]; 1 << MAX_CARDS],
    /// The latest entry of each bucket, counting from 1. The length is a power of two.
    buckets: Vec<u16>,
}

impl Table {
    fn new(cards: &[u16]) -> Self {
        let (depth, entries, buckets) = match cards.len() {
            ..=3 => (1, 3, 16),
            4 => (2, 40, 1 << 11),
            5 => (3, 1_145, 1 << 14),
            _ => (4, 50_856, 1 << 18),
        };
        let repeats = (1..cards.len()).map(|i| Set::from(cards[i] == cards[i - 1]) << i).sum();
        let (entries, buckets) = (Vec::with_capacity(entries), vec![0; buckets]);
        let mut table = Self { repeats, depth, entries, spans: [[0; 2]; _], buckets };
        for set in 1..1 << cards.len() {
            if table.holds(set) && table.first_alike(set) == set {
                let start = table.entries.len() as u16;
                table.fill(set, cards);
                table.spans[set] = [start, table.entries.len() as u16];
            }
        }
        table
    }

    fn fill(&mut self, set: Set, cards: &[u16]) {
        if set.is_power_of_two() {
            let place = set.ilog2() as usize;
            let value = Ratio { top: cards[place].into(), bottom: 1 };
            return self.insert(set, value, Expression::card(place));
        }
        for &Split { part, rest } in self.splits(set).all() {
            for i in self.span(part.into()) {
                for j in self.span(rest.into()) {
                    let (a, b) = (self.entries[i], self.entries[j]);
                    // Between equal halves, the swapped ways come round again unswapped.
                    for (way, &value) in Way::ALL.iter().zip(&a.value.results(b.value)) {
                        if value.bottom != 0 && !(way.swapped && part == rest) {
                            self.insert(set, value, way.join(a.expression, b.expression));
                        }
                    }
                }
            }
        }
    }

    fn insert(&mut self, set: Set, value: Ratio, expression: Expression) {
        let bucket = self.bucket(set, value.quotient());
        self.entries.push(Entry { value, expression, set: set as u8, next: self.buckets[bucket] });
        self.buckets[bucket] = self.entries.len() as u16;
    }

    /// Visits what makes `goal` from a set too large for the table, given the ways to split it.
    fn seek(&self, splits: &Splits, goal: Ratio, visit: Visit) -> ControlFlow<()> {
        for split in splits.all() {
            let (part, rest) = (Set::from(split.part), Set::from(split.rest));
            let further = (!self.holds(rest)).then(|| self.splits(rest));
            for a in &self.entries[self.span(part)] {
                let mut open = if further.is_some() { ALL } else { self.sift(rest, goal, a.value) };
                if open == 0 {
                    continue;
                }
                let needs = goal.results(a.value);
                while open != 0 {
                    let k = open.trailing_zeros() as usize;
                    open &= open - 1;
                    let visit = &mut |x| visit(Way::ALL[UNDO[k]].join(x, a.expression));
                    match (needs[k], &further) {
                        (Ratio { top, bottom: 0 }, _) if top != 0 => {}
                        (need, Some(splits)) => self.seek(splits, need, visit)?,
                        (need, None) => self.look_up(rest, need, visit)?,
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Bit k is set if result k of `goal` and `a` is worth looking up. Nearly all meet an empty
    /// bucket, and this finds that out for six at once, with no branch for the processor to guess.
    fn sift(&self, set: Set, goal: Ratio, a: Ratio) -> u32 {
        let Some(needs) = goal.quotients(a) else { return ALL };
        self.is_occupied(set, needs[0])
            | self.is_occupied(set, needs[1]) << 1
            | self.is_occupied(set, needs[2]) << 2
            | self.is_occupied(set, needs[3]) << 3
            | self.is_occupied(set, needs[4]) << 4
            | self.is_occupied(set, needs[5]) << 5
    }

    fn is_occupied(&self, set: Set, quotient: f64) -> u32 {
        u32::from(self.buckets[self.bucket(set, quotient)] != 0)
    }

    fn look_up(&self, set: Set, goal: Ratio, visit: Visit) -> ControlFlow<()> {
        if goal.bottom == 0 {
            return self.entries[self.span(set)].iter().try_for_each(|any| visit(any.expression));
        }
        let mut link = self.buckets[self.bucket(set, goal.quotient())];
        while link != 0 {
            let entry = &self.entries[usize::from(link) - 1];
            if Set::from(entry.set) == set && entry.value.may_equal(goal) {
                visit(entry.expression)?;
            }
            link = entry.next;
        }
        ControlFlow::Continue(())
    }

    /// Splits that differ only by equal cards come once.
    fn splits(&self, set: Set) -> Splits {
        let mut splits = Splits::default();
        let mut part = (set - 1) & set;
        while part != 0 {
            let (size, rest) = (part.count_ones(), set ^ part);
            if size <= rest.count_ones() && self.first_alike(part) == part {
                let rest = self.first_alike(rest);
                if size < rest.count_ones() || part <= rest {
                    splits.items[splits.count] = Split { part: part as u8, rest: rest as u8 };
                    splits.count += 1;
                }
            }
            part = (part - 1) & set;
        }
        splits
    }

    /// The set of the same values that takes the first cards of each run of equal ones.
    fn first_alike(&self, mut set: Set) -> Set {
        loop {
            match set & self.repeats & !(set << 1) {
                0 => return set,
                movable => set ^= movable | movable >> 1,
            }
        }
    }

    fn holds(&self, set: Set) -> bool {
        set.count_ones() <= self.depth
    }

    fn span(&self, set: Set) -> Range<usize> {
        self.spans[set][0].into()..self.spans[set][1].into()
    }

    fn bucket(&self, set: Set, quotient: f64) -> usize {
        // Adding the set tells sets apart, and turns −0 into 0.
        let bits = (quotient + set as f64 * 97.31).to_bits();
        (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.buckets.len().trailing_zeros()))
            as usize
    }
}
