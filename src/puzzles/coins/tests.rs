//! Coin change, against the textbook table, a plain list and published figures.

use super::fast::plan::{Method, Plan};
use super::{Change, CoinsFault, calls};
use crate::detail::Detail;
use crate::input::{CommonFault, Fields};
use crate::search::{Answer, Kind, Snapshot};
use crate::tests::{laws, seeded};
use num_bigint::BigUint;
use proptest::prelude::*;

const EURO: &str = "1 2 5 10 20 50 100 200 500 1000 2000 5000 10000 20000 50000";

fn spaced(coins: impl IntoIterator<Item = u32>) -> String {
    coins.into_iter().map(|coin| format!("{coin} ")).collect()
}

fn count(amount: impl ToString, coins: &str) -> BigUint {
    calls::count(&Fields::typed(&[("amount", &amount.to_string()), ("coins", coins)])).unwrap()
}

fn page(amount: u32, coins: &str, from: impl ToString, limit: usize) -> Vec<Vec<u32>> {
    let (amount, from, limit) = (amount.to_string(), from.to_string(), limit.to_string());
    let input = [("amount", &*amount), ("coins", coins), ("from", &from), ("limit", &limit)];
    let ways = calls::list(&Fields::typed(&input)).unwrap();
    ways.counts.chunks(ways.kinds).map(<[u32]>::to_vec).collect()
}

fn watch(strategy: &str, amount: &str, coins: &str) -> Vec<Snapshot> {
    laws::check(&[
        ("puzzle", "coins"),
        ("strategy", strategy),
        ("amount", amount),
        ("coins", coins),
    ])
}

/// The oracle for counts: the textbook table.
fn plain_count(amount: u32, coins: &[u32]) -> BigUint {
    let mut ways = vec![BigUint::ZERO; amount as usize + 1];
    ways[0] = 1u32.into();
    for &coin in coins {
        for total in coin as usize..ways.len() {
            ways[total] = &ways[total] + &ways[total - coin as usize];
        }
    }
    ways.pop().unwrap()
}

/// The oracle for lists: every count of every coin.
fn plain_list(amount: u32, coins: &[u32]) -> Vec<Vec<u32>> {
    let Some((&coin, larger)) = coins.split_first() else {
        return if amount == 0 { vec![vec![]] } else { vec![] };
    };
    let starting_with = |count| {
        let rests = plain_list(amount - count * coin, larger);
        rests.into_iter().map(move |rest| [vec![count], rest].concat())
    };
    (0..=amount / coin).flat_map(starting_with).collect()
}

fn coin_sets(values: std::ops::Range<u32>, most: usize) -> impl Strategy<Value = Vec<u32>> {
    prop::collection::btree_set(values, 1..=most).prop_map(Vec::from_iter)
}

#[test]
fn counts_match_published_figures() {
    // SICP 1.2.2, Project Euler 31, and the partitions of 1,000 (OEIS A000041).
    assert_eq!(count(100, "1 5 10 25 50"), 292u32.into());
    assert_eq!(count(200, "1 2 5 10 20 50 100 200"), 73682u32.into());
    assert_eq!(count(1000, &spaced(1..=1000)).to_string(), "24061467864032622473692149727991");
}

#[test]
fn a_googol_matches_the_closed_form_for_one_two_and_three() {
    // The nearest integer to (n + 3)² / 12 (OEIS A001399).
    let amount = BigUint::from(10u32).pow(100);
    assert_eq!(count(&amount, "1 2 3"), ((&amount + 3u32).pow(2) + 6u32) / 12u32);
}

#[test]
fn huge_counts_obey_the_recurrence() {
    let amount = BigUint::from(10u32).pow(100) - 12345u32;
    let awkward = "1 7 11 135 945 1485 2079 3465 10395 11880 13860 16632 20790 27720 41580 83160";
    for coins in [EURO, awkward, "1 99991", "983 991 997", "89 97 101 103 107 109"] {
        let (smaller, last) = coins.rsplit_once(' ').unwrap();
        let with_last = count(&amount - last.parse::<u32>().unwrap(), coins);
        assert_eq!(count(&amount, coins), count(&amount, smaller) + with_last, "{coins}");
    }
}

#[test]
fn many_coins_match_the_table() {
    let coins: Vec<u32> = (1..=300).collect();
    assert_eq!(count(5000, &spaced(coins.clone())), plain_count(5000, &coins));
    assert_eq!(count(4681, &spaced((2..=200).step_by(2))), BigUint::ZERO);
}

