//! A text as letters: grapheme clusters, which are what a reader takes for characters.
//!
//! The text is split once, and from then on only ids move. Splitting an arrangement again could
//! give other letters, since a mark or half a flag fuses with a new neighbour.

use super::PermutationsFault;
use crate::input::{CommonFault, Result};
use crate::input::{MAX_CODE_POINTS, Value};
use crate::lines::Letter;
use unicode_segmentation::UnicodeSegmentation;

pub struct Letters<'a> {
    /// The distinct letters by code point, which is also the order of their UTF-8.
    pub alphabet: Vec<&'a str>,
    /// The text, as indices into the alphabet.
    pub word: Vec<Letter>,
}

impl<'a> Letters<'a> {
    pub fn read(value: Value<'a>, max: usize) -> Result<Self> {
        let clusters: Vec<_> = value.text()?.graphemes(true).take(max + 1).collect();
        if clusters.len() > max {
            return Err(value.error(CommonFault::TooLong { max }));
        }
        // A cluster can be of any length, so a limit on clusters alone would bound nothing.
        if value.text()?.chars().nth(MAX_CODE_POINTS).is_some() {
            return Err(value.error(PermutationsFault::TooManyCodePoints { max: MAX_CODE_POINTS }));
        }
        let place = |alphabet: &[&str], cluster| alphabet.partition_point(|&other| other < cluster);
        let mut alphabet = Vec::new();
        for &cluster in &clusters {
            let index = place(&alphabet, cluster);
            if alphabet.get(index) != Some(&cluster) {
                alphabet.insert(index, cluster);
            }
        }
        let word = clusters.iter().map(|cluster| place(&alphabet, cluster) as Letter).collect();
        Ok(Self { alphabet, word })
    }

    pub fn spelling(&self, letter: Letter) -> &'a str {
        self.alphabet[usize::from(letter)]
    }
}

/// The first arrangement of a word. By insertion, which is small, and quick enough for any text.
pub fn sorted(word: &[Letter]) -> Vec<Letter> {
    let mut sorted = Vec::with_capacity(word.len());
    for &letter in word {
        sorted.insert(sorted.partition_point(|&other| other <= letter), letter);
    }
    sorted
}
