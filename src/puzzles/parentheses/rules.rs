//! The rules: a string is balanced if its height never drops below 0, and ends at 0.

/// The most pairs that a [`Prefix`] has room for.
pub const MAX_TO_WATCH: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Open,
    Close,
}

/// In the order of the list.
pub const BRACKETS: [Bracket; 2] = [Bracket::Open, Bracket::Close];

impl Bracket {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Open => "(",
            Self::Close => ")",
        }
    }

    /// The height after this bracket, unless it has nothing to close.
    #[inline]
    pub fn climb(self, height: usize) -> Option<usize> {
        match self {
            Self::Open => Some(height + 1),
            Self::Close => height.checked_sub(1),
        }
    }
}

/// The string so far.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    pub(super) opens: usize,
    pub(super) closes: usize,
    /// Bit i is set where bracket i closes.
    closing: u32,
}

impl Prefix {
    #[inline]
    pub(super) fn length(self) -> usize {
        self.opens + self.closes
    }

    /// A copy with one more bracket. To take it back, go on with the original.
    #[inline]
    pub(super) fn with(mut self, bracket: Bracket) -> Self {
        match bracket {
            Bracket::Open => self.opens += 1,
            Bracket::Close => {
                self.closing |= 1 << self.length();
                self.closes += 1;
            }
        }
        self
    }

    #[inline]
    pub(super) fn brackets(self) -> impl Iterator<Item = Bracket> {
        (0..self.length()).map(move |index| BRACKETS[(self.closing >> index & 1) as usize])
    }

    pub(super) fn text(self) -> String {
        self.brackets().map(Bracket::sign).collect()
    }
}
