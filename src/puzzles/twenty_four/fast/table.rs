//! All that can be made from each small set of cards, to be looked up by value.

use super::ratio::Ratio;
use crate::puzzles::twenty_four::expression::Expression;
use crate::puzzles::twenty_four::rules::{Hand, MAX_CARDS, Way};
use std::iter;
use std::ops::Range;

/// Some cards: bit i is set for card i.
pub type Set = usize;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: Ratio,
    pub expression: Expression,
    set: u8,
    /// The entry before this one in its bucket, counting from 1.
    next: u16,
}

/// A hash table of its own, since nearly every look-up misses, and an empty bucket shows that in
/// one read. With an `FxHashMap` for its buckets, listing is 1.4 times as slow for four cards, and
/// 1.7 times for six.
pub struct Table {
    /// The cards that equal the one before them.
    repeats: Set,
    /// Whether results below 0 are wanted.
    negatives: bool,
    /// Sets of up to this many cards are tabled.
    depth: u32,
    /// At most 50,856, for six different cards.
    entries: Vec<Entry>,
    /// Where each set's entries start and end.
    spans: [[u16; 2]; 1 << MAX_CARDS],
    /// The latest entry of each bucket, counting from 1.
    buckets: Vec<u16>,
    /// There are 2 to this power of them.
    bucket_bits: u32,
}

impl Table {
    /// Tables each set that leaves two or more cards out. Equal cards must be together.
    pub fn new(hand: &Hand) -> Self {
        let cards = hand.cards();
        let (depth, entries, bucket_bits) = match cards.len() {
            ..=3 => (1, 3, 4),
            4 => (2, 40, 12),
            5 => (3, 1_145, 14),
            _ => (4, 50_856, 18),
        };
        let mut table = Self {
            repeats: (1..cards.len()).map(|i| Set::from(cards[i] == cards[i - 1]) << i).sum(),
            negatives: hand.target <= 0,
            depth,
            entries: Vec::with_capacity(entries),
            spans: [[0; 2]; _],
            buckets: vec![0; 1 << bucket_bits],
            bucket_bits,
        };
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
        for part in self.parts(set) {
            let rest = self.without(set, part);
            for i in self.span(part) {
                for j in self.span(rest) {
                    let (a, b) = (self.entries[i], self.entries[j]);
                    let results = a.value.results(b.value);
                    for (way, &value) in Way::ALL.iter().zip(&results) {
                        // Between equal halves, the swapped ways come round again unswapped.
                        if value.bottom != 0 && self.wants(value) && !(way.swapped && part == rest)
                        {
                            let (left, right) = way.operands(a.expression, b.expression);
                            self.insert(set, value, left.join(way.operator, right));
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn insert(&mut self, set: Set, value: Ratio, expression: Expression) {
        let bucket = self.bucket(set, value.quotient());
        self.entries.push(Entry { value, expression, set: set as u8, next: self.buckets[bucket] });
        self.buckets[bucket] = self.entries.len() as u16;
    }

    /// Whether a value or goal is of any use. Without negatives, no bottom is ever below 0.
    #[inline]
    pub fn wants(&self, value: Ratio) -> bool {
        !value.is_impossible() && (self.negatives || value.top >= 0)
    }

    pub fn holds(&self, set: Set) -> bool {
        set.count_ones() <= self.depth
    }

    /// All that a set makes.
    #[inline]
    pub fn entries(&self, set: Set) -> &[Entry] {
        &self.entries[self.span(set)]
    }

    /// False for nearly every value that a set does not make.
    #[inline]
    pub fn may_make(&self, set: Set, quotient: f64) -> bool {
        self.buckets[self.bucket(set, quotient)] != 0
    }

    /// The expressions by which a set makes a value, and hardly any others.
    #[inline]
    pub fn making(&self, set: Set, value: Ratio) -> impl Iterator<Item = Expression> {
        let entry = |link: u16| self.entries.get(usize::from(link).checked_sub(1)?);
        let latest = entry(self.buckets[self.bucket(set, value.quotient())]);
        iter::successors(latest, move |later| entry(later.next))
            .filter(move |entry| Set::from(entry.set) == set && entry.value.may_equal(value))
            .map(|entry| entry.expression)
    }

    /// The smaller part of each way to cut a set in two. Cuts that differ only by equal cards
    /// come once.
    pub fn parts(&self, set: Set) -> Bits {
        const { assert!(1 << MAX_CARDS <= u64::BITS) };
        let mut parts = 0;
        let mut part = (set - 1) & set;
        while part != 0 {
            let (size, others) = (part.count_ones(), (set ^ part).count_ones());
            let is_smaller = size < others || size == others && part <= self.without(set, part);
            if is_smaller && self.first_alike(part) == part {
                parts |= 1 << part;
            }
            part = (part - 1) & set;
        }
        Bits(parts)
    }

    #[inline]
    pub fn without(&self, set: Set, part: Set) -> Set {
        self.first_alike(set ^ part)
    }

    /// The set of the same values that takes the first cards of each run of equal ones.
    #[inline]
    fn first_alike(&self, mut set: Set) -> Set {
        loop {
            match set & self.repeats & !(set << 1) {
                0 => return set,
                movable => set ^= movable | movable >> 1,
            }
        }
    }

    #[inline]
    fn span(&self, set: Set) -> Range<usize> {
        self.spans[set][0].into()..self.spans[set][1].into()
    }

    #[inline]
    fn bucket(&self, set: Set, quotient: f64) -> usize {
        // Adding the set tells sets apart. A value shares its bucket with its negation.
        let bits = (quotient.abs() + set as f64 * 97.31).to_bits();
        (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.bucket_bits)) as usize
    }
}

/// Numbers below 64, a bit for each.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}
