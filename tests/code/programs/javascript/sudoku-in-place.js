// input: board = [["1",".",".","."],[".",".","3","."],[".","4",".","."],[".",".",".","2"]]
/**
 * @param {character[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var solveSudoku = function (board) {
  const fits = (r, c, d) => {
    for (let i = 0; i < 4; i++) {
      if (board[r][i] === d || board[i][c] === d) return false;
      if (board[(r & 2) + (i >> 1)][(c & 2) + (i & 1)] === d) return false;
    }
    return true;
  };
  const fill = () => {
    for (let r = 0; r < 4; r++) {
      for (let c = 0; c < 4; c++) {
        if (board[r][c] !== ".") continue;
        for (const d of "1234") {
          if (!fits(r, c, d)) continue;
          board[r][c] = d;
          if (fill()) return true;
          board[r][c] = ".";
        }
        return false;
      }
    }
    return true;
  };
  fill();
};
