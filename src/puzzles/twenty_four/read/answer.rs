//! Reads an answer as a person types it, and says exactly what is wrong with it.

use super::face;
use crate::input::{InputError, typing};
use crate::puzzles::twenty_four::TwentyFourFault as Fault;
use crate::puzzles::twenty_four::expression::Expression;
use crate::puzzles::twenty_four::rules::{Hand, Operator};
use std::str::Chars;

/// Far more than six cards can use, and far too few to overflow the stack.
const MAX_NESTING: usize = 50;

/// Marks an answer. Faults come in the order a person would fix them: syntax, then the cards, then
/// the arithmetic.
///
/// ```
/// # use retrace::puzzles::twenty_four::{self, Hand, TwentyFourFault};
/// let hand = Hand::new(&[3, 4, 4, 6], 24)?;
/// assert_eq!(twenty_four::check(&hand, "4 × 6 × (4 − 3) = 24"), Ok(()));
///
/// let error = twenty_four::check(&hand, "4*6").unwrap_err();
/// assert_eq!(error.fault.get(), Some(&TwentyFourFault::UnusedCards { cards: vec![3, 4] }));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub fn check(hand: &Hand, expression: &str) -> Result<(), InputError> {
    solution(hand, expression).map(drop).map_err(|fault| InputError::new("expression", fault))
}

/// The tree of an answer, if it is right.
pub fn solution(hand: &Hand, text: &str) -> Result<Expression, Fault> {
    let plain = typing::in_place(text);
    // `AxK = 13` has no label, though it is all letters.
    let is_label =
        |name: &str| name.chars().any(|sign| face(sign).is_none() && operator(sign).is_none());
    let answer = typing::unwrapped(typing::unlabelled(&plain, is_label));
    let (opening_claim, answer) = split_opening_claim(answer);
    let mut parser = Parser::new(&hand.cards, answer, typing::characters_before(answer, &plain));
    if parser.next.is_none() {
        return Err(Fault::EmptyExpression);
    }
    let expression = parser.chain(true, 0)?;
    let claims = [opening_claim, parser.claim()?];
    parser.close(None)?;
    if let Some(fault) = parser.misuse {
        return Err(fault);
    }
    if parser.used.count_ones() as usize != hand.cards.len() {
        return Err(Fault::UnusedCards { cards: hand.select(!parser.used) });
    }
    let value = expression
        .value(hand)
        .map_err(|zero| Fault::DividesByZero { cards: hand.select(zero.divisor.places()) })?;
    let (value, target) = (value.to_string(), hand.target);
    if !expression.makes_target(hand) {
        Err(Fault::WrongValue { value, target })
    } else if let Some(claim) = claims.iter().find(|&claim| !claim.is_empty() && *claim != value) {
        Err(Fault::WrongClaim { found: typing::excerpt(claim), target })
    } else {
        Ok(expression)
    }
}

/// The number before the `=` of `24 = 4*6`, if there is one, and the rest.
fn split_opening_claim(answer: &str) -> (String, &str) {
    let is_number = |text: &str| typing::cleaned(text).trim().parse::<i64>().is_ok();
    match answer.split_once('=') {
        Some((claim, rest)) if is_number(claim) && !is_number(rest) && !rest.is_empty() => {
            (typing::cleaned(claim).trim().to_owned(), rest)
        }
        _ => (String::new(), answer),
    }
}

struct Parser<'a> {
    cards: &'a [u16],
    rest: Chars<'a>,
    /// The character to be read next, in its plain form, and its 1-based position in the text.
    next: Option<char>,
    position: usize,
    /// Bit i is set once card i has been used.
    used: u8,
    /// The first number that had no card. Reading goes on, for the syntax, but builds no more.
    misuse: Option<Fault>,
}

impl<'a> Parser<'a> {
    /// `position` characters came before `text`.
    fn new(cards: &'a [u16], text: &'a str, position: usize) -> Self {
        let mut parser =
            Self { cards, rest: text.chars(), next: None, position, used: 0, misuse: None };
        parser.advance();
        parser
    }

    /// Moves past the next character and any spaces, and says whether there were none.
    fn advance(&mut self) -> bool {
        let mut adjacent = true;
        loop {
            self.position += 1;
            match self.rest.next().map(typing::plain) {
                Some(None) => {}
                Some(Some(' ')) => adjacent = false,
                next => {
                    self.next = next.flatten();
                    return adjacent;
                }
            }
        }
    }

