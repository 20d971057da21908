//! The fast solver, against published figures and the oracle.

use super::{all_hands, hand, list, oracle, typed};
use crate::puzzles::twenty_four::calls::hint::needs_fractions;
use crate::puzzles::twenty_four::fast::{distinct::form_in, search::each_candidate, sorted};
use crate::puzzles::twenty_four::{Hand, count, solvable};
use proptest::prelude::*;
use std::collections::HashSet;
use std::ops::ControlFlow;

fn count_by_rule_1(hand: &Hand) -> usize {
    let hand = sorted(hand);
    let mut forms = HashSet::new();
    _ = each_candidate(&hand, &mut |tree| {
        forms.extend(tree.makes_target(&hand).then(|| form_in(&hand, tree, &hand).key()));
        ControlFlow::Continue(())
    });
    forms.len()
}

/// Checks a hand's list with the oracle's evaluator, and returns its length.
fn checked_count(hand: &Hand) -> usize {
    let solutions = list(hand);
    assert!(solutions.is_sorted_by(|a, b| (a.len(), a) < (b.len(), b)), "{solutions:?}");
    assert_eq!(solvable(hand), !solutions.is_empty());
    let mut cards = hand.cards.to_vec();
    cards.sort();
    for text in solutions.iter().step_by(solutions.len() / 500 + 1) {
        let mut used = oracle::numerals(text);
        used.sort();
        assert_eq!(used, cards, "{text}");
        assert_eq!(oracle::evaluate(text), Some(i128::from(hand.target).into()), "{text}");
        assert!(!oracle::has_needless_brackets(text), "{text}");
    }
    solutions.len()
}

/// From 4nums.com; the smaller packs by filtering its table.
#[test]
fn the_published_share_of_hands_is_solvable() {
    for (highest, expected) in [(9, (404, 495)), (10, (566, 715)), (13, (1362, 1820))] {
        let hands = all_hands(highest);
        assert_eq!((hands.iter().filter(|hand| solvable(hand)).count(), hands.len()), expected);
    }
}

/// From 4nums.com: how many hands have 0, 1, 2… distinct solutions.
#[test]
fn distinct_solutions_match_the_published_histogram() {
    let counts: Vec<_> = all_hands(13).iter().map(checked_count).collect();
    let histogram: Vec<_> = (0..12).map(|n| counts.iter().filter(|&&c| c == n).count()).collect();
    assert_eq!(histogram, [458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
    assert_eq!(counts.iter().sum::<usize>(), 3017);
    assert_eq!(all_hands(13).iter().map(count_by_rule_1).sum::<usize>(), 4078);
}

/// From 4nums.com.
#[test]
fn sixteen_hands_need_fractions() {
    let found: Vec<_> =
        all_hands(13).into_iter().filter(needs_fractions).map(|hand| typed(&hand.cards)).collect();
    assert_eq!(
        found.join(", "),
        "1 3 4 6, 1 4 5 6, 1 5 5 5, 1 6 6 8, 1 8 12 12, 2 2 11 11, 2 2 13 13, 2 3 5 12, \
         2 4 10 10, 2 5 5 10, 2 7 7 10, 3 3 7 7, 3 3 8 8, 4 4 7 7, 5 5 7 11, 5 7 7 11"
    );
}

#[test]
fn known_hands() {
    assert!(solvable(&hand(&[4, 1, 8, 7], 24)));
    assert!(!solvable(&hand(&[1, 2, 1, 2], 24)));
    assert_eq!(list(&hand(&[3, 3, 8, 8], 24)), ["8/(3-8/3)"]);
    assert_eq!(list(&hand(&[1, 6, 6, 8], 24)), ["6/(1-6/8)"]);
    assert_eq!(list(&hand(&[1, 5, 5, 5], 24)), ["(5-1/5)*5"]);
    assert_eq!(list(&hand(&[2, 2], 4)), ["2*2", "2+2"]);
    for (cards, expected) in [([2, 4, 6, 12], 10), ([4, 7, 8, 8], 3), ([2, 4, 8, 10], 11)] {
        assert_eq!(count(&hand(&cards, 24)), expected);
    }
}

#[test]
fn a_class_is_printed_by_its_shortest_member_and_without_negatives_if_it_can_be() {
    assert_eq!(list(&hand(&[1, 2, 30], 27)), ["30-1-2"]);
    assert!(list(&hand(&[1, 1, 3, 13], 24)).contains(&"(13-1)*(3-1)".to_owned()));
}

#[test]
fn a_divisor_worth_zero_is_never_in_a_solution() {
    assert!(!solvable(&hand(&[0, 0], 1)));
    assert!(!solvable(&hand(&[0, 0, 0, 0], 24)));
    assert!(list(&hand(&[5, 1, 0], 0)).iter().all(|text| !text.contains("/0")));
}

#[test]
fn extreme_hands_neither_wrap_nor_miss() {
    for (cards, target) in [
        ([0; 6], 0),
        ([1; 6], 1),
        ([9999; 6], 1),
        ([8192; 6], 0),
        ([0, 0, 0, 1, 1, 1], 0),
        ([9999, 9998, 9997, 9996, 9995, 9994], 1),
        ([9999, 9999, 9999, 1000, 1000, 1000], 1_000_000_000),
        ([2, 3, 5, 7, 11, 13], 24),
    ] {
        assert!(checked_count(&hand(&cards, target)) > 0, "{cards:?}");
    }
    // 8192^5 is 2^65, which a machine word would take for 0.
    assert!(!list(&hand(&[8192; 5], 0)).contains(&["8192"; 5].join("*")));
    assert!(!solvable(&hand(&[9999; 6], -1_000_000_000)));
}

#[test]
fn five_cards_follow_the_three_rules_too() {
    let trees = oracle::trees(0b11111);
    for (cards, target) in [([0, 1, 2, 2, 6], 24), ([3, 3, 7, 7, 9999], 9999)] {
        let hand = hand(&cards, target);
        let expected = oracle::classes(&trees, &cards, target);
        assert_eq!((count_by_rule_1(&hand), checked_count(&hand)), expected);
    }
}

fn card() -> impl Strategy<Value = u16> {
    prop_oneof![3 => 0..4u16, 2 => 0..14u16, 1 => 9997..10_000u16]
}

proptest! {
    #![proptest_config(crate::tests::seeded(100))]

    #[test]
    fn counts_agree_with_the_oracle(cards in prop::collection::vec(card(), 2..=4), target in -2..5) {
        let hand = hand(&cards, target);
        let expected = oracle::classes(&oracle::trees((1 << cards.len()) - 1), &cards, target);
        prop_assert_eq!((count_by_rule_1(&hand), checked_count(&hand)), expected);
    }

    /// (a − b ÷ c) × c × d + e passes through a fraction, and its goals outgrow a machine word.
    #[test]
    fn a_solution_planted_in_six_large_cards_is_found(
        [a, b, c, e] in prop::array::uniform4(9000..10_000),
        d in 1..10,
    ) {
        let cards = [a, b, c, c, d, e].map(|card| card as u16);
        prop_assert!(solvable(&hand(&cards, (a * c - b) * d + e)));
    }
}
