//! New hands for the game, by difficulty.

use super::hint::needs_fractions;
use crate::puzzles::twenty_four::TwentyFourFault as Fault;
use crate::puzzles::twenty_four::fast;
use crate::puzzles::twenty_four::rules::Hand;

/// The first three need no fractions, and have three or more distinct solutions, two, and one.
#[derive(Clone, Copy, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Fractions,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fractions];
    pub const NAMES: [&str; 4] = ["easy", "medium", "hard", "fractions"];

    /// Nothing for a hand with no solution.
    fn of(hand: &Hand) -> Option<Self> {
        match fast::count(hand) {
            0 => None,
            _ if needs_fractions(hand) => Some(Self::Fractions),
            1 => Some(Self::Hard),
            2 => Some(Self::Medium),
            _ => Some(Self::Easy),
        }
    }
}

/// Four cards of 1 to 13 that make the target, at that difficulty. A seed always deals the same.
pub fn deal(target: i32, wanted: Difficulty, seed: u32) -> Result<Vec<u16>, Fault> {
    // Every hand is a number of four digits in base 13. A stride that 13 does not divide meets each.
    const HANDS: u64 = 13u64.pow(4);
    let mixed = (u64::from(seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (start, stride) = (mixed >> 44, (mixed >> 24) % HANDS * 13 + 1 + (mixed >> 16) % 12);
    for step in 0..HANDS {
        let number = ((start + step * stride) % HANDS) as u16;
        let cards = [1, 13, 169, 2197].map(|unit| number / unit % 13 + 1);
        let hand = || Hand { cards: cards.into_iter().collect(), target };
        if cards.is_sorted() && Difficulty::of(&hand()) == Some(wanted) {
            return Ok(cards.to_vec());
        }
    }
    Err(Fault::NoSuchHand { target })
}
