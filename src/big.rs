//! Products and powers of big numbers, by long multiplication.
//!
//! num-bigint's `*`, `pow` and `Display` bring in Karatsuba, Toom-3 and signed arithmetic, which
//! add kilobytes to the script and pay off only for numbers far longer than ours. Multiplying by a
//! `u32` does not.

use num_bigint::BigUint;

pub fn product(left: &BigUint, right: &BigUint) -> BigUint {
    let (left, right) = (left.to_u32_digits(), right.to_u32_digits());
    let (short, long) = if left.len() < right.len() { (left, right) } else { (right, left) };
    let mut digits = vec![0; short.len() + long.len()];
    for (place, &factor) in short.iter().enumerate() {
        let mut carry = 0;
        for (digit, &other) in digits[place..].iter_mut().zip(&long) {
            carry += u64::from(*digit) + u64::from(factor) * u64::from(other);
            *digit = carry as u32;
            carry >>= 32;
        }
        digits[place + long.len()] = carry as u32;
    }
    BigUint::new(digits)
}

pub fn power(base: &BigUint, exponent: u32) -> BigUint {
    if exponent == 0 {
        return 1u32.into();
    }
    let root = power(base, exponent / 2);
    let square = product(&root, &root);
    if exponent % 2 == 1 { product(&square, base) } else { square }
}

pub fn power_of_ten(exponent: u32) -> BigUint {
    power(&10u32.into(), exponent)
}
