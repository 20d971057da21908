//! Lists as people write them: `3 3 8 8`, `[1,2,5]`, `1, 5, 10, and 25`, `1p 2p 5p`.

use super::{CommonFault, Raw, number, typing};

const CONJUNCTIONS: [&str; 6] = ["and", "&", "以及", "和", "与", "及"];
/// A comma with no space after it is not among them, since it may also group digits.
const SEPARATORS: [char; 10] = [' ', ';', '[', ']', '(', ')', '{', '}', '"', '\''];

/// Splits a typed list into its items, and drops their `units`.
pub fn items(text: &str, units: &[&str]) -> Result<Vec<Raw>, CommonFault> {
    // Chinese commas have their space built in.
    let text = typing::bare(&text.replace(['，', '、'], ", "));
    let text = typing::without_words(&text, &[units, &CONJUNCTIONS].concat());
    let words = text.split(SEPARATORS).map(|word| word.trim_matches(','));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();

    let items = words.iter().flat_map(|word| word.split(',')).filter(|item| !item.is_empty());
    let items = items.map(item).collect::<Result<_, _>>()?;
    // Where other items stand further apart, `2,500` may be one number or two.
    match words.iter().find(|word| word.contains(',') && number::is_in_threes(word, ",")) {
        Some(word) if words.len() > 1 => {
            Err(CommonFault::AmbiguousComma { found: typing::excerpt(word) })
        }
        _ => Ok(items),
    }
}

fn item(text: &str) -> Result<Raw, CommonFault> {
    let found = || typing::excerpt(text);
    match text.as_bytes() {
        // In `1,000 24` the comma groups digits, and the "000" gives that away.
        [b'0', b'0'..=b'9', ..] => Err(CommonFault::LeadingZero { found: found() }),
        // In the middle of a list this closes no sentence. It may number a line, as in `1. 3 3 8 8`.
        [.., b'0'..=b'9', b'.'] => Err(CommonFault::NotWhole { found: found() }),
        _ => Ok(Raw::Text(text.to_owned())),
    }
}
