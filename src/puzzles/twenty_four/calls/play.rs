//! The game, move by move.
//!
//! The cards lie in places `a`, `b`, `c`… The move `c/a` divides the number in `c` by the one in
//! `a`. The result takes the place of the second number, and the first place is left empty.

use crate::input::typing;
use crate::puzzles::twenty_four::TwentyFourFault as Fault;
use crate::puzzles::twenty_four::expression::{Expression, Root};
use crate::puzzles::twenty_four::fast::solvable;
use crate::puzzles::twenty_four::read::answer::{operator, solution};
use crate::puzzles::twenty_four::rules::{Hand, Operator};
use crate::puzzles::twenty_four::scene::Term;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Move {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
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
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let letter = |place: usize| char::from(b'a' + place as u8);
        write!(formatter, "{}{}{}", letter(self.left), self.operator.ascii(), letter(self.right))
    }
}

fn written(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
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
    let term = |number| Term::of(number, hand);
    Ok(TwentyFourGame {
        cards: hand.cards.to_vec(),
        target: hand.target,
        places: position.places.iter().map(|place| place.map(term)).collect(),
        moves: written(&position.moves),
        steps: position.results.iter().copied().map(term).collect(),
        solvable: solvable(hand),
        won: position.solution(hand).is_some(),
    })
}

pub struct Position {
    pub places: Vec<Option<Expression>>,
    moves: Vec<Move>,
    results: Vec<Expression>,
}

impl Position {
    pub fn dealt(hand: &Hand) -> Self {
        let places = (0..hand.cards.len()).map(|place| Some(Expression::card(place))).collect();
        Self { places, moves: Vec::new(), results: Vec::new() }
    }

    pub fn after(hand: &Hand, moves: &str) -> Result<Self, Fault> {
        let mut position = Self::dealt(hand);
        for word in typing::bare(moves).split([' ', ',', ';']).filter(|word| !word.is_empty()) {
            let Some(result) = Move::read(word).and_then(|next| position.play(next)) else {
                return Err(Fault::NotACardMove { found: typing::excerpt(word) });
            };
            if let Err(zero) = result.value(hand) {
                return Err(Fault::DividesByZero { cards: hand.select(zero.divisor.places()) });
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
        self.moves.push(next);
        Some(*right)
    }

    /// The player's solution, once the game is won.
    pub fn solution(&self, hand: &Hand) -> Option<Expression> {
        self.results.get(hand.cards.len() - 2).copied().filter(|&last| last.makes_target(hand))
    }
}

/// The moves that play out a typed answer, if it is right.
pub fn moves_of(hand: &Hand, answer: &str) -> Result<String, Fault> {
    /// Returns the place where the result ends up.
    fn play_out(expression: Expression, moves: &mut Vec<Move>) -> usize {
        match expression.root() {
            Root::Card(place) => place,
            Root::Operation(left, operator, right) => {
                let (left, right) = (play_out(left, moves), play_out(right, moves));
                moves.push(Move { left, operator, right });
                right
            }
        }
    }
    let mut moves = Vec::new();
    play_out(solution(hand, answer)?, &mut moves);
    Ok(written(&moves))
}
