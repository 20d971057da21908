//! Counting, ranking and unranking, none of which walks the list.
//!
//! All rest on the ballot numbers. With o brackets still to open and c to close, a string can be
//! finished in (c − o + 1) / (c + 1) × binomial(o + c, o) ways.

use super::ParenthesesFault;
use crate::input::{CommonFault, Result};
use crate::input::{Fields, Page, Value, typing};
use crate::lines::{Letter, Lines};
use num_bigint::BigUint;

const MAX_PAIRS: u32 = 1_000;
const OPEN: Letter = 0;
const CLOSE: Letter = 1;
/// There are 3,432 endings of this length in all, which fit the processor's cache.
const ENDING: usize = 14;

pub fn count(fields: &Fields) -> Result<BigUint> {
    Ok(Remaining::new(pairs(fields, &["n"])?).ways)
}

pub fn rank(fields: &Fields) -> Result<BigUint> {
    fields.allow(&["text"])?;
    let text = fields.required("text")?;
    let word = brackets(text, text.text()?)?;
    let opens = word.iter().filter(|&&bracket| bracket == OPEN).count();
    match 2 * opens - word.len() {
        0 => rank_of_start(text, &word, opens as u32),
        count => Err(text.error(ParenthesesFault::Unclosed { count })),
    }
}

/// The rank of the first string of `n` pairs that starts with `entry`, however that was typed.
pub fn find(fields: &Fields) -> Result<BigUint> {
    let n = pairs(fields, &["n", "entry"])?;
    let entry = fields.required("entry")?;
    let text: String = typing::bare(entry.text()?).chars().filter(|&sign| sign != ' ').collect();
    rank_of_start(entry, &brackets(entry, &text)?, n)
}

pub fn list(fields: &Fields) -> Result<Lines<'static>> {
    let (all, page) = read_page(fields)?;
    let count = page.list_length(&all.ways, 2 * all.opens as usize)?;
    Ok(lines_from(all, page.from, count))
}

pub fn lines(fields: &Fields) -> Result<Lines<'static>> {
    let (all, page) = read_page(fields)?;
    let count = page.lines_length(&all.ways, 2 * all.opens as usize + 1)?;
    Ok(lines_from(all, page.from, count))
}

fn pairs(fields: &Fields, known: &[&str]) -> Result<u32> {
    fields.allow(known)?;
    Ok(fields.required("n")?.whole(0..=MAX_PAIRS.into())? as u32)
}

fn read_page(fields: &Fields) -> Result<(Remaining, Page)> {
    Ok((Remaining::new(pairs(fields, &["n", "from", "limit"])?), Page::read(fields)?))
}

/// Reads the start of a balanced string.
fn brackets(value: Value<'_>, text: &str) -> Result<Vec<Letter>> {
    let max = 2 * MAX_PAIRS as usize;
    let mut word = Vec::new();
    let mut height = 0;
    for (position, sign) in (1..).zip(text.chars()) {
        height += match sign {
            _ if position > max => return Err(value.error(CommonFault::TooLong { max })),
            '(' => 1,
            ')' if height > 0 => -1,
            ')' => return Err(value.error(ParenthesesFault::Unopened { position })),
            found => return Err(value.error(ParenthesesFault::NotABracket { found, position })),
        };
        word.push(if sign == '(' { OPEN } else { CLOSE });
    }
    Ok(word)
}

fn rank_of_start(value: Value<'_>, word: &[Letter], n: u32) -> Result<BigUint> {
    let mut remaining = Remaining::new(n);
    let mut rank = BigUint::ZERO;
    for &bracket in word {
        if bracket == OPEN && remaining.opens == 0 {
            return Err(value.error(ParenthesesFault::TooManyPairs { n }));
        }
        let opening = remaining.ways_opening();
        if bracket == CLOSE {
            rank += &opening;
        }
        remaining.take(bracket, opening);
    }
    Ok(rank)
}

fn lines_from(all: Remaining, from: BigUint, count: usize) -> Lines<'static> {
    let first = all.unrank(if count == 0 { BigUint::ZERO } else { from });
    Lines { alphabet: vec!["(", ")"], first, count, advance, ending: ENDING }
}

/// The brackets still to be placed, and in how many ways they can be.
struct Remaining {
    opens: u32,
    closes: u32,
    ways: BigUint,
}

impl Remaining {
    /// Starts from the n-th Catalan number.
    fn new(n: u32) -> Self {
        let ways = (0..n).fold(BigUint::from(1u32), |ways, k| ways * (4 * k + 2) / (k + 2));
        Self { opens: n, closes: n, ways }
    }

    /// How many of the ways go on with `(`: one ballot number from its neighbour.
    fn ways_opening(&self) -> BigUint {
        let Self { opens, closes, .. } = *self;
        let height = closes - opens;
        self.ways.clone() * (opens * (height + 2)) / ((opens + closes) * (height + 1))
    }

    fn take(&mut self, bracket: Letter, ways_opening: BigUint) {
        if bracket == OPEN {
            self.opens -= 1;
            self.ways = ways_opening;
        } else {
            self.closes -= 1;
            self.ways -= &ways_opening;
        }
    }

    fn unrank(mut self, mut rank: BigUint) -> Vec<Letter> {
        let mut word = Vec::new();
        while self.closes > 0 {
            let opening = self.ways_opening();
            let bracket = if rank < opening { OPEN } else { CLOSE };
            if bracket == CLOSE {
                rank -= &opening;
            }
            self.take(bracket, opening);
            word.push(bracket);
        }
        word
    }
}

/// The next string: turn the last `(` that stands inside another into `)`, and after it open all
/// that is left to open before closing anything.
fn advance(word: &mut [Letter]) -> Option<usize> {
    let (mut opens, mut closes) = (0, 0);
    let pivot = word.iter().rposition(|&bracket| {
        *(if bracket == OPEN { &mut opens } else { &mut closes }) += 1;
        bracket == OPEN && closes > opens
    })?;
    word[pivot..].fill(CLOSE);
    word[pivot + 1..][..opens].fill(OPEN);
    Some(pivot)
}
