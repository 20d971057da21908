//! The Flip Game, against plain minimax and published values.

use super::calls::{self, FlipGame};
use super::fast::Analysis;
use super::{FlipFault, Row};
use crate::detail::Detail;
use crate::input::Fields;
use crate::search::{Answer, Snapshot};
use crate::tests::{laws, seeded};
use proptest::prelude::*;
use std::collections::HashMap;

fn can_win(row: &str) -> bool {
    calls::can_win(&Fields::typed(&[("row", row)])).unwrap()
}

fn watch(strategy: &str, row: &str) -> Vec<Snapshot> {
    laws::check(&[("puzzle", "flip"), ("strategy", strategy), ("row", row)])
}

fn play(row: &str, side: &str, opponent: &str, moves: &[u32]) -> FlipGame {
    let moves = format!("{moves:?}");
    let input = [("row", row), ("side", side), ("opponent", opponent), ("moves", &moves)];
    calls::play(&Fields::typed(&input)).unwrap()
}

/// Plays to the end, with `choose` making the reader's moves.
fn play_out(row: &str, side: &str, opponent: &str, choose: impl Fn(&FlipGame) -> u32) -> FlipGame {
    let mut game = play(row, side, opponent, &[]);
    while !game.legal.is_empty() {
        let mut moves: Vec<u32> = game.turns.iter().map(|turn| turn.index).collect();
        assert_eq!(play(row, side, opponent, &moves), game, "a link restores the game");
        moves.push(choose(&game));
        game = play(row, side, opponent, &moves);
    }
    game
}

/// The oracle: minimax on strings, which knows nothing of Grundy values.
fn plain_winning_moves(row: &str, memo: &mut HashMap<String, Vec<u32>>) -> Vec<u32> {
    if let Some(moves) = memo.get(row) {
        return moves.clone();
    }
    let moves: Vec<u32> = (0..row.len())
        .filter(|&at| row[at..].starts_with("++"))
        .filter(|&at| {
            plain_winning_moves(&[&row[..at], "--", &row[at + 2..]].concat(), memo).is_empty()
        })
        .map(|at| at as u32)
        .collect();
    memo.insert(row.to_owned(), moves.clone());
    moves
}

#[test]
fn every_row_of_up_to_thirteen_signs_matches_minimax() {
    let mut memo = HashMap::new();
    for length in 0..=13 {
        for bits in 0..1u32 << length {
            let row =
                Row { signs: (0..length).map(|index| bits >> index & 1 == 1).collect() }.text();
            let expected = plain_winning_moves(&row, &mut memo);
            assert_eq!(can_win(&row), !expected.is_empty());
            assert_eq!(calls::winning_moves(&Fields::typed(&[("row", &row)])).unwrap(), expected);
        }
    }
}

#[test]
fn losing_runs_are_the_published_ones() {
    // OEIS A215721.
    let loses = |n: usize| [0, 1, 15, 35].contains(&n) || [5, 9, 21, 25, 29].contains(&(n % 34));
    for length in (0..400).chain(999_996..=1_000_000) {
        assert_eq!(can_win(&"+".repeat(length)), !loses(length), "{length}");
    }
}

