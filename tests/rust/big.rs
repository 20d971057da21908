//! Long multiplication, against num-bigint's own.

use crate::big::{power, product};
use crate::tests::seeded;
use num_bigint::BigUint;
use proptest::prelude::*;

/// Rich in the digits that make and stop carries.
fn number() -> impl Strategy<Value = BigUint> {
    let digit = prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
    prop::collection::vec(digit, 0..12).prop_map(BigUint::new)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn products_and_powers_are_exact(left in number(), right in number(), exponent in 0..20u32) {
        prop_assert_eq!(product(&left, &right), &left * &right);
        prop_assert_eq!(power(&left, exponent), left.pow(exponent));
    }
}