#[test]
fn the_stated_limits_are_within_reach() {
    for first in [1, 2, 50, 300, 5000, 99_000] {
        let coins: Vec<u32> = (first..first + 300).collect();
        assert!(Plan::cheapest(&100_000u32.into(), &coins, false).is_some());
        assert_eq!(page(100_000, &spaced(coins), 0, 0).len(), 0);
    }
    for multiple in [55_440, 65_520, 83_160, 90_090, 98_280, 99_480, 99_792, 99_960, 100_000] {
        let divisors: Vec<u32> = (1..=multiple).filter(|coin| multiple % coin == 0).collect();
        let odd_first = divisors.iter().rev().filter(|&coin| coin % 2 == 1).take(8);
        let mixed = odd_first.chain(divisors.iter().rev().take(8)).copied();
        for coins in divisors.windows(16).step_by(9).map(<[u32]>::to_vec).chain([mixed.collect()]) {
            let coins = spaced(coins);
            assert!(count("10^100", &coins) >= count(1_000_000_000, &coins));
            assert_eq!(page(1_000_000_000, &coins, 0, 0).len(), 0);
        }
    }
}

#[test]
fn far_pages_join_up_and_end_with_the_smallest_coin() {
    for (amount, coins) in
        [(1_000_000_000, EURO), (999_999_999, "6 10 15"), (5_000_000, "997 1009 99991")]
    {
        let values: Vec<u32> = coins.split(' ').map(|coin| coin.parse().unwrap()).collect();
        let total = count(amount, coins);
        let from = &total * 2u32 / 7u32;
        let ways = page(amount, coins, &from, 40);
        assert_eq!(page(amount, coins, &from + 39u32, 1), ways[39..]);
        assert!(ways.is_sorted_by(|a, b| a < b));
        for way in ways {
            assert_eq!(way.iter().zip(&values).map(|(n, coin)| n * coin).sum::<u32>(), amount);
        }
        assert_eq!(page(amount, coins, &total - 1u32, 5).len(), 1);
        assert_eq!(page(amount, coins, &total, 5).len(), 0);
    }
    let last = count(1_000_000_000, EURO) - 1u32;
    assert_eq!(page(1_000_000_000, EURO, last, 1)[0][..2], [1_000_000_000, 0]);
}

#[test]
fn pages_near_the_start_match_the_closed_form() {
    // With nothing smaller, 10^7 is 50k of the 49s and 200,000 − 49k of the 50s.
    let coins = spaced(1..=50);
    for k in [0, 1, 2, 100, 4081] {
        let expected = [vec![0; 48], vec![50 * k, 200_000 - 49 * k]].concat();
        assert_eq!(page(10_000_000, &coins, k, 1), [expected]);
    }
}

#[test]
fn a_smaller_coin_first_appears_after_all_the_ways_without_it() {
    for (amount, largest) in [(10_000_000, 50), (20_000, 120), (1_000_000_000, 9)] {
        for free in [2, 3, 4, 5, 7] {
            let smaller = (largest - free) as usize;
            let larger = spaced(largest - free + 1..=largest);
            let without = count(amount, &larger);
            let coins = spaced(1..=largest);
            let last = page(amount, &larger, &without - 1u32, 1).remove(0);
            let ways = page(amount, &coins, &without - 1u32, 2);
            assert_eq!(ways[0], [vec![0; smaller], last].concat());
            assert_eq!(page(amount, &coins, &without, 1), ways[1..]);
            assert_eq!(ways[1].iter().position(|&count| count > 0), Some(smaller - 1));
        }
    }
}

#[test]
fn too_much_work_is_refused_with_an_amount_that_is_not() {
    let primes = "999953 999959 999961 999979 999983";
    let refused = calls::count(&Fields::typed(&[("amount", "1e100"), ("coins", primes)]));
    let Some(&CoinsFault::TooLargeForCoins { exponent }) = refused.unwrap_err().fault.get() else {
        panic!("another fault");
    };
    let values: Vec<u32> = primes.split(' ').map(|coin| coin.parse().unwrap()).collect();
    let plan = |exponent| Plan::cheapest(&BigUint::from(10u32).pow(exponent), &values, false);
    assert!(plan(exponent).is_some() && plan(exponent + 1).is_none());
}

#[test]
fn a_typed_question_is_refused_as_the_same_fields_are() {
    for (coins, modulus) in [
        (vec![], 7),
        (vec![1; 1001], 7),
        (vec![5, 0], 7),
        (vec![5, 1_000_001], 7),
        (vec![5], 0),
        (vec![5], (1 << 63) + 1),
    ] {
        let typed = Change::new(9u32, &coins).and_then(|change| change.modulo(modulus));
        let (coins, modulus) = (spaced(coins), modulus.to_string());
        let fields = Fields::typed(&[("amount", "9"), ("coins", &coins), ("modulus", &modulus)]);
        assert_eq!(typed.unwrap_err(), calls::count(&fields).unwrap_err());
    }
}

#[test]
fn every_strategy_obeys_the_laws_and_finds_the_count() {
    let questions =
        [("0", "3"), ("7", "2 4"), ("4", "1 1 2"), ("3", "1000000 5"), ("30", "1 5 10 25")];
    for strategy in ["recursion", "memo", "table"] {
        for (amount, coins) in questions {
            let expected = Answer::Count(count(amount, coins).try_into().unwrap());
            assert_eq!(watch(strategy, amount, coins).last().unwrap().result, Some(expected));
        }
        let input =
            [("puzzle", "coins"), ("strategy", strategy), ("amount", "25"), ("modulus", "5")];
        assert_eq!(laws::check(&input).last().unwrap().result, Some(Answer::Count(13 % 5)));
    }
}

