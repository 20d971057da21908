//! The 24 Game.

mod answers;
mod forms;
mod oracle;
mod play;
mod solutions;
mod strategies;

use crate::input::Page;
use crate::puzzles::twenty_four::{self, Hand};

fn hand(cards: &[u16], target: i32) -> Hand {
    Hand::new(cards, target).unwrap()
}

fn list(hand: &Hand) -> Vec<String> {
    twenty_four::list(hand, &Page::default())
}

/// Every hand of four cards from 1 to `highest`, for a target of 24.
fn all_hands(highest: u16) -> Vec<Hand> {
    let mut hands = vec![vec![]];
    for _ in 0..4 {
        let longer = |cards: Vec<u16>| {
            (*cards.last().unwrap_or(&1)..=highest).map(move |card| [&cards[..], &[card]].concat())
        };
        hands = hands.into_iter().flat_map(longer).collect();
    }
    hands.iter().map(|cards| hand(cards, 24)).collect()
}

fn typed(cards: &[u16]) -> String {
    cards.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")
}
