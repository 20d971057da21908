//! Three ways to search. Each puts one queen in a row, trying its squares from left to right.
//! Given queens stand on the board from the start, and their rows are passed over.

use super::board::{Board, Lines, Square};
use crate::puzzles::Scene;
use crate::search::{Branch, Cause, Leaf, Search};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensScene {
    pub n: u8,
    /// In the order in which they were placed.
    pub queens: Vec<Square>,
    /// How many of them were given.
    pub given: usize,
    /// The row to fill next; n on a full board.
    pub row: u8,
    /// For each open row, a mask of its attacked squares. Empty under `brute`, which never looks.
    pub banned: Vec<u32>,
    /// Those that only the latest queen attacks: placing it bans them, and lifting it frees them.
    pub fresh: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum QueensReason {
    /// The queen `by` stands in the column of the square tried.
    Column { square: Square, by: Square },
    /// The queen `by` stands on a diagonal of the square tried.
    Diagonal { square: Square, by: Square },
    /// On a full board, `square` holds the first queen that an earlier one attacks.
    Clash { square: Square, by: Square },
    /// Every square of this open row is attacked.
    RowBlocked { row: u8 },
}

impl Cause for QueensReason {
    fn anchor(&self) -> &'static str {
        match self {
            Self::Column { .. } => "prune.column",
            Self::Diagonal { .. } => "prune.diagonal",
            Self::Clash { .. } => "prune.clash",
            Self::RowBlocked { .. } => "prune.blocked",
        }
    }
}

/// Puts a queen on every square of every row, and checks only full boards.
pub struct Brute(pub Board);

impl Search for Brute {
    type Node = Board;
    type Reason = QueensReason;

    fn root(&self) -> Board {
        self.0
    }

    fn leaf(&self, board: &Board) -> Option<Leaf<QueensReason>> {
        if !board.is_full() {
            return None;
        }
        for &square in board.queens() {
            // A queen attacks its own square, so any other answer is an earlier queen.
            if let Some(by) = board.attacker(square).filter(|&by| by != square) {
                return Some(Leaf::Fails(QueensReason::Clash { square, by }));
            }
        }
        Some(Leaf::Solution)
    }

    fn branch(&self, board: &Board, choice: usize) -> Branch<Board, QueensReason> {
        if choice == usize::from(board.n) {
            return Branch::Done;
        }
        Branch::Child(board.with(in_first_open_row(board, choice)))
    }

    fn label(&self, board: &Board, choice: usize) -> String {
        in_first_open_row(board, choice).name(board.n)
    }

    fn call(&self, board: &Board) -> String {
        call("row", board.first_open_row().into())
    }

    fn scene(&self, board: &Board) -> Scene {
        plain_scene(&self.0, board, board.first_open_row()).into()
    }
}

/// Fills the rows from the top, and refuses attacked squares.
pub struct Backtrack(pub Board);

impl Search for Backtrack {
    type Node = Board;
    type Reason = QueensReason;

    fn root(&self) -> Board {
        self.0
    }

    #[inline(always)]
    fn leaf(&self, board: &Board) -> Option<Leaf<QueensReason>> {
        board.is_full().then_some(Leaf::Solution)
    }

    // Inlined, so that the hunt for the attacker is compiled away wherever nobody reads the reason.
    #[inline(always)]
    fn branch(&self, board: &Board, choice: usize) -> Branch<Board, QueensReason> {
        let square = in_first_open_row(board, choice);
        if square.column == board.n {
            return Branch::Done;
        }
        if board.free(square.row) >> choice & 1 == 1 {
            return Branch::Child(board.with(square));
        }
        // The column is tested first, as in the listings. Then the earliest attacker is named.
        let by_column = board.lines.columns >> choice & 1 == 1;
        let mut by = square;
        for &queen in board.queens().iter().rev() {
            if queen.column == square.column || !by_column && queen.attacks(square) {
                by = queen;
            }
        }
        Branch::Pruned(match by_column {
            true => QueensReason::Column { square, by },
            false => QueensReason::Diagonal { square, by },
        })
    }

    fn label(&self, board: &Board, choice: usize) -> String {
        in_first_open_row(board, choice).name(board.n)
    }

    fn call(&self, board: &Board) -> String {
        call("row", board.first_open_row().into())
    }

    fn scene(&self, board: &Board) -> Scene {
        scene_with_bans(&self.0, board, board.first_open_row())
    }
}

/// Fills the row with the fewest free squares first, and gives up when a row has none.
pub struct Forward(pub Board);

/// A board, and the row that [`Forward`] fills next.
#[derive(Clone)]
pub struct Lookahead {
    board: Board,
    row: u8,
}

impl Lookahead {
    fn new(board: Board) -> Self {
        Self { row: board.tightest_row().unwrap_or(board.n), board }
    }
}

impl Search for Forward {
    type Node = Lookahead;
    type Reason = QueensReason;

    fn root(&self) -> Lookahead {
        Lookahead::new(self.0)
    }

    fn leaf(&self, Lookahead { board, row }: &Lookahead) -> Option<Leaf<QueensReason>> {
        if board.is_full() {
            return Some(Leaf::Solution);
        }
        (board.free(*row) == 0).then_some(Leaf::Fails(QueensReason::RowBlocked { row: *row }))
    }

    fn branch(&self, node: &Lookahead, choice: usize) -> Branch<Lookahead, QueensReason> {
        let square = Square { row: node.row, column: choice as u8 };
        match node.board.free(node.row) >> choice {
            0 => Branch::Done,
            ahead if ahead & 1 == 0 => Branch::Skip,
            _ => Branch::Child(Lookahead::new(node.board.with(square))),
        }
    }

    fn label(&self, node: &Lookahead, choice: usize) -> String {
        Square { row: node.row, column: choice as u8 }.name(node.board.n)
    }

    fn call(&self, node: &Lookahead) -> String {
        call("left", node.board.open_rows().count_ones())
    }

    fn scene(&self, node: &Lookahead) -> Scene {
        scene_with_bans(&self.0, &node.board, node.row)
    }
}

#[inline(always)]
fn in_first_open_row(board: &Board, choice: usize) -> Square {
    Square { row: board.first_open_row(), column: choice as u8 }
}

fn call(argument: &str, value: u32) -> String {
    format!("place({argument}={value})")
}

fn plain_scene(start: &Board, board: &Board, row: u8) -> QueensScene {
    let (queens, given) = (board.queens().to_vec(), start.queens().len());
    QueensScene { n: board.n, queens, given, row, banned: Vec::new(), fresh: Vec::new() }
}

fn scene_with_bans(start: &Board, board: &Board, row: u8) -> Scene {
    let mut scene = plain_scene(start, board, row);
    let earlier = &scene.queens[..scene.queens.len().saturating_sub(1).max(scene.given)];
    let before = earlier.iter().copied().fold(Lines::default(), Lines::with);
    for row in 0..board.n {
        let is_open = board.open_rows() >> row & 1 == 1;
        let banned = if is_open { board.attacked(row) } else { 0 };
        scene.banned.push(banned);
        scene.fresh.push(banned & before.free(board.n, row));
    }
    scene.into()
}
