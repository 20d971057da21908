//! The Markdown and TeX that come along when a value is copied from a page's source.

use super::typing::GAP;

const SPELLINGS: [(&str, &str); 15] = [
    ("`", " "),
    ("\\(", " "),
    ("\\)", " "),
    ("\\[", " "),
    ("\\]", " "),
    ("\\,", " "),
    ("\\ ", " "),
    ("\\{", "{"),
    ("\\}", "}"),
    ("{,}", ","),
    ("\\left", ""),
    ("\\right", ""),
    ("\\times", "×"),
    ("\\cdot", "×"),
    ("\\div", "÷"),
];

/// Every character that stays keeps its position.
pub fn remove(text: String) -> String {
    if !text.bytes().any(|byte| b"`\\{$*".contains(&byte)) {
        return text;
    }
    let respelled = SPELLINGS.iter().fold(text, |text, (markup, meant)| {
        let gaps = GAP.to_string().repeat(markup.len() - meant.chars().count());
        text.replace(markup, &format!("{meant}{gaps}"))
    });
    without_bold(&without_exponent_braces(&without_dollars(respelled)))
}

/// Dollar signs in pairs enclose maths, unless they cling to numbers as in `$1, $5` or `1$, 5$`.
fn without_dollars(text: String) -> String {
    let parts: Vec<_> = text.split('$').collect();
    let is_digit = |character: char| character.is_ascii_digit();
    match parts[..] {
        [before, _, .., after]
            if parts.len() % 2 == 1
                && !before.trim_end().ends_with(is_digit)
                && !after.trim_start().starts_with(is_digit) =>
        {
            parts.join(" ")
        }
        _ => text,
    }
}

/// `10^{9}` as `10^9`. Braces around more than digits stay, since they change the meaning.
fn without_exponent_braces(text: &str) -> String {
    let mut parts = text.split("^{");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| match part.split_once('}') {
        Some((digits, after)) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            done + &format!("^{GAP}{digits}{GAP}{after}")
        }
        _ => done + "^{" + part,
    })
}

/// After a number `**` is a power. Anywhere else it begins bold text, and the next one ends that.
fn without_bold(text: &str) -> String {
    let (mut done, mut is_bold) = (String::new(), false);
    for part in text.split_inclusive("**") {
        let Some(before) = part.strip_suffix("**") else { return done + part };
        let is_power =
            !is_bold && before.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == ')');
        done.extend([before, if is_power { "**" } else { "  " }]);
        is_bold ^= !is_power;
    }
    done
}