    /// A sum of products, or a product of operands.
    fn chain(&mut self, is_sum: bool, nesting: usize) -> Result<Expression, Fault> {
        let link = |parser: &mut Self| match is_sum {
            true => parser.chain(false, nesting),
            false => parser.operand(nesting),
        };
        let mut left = link(self)?;
        while let Some(operator) = self.next.and_then(operator)
            && operator.is_additive() == is_sum
        {
            self.advance();
            let right = link(self)?;
            left = self.join(left, operator, right);
        }
        Ok(left)
    }

    fn join(&self, left: Expression, operator: Operator, right: Expression) -> Expression {
        if self.misuse.is_none() { left.join(operator, right) } else { left }
    }

    fn operand(&mut self, nesting: usize) -> Result<Expression, Fault> {
        let position = self.position;
        let Some(first) = self.next else { return Err(Fault::MissingNumber { position }) };
        if let Some(closer) = closer(first) {
            if nesting == MAX_NESTING {
                return Err(Fault::NestedTooDeep { max: MAX_NESTING });
            }
            self.advance();
            let inside = self.chain(true, nesting + 1)?;
            if matches!(self.next, None | Some('=')) {
                return Err(Fault::UnmatchedBracket { position });
            }
            self.close(Some(closer))?;
            self.advance();
            Ok(inside)
        } else if first == '\\'
            && let Some(after) =
                self.rest.as_str().trim_start_matches(['d', 't']).strip_prefix("frac")
            && after.starts_with('{')
        {
            // TeX's `\frac{8}{3}`.
            while self.next != Some('{') {
                self.advance();
            }
            let dividend = self.operand(nesting)?;
            if self.next != Some('{') {
                return Err(Fault::MissingNumber { position: self.position });
            }
            let divisor = self.operand(nesting)?;
            Ok(self.join(dividend, Operator::Divide, divisor))
        } else if let Some(worth) = face(first) {
            self.advance();
            Ok(self.take_card(worth.to_string()))
        } else if first.is_ascii_digit() {
            let mut numeral = String::new();
            self.digits(&mut numeral);
            Ok(self.take_card(numeral))
        } else if first == '-' {
            Err(Fault::UnaryMinus { position })
        } else if operator(first).is_some() || matches!(first, ')' | ']' | '}' | '=') {
            Err(Fault::MissingNumber { position })
        } else {
            Err(Fault::StrayCharacter { found: first, position })
        }
    }

    fn digits(&mut self, numeral: &mut String) {
        while let Some(digit @ '0'..='9') = self.next {
            numeral.push(digit);
            if !self.advance() {
                break;
            }
        }
    }

    fn take_card(&mut self, numeral: String) -> Expression {
        let mut held = 0;
        for (place, &card) in self.cards.iter().enumerate() {
            if card.to_string() == numeral {
                held += 1;
                if self.used >> place & 1 == 0 {
                    self.used |= 1 << place;
                    return Expression::card(place);
                }
            }
        }
        if self.misuse.is_none() {
            self.misuse = Some(Fault::NotInHand { found: typing::excerpt(&numeral), held });
        }
        // Any card will do as a stand-in, since the tree is thrown away.
        Expression::card(0)
    }

    /// The number in a closing `= 24`, if there is one.
    fn claim(&mut self) -> Result<String, Fault> {
        let (mut claim, position) = (String::new(), self.position);
        if self.next == Some('=') {
            self.advance();
            if self.next == Some('-') {
                claim.push('-');
                self.advance();
            }
            self.digits(&mut claim);
            // In `2*12 = 4*6` it is the `=` that is out of place, not the `*`.
            if self.next.is_some_and(|next| operator(next).is_some() || closer(next).is_some()) {
                return Err(Fault::StrayCharacter { found: '=', position });
            }
        }
        Ok(claim)
    }

    /// After a whole expression comes its closing bracket, or the end of the text.
    fn close(&self, expected: Option<char>) -> Result<(), Fault> {
        let position = self.position;
        match self.next.filter(|_| self.next != expected) {
            None => Ok(()),
            Some(')' | ']' | '}') => Err(Fault::UnmatchedBracket { position }),
            Some(next)
                if next.is_ascii_digit() || face(next).is_some() || closer(next).is_some() =>
            {
                Err(Fault::MissingOperator { position })
            }
            Some(found) => Err(Fault::StrayCharacter { found, position }),
        }
    }
}

pub fn operator(character: char) -> Option<Operator> {
    match character {
        '+' => Some(Operator::Add),
        '-' => Some(Operator::Subtract),
        '*' | 'x' | 'X' | '×' | '·' | '⋅' | '∗' | '✕' => Some(Operator::Multiply),
        '/' | '÷' | '∕' | '⁄' => Some(Operator::Divide),
        _ => None,
    }
}

fn closer(opener: char) -> Option<char> {
    match opener {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}