#[test]
fn the_largest_counts_that_can_be_watched_do_not_wrap() {
    let coins = "1 2 3 4 5 6 7 8";
    let expected = Answer::Count(count(200, coins).try_into().unwrap());
    assert_eq!(watch("table", "200", coins).last().unwrap().result, Some(expected));
    let nine = Fields::typed(&[("puzzle", "coins"), ("amount", "5"), ("coins", &spaced(1..=9))]);
    let fault = crate::registry::start(&nine).err().unwrap().fault;
    assert_eq!(fault, Detail::new(CommonFault::TooManyItems { max: 8 }));
}

#[test]
fn step_numbers_are_pinned() {
    assert_eq!(laws::spelled(&watch("recursion", "3", "1 2")), "eepeesrprreeeesrprprprr");
    assert_eq!(laws::spelled(&watch("memo", "3", "1 2")), "eepeesrprreemprprr");
    let table = watch("table", "3", "1 2");
    assert!(table.iter().all(|step| step.event.kind == Kind::Fill));
    assert_eq!(
        table.iter().map(|step| step.focus.value).collect::<Vec<_>>(),
        [1, 1, 1, 1, 1, 1, 2, 2]
    );
    assert_eq!(table[6].focus.call, "ways[2][2]");
    let lengths = ["recursion", "memo", "table"].map(|id| watch(id, "30", "1 5 10 25").len());
    assert_eq!(lengths, [619, 133, 124]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_method_matches_the_table(
        amount in 0..3000u32,
        coins in prop_oneof![coin_sets(1..40, 24), coin_sets(1..4000, 4)],
        modulus in prop_oneof![1..20u64, 1..=1u64 << 63, Just(1 << 63)],
    ) {
        let expected = plain_count(amount, &coins);
        prop_assert_eq!(&count(amount, &spaced(coins.clone())), &expected);
        for method in [Method::Primes, Method::Table, Method::Halving] {
            let plan = || Plan::new(method, &amount.into(), &coins, false, u64::MAX).unwrap();
            prop_assert_eq!(&plan().count(None), &expected);
            prop_assert_eq!(plan().count(Some(modulus)), &expected % modulus);
        }
    }

    #[test]
    fn two_methods_agree_on_huge_amounts(amount: u128, coins in coin_sets(1..16, 8)) {
        let by = |method| Plan::new(method, &amount.into(), &coins, false, u64::MAX).unwrap();
        prop_assert_eq!(by(Method::Primes).count(None), by(Method::Halving).count(None));
    }

    #[test]
    fn an_early_page_is_part_of_the_first(
        amount in 0..200_000u32,
        coins in coin_sets(1..60, 12),
        from in prop_oneof![0..40usize, 0..4000usize],
    ) {
        let coins = spaced(coins);
        let first = page(amount, &coins, 0, from + 2);
        prop_assert_eq!(page(amount, &coins, from, 2), &first[from.min(first.len())..]);
    }

    #[test]
    fn pages_match_the_plain_list(
        (amount, coins) in prop_oneof![
            (0..40u32, coin_sets(1..20, 6)),
            (0..900u32, coin_sets(10..200, 5)),
            (0..40_000u32, coin_sets(100..900, 3)),
        ],
        factor in 1..4u32,
        from: prop::sample::Index,
    ) {
        let coins: Vec<u32> = coins.iter().map(|coin| coin * factor).collect();
        let (all, coins) = (plain_list(amount, &coins), spaced(coins));
        prop_assert_eq!(&page(amount, &coins, 0, 1_000_000), &all);
        let from = from.index(all.len() + 1);
        prop_assert_eq!(page(amount, &coins, from, 3), &all[from..all.len().min(from + 3)]);
    }
}

#[test]
fn a_node_shows_the_coins_taken() {
    let partials = laws::partials(&[("puzzle", "coins"), ("amount", "3"), ("coins", "1 2")]);
    assert_eq!(partials, ["[]", "[2]", "[2]", "[2,1]", "[]", "[1]", "[2×1]", "[3×1]"]);
}

#[test]
fn the_given_order_lines_the_coins_up_and_changes_no_answer() {
    for strategy in ["recursion", "memo", "table"] {
        let watch = |coins, order| {
            let question = [("amount", "12"), ("coins", coins), ("order", order)];
            laws::check(&[&[("puzzle", "coins"), ("strategy", strategy)], &question[..]].concat())
        };
        let given = watch("5 1 5 2", "given");
        assert_eq!(given[0].focus.scene.get::<super::CoinsScene>().unwrap().coins, [5, 1, 2]);
        assert_eq!(given.last().unwrap().result, Some(Answer::Count(13)));
        assert_eq!(watch("5 1 2", "ascending"), watch("1 2 5", "given"));
    }
}
