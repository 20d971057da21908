//! Of the arrangements of m letters, the share that starts with a given letter is (its copies) / m.

use crate::lines::Letter;
use crate::puzzles::permutations::Word;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// The letters still to be placed.
pub struct Pool {
    /// Sorted.
    pub letters: Vec<Letter>,
    pub arrangements: BigUint,
}

impl Pool {
    pub fn new(word: &Word) -> Self {
        let letters = word.sorted().letters;
        let mut arrangements = BigUint::from(1u32);
        let copy_numbers = letters.chunk_by(Letter::eq).flat_map(|twins| 1..=twins.len());
        for (size, copies) in (1usize..).zip(copy_numbers) {
            arrangements = arrangements * size / copies;
        }
        Self { letters, arrangements }
    }

    /// Places `letter` next, and says how many arrangements start with a smaller one.
    pub fn take(&mut self, letter: Letter) -> BigUint {
        let smaller = self.letters.partition_point(|&other| other < letter);
        let copies = self.letters[smaller..].partition_point(|&other| other == letter);
        let share = |letters: usize| &self.arrangements * letters / self.letters.len();
        let passed = share(smaller);
        self.arrangements = share(copies);
        self.letters.remove(smaller);
        passed
    }

    /// Each letter of the pool leads an equal share of the list, so a division finds the next one.
    pub fn unrank(mut self, mut rank: BigUint) -> Vec<Letter> {
        let mut word = Vec::with_capacity(self.letters.len());
        while !self.letters.is_empty() {
            let share = &rank * self.letters.len() / &self.arrangements;
            let letter = self.letters[share.to_usize().expect("the rank is within the list")];
            rank -= self.take(letter);
            word.push(letter);
        }
        word
    }
}
