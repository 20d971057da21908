//! The game: moves and hints.
//!
//! The cards lie in places `a`, `b`, `c`… The move `c/a` divides the number in `c` by the one in
//! `a`. The result takes the place of the second number, and the first place is left empty.

use super::TwentyFourFault as Fault;
use super::checker::{check, operator};
use super::expression::{Expression, Root, Term, Way};
use super::fraction::{Fraction, Operator};
use super::hand::{Hand, MAX_CARDS};
use super::solver::solvable;
use crate::input::typing;
use serde::Serialize;

#[derive(Clone, Copy)]
struct Move {
    left: usize,
    operator: Operator,
    right: usize,
}

impl Move {
    fn read(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        let place =
            |letter: char| (letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize);
        let left = place(characters.next()?);
        let operator = operator(characters.next()?)?;
        let right = place(characters.next()?);
        characters.next().is_none().then_some(Self { left, operator, right })
    }

    fn write(self, moves: &mut String) {
        let letter = |place: usize| char::from(b'a' + place as u8);
        if !moves.is_empty() {
            moves.push(' ');
        }
        for character in [letter(self.left), self.operator.ascii(), letter(self.right)] {
            moves.push(character);
        }
    }
}

/// A game after some moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TwentyFourGame {
    pub cards: Vec<u16>,
    pub target: i32,
    /// What lies in each place.
    pub places: Vec<Option<Term>>,
    /// The moves in their plain form, as in `c/a b-a`, and the result of each.
    pub moves: String,
    pub steps: Vec<Term>,
    /// Whether the hand, as dealt, has a solution.
    pub solvable: bool,
    pub won: bool,
}

pub fn replay(hand: &Hand, moves: &str) -> Result<TwentyFourGame, Fault> {
    let position = Position::after(hand, moves)?;
    let mut game = TwentyFourGame {
        cards: hand.cards.clone(),
        target: hand.target,
        places: Vec::new(),
        steps: Vec::new(),
        solvable: solvable(hand),
        won: position.solution(hand).is_some(),
        moves: position.moves,
    };
    for place in &position.places[..hand.cards.len()] {
        game.places.push(place.map(|number| number.term(&hand.cards)));
    }
    for result in position.results {
        game.steps.push(result.term(&hand.cards));
    }
    Ok(game)
}

#[derive(Default)]
pub(super) struct Position {
    places: [Option<Expression>; MAX_CARDS],
    results: Vec<Expression>,
    moves: String,
}

impl Position {
    pub fn after(hand: &Hand, moves: &str) -> Result<Self, Fault> {
        let mut position = Self::default();
        for place in 0..hand.cards.len() {
            position.places[place] = Some(Expression::card(place));
        }
        for word in typing::bare(moves).split([' ', ',', ';']).filter(|word| !word.is_empty()) {
            let Some(result) = Move::read(word).and_then(|next| position.play(next)) else {
                return Err(Fault::NotACardMove { found: typing::excerpt(word) });
            };
            if let Err(zero) = result.value(&hand.cards) {
                return Err(Fault::DividesByZero { cards: hand.select(zero.divisor) });
            }
        }
        Ok(position)
    }

    /// Nothing if the move does not name two places that hold numbers.
    fn play(&mut self, next: Move) -> Option<Expression> {
        let left = self.places.get_mut(next.left)?.take()?;
        let right = self.places.get_mut(next.right)?.as_mut()?;
        *right = left.join(next.operator, *right);
        self.results.push(*right);
        next.write(&mut self.moves);
        Some(*right)
    }

    /// The player's solution, once the game is won.
    pub fn solution(&self, hand: &Hand) -> Option<Expression> {
        self.results.get(hand.cards.len() - 2).copied().filter(|&last| hand.is_solved_by(last))
    }
}

/// The moves that play out a typed answer, if it is right.
pub fn moves_of(hand: &Hand, answer: &str) -> Result<String, Fault> {
    /// Returns the place where the result ends up.
    fn play_out(expression: Expression, moves: &mut String) -> usize {
        match expression.root() {
            Root::Card(place) => place,
            Root::Operation(left, operator, right) => {
                let (left, right) = (play_out(left, moves), play_out(right, moves));
                Move { left, operator, right }.write(moves);
                right
            }
        }
    }
    let mut moves = String::new();
    play_out(check(hand, answer)?, &mut moves);
    Ok(moves)
}

/// A move that keeps the target in reach, by whole numbers if that can be done.
pub fn hint(hand: &Hand, moves: &str) -> Result<Option<String>, Fault> {
    let numbers = numbers(hand, moves)?;
    if !solvable(hand) {
        return Ok(None);
    }
    let next = way_on(&numbers, hand.target, true).or_else(|| way_on(&numbers, hand.target, false));
    Ok(next.map(|next| {
        let mut text = String::new();
        next.write(&mut text);
        text
    }))
}

/// Whether the hand can be solved, but only through a fraction.
pub fn needs_fractions(hand: &Hand) -> bool {
    solvable(hand) && numbers(hand, "").is_ok_and(|all| way_on(&all, hand.target, true).is_none())
}

type Numbers = [Option<Fraction>; MAX_CARDS];

fn numbers(hand: &Hand, moves: &str) -> Result<Numbers, Fault> {
    Ok(Position::after(hand, moves)?.places.map(|place| place?.value(&hand.cards).ok()))
}

/// The first move of a way to the target, by plain backtracking. A `gentle` way has only whole
/// results, and none below 0 unless the target is.
fn way_on(numbers: &Numbers, target: i32, gentle: bool) -> Option<Move> {
    let is_last = numbers.iter().flatten().count() == 2;
    for (j, b) in numbers.iter().enumerate() {
        for (i, a) in numbers[..j].iter().enumerate() {
            let (Some(a), Some(b)) = (a, b) else { continue };
            for way in &Way::ALL {
                let ((left, x), (right, y)) = way.operands((i, a), (j, b));
                let result = x.apply(way.operator, *y);
                let allowed =
                    || !gentle || (target < 0 || !result.is_negative()) && result.is_whole();
                let leads_on = || {
                    let mut after = *numbers;
                    (after[left], after[right]) = (None, Some(result));
                    way_on(&after, target, gentle).is_some()
                };
                if result.bottom != 0
                    && if is_last { result.is(target) } else { allowed() && leads_on() }
                {
                    return Some(Move { left, operator: way.operator, right });
                }
            }
        }
    }
    None
}
