//! New hands for the game, by difficulty.

use super::TwentyFourFault as Fault;
use super::distinct::Solutions;
use super::hand::{Hand, target};
use super::play::needs_fractions;
use crate::input::Fields;
use crate::input::InputError;

/// In rising order. The first three need no fractions, and have three or more distinct solutions,
/// two, and one.
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "fractions"];

/// An index into [`DIFFICULTIES`], or nothing for a hand with no solution.
fn difficulty(hand: &Hand) -> Option<usize> {
    match Solutions::of(hand).count() {
        0 => None,
        _ if needs_fractions(hand) => Some(3),
        count => Some(3 - count.min(3)),
    }
}

/// Reads `target`, `difficulty` and `seed`, and deals.
pub fn read_and_deal(fields: &Fields) -> Result<Vec<u16>, InputError> {
    let wanted =
        fields.optional("difficulty").map_or(Ok(0), |value| value.choice(&DIFFICULTIES))?;
    let seed = fields.optional("seed").map_or(Ok(0), |value| value.whole(0..=u32::MAX.into()))?;
    deal(target(fields)?, wanted, seed as u32).map_err(|fault| InputError::new("target", fault))
}

/// Four cards of 1 to 13 that make the target, at that difficulty. A seed always deals the same.
pub fn deal(target: i32, wanted: usize, seed: u32) -> Result<Vec<u16>, Fault> {
    // Every hand is a number of four digits in base 13. A stride that 13 does not divide meets each.
    const HANDS: u64 = 13u64.pow(4);
    let mixed = (u64::from(seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (start, stride) = (mixed >> 44, (mixed >> 24) % HANDS * 13 + 1 + (mixed >> 16) % 12);
    for step in 0..HANDS {
        let number = ((start + step * stride) % HANDS) as u16;
        let cards = [1, 13, 169, 2197].map(|unit| number / unit % 13 + 1);
        if cards.is_sorted() {
            let hand = Hand { cards: cards.to_vec(), target };
            if difficulty(&hand) == Some(wanted) {
                return Ok(hand.cards);
            }
        }
    }
    Err(Fault::NoSuchHand { target })
}
