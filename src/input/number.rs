//! Whole numbers as people write them: `1,000,000`, `1 000 000`, `1e6`, `10^6`, `1e9+7`.

use super::typing;
use crate::big;
use crate::error::CommonFault;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Longer than any rank (1000! has 2,568 digits), and short enough to compute with at once.
const MAX_DIGITS: usize = 10_000;
const MAX_TERMS: usize = 4;
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// A whole number of any size. Zero is not negative.
pub struct Signed {
    pub negative: bool,
    pub size: BigUint,
}

enum Flaw {
    Syntax,
    Fraction,
    Huge,
}

/// A JavaScript number, if it is whole and cannot have been rounded.
pub fn exact(number: f64) -> Result<i64, CommonFault> {
    if !number.is_finite() {
        Err(CommonFault::NotANumber { found: String::new() })
    } else if number.abs() > MAX_SAFE_INTEGER {
        Err(CommonFault::UnsafeNumber)
    } else if number.trunc() != number {
        Err(CommonFault::NotWhole { found: String::new() })
    } else {
        Ok(number as i64)
    }
}

pub fn parse(text: &str) -> Result<Signed, CommonFault> {
    let text = typing::bare(text);
    if text.is_empty() {
        return Err(CommonFault::Missing);
    }
    sum(&respelled(&lowered(&text))).map_err(|flaw| {
        let found = typing::excerpt(&text);
        match flaw {
            Flaw::Syntax => CommonFault::NotANumber { found },
            Flaw::Fraction => CommonFault::NotWhole { found },
            Flaw::Huge => CommonFault::TooLong { max: MAX_DIGITS },
        }
    })
}

/// With `10⁶` as `10^6`.
fn lowered(text: &str) -> String {
    let mut plain = String::new();
    let mut was_raised = false;
    for character in text.chars() {
        let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == character);
        plain.extend((digit.is_some() && !was_raised).then_some('^'));
        plain.push(digit.map_or(character, |digit| char::from(b'0' + digit as u8)));
        was_raised = digit.is_some();
    }
    plain
}

/// With `E` and `e+` as `e`, and `**` as `^`.
fn respelled(text: &str) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        let (byte, after) = match rest {
            [] => return plain,
            [b'*', b'*', after @ ..] => (b'^', after),
            [b'e' | b'E', b'+', after @ ..] | [b'E', after @ ..] => (b'e', after),
            [byte, after @ ..] => (*byte, after),
        };
        plain.push(byte);
        rest = after;
    }
}

/// A term with a sign, or a power with offsets, as in `1e9+7` and `2^61-1`.
fn sum(text: &[u8]) -> Result<Signed, Flaw> {
    // `3-4` is a range or a date more often than a subtraction.
    let max_terms = if find(text, b"e^").is_some() { MAX_TERMS } else { 1 };
    let (mut added, mut subtracted) = (BigUint::ZERO, BigUint::ZERO);
    let mut rest = text;
    for index in 0..max_terms {
        let (total, unsigned) = match rest {
            [b'-', unsigned @ ..] => (&mut subtracted, unsigned),
            [b'+', unsigned @ ..] | unsigned => (&mut added, unsigned),
        };
        let (first, after) = unsigned.split_at(find(unsigned, b"+-").unwrap_or(unsigned.len()));
        if let ([base @ .., b'e' | b'^'], [b'-', ..]) = (first, after) {
            digits(base)?;
            return Err(Flaw::Fraction);
        }
        *total += &match term(first.trim_ascii()) {
            // Standing alone, such a number is past every limit and the end of every list. So any
            // other as large will do, and lets the field name its own limit.
            Err(Flaw::Huge) if index == 0 && after.is_empty() => {
                big::power_of_ten(MAX_DIGITS as u32 / 2)
            }
            value => value?,
        };
        if after.is_empty() {
            let negative = added < subtracted;
            let size = if negative { subtracted - &added } else { added - &subtracted };
            return Ok(Signed { negative, size });
        }
        rest = after;
    }
    Err(Flaw::Syntax)
}

fn term(text: &[u8]) -> Result<BigUint, Flaw> {
    if text.len() > MAX_DIGITS && find(text, b"^e.").is_some() {
        return Err(Flaw::Syntax);
    }
    if let Some((base, exponent)) = split(text, b'^') {
        return power(&digits(base)?, small(exponent)?);
    }
    let (mantissa, exponent) = split(text, b'e').unwrap_or((text, b"0"));
    let exponent = small(exponent)?;
    let Some((whole, decimals)) = split(mantissa, b'.') else {
        return shifted(digits(mantissa)?, exponent);
    };
    let mut joined = whole.to_vec();
    joined.retain(|&byte| byte != b',');
    joined.extend_from_slice(decimals);
    let scaled = digits(&joined)?;
    // `1.00` and `1.000` are refused too: they may mean a hundred cents, or a thousand.
    match exponent.checked_sub(decimals.len() as u32) {
        Some(places) if !decimals.is_empty() => shifted(scaled, places),
        _ => Err(Flaw::Fraction),
    }
}

/// An exponent. One past 32 bits leaves 0 and 1 as they are, and makes any other base too large.
fn small(text: &[u8]) -> Result<u32, Flaw> {
    Ok(digits(text)?.to_u32().unwrap_or(u32::MAX))
}

fn shifted(value: BigUint, places: u32) -> Result<BigUint, Flaw> {
    Ok(if value.is_zero() { value } else { big::product(&value, &power(&10u32.into(), places)?) })
}

fn power(base: &BigUint, exponent: u32) -> Result<BigUint, Flaw> {
    // A digit is a little over three bits.
    if base.bits().saturating_sub(1) * u64::from(exponent) > 3 * MAX_DIGITS as u64 {
        return Err(Flaw::Huge);
    }
    Ok(big::power(base, exponent))
}

/// Digits, bare or in groups of three.
fn digits(text: &[u8]) -> Result<BigUint, Flaw> {
    let text = text.trim_ascii();
    // In `0,500` and `1 000,500` the comma is a decimal mark: only one separator makes groups.
    let separator = find(text, b", _'").map(|index| text[index]);
    let mut joined = Vec::new();
    for (index, &byte) in text.iter().enumerate() {
        let ends_group = separator.is_some() && (text.len() - index).is_multiple_of(4);
        match byte {
            b'0'..=b'9' if !ends_group => joined.push(byte - b'0'),
            _ if ends_group && Some(byte) == separator && matches!(joined[..], [1..=9, ..]) => {}
            _ => return Err(Flaw::Syntax),
        }
    }
    if joined.is_empty() || joined.len() > MAX_DIGITS {
        return Err(if matches!(joined[..], [1..=9, ..]) { Flaw::Huge } else { Flaw::Syntax });
    }
    // Nine digits fit a machine word. This loop is a fraction of the size of a general parser.
    let append = |total: BigUint, chunk: &[u8]| {
        let word = chunk.iter().fold(0, |word, &digit| word * 10 + u32::from(digit));
        total * 10u32.pow(chunk.len() as u32) + word
    };
    Ok(joined.chunks(9).fold(BigUint::ZERO, append))
}

// The text is searched as bytes, since every kind of `str` pattern adds its own searcher to the wasm.
fn find(text: &[u8], any_of: &[u8]) -> Option<usize> {
    text.iter().position(|byte| any_of.contains(byte))
}

fn split(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    find(text, &[separator]).map(|index| (&text[..index], &text[index + 1..]))
}
