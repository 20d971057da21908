// input: board = [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,4]]
function solveSudoku(board) {
  const ok = (r, c, v) => board.every((row, i) => row.every((x, j) => x !== v || (i !== r && j !== c && (i >> 1 !== r >> 1 || j >> 1 !== c >> 1))));
  function go(p) {
    if (p === 16) return true;
    const r = p >> 2, c = p % 4;
    if (board[r][c]) return go(p + 1);
    for (let v = 1; v <= 4; v++) {
      if (!ok(r, c, v)) continue;
      board[r][c] = v;
      if (go(p + 1)) return true;
    }
    board[r][c] = 0;
    return false;
  }
  go(0);
  return board;
}
