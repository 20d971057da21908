// input: n = 3
function rooks(n) {
  const board = Array.from({length: n}, () => Array(n).fill(0));
  let count = 0;
  function go(r) {
    if (r === n) { count++; return; }
    for (let c = 0; c < n; c++) {
      if (board.some(row => row[c])) continue;
      board[r][c] = 1; // finds: not-undone board
      go(r + 1);
    }
  }
  go(0);
  return count;
}
