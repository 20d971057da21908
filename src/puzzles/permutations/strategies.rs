//! Three ways to search. All fill the places from left to right.

use super::letters::{Letters, sorted};
use super::tiles::{MAX_TILES, Order, PermutationsScene, Tile};
use crate::input::Fields;
use crate::input::Result;
use crate::search::{Branch, Leaf, Search};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum PermutationsReason {
    /// `tile` is skipped because `twin`, which has the same letter, was already tried in this place.
    EqualTile { tile: usize, twin: usize },
}

impl PermutationsReason {
    fn anchor(&self) -> &'static str {
        "prune.equal"
    }
}

fn letters_to_watch(fields: &Fields) -> Result<Letters<'_>> {
    Letters::read(fields.required("text")?, MAX_TILES)
}

/// Puts each unused tile in the next place.
pub struct Pick {
    tiles: Vec<Tile>,
    skips_equals: bool,
}

#[derive(Clone, Copy)]
pub struct Picked {
    order: Order,
    placed: usize,
    /// Bit i is set once tile i is picked.
    used: u16,
}

impl Picked {
    fn uses(&self, tile: usize) -> bool {
        self.used >> tile & 1 == 1
    }
}

impl Pick {
    /// Takes the tiles as typed and checks nothing, so equal letters give repeats.
    pub fn naive(fields: &Fields) -> Result<Self> {
        Ok(Self { tiles: Tile::row(&letters_to_watch(fields)?), skips_equals: false })
    }

    /// Sorts the tiles, which brings equal ones together, and tries only the first unused of them.
    pub fn sorted(fields: &Fields) -> Result<Self> {
        let mut letters = letters_to_watch(fields)?;
        letters.word = sorted(&letters.word);
        Ok(Self { tiles: Tile::row(&letters), skips_equals: true })
    }

    /// The first solution that starts with the same letters takes, in each place, the earliest
    /// unused tile with that letter. Its number is its rank among all orders of the tiles.
    fn repeated_solution(&self, picked: &Picked) -> Option<u64> {
        let mut unused = Order::UNMOVED.first(self.tiles.len());
        let mut rank = 0;
        let mut is_repeat = false;
        for place in 0..self.tiles.len() {
            rank *= unused.len() as u64;
            let mut earliest = 0;
            if place < picked.placed {
                let tile = picked.order.at(place);
                let is_equal = |&other: &usize| self.tiles[other].letter == self.tiles[tile].letter;
                earliest = unused.iter().position(is_equal)?;
                is_repeat |= unused[earliest] != tile;
            }
            rank += earliest as u64;
            unused.remove(earliest);
        }
        is_repeat.then_some(rank + 1)
    }
}

impl Search for Pick {
    type Node = Picked;
    type Reason = PermutationsReason;
    type Scene = PermutationsScene;

    fn root(&self) -> Picked {
        Picked { order: Order::UNMOVED, placed: 0, used: 0 }
    }

    fn leaf(&self, picked: &Picked) -> Option<Leaf<PermutationsReason>> {
        (picked.placed == self.tiles.len()).then_some(Leaf::Solution)
    }

    fn branch(&self, picked: &Picked, tile: usize) -> Branch<Picked, PermutationsReason> {
        let Some(&Tile { letter, .. }) = self.tiles.get(tile) else { return Branch::Done };
        if picked.uses(tile) {
            return Branch::Skip;
        }
        if self.skips_equals {
            let mut twin = tile;
            while twin > 0 && self.tiles[twin - 1].letter == letter && !picked.uses(twin - 1) {
                twin -= 1;
            }
            if twin < tile {
                return Branch::Pruned(PermutationsReason::EqualTile { tile, twin });
            }
        }
        Branch::Child(Picked {
            order: picked.order.with(picked.placed, tile),
            placed: picked.placed + 1,
            used: picked.used | 1 << tile,
        })
    }

    fn is_repeat(&self, picked: &Picked) -> bool {
        self.repeated_solution(picked).is_some()
    }

    fn anchor(&self, reason: &PermutationsReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, _: &Picked, tile: usize) -> String {
        self.tiles[tile].label()
    }

    fn call(&self, picked: &Picked) -> String {
        format!("arrange(\"{}\")", picked.order.text(picked.placed, &self.tiles))
    }

    fn scene(&self, picked: &Picked) -> PermutationsScene {
        let &Picked { order, placed, .. } = picked;
        let (tiles, repeats) = (self.tiles.clone(), self.repeated_solution(picked));
        PermutationsScene { tiles, order: order.first(placed), placed, swaps: false, repeats }
    }
}

/// Swaps each tile from this place onwards into it, unless its letter was already tried here.
pub struct Swap {
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy)]
pub struct Row {
    order: Order,
    /// The place to fill. Those before it are settled.
    place: usize,
}

impl Swap {
    pub fn new(fields: &Fields) -> Result<Self> {
        Ok(Self { tiles: Tile::row(&letters_to_watch(fields)?) })
    }
}

impl Search for Swap {
    type Node = Row;
    type Reason = PermutationsReason;
    type Scene = PermutationsScene;

    fn root(&self) -> Row {
        Row { order: Order::UNMOVED, place: 0 }
    }

    fn leaf(&self, row: &Row) -> Option<Leaf<PermutationsReason>> {
        (row.place == self.tiles.len()).then_some(Leaf::Solution)
    }

    fn branch(&self, &Row { order, place }: &Row, choice: usize) -> Branch<Row, Self::Reason> {
        let from = place + choice;
        if from >= self.tiles.len() {
            return Branch::Done;
        }
        let tile = order.at(from);
        for tried in place..from {
            let twin = order.at(tried);
            if self.tiles[twin].letter == self.tiles[tile].letter {
                return Branch::Pruned(PermutationsReason::EqualTile { tile, twin });
            }
        }
        let order = order.with(from, order.at(place)).with(place, tile);
        Branch::Child(Row { order, place: place + 1 })
    }

    fn anchor(&self, reason: &PermutationsReason) -> &'static str {
        reason.anchor()
    }

    fn label(&self, row: &Row, choice: usize) -> String {
        self.tiles[row.order.at(row.place + choice)].label()
    }

    fn call(&self, row: &Row) -> String {
        let text = row.order.text(self.tiles.len(), &self.tiles);
        format!("arrange(\"{text}\", place={})", row.place)
    }

    fn scene(&self, row: &Row) -> PermutationsScene {
        let (tiles, order) = (self.tiles.clone(), row.order.first(self.tiles.len()));
        PermutationsScene { tiles, order, placed: row.place, swaps: true, repeats: None }
    }
}
