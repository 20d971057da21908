//! Three ways to search. All fill the places from left to right.

use super::order::{Path, Row};
use super::rules::Word;
use super::scene::{PermutationsScene, Tiles};
use crate::input::Result;
use crate::search::{Branch, Leaf, Search};
use serde::Serialize;

/// Sorts the tiles, which brings twins together, and tries only the first unused one of them.
///
/// ```
/// use retrace::puzzles::permutations::{Sorted, Word};
/// use retrace::timeline::{Target, Timeline};
///
/// let mut timeline = Timeline::of(Sorted::new(&Word::new("banana")?)?);
/// let end = timeline.reach(Target::End).expect("the search ends");
/// assert_eq!(timeline.at(end).counts.solutions, 60);
/// # Ok::<(), retrace::input::InputError>(())
/// ```
pub struct Sorted {
    tiles: Tiles,
}

impl Sorted {
    /// A search of a word of at most 16 letters.
    pub fn new(word: &Word) -> Result<Self> {
        Ok(Self { tiles: Tiles::of(&word.sorted())? })
    }

    #[inline]
    fn follows_unused_twin(&self, path: &Path, tile: usize) -> bool {
        tile > 0 && self.tiles.are_twins(tile, tile - 1) && !path.uses(tile - 1)
    }
}

impl Search for Sorted {
    type Node = Path;
    type Reason = PermutationsReason;
    type Scene = PermutationsScene;

    fn root(&self) -> Path {
        Path::EMPTY
    }

    #[inline]
    fn leaf(&self, path: &Path) -> Option<Leaf<PermutationsReason>> {
        (path.length() == self.tiles.count()).then_some(Leaf::Solution)
    }

    #[inline]
    fn branch(&self, path: &Path, tile: usize) -> Branch<Path, PermutationsReason> {
        if tile == self.tiles.count() {
            Branch::Done
        } else if path.uses(tile) {
            Branch::Skip
        } else if self.follows_unused_twin(path, tile) {
            // The one that was tried here is the first of the unused twins.
            let twin = (0..tile).rfind(|&twin| !self.follows_unused_twin(path, twin)).unwrap_or(0);
            Branch::Pruned(PermutationsReason::EqualTile { tile, twin })
        } else {
            Branch::Child(path.with(tile))
        }
    }

    fn anchor(&self, _: &PermutationsReason) -> &'static str {
        "prune.equal"
    }

    fn label(&self, _: &Path, tile: usize) -> String {
        self.tiles.label(tile)
    }

    fn call(&self, path: &Path) -> String {
        format!("arrange(place={})", path.length())
    }

    fn partial(&self, path: &Path) -> Option<String> {
        Some(self.tiles.text(&path.tiles()))
    }

    fn scene(&self, path: &Path) -> PermutationsScene {
        self.tiles.picked(*path, None)
    }
}

/// Tries every unused tile and checks nothing, so twins give the same arrangement again.
pub struct Naive {
    tiles: Tiles,
}

impl Naive {
    /// A search of a word of at most 16 letters.
    pub fn new(word: &Word) -> Result<Self> {
        Ok(Self { tiles: Tiles::of(word)? })
    }

    /// The first solution that starts with the same letters takes, in each place, the earliest
    /// unused twin. If that is another path, this is its number among all orders of the tiles.
    fn repeated_solution(&self, path: &Path) -> Option<u64> {
        let mut unused: Vec<usize> = (0..self.tiles.count()).collect();
        let (mut rank, mut is_repeat) = (0, false);
        for tile in path.tiles() {
            let earliest = unused.iter().position(|&other| self.tiles.are_twins(tile, other))?;
            rank = rank * unused.len() as u64 + earliest as u64;
            is_repeat |= unused.remove(earliest) != tile;
        }
        let endings: u64 = (1..=unused.len() as u64).product();
        is_repeat.then_some(rank * endings + 1)
    }
}

impl Search for Naive {
    type Node = Path;
    type Reason = PermutationsReason;
    type Scene = PermutationsScene;

    fn root(&self) -> Path {
        Path::EMPTY
    }

    #[inline]
    fn leaf(&self, path: &Path) -> Option<Leaf<PermutationsReason>> {
        (path.length() == self.tiles.count()).then_some(Leaf::Solution)
    }

    #[inline]
    fn branch(&self, path: &Path, tile: usize) -> Branch<Path, PermutationsReason> {
        if tile == self.tiles.count() {
            Branch::Done
        } else if path.uses(tile) {
            Branch::Skip
        } else {
            Branch::Child(path.with(tile))
        }
    }

    fn is_repeat(&self, path: &Path) -> bool {
        self.repeated_solution(path).is_some()
    }

    fn label(&self, _: &Path, tile: usize) -> String {
        self.tiles.label(tile)
    }

    fn call(&self, path: &Path) -> String {
        format!("arrange(place={})", path.length())
    }

    fn partial(&self, path: &Path) -> Option<String> {
        Some(self.tiles.text(&path.tiles()))
    }

    fn scene(&self, path: &Path) -> PermutationsScene {
        self.tiles.picked(*path, self.repeated_solution(path))
    }
}

/// Swaps each tile from this place onwards into it, unless a twin was already tried here.
pub struct Swap {
    tiles: Tiles,
}

impl Swap {
    /// A search of a word of at most 16 letters.
    pub fn new(word: &Word) -> Result<Self> {
        Ok(Self { tiles: Tiles::of(word)? })
    }
}

impl Search for Swap {
    type Node = Row;
    type Reason = PermutationsReason;
    type Scene = PermutationsScene;

    fn root(&self) -> Row {
        Row::UNMOVED
    }

    #[inline]
    fn leaf(&self, row: &Row) -> Option<Leaf<PermutationsReason>> {
        (row.place == self.tiles.count()).then_some(Leaf::Solution)
    }

    #[inline]
    fn branch(&self, row: &Row, choice: usize) -> Branch<Row, PermutationsReason> {
        let from = row.place + choice;
        if from == self.tiles.count() {
            return Branch::Done;
        }
        let tile = row.at(from);
        let mut tried = (row.place..from).map(|place| row.at(place));
        match tried.find(|&other| self.tiles.are_twins(tile, other)) {
            Some(twin) => Branch::Pruned(PermutationsReason::EqualTile { tile, twin }),
            None => Branch::Child(row.with_swap(from)),
        }
    }

    fn anchor(&self, _: &PermutationsReason) -> &'static str {
        "prune.equal"
    }

    fn label(&self, row: &Row, choice: usize) -> String {
        self.tiles.label(row.at(row.place + choice))
    }

    fn call(&self, row: &Row) -> String {
        format!("arrange(place={})", row.place)
    }

    fn partial(&self, row: &Row) -> Option<String> {
        Some(self.tiles.text(&row.first(self.tiles.count())))
    }

    fn scene(&self, row: &Row) -> PermutationsScene {
        self.tiles.swapped(*row)
    }
}

/// Why a tile is refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum PermutationsReason {
    /// `tile` is skipped because `twin`, which has the same letter, was already tried in this place.
    EqualTile { tile: usize, twin: usize },
}
