//! Whole numbers as people write them: `1,000,000`, `1 000 000`, `1e6`, `10^6`, `1e9+7`.

use super::typing;
use crate::error::CommonFault;
use num_bigint::BigInt;

/// Longer than any rank (1000! has 2,568 digits), and short enough to compute with at once.
const MAX_DIGITS: usize = 10_000;
const MAX_TERMS: usize = 4;
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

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

pub fn parse(text: &str) -> Result<BigInt, CommonFault> {
    let text = typing::bare(text);
    if text.is_empty() {
        return Err(CommonFault::Missing);
    }
    sum(&text.to_ascii_lowercase().replace("**", "^").replace("e+", "e")).map_err(|flaw| {
        let found = typing::excerpt(&text);
        match flaw {
            Flaw::Syntax => CommonFault::NotANumber { found },
            Flaw::Fraction => CommonFault::NotWhole { found },
            Flaw::Huge => CommonFault::TooLong { max: MAX_DIGITS },
        }
    })
}

/// A term with a sign, or a power with offsets, as in `1e9+7` and `2^61-1`.
fn sum(text: &str) -> Result<BigInt, Flaw> {
    // `3-4` is a range or a date more often than a subtraction.
    let max_terms = if text.contains(['e', '^']) { MAX_TERMS } else { 1 };
    let mut total = BigInt::ZERO;
    let mut rest = text;
    for _ in 0..max_terms {
        let unsigned = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        let (first, after) = unsigned.split_at(unsigned.find(['+', '-']).unwrap_or(unsigned.len()));
        if first.ends_with(['e', '^']) && after.starts_with('-') {
            digits(&first[..first.len() - 1])?;
            return Err(Flaw::Fraction);
        }
        let value = match term(first.trim_matches(' ')) {
            // Standing alone, such a number is past every limit and the end of every list. So any
            // other as large will do, and lets the field name its own limit.
            Err(Flaw::Huge) if rest == text && after.is_empty() => {
                BigInt::from(10).pow(MAX_DIGITS as u32 / 2)
            }
            value => value?,
        };
        total += if rest.starts_with('-') { -value } else { value };
        if after.is_empty() {
            return Ok(total);
        }
        rest = after;
    }
    Err(Flaw::Syntax)
}

fn term(text: &str) -> Result<BigInt, Flaw> {
    if text.len() > MAX_DIGITS && text.contains(['^', 'e', '.']) {
        return Err(Flaw::Syntax);
    }
    if let Some((base, exponent)) = text.split_once('^') {
        return power(&digits(base)?, &digits(exponent)?);
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let exponent = digits(exponent)?;
    let Some((whole, decimals)) = mantissa.split_once('.') else {
        return shifted(digits(mantissa)?, &exponent);
    };
    // `1.00` and `1.000` are refused too: they may mean a hundred cents, or a thousand.
    let scaled = digits(&format!("{}{decimals}", whole.replace(',', "")))?;
    match exponent - decimals.len().max(1) {
        shift if shift < BigInt::ZERO || decimals.is_empty() => Err(Flaw::Fraction),
        shift => shifted(scaled, &shift),
    }
}

fn shifted(value: BigInt, places: &BigInt) -> Result<BigInt, Flaw> {
    Ok(if value == BigInt::ZERO { value } else { value * power(&10.into(), places)? })
}

fn power(base: &BigInt, exponent: &BigInt) -> Result<BigInt, Flaw> {
    // Powers of 0 and 1 stay as they are, and the check below refuses any other base.
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    // A digit is a little over three bits.
    if base.bits().saturating_sub(1) * u64::from(exponent) > 3 * MAX_DIGITS as u64 {
        return Err(Flaw::Huge);
    }
    Ok(base.pow(exponent))
}

/// Digits, bare or in groups of three.
fn digits(text: &str) -> Result<BigInt, Flaw> {
    let text = text.trim_matches(' ');
    // In `0,500` and `1 000,500` the comma is a decimal mark: only one separator makes groups.
    let separator = text.chars().find(|sign| [',', ' ', '_', '\''].contains(sign)).unwrap_or(',');
    let groups: Vec<&str> = text.split([separator]).collect();
    let well_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len())
            && !text.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
    let joined = groups.concat();
    if !well_grouped || !joined.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Flaw::Syntax);
    }
    if joined.len() > MAX_DIGITS {
        return Err(if joined.starts_with('0') { Flaw::Syntax } else { Flaw::Huge });
    }
    // Nineteen digits fit a machine word. This loop is a fraction of the size of a general parser.
    let append = |total: BigInt, chunk: &[u8]| {
        let word = chunk.iter().fold(0, |word, digit| word * 10 + u64::from(digit - b'0'));
        total * 10u64.pow(chunk.len() as u32) + word
    };
    (!joined.is_empty())
        .then(|| joined.as_bytes().chunks(19).fold(BigInt::ZERO, append))
        .ok_or(Flaw::Syntax)
}
