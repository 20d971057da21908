//! Hints, by plain backtracking from the player's position.

use super::play::{Move, Position};
use crate::puzzles::twenty_four::TwentyFourFault as Fault;
use crate::puzzles::twenty_four::fast::solvable;
use crate::puzzles::twenty_four::fraction::Fraction;
use crate::puzzles::twenty_four::rules::{Hand, Way};

/// Which results a way to the target may pass through.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// Only whole numbers, and none below 0 unless the target is.
    Gentle,
    Any,
}

/// A move that keeps the target in reach, by whole numbers if that can be done.
pub fn hint(hand: &Hand, moves: &str) -> Result<Option<String>, Fault> {
    let mut numbers = numbers(hand, &Position::after(hand, moves)?);
    if !solvable(hand) {
        return Ok(None);
    }
    let mut routes = [Route::Gentle, Route::Any].into_iter();
    let next = routes.find_map(|route| first_move(&mut numbers, hand.target, route));
    Ok(next.map(|next| next.to_string()))
}

/// Whether the hand can be solved, but only through a fraction.
pub fn needs_fractions(hand: &Hand) -> bool {
    let mut numbers = numbers(hand, &Position::dealt(hand));
    solvable(hand) && first_move(&mut numbers, hand.target, Route::Gentle).is_none()
}

/// What each place holds.
fn numbers(hand: &Hand, position: &Position) -> Vec<Option<Fraction>> {
    position.places.iter().map(|&place| place?.value(hand).ok()).collect()
}

/// The first move of a way to the target. It leaves the numbers as it found them.
fn first_move(numbers: &mut [Option<Fraction>], target: i32, route: Route) -> Option<Move> {
    let is_last = numbers.iter().flatten().count() == 2;
    for j in 0..numbers.len() {
        let Some(b) = numbers[j] else { continue };
        for i in 0..j {
            let Some(a) = numbers[i] else { continue };
            for way in &Way::ALL {
                let ((left, x), (right, y)) = way.operands((i, &a), (j, &b));
                let Some(result) = x.apply(way.operator, *y) else { continue };
                let wins = if is_last {
                    result.is(target)
                } else if route == Route::Gentle && !is_gentle(result, target) {
                    false
                } else {
                    (numbers[left], numbers[right]) = (None, Some(result));
                    let next = first_move(numbers, target, route);
                    (numbers[i], numbers[j]) = (Some(a), Some(b));
                    next.is_some()
                };
                if wins {
                    return Some(Move { left, operator: way.operator, right });
                }
            }
        }
    }
    None
}

fn is_gentle(result: Fraction, target: i32) -> bool {
    (target < 0 || !result.is_negative()) && result.is_whole()
}
