//! Finds every expression that makes the target, by meeting in the middle.
//!
//! From below, it tables all that can be made from each set of cards that leaves two or more out.
//! From above, it asks: if these few cards make `a`, what must the rest make for the two to give
//! the goal? There are six answers, and each is one look in the table, or a goal for fewer cards.

use super::expression::{Expression, Way};
use super::fraction::Fraction;
use super::hand::{Hand, MAX_CARDS};
use std::ops::{ControlFlow, Range};

type Visit<'a> = &'a mut dyn FnMut(Expression) -> ControlFlow<()>;

/// Bit i is set for card i.
type Set = usize;

pub fn solvable(hand: &Hand) -> bool {
    each_solution(&hand.sorted(), &mut |_| ControlFlow::Break(())).is_break()
}

/// Visits every tree that makes the target, but for mirror images about `+` and `×`.
/// The hand must be [`Hand::sorted`]. Equal cards all go by the place of the first of them.
pub fn each_solution(hand: &Hand, visit: Visit) -> ControlFlow<()> {
    let goal = Ratio { top: hand.target.into(), bottom: 1 };
    // Working backwards misses no solution, but it may propose one that divides by zero.
    Table::new(&hand.cards).seek((1 << hand.cards.len()) - 1, goal, &mut |found| {
        if hand.is_solved_by(found) { visit(found) } else { ControlFlow::Continue(()) }
    })
}

/// A fraction in machine words: either both are below 2^53, or it is in lowest terms. So equal
/// values divide to the same double, and that is what the table hashes.
///
/// As a goal, 0/0 means that any value will do, as when it is to be multiplied by 0.
/// Any other n/0 means that none will.
#[derive(Clone, Copy)]
struct Ratio {
    top: i64,
    bottom: i64,
}

impl Ratio {
    /// In the order of [`Way::ALL`].
    #[inline(always)]
    fn results(self, other: Self) -> [Self; 6] {
        let (Self { top: a, bottom: b }, Self { top: c, bottom: d }) = (self, other);
        const HALF: i64 = 1 << 25;
        if ((a + HALF) | (b + HALF) | (c + HALF) | (d + HALF)) >> 26 != 0 {
            return self.large_results(other);
        }
        let (ad, cb, bd) = (a * d, c * b, b * d);
        let ratio = |top, bottom| Self { top, bottom };
        [
            ratio(ad + cb, bd),
            ratio(ad - cb, bd),
            ratio(cb - ad, bd),
            ratio(a * c, bd),
            ratio(ad, cb),
            ratio(cb, ad),
        ]
    }

    #[cold]
    fn large_results(self, other: Self) -> [Self; 6] {
        let wide = |ratio: Self| Fraction { top: ratio.top.into(), bottom: ratio.bottom.into() };
        Way::ALL.map(|way| {
            let (left, right) = way.operands(wide(self), wide(other));
            let Fraction { top, bottom } = left.apply(way.operator, right).reduced();
            // Four cards stay within 10^16, so only a goal can be larger, and nothing meets it.
            if (top.unsigned_abs() | bottom.unsigned_abs()) >> 60 == 0 {
                Self { top: top as i64, bottom: bottom as i64 }
            } else {
                Self { top: 1, bottom: 0 }
            }
        })
    }

    /// True of all equal values, and of hardly any others.
    #[inline(always)]
    fn may_equal(self, other: Self) -> bool {
        self.top.wrapping_mul(other.bottom) == other.top.wrapping_mul(self.bottom)
    }
}

/// If x is result k of a goal and `a`, then way `UNDO[k]` of x and `a` gives that goal.
const UNDO: [usize; 6] = [1, 0, 2, 4, 3, 5];

#[derive(Clone, Copy)]
struct Entry {
    value: Ratio,
    expression: Expression,
    set: u8,
    /// The entry before this one in its bucket, counting from 1.
    next: u16,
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
            4 => (2, 40, 1 << 10),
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
        let mut part = 0;
        while let Some(rest) = self.next_split(set, &mut part) {
            for i in self.span(part) {
                for j in self.span(rest) {
                    let (a, b) = (self.entries[i], self.entries[j]);
                    for (way, &value) in Way::ALL.iter().zip(&a.value.results(b.value)) {
                        if value.bottom != 0 {
                            self.insert(set, value, way.join(a.expression, b.expression));
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn insert(&mut self, set: Set, value: Ratio, expression: Expression) {
        let bucket = self.bucket(set, value);
        self.entries.push(Entry { value, expression, set: set as u8, next: self.buckets[bucket] });
        self.buckets[bucket] = self.entries.len() as u16;
    }

    /// Visits what makes `goal` from a set too large for the table.
    fn seek(&self, set: Set, goal: Ratio, visit: Visit) -> ControlFlow<()> {
        let mut part = 0;
        while let Some(rest) = self.next_split(set, &mut part) {
            let tabled = self.holds(rest);
            for a in &self.entries[self.span(part)] {
                for (k, &need) in goal.results(a.value).iter().enumerate() {
                    // Nearly every look ends here, at an empty bucket.
                    if tabled && need.bottom != 0 && self.buckets[self.bucket(rest, need)] == 0 {
                        continue;
                    }
                    let visit = &mut |x| visit(Way::ALL[UNDO[k]].join(x, a.expression));
                    match need {
                        Ratio { top, bottom: 0 } if top != 0 => {}
                        _ if tabled => self.look_up(rest, need, visit)?,
                        _ => self.seek(rest, need, visit)?,
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn look_up(&self, set: Set, goal: Ratio, visit: Visit) -> ControlFlow<()> {
        if goal.bottom == 0 {
            return self.entries[self.span(set)].iter().try_for_each(|any| visit(any.expression));
        }
        let mut link = self.buckets[self.bucket(set, goal)];
        while link != 0 {
            let entry = &self.entries[usize::from(link) - 1];
            if Set::from(entry.set) == set && entry.value.may_equal(goal) {
                visit(entry.expression)?;
            }
            link = entry.next;
        }
        ControlFlow::Continue(())
    }

    /// Moves `part`, which starts empty, to the next way to split `set` in two, and returns the
    /// rest. The part is never the larger, and splits that differ only by equal cards come once.
    #[inline(always)]
    fn next_split(&self, set: Set, part: &mut Set) -> Option<Set> {
        loop {
            *part = part.wrapping_sub(set) & set;
            if *part == set {
                return None;
            }
            let (size, others) = (part.count_ones(), (set ^ *part).count_ones());
            if size <= others && self.first_alike(*part) == *part {
                let rest = self.first_alike(set ^ *part);
                if size < others || *part <= rest {
                    return Some(rest);
                }
            }
        }
    }

    /// The set of the same values that takes the first cards of each run of equal ones.
    #[inline(always)]
    fn first_alike(&self, mut set: Set) -> Set {
        loop {
            match set & self.repeats & !(set << 1) {
                0 => return set,
                movable => set ^= movable | movable >> 1,
            }
        }
    }

    #[inline(always)]
    fn holds(&self, set: Set) -> bool {
        set.count_ones() <= self.depth
    }

    #[inline(always)]
    fn span(&self, set: Set) -> Range<usize> {
        self.spans[set][0].into()..self.spans[set][1].into()
    }

    #[inline(always)]
    fn bucket(&self, set: Set, value: Ratio) -> usize {
        // Adding the set tells sets apart, and turns −0 into 0.
        let bits = (value.top as f64 / value.bottom as f64 + set as f64 * 97.31).to_bits();
        let mixed = (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> 46) as usize & (self.buckets.len() - 1)
    }
}
