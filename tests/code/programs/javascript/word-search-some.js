// input: board = [["A","B","C","E"],["S","F","C","S"],["A","D","E","E"]], word = "SEE"
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

var exist = function (board, word) {
  const dfs = (r, c, i) => {
    if (board[r]?.[c] !== word[i]) return false;
    if (i === word.length - 1) return true;
    const letter = board[r][c];
    board[r][c] = "#";
    const found = STEPS.some(([dr, dc]) => dfs(r + dr, c + dc, i + 1));
    board[r][c] = letter;
    return found;
  };
  return board.some((row, r) => row.some((_, c) => dfs(r, c, 0)));
};
