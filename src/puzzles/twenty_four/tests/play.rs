//! The game.

use super::{all_hands, hand, list};
use crate::input::Page;
use crate::puzzles::twenty_four::TwentyFourFault::*;
use crate::puzzles::twenty_four::calls::deal::{Difficulty, deal};
use crate::puzzles::twenty_four::calls::hint::{hint, needs_fractions};
use crate::puzzles::twenty_four::calls::play::{moves_of, replay};
use crate::puzzles::twenty_four::calls::report::report;
use crate::puzzles::twenty_four::solvable;
use proptest::prelude::*;
use std::collections::HashSet;

#[test]
fn following_the_hints_wins_every_hand_that_can_be_won() {
    let others = [hand(&[2, 3, 5, 7, 11, 13], 1001), hand(&[0, 1, 9999], -9998)];
    for hand in all_hands(13).iter().chain(&others) {
        let mut moves = String::new();
        while let Some(next) = hint(hand, &moves).unwrap() {
            moves = format!("{moves} {next}");
        }
        assert_eq!(replay(hand, &moves).unwrap().won, solvable(hand), "{hand:?}");
    }
}

#[test]
fn a_dead_end_has_no_hint() {
    let hand = hand(&[3, 3, 8, 8], 24);
    assert_eq!(hint(&hand, "a+b"), Ok(None));
    assert_eq!(hint(&hand, "c/a"), Ok(Some("b-a".into())));
}

#[test]
fn a_typed_answer_becomes_moves() {
    let hand = hand(&[3, 3, 8, 8], 24);
    assert_eq!(moves_of(&hand, "8/(3-8/3)").unwrap(), "d/b a-b c/b");
    let game = replay(&hand, "D÷B, a−b c/b").unwrap();
    assert!(game.won);
    assert_eq!(
        game.places.iter().map(Option::is_some).collect::<Vec<_>>(),
        [false, true, false, false]
    );
}

#[test]
fn the_winner_is_shown_only_the_other_solutions() {
    let hand = hand(&[8, 4, 8, 7], 24);
    let moves = moves_of(&hand, "8*(7-(8-4))").unwrap();
    let others = report(&hand, Page::default(), &moves).unwrap().solutions;
    let mut expected = list(&hand);
    expected.retain(|text| text != "(4+7-8)*8");
    assert_eq!(expected.len(), 2);
    assert_eq!(others.into_iter().map(|other| other.text).collect::<Vec<_>>(), expected);
}

#[test]
fn impossible_moves_are_named() {
    let hand = hand(&[3, 3, 8, 8], 24);
    for (moves, found) in [("a+a", "a+a"), ("a+e", "a+e"), ("a+b a+c", "a+c"), ("3+3", "3+3")] {
        assert_eq!(replay(&hand, moves), Err(NotACardMove { found: found.into() }));
    }
    assert_eq!(replay(&hand, "a-b c/b"), Err(DividesByZero { cards: vec![3, 3] }));
}

#[test]
fn deals_are_varied_and_as_hard_as_asked() {
    for (difficulty, counts) in Difficulty::ALL.into_iter().zip([3..=11, 2..=2, 1..=1, 1..=11]) {
        let hands: HashSet<_> = (0..20).map(|seed| deal(24, difficulty, seed).unwrap()).collect();
        assert!(hands.len() >= 10);
        for cards in hands {
            assert!(counts.contains(&list(&hand(&cards, 24)).len()));
            assert_eq!(needs_fractions(&hand(&cards, 24)), difficulty == Difficulty::Fractions);
        }
    }
    assert_eq!(deal(30_000, Difficulty::Easy, 1), Err(NoSuchHand { target: 30_000 }));
}

/// Links hold seeds, so these never change.
#[test]
fn deals_are_pinned() {
    assert_eq!(
        Difficulty::ALL.map(|difficulty| deal(24, difficulty, 7).unwrap()),
        [[2, 3, 9, 10], [2, 6, 10, 10], [5, 7, 10, 10], [3, 3, 7, 7]]
    );
}

proptest! {
    #![proptest_config(crate::tests::seeded(1000))]

    #[test]
    fn each_move_leaves_one_number_fewer(moves in prop_oneof![".{0,12}", "([a-e][-+*/][a-e] ){0,4}"]) {
        if let Ok(game) = replay(&hand(&[0, 3, 8, 8], 24), &moves) {
            let played = moves.matches(['+', '-', '*', '/']).count();
            prop_assert_eq!(game.places.iter().flatten().count(), 4 - played);
        }
    }
}
