//! The tuned solver. It counts, ranks and finds the start of a page from a `pool` of letters, and
//! never walks the list to get there.

mod pool;

use super::{PermutationsFault, Word};
use crate::input::{InputError, Page, Result};
use crate::lines::{Letter, Lines};
use num_bigint::BigUint;
use pool::Pool;

const LINE_BREAKS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// The number of distinct arrangements.
///
/// ```
/// # use retrace::puzzles::permutations::{self, Word};
/// assert_eq!(permutations::count(&Word::new("mississippi")?), 34_650u32.into());
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn count(word: &Word) -> BigUint {
    Pool::new(word).arrangements
}

/// The index of a word among its own arrangements.
///
/// ```
/// # use retrace::puzzles::permutations::{self, Word};
/// assert_eq!(permutations::rank(&Word::new("2783915460")?), 999_999u32.into());
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn rank(word: &Word) -> BigUint {
    let mut pool = Pool::new(word);
    word.letters.iter().map(|&letter| pool.take(letter)).sum()
}

/// The rank of the first arrangement that starts with `entry`.
pub fn find(word: &Word, mut entry: &str) -> Result<BigUint> {
    let mut pool = Pool::new(word);
    let mut rank = BigUint::ZERO;
    while !entry.is_empty() {
        // Of two letters that both match, the later is the longer.
        let matches = |&&letter: &&Letter| entry.starts_with(word.spelling(letter));
        let Some(&letter) = pool.letters.iter().rfind(matches) else {
            let position = word.letters.len() - pool.letters.len() + 1;
            return Err(InputError::new("entry", PermutationsFault::NotInText { position }));
        };
        entry = &entry[word.spelling(letter).len()..];
        rank += pool.take(letter);
    }
    Ok(rank)
}

/// A page of the arrangements. It may hold a million of them, or 256 MB.
///
/// ```
/// # use retrace::{input::Page, puzzles::permutations::{self, Word}};
/// assert_eq!(permutations::list(&Word::new("a\né")?, &Page::new(4u32, 9))?, ["é\na", "éa\n"]);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn list(word: &Word, page: &Page) -> Result<Vec<String>> {
    Ok(list_as_lines(word, page)?.to_strings())
}

pub fn list_as_lines<'a>(word: &Word<'a>, page: &Page) -> Result<Lines<'a>> {
    let pool = Pool::new(word);
    let count = page.list_length(&pool.arrangements, word.bytes())?;
    Ok(lines_from(word, pool, &page.from, count))
}

/// A page of up to 256 MB, to be written out as text. The word must have no line break.
///
/// ```
/// # use retrace::{input::Page, puzzles::permutations::{self, Word}};
/// let mut bytes = 0;
/// permutations::lines(&Word::new("abcd")?, &Page::default())?.write(|block| bytes += block.len());
/// assert_eq!(bytes, 24 * "abcd\n".len());
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn lines<'a>(word: &Word<'a>, page: &Page) -> Result<Lines<'a>> {
    refuse_line_breaks(word)?;
    let pool = Pool::new(word);
    let count = page.lines_length(&pool.arrangements, word.bytes() + 1)?;
    Ok(lines_from(word, pool, &page.from, count))
}

pub fn refuse_line_breaks(word: &Word) -> Result<()> {
    match word.letters.iter().position(|&letter| word.spelling(letter).starts_with(LINE_BREAKS)) {
        Some(at) => Err(InputError::new("text", PermutationsFault::LineBreak { position: at + 1 })),
        None => Ok(()),
    }
}

fn lines_from<'a>(word: &Word<'a>, pool: Pool, from: &BigUint, count: usize) -> Lines<'a> {
    let first = if count == 0 { pool.letters } else { pool.unrank(from.clone()) };
    // Long enough for a hundred or so endings. With few kinds of letter, that takes more places.
    let ending = if word.alphabet.len() <= 3 { 8 } else { 5 };
    Lines { alphabet: word.alphabet.clone(), first, count, advance, ending }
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
