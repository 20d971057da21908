//! Undoes what keyboards, input methods and pasting do to text.

use super::Raw;
use crate::error::CommonFault;

/// The ASCII character that a person meant, or nothing for an invisible mark.
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{202a}'..='\u{202e}' => return None,
        // Full-width forms mirror ASCII at a fixed distance.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '−' | '‐'..='—' | '﹣' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// The value alone: in plain characters, without a pasted label (`n = 8`), quotes or outer spaces.
pub fn bare(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).collect();
    let value = match text.split_once('=') {
        Some((label, value)) if is_label(label) => value,
        _ => match text.split_once(": ") {
            Some((label, value)) if is_label(label) => value,
            _ => &text,
        },
    };
    value.trim_matches([' ', '"', '\'', '`']).to_owned()
}

fn is_label(text: &str) -> bool {
    let word = text.trim_matches([' ', '"', '\'']);
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic() || c == '_' || !c.is_ascii())
}

/// Splits a typed list into its items.
pub(super) fn items(text: &str) -> Result<Vec<Raw>, CommonFault> {
    bare(text)
        .split([' ', ',', ';', '[', ']', '(', ')', '{', '}', '"', '\''])
        .filter(|item| !item.is_empty())
        .map(|item| match item.as_bytes() {
            // In `1,000 24` the comma groups digits, and the "000" gives that away.
            [b'0', b'0'..=b'9', ..] => Err(CommonFault::LeadingZero { found: excerpt(item) }),
            _ => Ok(Raw::Text(item.to_owned())),
        })
        .collect()
}

/// The start of a text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
