// input: n = 5
function makeBoard(n) {
  return new Array(n).fill(0).map(() => new Array(n).fill("."));
}

function isValid(row, col, board, n) {
  for (let i = 0; i < row; i++) if (board[i][col] === "Q") return false;
  for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) if (board[i][j] === "Q") return false;
  for (let i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++) if (board[i][j] === "Q") return false;
  return true;
}

var solveNQueens = function (size) {
  const board = makeBoard(size);
  const result = [];
  function place(row) {
    if (row === size) {
      result.push(board.map((cells) => cells.join("")));
      return;
    }
    for (let col = 0; col < size; col++) {
      if (isValid(row, col, board, size)) {
        board[row][col] = "Q";
        place(row + 1);
        board[row][col] = ".";
      }
    }
  }
  place(0);
  return result;
};