/// By Guy and Smith's theorem, a period p that holds from n up to 2n + p + 2 holds for ever.
/// Here n is 53 and p is 34, so agreeing with the definition this far is a proof.
#[test]
fn repeated_values_match_the_definition() {
    let mut values: Vec<u8> = Vec::new();
    for length in 0..=600usize {
        let after = |left: usize| values[left] ^ values[length - 2 - left];
        let reached: Vec<u8> = (0..length.saturating_sub(1)).map(after).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    assert_eq!(Analysis::of(&Row { signs: vec![true; 600] }).values, values);
}

#[test]
fn both_strategies_obey_the_laws_and_find_the_winner() {
    for strategy in ["minimax", "memo"] {
        for row in
            ["", "+", "++", "++++", "+++++", "++-++-+++", "+++++++++", "-------------------+++++"]
        {
            let end = watch(strategy, row).pop().unwrap();
            assert_eq!(end.result, Some(Answer::YesOrNo(can_win(row))));
            assert_eq!((end.counts.solutions, end.counts.pruned), (0, 0));
        }
    }
}

#[test]
fn step_numbers_are_pinned() {
    assert_eq!(laws::spelled(&watch("minimax", "++++")), "eeercrercr");
    assert_eq!(laws::spelled(&watch("minimax", "++-++")), "eeercreercrr");
    assert_eq!(laws::spelled(&watch("memo", "++-++")), "eeercremcrr");
    assert_eq!(["minimax", "memo"].map(|id| watch(id, "+++++++++").len()), [217, 133]);
}

#[test]
fn the_game_names_the_move_that_threw_it_away() {
    let game = play("++++", "first", "perfect", &[0]);
    assert_eq!((game.row.as_str(), game.ahead), ("----", false));
    assert_eq!(game.turns.iter().map(|turn| &turn.missed[..]).collect::<Vec<_>>(), [&[1][..], &[]]);
}

#[test]
fn a_careless_opponent_does_slip() {
    let slips =
        |length| !play(&"+".repeat(length), "second", "careless", &[]).turns[0].missed.is_empty();
    assert!((6..30).filter(|&length| slips(length)).count() > 8);
}

#[test]
fn an_impossible_move_is_named() {
    let error = calls::play(&Fields::typed(&[("row", "++++++"), ("moves", "0 1")])).unwrap_err();
    assert_eq!(error.fault, Detail::new(FlipFault::NoPairThere { turn: 2, index: 1 }));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hints_win_exactly_the_games_that_can_be_won(row in "(\\+{1,14}-){0,4}", second: bool) {
        let side = if second { "second" } else { "first" };
        let follow_hints = |game: &FlipGame| *game.winning.first().unwrap_or(&game.legal[0]);
        let end = play_out(&row, side, "perfect", follow_hints);
        prop_assert_eq!(end.ahead, can_win(&row) != second);
        prop_assert!(end.turns.iter().all(|turn| turn.missed.is_empty()));
    }

    #[test]
    fn any_text_is_read_or_refused(row in "[-+ ＋−\"=a😀]{0,12}", moves in "[0-9, x-]{0,6}") {
        match calls::play(&Fields::typed(&[("row", &row), ("moves", &moves)])) {
            Ok(game) => prop_assert!(game.row.chars().all(|sign| "+-".contains(sign))),
            Err(error) => prop_assert!(["row", "moves"].contains(&error.field.as_str())),
        }
    }

    #[test]
    fn whoever_moves_last_wins(row in "(\\+{2,14}-){1,4}", choice: prop::sample::Index) {
        let end = play_out(&row, "first", "careless", |game| *choice.get(&game.legal));
        prop_assert_eq!(end.ahead, end.turns.last().unwrap().yours);
        // Each slip hands the win to the other side.
        let slips = end.turns.iter().filter(|turn| !turn.missed.is_empty()).count();
        prop_assert_eq!(end.ahead, can_win(&row) == (slips % 2 == 0));
    }
}

#[test]
fn a_cutoff_names_the_first_winning_move() {
    for strategy in ["memo", "minimax"] {
        let steps = watch(strategy, "++++++-++++-++");
        let settled: Vec<_> = steps.iter().filter(|step| step.event.decisive.is_some()).collect();
        assert!(settled.len() > 10);
        for step in settled {
            let row = &step.focus.scene.get::<super::FlipScene>().unwrap().row;
            let first = super::winning_moves(&Row::new(row).unwrap())[0];
            assert_eq!(step.event.decisive, Some(first.to_string()));
        }
    }
}

#[test]
fn a_remembered_row_is_shown_as_itself() {
    let partials = laws::partials(&[("puzzle", "flip"), ("strategy", "memo"), ("row", "++-++")]);
    assert_eq!(partials, ["++-++", "---++", "-----", "++---", "-----"]);
}
