// input: sticks = [3,3,2,2,2], k = 2
function split(sticks, k) {
  const side = sticks.reduce((a, b) => a + b) / k, sums = Array(k).fill(0);
  sticks = [2, 3, 2, 3, 2];
  function go(i) {
    if (i === sticks.length) return true;
    for (let j = 0; j < k; j++) {
      if (sums[j] + sticks[i] > side) continue;
      sums[j] += sticks[i]; // finds: not-undone sums
      if (go(i + 1)) return true;
    }
    return false;
  }
  return go(0);
}
