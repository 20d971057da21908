//! The text as a row of tiles, which lets a picture tell equal letters apart.

use super::letters::Letters;
use crate::input::typing::plain;
use crate::lines::Letter;
use serde::Serialize;

/// An [`Order`] gives each tile four of its 64 bits.
pub const MAX_TILES: usize = 16;
/// More than any emoji has. Past it, a pile of combining marks would only cover the picture.
const MAX_FACE_CODE_POINTS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PermutationsScene {
    /// In the order that the search starts from.
    pub tiles: Vec<Tile>,
    /// Indices of tiles: those picked so far or, when swapping, all of them as they now lie.
    pub order: Vec<usize>,
    /// How many of `order` are settled.
    pub placed: usize,
    pub swaps: bool,
    /// If an earlier solution starts with the same letters, the first such, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tile {
    #[serde(skip)]
    pub letter: Letter,
    /// The letter, or a visible sign for it.
    pub face: String,
    /// The letter if it is printable ASCII, which the listings can take.
    pub ascii: Option<char>,
    /// Numbers the tiles of a repeated letter from 1; 0 for a letter that occurs once.
    pub copy: usize,
}

impl Tile {
    pub fn row(letters: &Letters) -> Vec<Self> {
        let tile = |(index, &letter): (usize, &Letter)| {
            let copies = |word: &[Letter]| word.iter().filter(|&&other| other == letter).count();
            let copy = if copies(&letters.word) > 1 { copies(&letters.word[..=index]) } else { 0 };
            let ascii = match *letters.spelling(letter).as_bytes() {
                [byte @ b' '..=b'~'] => Some(byte.into()),
                _ => None,
            };
            Self { letter, face: face(letters.spelling(letter)), ascii, copy }
        };
        letters.word.iter().enumerate().map(tile).collect()
    }

    /// Such as `b` or `a₂`.
    pub fn label(&self) -> String {
        let mut label = self.face.clone();
        if self.copy > 0 {
            let subscript = |digit| char::from_u32(u32::from('₀') + u32::from(digit - b'0'));
            self.copy.to_string().bytes().filter_map(subscript).for_each(|digit| label.push(digit));
        }
        label
    }
}

fn face(letter: &str) -> String {
    let is_invisible = |sign: char| sign.is_control() || matches!(plain(sign), None | Some(' '));
    match letter.chars().next() {
        _ if letter == " " => "␣".to_owned(),
        Some('\n' | '\r') => "↵".to_owned(),
        Some(sign) if sign != ' ' && is_invisible(sign) => format!("U+{:04X}", u32::from(sign)),
        _ => letter.chars().take(MAX_FACE_CODE_POINTS).collect(),
    }
}

/// Which tile lies at each place.
#[derive(Clone, Copy)]
pub struct Order(u64);

impl Order {
    pub const UNMOVED: Self = Self(0xfedc_ba98_7654_3210);

    pub fn at(self, place: usize) -> usize {
        (self.0 >> (4 * place) & 15) as usize
    }

    pub fn with(self, place: usize, tile: usize) -> Self {
        Self(self.0 & !(15 << (4 * place)) | (tile as u64) << (4 * place))
    }

    pub fn first(self, places: usize) -> Vec<usize> {
        (0..places).map(|place| self.at(place)).collect()
    }

    pub fn text(self, places: usize, tiles: &[Tile]) -> String {
        (0..places).fold(String::new(), |text, place| text + &tiles[self.at(place)].face)
    }
}
