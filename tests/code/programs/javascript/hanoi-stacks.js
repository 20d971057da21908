// input: n = 3
function hanoi(n) {
  const pegs = [Array.from({length: n}, (_, i) => n - i), [], []], states = [];
  function move(k, a, b, c) {
    if (k === 0) return;
    move(k - 1, a, c, b);
    pegs[c].push(pegs[a].pop());
    states.push(pegs.map(p => [...p]));
    move(k - 1, b, a, c);
  }
  move(n, 0, 1, 2);
  return states;
}
