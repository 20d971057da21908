//! The rules: an arrangement uses each letter as often as the word does, and a letter is a grapheme
//! cluster.
//!
//! The text is split once, and from then on only indices move. Splitting an arrangement again could
//! give other letters, since a mark or half a flag fuses with a new neighbour.

use super::PermutationsFault;
use crate::input::{CommonFault, InputError, MAX_CODE_POINTS, Result};
use crate::lines::Letter;
use unicode_segmentation::UnicodeSegmentation;

const MAX_LETTERS: usize = 1_000;

/// A text, split into letters.
#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// The distinct letters by code point, which is also the order of their UTF-8.
    pub(super) alphabet: Vec<&'a str>,
    /// The text, as indices into the alphabet.
    pub(super) letters: Vec<Letter>,
}

impl<'a> Word<'a> {
    /// Up to 1,000 letters, of 20,000 code points in all. The text is taken as it is: normalise it
    /// first if `é` may be spelled in two ways.
    pub fn new(text: &'a str) -> Result<Self> {
        Self::of_at_most(MAX_LETTERS, text)
    }

    pub(super) fn of_at_most(max: usize, text: &'a str) -> Result<Self> {
        let clusters: Vec<_> = text.graphemes(true).take(max + 1).collect();
        if clusters.len() > max {
            return Err(InputError::new("text", CommonFault::TooLong { max }));
        }
        // A cluster can be of any length, so a limit on clusters alone would bound nothing.
        if text.chars().nth(MAX_CODE_POINTS).is_some() {
            let fault = PermutationsFault::TooManyCodePoints { max: MAX_CODE_POINTS };
            return Err(InputError::new("text", fault));
        }
        let mut alphabet = clusters.clone();
        alphabet.sort_unstable();
        alphabet.dedup();
        let index = |cluster| alphabet.partition_point(|other| other < cluster) as Letter;
        Ok(Self { letters: clusters.iter().map(index).collect(), alphabet })
    }

    /// The first arrangement in the list.
    pub(super) fn sorted(&self) -> Self {
        let mut word = self.clone();
        word.letters.sort_unstable();
        word
    }

    pub(super) fn spelling(&self, letter: Letter) -> &'a str {
        self.alphabet[usize::from(letter)]
    }

    /// The size of any arrangement in UTF-8.
    pub(super) fn bytes(&self) -> usize {
        self.letters.iter().map(|&letter| self.spelling(letter).len()).sum()
    }
}
