use super::{all_solutions, names, peaceful};
use crate::input::Fields;
use crate::input::{InputError, Result};
use crate::puzzles::queens::QueensFault;
use crate::puzzles::queens::calls::{QueensGame, replay};
use proptest::collection::vec;
use proptest::prelude::*;

fn play(n: u8, given: &str, moves: &str) -> Result<QueensGame> {
    replay(&Fields::typed(&[("n", &n.to_string()), ("given", given), ("moves", moves)]))
}

#[test]
fn a_second_move_on_a_square_lifts_its_queen() {
    let game = play(8, "", "a1 b4 a1 d5").unwrap();
    assert_eq!((names(8, &game.queens).trim(), game.completions), ("b4 d5", 2));
}

#[test]
fn clashes_are_allowed_and_shown() {
    let game = play(4, "", "a1 d4 b1").unwrap();
    assert_eq!(names(4, &game.clashes).trim(), "a1 d4 a1 b1");
    assert_eq!((game.completions, game.hint.unwrap().name(4)), (0, "b1".into()));
    assert_eq!(play(4, "", "a1").unwrap().attacked, [0b1001, 0b0101, 0b0011, 0b1111]);
}

#[test]
fn the_hint_lifts_the_queen_that_is_to_blame() {
    assert_eq!(play(4, "", "a1 b4").unwrap().hint.unwrap().name(4), "a1");
    assert_eq!(play(3, "", "a1").unwrap().hint, None);
    assert_eq!(play(4, "a1", "b3").unwrap().hint, None);
}

#[test]
fn moves_against_the_rules_are_refused() {
    let refusal = |fault| Err(InputError::new("moves", fault));
    assert_eq!(play(4, "b1", "b1"), refusal(QueensFault::LiftsGiven { square: "b1".into() }));
    assert_eq!(play(2, "", "a1 a2 b1"), refusal(QueensFault::TooManyQueens { max: 2 }));
}

proptest! {
    #![proptest_config(crate::tests::seeded(100))]

    #[test]
    fn following_the_hints_wins(n in 4..=9u8, squares in vec((0..9u8, 0..9u8), 0..=4)) {
        let mut moves: String = squares.iter().map(|&one| names(n, &peaceful(n, &[one]))).collect();
        for _ in 0..=2 * n {
            let game = play(n, "", &moves).unwrap();
            prop_assert_eq!(game.completions as usize, all_solutions(n, &game.queens).len());
            let Some(hint) = game.hint else {
                prop_assert_eq!((game.queens.len(), game.completions), (n.into(), 1));
                return Ok(());
            };
            moves += &names(n, &[hint]);
        }
        prop_assert!(false, "the hints go round in circles");
    }
}
