//! Reading cards, and marking typed answers.

use super::{hand, oracle};
use crate::detail::Detail;
use crate::input::CommonFault;
use crate::input::Fields;
use crate::puzzles::twenty_four::TwentyFourFault::*;
use crate::puzzles::twenty_four::read::{self, answer::solution};
use proptest::prelude::*;

fn read(cards: &str) -> Result<Vec<u16>, Detail> {
    let hand = read::hand(&Fields::typed(&[("cards", cards)]));
    hand.map(|hand| hand.cards.to_vec()).map_err(|error| error.fault)
}

#[test]
fn cards_are_read_as_people_type_them() {
    for text in
        ["3 3 8 8", "3,3,8,8,", "[3, 3, 8, 8]", "3，3、8；８", "3\t3\n8\u{a0}8", "cards = 3 3 8 8"]
    {
        assert_eq!(read(text), Ok(vec![3, 3, 8, 8]), "{text}");
    }
    assert_eq!(read("A j Ｑ k"), Ok(vec![1, 11, 12, 13]));
}

#[test]
fn bad_cards_are_refused() {
    for (text, suggestion) in [("3388", "3 3 8 8"), ("AJQK", "A J Q K"), ("241010", "2 4 10 10")] {
        assert_eq!(read(text), Err(Detail::new(AmbiguousCards { suggestion: suggestion.into() })));
    }
    assert_eq!(read("3 B"), Err(Detail::new(NotACard { found: "B".into() })));
    assert_eq!(read("3"), Err(Detail::new(CommonFault::TooFewItems { min: 2 })));
    assert_eq!(read("1 2 3 4 5 6 7"), Err(Detail::new(CommonFault::TooManyItems { max: 6 })));
    assert_eq!(read("1 10000"), Err(Detail::new(CommonFault::TooLarge { max: "9999".into() })));
    assert_eq!(read("1 -1"), Err(Detail::new(CommonFault::TooSmall { min: "0".into() })));
    assert_eq!(
        read("1,000 24"),
        Err(Detail::new(CommonFault::LeadingZero { found: "000".into() }))
    );
}

#[test]
fn right_answers_are_accepted_however_they_are_typed() {
    for text in ["7*8-4*8", "(4-8+7)*(8)", "（4－8＋7）×8 = 24", "7x8-4x8", "\u{feff}[7 − 8÷8]·4="]
    {
        assert!(solution(&hand(&[4, 7, 8, 8], 24), text).is_ok(), "{text}");
    }
    assert!(solution(&hand(&[1, 11, 12, 13], -24), "(j-K)*Q*A=-24").is_ok());
}

#[test]
fn wrong_answers_are_told_exactly_what_is_wrong() {
    for (text, fault) in [
        (" ", EmptyExpression),
        ("4*6", UnusedCards { cards: vec![3, 4] }),
        ("4*6-4/3", WrongValue { value: "68/3".into(), target: 24 }),
        ("3/6-4*4", WrongValue { value: "-31/2".into(), target: 24 }),
        ("3*6/(4-4)", DividesByZero { cards: vec![4, 4] }),
        ("4*4*4*4*4*4*4*4*4*4*4*4*4", NotInHand { found: "4".into(), held: 2 }),
        ("34-4-6", NotInHand { found: "34".into(), held: 0 }),
        ("4*6*(4-3)=25", WrongClaim { found: "25".into(), target: 24 }),
        ("9+*6", MissingNumber { position: 3 }),
        ("4+", MissingNumber { position: 3 }),
        ("4 6", MissingOperator { position: 3 }),
        ("4（6）", MissingOperator { position: 2 }),
        ("4*-6", UnaryMinus { position: 3 }),
        ("4*(6+3", UnmatchedBracket { position: 3 }),
        ("(4*6]", UnmatchedBracket { position: 5 }),
        ("4*6)", UnmatchedBracket { position: 4 }),
        ("4*6 = 4*6*(4-3)", StrayCharacter { found: '=', position: 5 }),
        ("4*6=(4-3)*4*6", StrayCharacter { found: '=', position: 4 }),
        ("4^3", StrayCharacter { found: '^', position: 2 }),
        ("4+😀", StrayCharacter { found: '😀', position: 3 }),
        (&"(".repeat(100_000), NestedTooDeep { max: 50 }),
    ] {
        assert_eq!(solution(&hand(&[3, 4, 4, 6], 24), text), Err(fault), "{text}");
    }
}

#[test]
fn the_checker_agrees_with_the_oracle_on_every_tree() {
    let hand = hand(&[2, 2, 12, 9999], 12);
    for tree in oracle::trees(0b1111) {
        match (solution(&hand, &tree.text(&hand.cards)), tree.value(&hand.cards)) {
            (Ok(_), Some(value)) => assert_eq!(value, 12.into()),
            (Err(WrongValue { value, .. }), Some(exact)) => assert_eq!(value, exact.to_string()),
            (Err(DividesByZero { .. }), None) => {}
            verdicts => panic!("{verdicts:?}"),
        }
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(3000))]

    #[test]
    fn any_text_gets_a_verdict(text in prop_oneof![".{0,30}", "[-+*/()=46 xK\\[\\]]{0,40}"]) {
        let end = text.chars().count() + 1;
        if let Err(
            StrayCharacter { position, .. } | MissingNumber { position } | MissingOperator { position }
            | UnaryMinus { position } | UnmatchedBracket { position }
        ) = solution(&hand(&[4, 6], 24), &text) {
            prop_assert!((1..=end).contains(&position));
        }
        prop_assert!(read(&text).ok().is_none_or(|cards| (2..=6).contains(&cards.len())));
    }

    #[test]
    fn only_solutions_are_accepted(text in "\\(?[46]\\)?([-+*/]\\(?[46]\\)?){0,2}") {
        if solution(&hand(&[4, 6], 24), &text).is_ok() {
            prop_assert_eq!(oracle::evaluate(&text), Some(24.into()));
            prop_assert_eq!(oracle::numerals(&text).len(), 2);
        }
    }
}
