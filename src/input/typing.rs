//! Undoes what keyboards, input methods and pasting do to text.

use super::{CommonFault, Raw};

/// The ASCII character that a person meant, or nothing for an invisible mark.
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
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

/// The value alone: in plain characters, without a pasted label (`n = 8`, `Input: n = 8`,
/// `let n = 8;`), quotes or outer spaces.
pub fn bare(text: &str) -> String {
    let mut cleaned = String::new();
    for character in text.chars() {
        cleaned.extend(plain(character));
        // A full-width colon has its space built in.
        cleaned.extend((character == '：').then_some(' '));
    }
    let value = after_label(after_label(&cleaned, ':'), '=');
    value.trim_end_matches([' ', ',', ';']).trim_matches([' ', '"', '\'', '`']).to_owned()
}

fn after_label(text: &str, separator: char) -> &str {
    let Some((label, value)) = text.split_once(separator) else { return text };
    if separator == ':' && !value.starts_with(' ') {
        return text;
    }
    let label = label.trim_matches([' ', '"', '\'']);
    let name = match label.split_once(' ') {
        Some(("let" | "const" | "var" | "int", name)) => name,
        _ => label,
    };
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_' || !c.is_ascii();
    if !name.is_empty() && name.chars().all(is_letter) { value } else { text }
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
