//! Whole numbers as people write them: `1,000,000`, `1 000 000`, `1e6`, `10^6`, `1e9+7`.

use super::{CommonFault, typing};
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
    if text.is_empty() {
        return Err(CommonFault::Missing);
    }
    let respelled = lowered(text).replace("**", "^").replace('E', "e").replace("e+", "e");
    sum(&respelled).map_err(|flaw| {
        let found = typing::excerpt(text);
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

/// A term with a sign, or a power with offsets, as in `1e9+7` and `2^61-1`.
fn sum(text: &str) -> Result<Signed, Flaw> {
    // `3-4` is a range or a date more often than a subtraction.
    let max_terms = if text.contains(['e', '^']) { MAX_TERMS } else { 1 };
    let (mut added, mut subtracted) = (BigUint::ZERO, BigUint::ZERO);
    let mut rest = text;
    for index in 0..max_terms {
        let total = if rest.starts_with('-') { &mut subtracted } else { &mut added };
        let unsigned = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        let (first, after) = unsigned.split_at(unsigned.find(['+', '-']).unwrap_or(unsigned.len()));
        if let Some(base) = first.strip_suffix(['e', '^'])
            && after.starts_with('-')
        {
            digits(base)?;
            return Err(Flaw::Fraction);
        }
        *total += match term(first.trim_ascii()) {
            // Standing alone, such a number is past every limit and the end of every list. So any
            // other as large will do, and lets the field name its own limit.
            Err(Flaw::Huge) if index == 0 && after.is_empty() => {
                BigUint::from(10u32).pow(MAX_DIGITS as u32 / 2)
            }
            value => value?,
        };
        if after.is_empty() {
            let negative = added < subtracted;
            let size = if negative { subtracted - added } else { added - subtracted };
            return Ok(Signed { negative, size });
        }
        rest = after;
    }
    Err(Flaw::Syntax)
}

fn term(text: &str) -> Result<BigUint, Flaw> {
    if text.len() > MAX_DIGITS && text.contains(['^', 'e', '.']) {
        return Err(Flaw::Syntax);
    }
    if let Some((base, exponent)) = text.split_once('^') {
        return power(&digits(base)?, small(exponent)?);
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let exponent = small(exponent)?;
    let Some((whole, decimals)) = mantissa.split_once('.') else {
        return shifted(digits(mantissa)?, exponent);
    };
    let scaled = digits(&(whole.replace(',', "") + decimals))?;
    // `1.00` and `1.000` are refused too: they may mean a hundred cents, or a thousand.
    match exponent.checked_sub(decimals.len() as u32) {
        Some(places) if !decimals.is_empty() => shifted(scaled, places),
        _ => Err(Flaw::Fraction),
    }
}

/// An exponent. One past 32 bits leaves 0 and 1 as they are, and makes any other base too large.
fn small(text: &str) -> Result<u32, Flaw> {
    Ok(digits(text)?.to_u32().unwrap_or(u32::MAX))
}

fn shifted(value: BigUint, places: u32) -> Result<BigUint, Flaw> {
    Ok(if value.is_zero() { value } else { value * power(&10u32.into(), places)? })
}

fn power(base: &BigUint, exponent: u32) -> Result<BigUint, Flaw> {
    // A digit is a little over three bits.
    if base.bits().saturating_sub(1) * u64::from(exponent) > 3 * MAX_DIGITS as u64 {
        return Err(Flaw::Huge);
    }
    Ok(base.pow(exponent))
}

/// Digits, bare or in groups of three.
fn digits(text: &str) -> Result<BigUint, Flaw> {
    let text = text.trim_ascii();
    // In `0,500` and `1 000,500` the comma is a decimal mark: only one separator makes groups.
    let joined = match text.matches([',', ' ', '_', '\'']).next() {
        None => text.to_owned(),
        Some(separator) if is_in_threes(text, separator) => text.replace(separator, ""),
        Some(_) => return Err(Flaw::Syntax),
    };
    if !joined.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Flaw::Syntax);
    }
    if joined.len() > MAX_DIGITS {
        return Err(if joined.starts_with('0') { Flaw::Syntax } else { Flaw::Huge });
    }
    joined.parse().map_err(|_| Flaw::Syntax)
}

/// Whether the separator groups digits, as in `1,000,000`.
pub fn is_in_threes(text: &str, separator: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    if !text.split(separator).all(|group| group.chars().all(is_digit)) {
        return false;
    }
    let mut groups = text.split(separator);
    let head = groups.next().unwrap_or_default();
    (1..=3).contains(&head.len()) && !head.starts_with('0') && groups.all(|group| group.len() == 3)
}
