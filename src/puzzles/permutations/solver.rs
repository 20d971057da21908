//! Counting, ranking and unranking, none of which walks the list.
//!
//! All rest on one fact. Of the arrangements of m letters, the share that starts with a given
//! letter is (its copies) / m.

use super::PermutationsFault;
use super::letters::{Letters, sorted};
use crate::input::Result;
use crate::input::{Fields, Page};
use crate::lines::{Letter, Lines};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

const MAX_LETTERS: usize = 1_000;
const LINE_BREAKS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn count(fields: &Fields) -> Result<BigUint> {
    Ok(Pool::new(&read(fields, &["text"])?.word).arrangements)
}

pub fn rank(fields: &Fields) -> Result<BigUint> {
    let word = read(fields, &["text"])?.word;
    let mut pool = Pool::new(&word);
    Ok(word.iter().fold(BigUint::ZERO, |rank, &letter| rank + pool.take(letter)))
}

/// The rank of the first arrangement of `text` that starts with `entry`.
pub fn find(fields: &Fields) -> Result<BigUint> {
    let letters = read(fields, &["text", "entry"])?;
    let entry = fields.required("entry")?;
    let mut pool = Pool::new(&letters.word);
    let mut rank = BigUint::ZERO;
    let mut rest = entry.text()?;
    while !rest.is_empty() {
        // Of two letters that both match, the later is the longer.
        let matches = |&&letter: &&Letter| rest.starts_with(letters.spelling(letter));
        let Some(&letter) = pool.letters.iter().rfind(matches) else {
            let position = letters.word.len() - pool.letters.len() + 1;
            return Err(entry.error(PermutationsFault::NotInText { position }));
        };
        rest = &rest[letters.spelling(letter).len()..];
        rank += pool.take(letter);
    }
    Ok(rank)
}

pub fn list(fields: &Fields) -> Result<Lines<'_>> {
    let letters = read(fields, &["text", "from", "limit"])?;
    let (page, pool) = (Page::read(fields)?, Pool::new(&letters.word));
    let count = page.list_length(&pool.arrangements, fields.required("text")?.text()?.len())?;
    Ok(lines_from(letters, pool, page.from, count))
}

pub fn lines(fields: &Fields) -> Result<Lines<'_>> {
    let letters = read(fields, &["text", "from", "limit"])?;
    let text = fields.required("text")?;
    let is_break = |&letter: &Letter| letters.spelling(letter).starts_with(LINE_BREAKS);
    if let Some(index) = letters.word.iter().position(is_break) {
        return Err(text.error(PermutationsFault::LineBreak { position: index + 1 }));
    }
    let (page, pool) = (Page::read(fields)?, Pool::new(&letters.word));
    let count = page.lines_length(&pool.arrangements, text.text()?.len() + 1)?;
    Ok(lines_from(letters, pool, page.from, count))
}

fn read<'a>(fields: &'a Fields, known: &[&str]) -> Result<Letters<'a>> {
    fields.allow(known)?;
    Letters::read(fields.required("text")?, MAX_LETTERS)
}

fn lines_from(letters: Letters<'_>, pool: Pool, from: BigUint, count: usize) -> Lines<'_> {
    let first = if count == 0 { letters.word } else { pool.unrank(from) };
    // Long enough for a hundred or so endings. With few kinds of letter, that takes more places.
    let ending = if letters.alphabet.len() <= 3 { 8 } else { 5 };
    Lines { alphabet: letters.alphabet, first, count, advance, ending }
}

/// The letters still to be placed.
struct Pool {
    /// Sorted.
    letters: Vec<Letter>,
    arrangements: BigUint,
}

impl Pool {
    fn new(word: &[Letter]) -> Self {
        let letters = sorted(word);
        let mut arrangements = BigUint::from(1u32);
        let mut copies = 0u32;
        for (index, letter) in letters.iter().enumerate() {
            copies = if letters[..index].last() == Some(letter) { copies + 1 } else { 1 };
            arrangements = arrangements * (index as u32 + 1) / copies;
        }
        Self { letters, arrangements }
    }

    /// Places `letter` next, and says how many arrangements start with a smaller one.
    fn take(&mut self, letter: Letter) -> BigUint {
        let smaller = self.letters.partition_point(|&other| other < letter);
        let copies = self.letters[smaller..].partition_point(|&other| other == letter);
        let size = self.letters.len() as u32;
        let share = |letters: usize| self.arrangements.clone() * letters as u32 / size;
        let (passed, left) = (share(smaller), share(copies));
        self.arrangements = left;
        self.letters.remove(smaller);
        passed
    }

    /// Each letter of the pool leads an equal share of the list, so a division finds the next one.
    fn unrank(mut self, mut rank: BigUint) -> Vec<Letter> {
        let mut word = Vec::with_capacity(self.letters.len());
        while !self.letters.is_empty() {
            let share = &(rank.clone() * self.letters.len() as u32) / &self.arrangements;
            let letter = self.letters[share.to_usize().expect("the rank is within the list")];
            rank -= &self.take(letter);
            word.push(letter);
        }
        word
    }
}

/// The textbook's next permutation: raise the last letter that can be raised, by as little as
/// possible, and put what follows in ascending order.
fn advance(word: &mut [Letter]) -> Option<usize> {
    let pivot = (1..word.len()).rfind(|&place| word[place - 1] < word[place])? - 1;
    let successor = word.iter().rposition(|&letter| letter > word[pivot])?;
    word.swap(pivot, successor);
    word[pivot + 1..].reverse();
    Some(pivot)
}
