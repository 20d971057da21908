//! Three ways to search. Each puts one queen in a row, trying its squares from left to right.
//! Given queens stand on the board from the start, and their rows are passed over.

use super::rules::{Board, Square};
use super::scene::QueensScene;
use crate::search::{Branch, Leaf, Search};
use serde::Serialize;

/// Fills the rows from the top, and refuses attacked squares.
pub struct Backtrack(pub Board);

impl Search for Backtrack {
    type Node = Board;
    type Reason = QueensReason;
    type Scene = QueensScene;

    fn root(&self) -> Board {
        self.0
    }

    fn leaf(&self, board: &Board) -> Option<Leaf<QueensReason>> {
        board.is_full().then_some(Leaf::Solution)
    }

    // Inside the machine's loop nobody reads `by`, so the hunt for it is compiled away. The
    // benchmark's trace takes half as long again without this.
    #[inline(always)]
    fn branch(&self, board: &Board, column: usize) -> Branch<Board, QueensReason> {
        let square = in_row(board.first_open_row(), column);
        if square.column == board.n {
            Branch::Done
        } else if let Some(by) = board.queen_in_column_of(square) {
            Branch::Pruned(QueensReason::Column { square, by })
        } else if let Some(by) = board.queen_on_diagonal_of(square) {
            Branch::Pruned(QueensReason::Diagonal { square, by })
        } else {
            Branch::Child(board.with(square))
        }
    }

    fn anchor(&self, reason: &QueensReason) -> &'static str {
        if let QueensReason::Column { .. } = reason { "prune.column" } else { "prune.diagonal" }
    }

    fn label(&self, board: &Board, column: usize) -> String {
        board.name_of(in_row(board.first_open_row(), column))
    }

    fn call(&self, board: &Board) -> String {
        format!("place(row={})", board.first_open_row())
    }

    fn scene(&self, board: &Board) -> QueensScene {
        QueensScene::with_bans(&self.0, board, board.first_open_row())
    }
}

/// Puts a queen on every square of every row, and checks only full boards.
pub struct Brute(pub Board);

impl Search for Brute {
    type Node = Board;
    type Reason = QueensReason;
    type Scene = QueensScene;

    fn root(&self) -> Board {
        self.0
    }

    fn leaf(&self, board: &Board) -> Option<Leaf<QueensReason>> {
        board.is_full().then(|| match board.first_clash() {
            Some((square, by)) => Leaf::Fails(QueensReason::Clash { square, by }),
            None => Leaf::Solution,
        })
    }

    fn branch(&self, board: &Board, column: usize) -> Branch<Board, QueensReason> {
        let square = in_row(board.first_open_row(), column);
        if square.column == board.n { Branch::Done } else { Branch::Child(board.with(square)) }
    }

    fn anchor(&self, _: &QueensReason) -> &'static str {
        "prune.clash"
    }

    fn label(&self, board: &Board, column: usize) -> String {
        board.name_of(in_row(board.first_open_row(), column))
    }

    fn call(&self, board: &Board) -> String {
        format!("place(row={})", board.first_open_row())
    }

    fn scene(&self, board: &Board) -> QueensScene {
        QueensScene::plain(&self.0, board, board.first_open_row())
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
    type Scene = QueensScene;

    fn root(&self) -> Lookahead {
        Lookahead::new(self.0)
    }

    fn leaf(&self, Lookahead { board, row }: &Lookahead) -> Option<Leaf<QueensReason>> {
        if board.is_full() {
            Some(Leaf::Solution)
        } else if board.free(*row) == 0 {
            Some(Leaf::Fails(QueensReason::RowBlocked { row: *row }))
        } else {
            None
        }
    }

    fn branch(&self, node: &Lookahead, column: usize) -> Branch<Lookahead, QueensReason> {
        let (board, square) = (&node.board, in_row(node.row, column));
        if square.column == board.n {
            Branch::Done
        } else if board.is_free(square) {
            Branch::Child(Lookahead::new(board.with(square)))
        } else {
            Branch::Skip
        }
    }

    fn anchor(&self, _: &QueensReason) -> &'static str {
        "prune.blocked"
    }

    fn label(&self, node: &Lookahead, column: usize) -> String {
        node.board.name_of(in_row(node.row, column))
    }

    fn call(&self, node: &Lookahead) -> String {
        format!("place(left={})", node.board.open_rows().count())
    }

    fn scene(&self, node: &Lookahead) -> QueensScene {
        QueensScene::with_bans(&self.0, &node.board, node.row)
    }
}

fn in_row(row: u8, column: usize) -> Square {
    Square { row, column: column as u8 }
}

/// Why a square is refused, or a board given up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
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
