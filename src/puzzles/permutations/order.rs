//! Tiles in a row, packed into numbers so that a node is quick to copy.

/// A [`Row`] gives each place four of its 64 bits.
pub const MAX_TILES: usize = 16;

/// Which tile lies in each place.
#[derive(Clone, Copy)]
pub struct Row {
    tiles: u64,
    /// The place to fill. Those before it are settled.
    pub(super) place: usize,
}

impl Row {
    /// Each tile lies in the place of its own number, and none is settled.
    pub(super) const UNMOVED: Self = Self { tiles: 0xfedc_ba98_7654_3210, place: 0 };

    #[inline]
    pub(super) fn at(self, place: usize) -> usize {
        (self.tiles >> (4 * place) & 15) as usize
    }

    /// The tiles in the first few places.
    pub(super) fn first(self, places: usize) -> Vec<usize> {
        (0..places).map(|place| self.at(place)).collect()
    }

    /// A copy in which the tile at `from` is swapped into the place to fill, and settled.
    #[inline]
    pub(super) fn with_swap(self, from: usize) -> Self {
        self.put(from, self.at(self.place)).settle(self.at(from))
    }

    #[inline]
    fn settle(self, tile: usize) -> Self {
        Self { place: self.place + 1, ..self.put(self.place, tile) }
    }

    #[inline]
    fn put(self, place: usize, tile: usize) -> Self {
        Self { tiles: self.tiles & !(15 << (4 * place)) | (tile as u64) << (4 * place), ..self }
    }
}

/// The tiles picked so far, in order.
#[derive(Clone, Copy)]
pub struct Path {
    row: Row,
    /// Bit i is set once tile i is picked.
    used: u16,
}

impl Path {
    pub(super) const EMPTY: Self = Self { row: Row::UNMOVED, used: 0 };

    #[inline]
    pub(super) fn length(self) -> usize {
        self.row.place
    }

    #[inline]
    pub(super) fn uses(self, tile: usize) -> bool {
        self.used >> tile & 1 == 1
    }

    /// A copy with one more tile. To put it back, go on with the original.
    #[inline]
    pub(super) fn with(self, tile: usize) -> Self {
        Self { row: self.row.settle(tile), used: self.used | 1 << tile }
    }

    pub(super) fn tiles(self) -> Vec<usize> {
        self.row.first(self.length())
    }
}
